"""`flagon games`."""

import json
from typing import Annotated

import typer

from game.cli.arguments import AsJson


def games(
    as_json: AsJson = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print every rule and option.")] = False,
) -> None:
    """Lists the contests."""
    from game.reference import contest_reference
    from rules.registry import CONTESTS

    listing = [
        {"id": c.id, "name": c.name, "family": c.family, "seats": c.seats, "options": c.options().settings()}
        for c in CONTESTS.values()
    ]
    if as_json:
        print(json.dumps(listing, indent=1))
        return
    if markdown:
        print(contest_reference(), end="")
        return
    for contest in CONTESTS.values():
        options = " ".join(f"{key}={value}" for key, value in contest.options().settings().items())
        print(
            f"{contest.id:<24}{contest.family:<11}{contest.seat_range:<5}{contest.name:<26}{options}".rstrip()
        )
