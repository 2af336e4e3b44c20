"""What will be retold of an evening, and which of it comes first."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from rules.engine import listed

MOST_STORIES = 8
_TOO_FEW = 3  # stories, below which trivia may fill the gap
_MOST_MOMENTS, _TOO_FEW_MOMENTS = 3, 2
_REPEATED = 20  # the weight that a story loses for each better one of its kind


class StoryKind(Enum):
    """A heading, a weight, and how many an evening has room for."""

    CHAMPION = "Champion", 100, 3
    DEATH = "Met Death", 98, 3
    CHEAT = "Caught out", 96, 2
    PASSED_OUT = "Passed out", 88, 1
    THING = "Changed hands", 82, 4
    UPSET = "Upset", 76, 2
    COMEBACK = "Comeback", 70, 2
    RUIN = "Cleaned out", 66, 1
    HAUL = "Best win", 64, 1
    KNOCKOUT = "Knocked out", 58, 1
    SIDE_BET = "Side bet", 54, 1
    STREAK = "Hot streak", 44, 1
    LUCK = "Lucky die", 0, 1

    def __init__(self, heading: str, weight: int, most: int) -> None:
        self.heading, self.weight, self.most = heading, weight, most


class Part(NamedTuple):
    """What a story was for one character, as it reads after their name."""

    character_id: int
    good: bool
    words: str


class Story(NamedTuple):
    kind: StoryKind
    text: str  # empty if it is only worth telling in its characters' own recaps
    parts: tuple[Part, ...]
    size: float = 0  # against others of its kind


def headlines(stories: Iterable[Story]) -> list[Story]:
    """The best first. Variety is preferred to a second of the same kind."""
    told: Counter[StoryKind] = Counter()
    weighed = []
    for story in _ranked(stories):
        if story.text and told[story.kind] < story.kind.most:
            weighed.append((story.kind.weight - _REPEATED * told[story.kind], story))
            told[story.kind] += 1
    best = [story for _, story in sorted(weighed, key=lambda pair: -pair[0])]
    real = [story for story in best if story.kind.weight]
    return real[:MOST_STORIES] if len(real) >= _TOO_FEW else best


def parts_of(stories: Iterable[Story], character_id: int) -> list[tuple[StoryKind, Part]]:
    """The best first."""
    return [
        (story.kind, part)
        for story in _ranked(stories)
        for part in story.parts
        if part.character_id == character_id
    ]


def moments(parts: Sequence[tuple[StoryKind, Part]], *, good: bool) -> str:
    """A character's best or worst: one of each kind. Their biggest swing of the purse always has a place."""
    firsts: dict[StoryKind, str] = {}
    for kind, part in parts:
        if part.good is good:
            firsts.setdefault(kind, part.words)
    trivia = [firsts.pop(kind) for kind in list(firsts) if not kind.weight]
    kept = sorted(firsts, key=lambda kind: kind not in (StoryKind.HAUL, StoryKind.SIDE_BET))
    real = [words for kind, words in firsts.items() if kind in kept[:_MOST_MOMENTS]]
    if len(real) > _TOO_FEW_MOMENTS:
        return "; ".join(real)
    return listed(real + trivia * (len(real) < _TOO_FEW_MOMENTS))


def _ranked(stories: Iterable[Story]) -> list[Story]:
    return sorted(stories, key=lambda story: (-story.kind.weight, -story.size))
