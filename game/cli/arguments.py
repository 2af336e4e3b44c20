"""Flags that several commands share, and how they are read."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rules.errors import MalformedError

if TYPE_CHECKING:
    from rules.character import Character

ContestId = Annotated[
    str, typer.Argument(metavar="ID", help="A contest from `flagon games`, or a homebrew file or name.")
]
Seats = Annotated[
    list[str] | None, typer.Option("--seat", help="A character file, a character's name or an NPC preset.")
]
Settings = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="One of the contest's options.")
]
Seed = Annotated[int | None, typer.Option(min=0, max=2**63 - 1, help="Makes the run repeatable.")]
Phones = Annotated[
    str | None, typer.Option(metavar="HOST:PORT", help="Serves phones there. 0.0.0.0 is every address.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON.")]


def read_settings(pairs: Sequence[str] | None) -> dict[str, str]:
    settings = {}
    for pair in pairs or ():
        key, equals, value = pair.partition("=")
        if not equals:
            raise MalformedError(f"--set takes key=value, not “{pair}”.")
        settings[key.strip()] = value.strip()
    return settings


def check_phones(address: str | None) -> None:
    """Before any window opens."""
    if address is not None:
        from game.companion.addresses import parse_address, require_own

        require_own(parse_address(address).host)


def read_seats(names: Sequence[str] | None, fewest: int) -> list["Character"]:
    """A file seats everyone in it. With no seats named, sample characters sit."""
    from game.presets import sample_company

    if not names:
        return sample_company()[:fewest]
    if not all(map(_is_file, names)):
        warn_about_settings()
    return [character for name in names for character in _read_seat(name)]


def warn_about_settings() -> None:
    """For a command that uses the current campaign, which the settings name."""
    from game.settings import load_settings

    if notice := load_settings()[1]:
        print("flagon:", *notice.splitlines(), file=sys.stderr)


def _is_file(name: str) -> bool:
    return len(name) < 250 and Path(name).is_file()


def _read_seat(name: str) -> list["Character"]:
    from game.campaign.importers import read_characters
    from game.campaign.shelf import characters_at_home
    from game.presets import find_preset

    if _is_file(name):
        return [found.character for found in read_characters(Path(name))]
    at_home = (
        character for character in characters_at_home() if character.name.casefold() == name.casefold()
    )
    if character := next(at_home, None) or find_preset(name):
        return [character]
    raise MalformedError(f"The seat “{name}” is not a file, a character in the campaign or an NPC preset.")
