"""`flagon recap`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from game.cli.arguments import warn_about_settings


def recap(
    form: Annotated[
        Literal["text", "markdown", "csv"], typer.Option("--format", help="How to write it.")
    ] = "text",
    out: Annotated[Path | None, typer.Option(help="A file to write, instead of printing.")] = None,
    evening: Annotated[int | None, typer.Option(min=1, help="An earlier evening, counted from 1.")] = None,
    picture: Annotated[
        Path | None, typer.Option(help="A PNG file for the picture of the night, instead of printing.")
    ] = None,
) -> None:
    """Prints what each character takes home from the evening. The game may be open meanwhile."""
    from game.campaign.evening import Evening
    from game.campaign.recap import Recap
    from game.campaign.recap_formats import RecapFormat
    from game.campaign.shelf import copy_of_current

    warn_about_settings()
    with copy_of_current() as campaign:
        summary = Recap.of(Evening(campaign, evening))
    if picture:
        from game.settings import Settings
        from scenes.ledger.night import save_night_picture

        save_night_picture(summary, picture, Settings.load().colour_blind)
    if out:
        RecapFormat(form).save(summary, out)
    elif not picture:
        print(RecapFormat(form).render(summary), end="")
