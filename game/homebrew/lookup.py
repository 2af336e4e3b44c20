"""The contest that a command is asked for."""

from contextlib import suppress
from pathlib import Path

from game.homebrew.files import SUFFIX, read_file
from rules.engine import AnyContest
from rules.homebrew.contest import contest_from
from rules.registry import CONTESTS, find_contest


def named_contest(name: str) -> AnyContest:
    """By its id, or from a file."""
    if name not in CONTESTS and is_a_path(name):
        return contest_from(read_file(Path(name)))
    return find_contest(name)


def is_a_path(name: str) -> bool:
    with suppress(OSError):
        return name.lower().endswith(SUFFIX) or Path(name).is_file()
    return False
