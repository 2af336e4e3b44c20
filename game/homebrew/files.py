"""Contests as files."""

from pathlib import Path

from game.campaign.importers.source import decode
from rules.character import one_line
from rules.errors import MalformedError
from rules.homebrew.definition import Definition
from rules.homebrew.reading import LONGEST_TEXT, read_text

SUFFIX = ".toml"
_MOST_BYTES = 4 * (LONGEST_TEXT + 2)


def read_file(path: Path) -> Definition:
    name = one_line(path.name or str(path))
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
        text = decode(content)
    except MalformedError:
        raise MalformedError(f"{name}: it is not plain text. Save it as UTF-8.") from None
    return read_text(text, name)
