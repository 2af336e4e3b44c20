"""All that a scene is told about one contestant. It knows nothing of the rules."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from scenes.cast.person import Person
from scenes.cast.stance import CHEERING, DESPAIRING, EXULTING, SULKING, Stance
from scenes.kit.geometry import Box
from scenes.kit.tween import ease, span, there_and_back
from scenes.stages.layout import STAGE

FLOOR = 600
DECIDED_AT = 0.55
"""How far through an attempt it shows whether it has come off."""
_ACROSS = Box(34, 0, STAGE.w - 68, FLOOR)


class Performer(NamedTuple):
    """The shares run from 0 to 1."""

    person: Person
    progress: float = 0  # towards the goal
    peril: float = 0  # towards being out
    hits: int = 0  # this and `misses` count the attempt in hand
    misses: int = 0
    attempt: float = 1  # through the attempt in hand; 1 at rest
    success: bool = False  # of that attempt
    out: float = 0
    won: float = 0
    lost: float = 0
    in_focus: bool = False

    @property
    def trying(self) -> bool:
        return self.attempt < 1

    @property
    def who(self) -> Person:
        if not self.trying:
            return replace(self.person, expression="dismayed") if self.out and not self.won else self.person
        if self.attempt < DECIDED_AT:
            return replace(self.person, expression="straining")
        return replace(self.person, expression="delighted" if self.success else "dismayed")

    def reacting(self, stance: Stance) -> Stance:
        """For somebody whose hands are free once the attempt is over."""
        verdict = there_and_back(span(self.attempt, DECIDED_AT, 1)) * self.trying
        return self.at_the_end(stance.towards(EXULTING if self.success else DESPAIRING, verdict))

    def at_the_end(self, stance: Stance) -> Stance:
        beaten = ease(max(self.out, self.lost))
        return stance.towards(SULKING, beaten).towards(CHEERING, ease(span(self.won, 0, 0.5)))


def lanes(count: int) -> list[Box]:
    """Side by side, standing on the floor."""
    return _ACROSS.columns(count, 0, 330)


def height_in(lane: Box, tallest: float = 360) -> int:
    return round(min(tallest, lane.w * 1.8))


def facing_in(lane: Box) -> int:
    return 1 if lane.middle <= STAGE.middle + 1 else -1


def in_focus(cast: Sequence[Performer]) -> int:
    return next((number for number, each in enumerate(cast) if each.in_focus), 0)
