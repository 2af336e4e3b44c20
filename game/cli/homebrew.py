"""`flagon homebrew`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from game.cli.arguments import AsJson
from rules.errors import MalformedError


def homebrew(
    name: Annotated[
        str | None,
        typer.Argument(metavar="[FILE|NAME]", help="A contest to check, and to read the rules of."),
    ] = None,
    out: Annotated[Path | None, typer.Option(help="A file to save it as, to edit or to share.")] = None,
    as_json: AsJson = False,
) -> None:
    """Lists the homebrew contests, or checks one and prints its rules."""
    from game.homebrew.files import write_file
    from game.homebrew.lookup import homebrew_on_offer, named_contest
    from rules.homebrew.flaws import warnings_about
    from rules.registry import brew_of, written_down

    if name is None and out:
        raise MalformedError("--out needs a contest to save: flagon homebrew NAME --out FILE.")
    if name is None:
        contests = homebrew_on_offer()
        lines = [f"{each.name:<26} {each.seat_range:<5}{each.pitch}" for each in contests]
        listing = [{"name": each.name, "seats": each.seats, "pitch": each.pitch} for each in contests]
        print(json.dumps(listing, indent=1) if as_json else "\n".join(lines))
        return
    contest = named_contest(name)
    if not contest.homebrew:
        raise MalformedError(f"{contest.name} is built in. `flagon games --markdown` has its rules.")
    if out:
        write_file(out, brew_of(contest))
    warnings = warnings_about(contest)
    if as_json:
        print(
            json.dumps(
                {"contest": written_down(contest), "rules": contest.rules, "warnings": warnings}, indent=1
            )
        )
        return
    print(f"{contest.name}, seats {contest.seat_range}. {contest.pitch}")
    print(*(f"- {rule}" for rule in contest.rules), *(f"Warning: {each}" for each in warnings), sep="\n")
