"""The contest that a command is asked for. A built-in one waits for no further imports."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from rules.engine import AnyContest
from rules.homebrew.contest import ID_PREFIX
from rules.homebrew.spelling import as_key
from rules.registry import CONTESTS, brewed, find_contest


def named_contest(name: str) -> AnyContest:
    """By its id, from a file, or by the name of an example or of one in the current campaign."""
    if name in CONTESTS:
        return CONTESTS[name]
    from game.homebrew.files import examples, read_file

    if is_a_path(name):
        return read_file(Path(name))
    return _called(name, homebrew_on_offer()) or find_contest(name, [each.name for each in examples()])


def homebrew_on_offer() -> list[AnyContest]:
    from game.campaign.shelf import homebrew_at_home
    from game.homebrew.library import with_examples

    return with_examples([brewed(document) for document in homebrew_at_home()])


def is_a_path(name: str) -> bool:
    from game.homebrew.files import SUFFIX

    with suppress(OSError):
        return name.lower().endswith(SUFFIX) or Path(name).is_file()
    return False


def _called(name: str, contests: Sequence[AnyContest]) -> AnyContest | None:
    def folded(words: str) -> str:
        return as_key(words.removeprefix(ID_PREFIX)).replace("’", "'")

    return next((contest for contest in contests if folded(contest.name) == folded(name)), None)
