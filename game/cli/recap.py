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
) -> None:
    """Prints what each character takes home from the evening. The game may be open meanwhile."""
    from game.campaign.evening import Evening
    from game.campaign.recap import Recap
    from game.campaign.recap_formats import RecapFormat
    from game.campaign.shelf import copy_of_current

    warn_about_settings()
    with copy_of_current() as campaign:
        summary = Recap.of(Evening(campaign, evening))
    if out:
        RecapFormat(form).save(summary, out)
    else:
        print(RecapFormat(form).render(summary), end="")
