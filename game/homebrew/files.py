"""Contests as files, and the ones that come with the game."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from game.campaign.importers.source import decode
from game.files import write_whole
from game.rigs import check_own_rigs
from rules.character import one_line
from rules.engine import AnyContest
from rules.errors import MalformedError
from rules.homebrew.reading import LONGEST_TEXT, Brew, read_text
from rules.homebrew.writing import as_text
from rules.registry import brewed

SUFFIX = ".toml"
_MOST_BYTES = 4 * (LONGEST_TEXT + 2)


def read_file(path: Path) -> AnyContest:
    name = one_line(path.name or str(path))
    brew = read_text(_text_of(path, name), name)
    try:
        check_own_rigs(contest := brewed(brew.written()))
    except MalformedError as error:
        raise MalformedError(f"{name}, {error}") from None
    return contest


def write_file(path: Path, brew: Brew) -> None:
    write_whole(path, as_text(brew).encode())


def examples() -> tuple[AnyContest, ...]:
    return _shipped("homebrew")


def patterns() -> tuple[AnyContest, ...]:
    """What a new contest can start from."""
    return _shipped("homebrew/patterns")


@cache
def _shipped(folder: str) -> tuple[AnyContest, ...]:
    found = sorted(files("assets").joinpath(*folder.split("/")).iterdir(), key=lambda each: each.name)
    texts = {each.name: each.read_text(encoding="utf-8") for each in found if each.name.endswith(SUFFIX)}
    return tuple(brewed(read_text(text, name).written()) for name, text in texts.items())


def _text_of(path: Path, name: str) -> str:
    try:
        if not path.is_file():
            raise MalformedError(
                f"{name}: {'it is not a file' if path.exists() else 'there is no such file'}."
            )
        with path.open("rb") as file:
            content = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise MalformedError(f"{name}: it cannot be opened ({error.strerror}).") from None
    if len(content) > _MOST_BYTES:
        raise MalformedError(f"{name}: a contest is at most {LONGEST_TEXT:,} characters long.")
    try:
        return decode(content)
    except MalformedError:
        raise MalformedError(f"{name}: it is not plain text. Save it as UTF-8.") from None
