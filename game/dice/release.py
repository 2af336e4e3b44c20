"""Everything that decides a throw, fixed at the moment the dice leave the hand."""

import math
from dataclasses import dataclass
from random import Random
from typing import Self

from pydantic import BaseModel, ConfigDict, model_validator

from game.dice.pose import Pose
from game.dice.solids import check_sides
from rules.errors import IllegalError, MalformedError

MOST_DICE = 60
TRAY_ASPECTS = (0.55, 0.8, 1.1, 1.4, 1.9, 2.9, 5.0)
"""The shapes that the proof covers. Every stage's tray lies between the first and the last."""

_SMALLEST_AREA = 7.5**2
_AREA_FOR_A_DIE = 4.5
_LEAST_AREA_FOR_A_DIE = 3.0
_LEAST_AREA_UNDER_A_CUP = 2.0
_FEW_DICE = 5
_NARROWEST = 3.4
_WIDEST = 250.0


def check_count(count: int) -> None:
    if count < 1:
        raise IllegalError("A throw needs at least one die.")
    if count > MOST_DICE:
        raise IllegalError(f"The felt holds at most {MOST_DICE} dice, not {count:,}.")


@dataclass(frozen=True)
class Tray:
    """The felt, in units where a die is about 1.4 across. The origin is top left and y runs down."""

    width: float
    height: float
    circular: bool = False
    """The floor of a cup, as wide as it is high."""

    def __post_init__(self) -> None:
        if not all(3 <= side <= _WIDEST for side in (self.width, self.height)):
            raise MalformedError(
                f"A tray's sides are 3 to {_WIDEST:g} units, not {self.width:g} by {self.height:g}."
            )
        if self.circular and self.width != self.height:
            raise MalformedError("A circular tray is as wide as it is high.")

    def holds(self, x: float, y: float, margin: float = 0) -> bool:
        """Whether a point is at least `margin` inside the rail."""
        if self.circular:
            return math.hypot(x - self.width / 2, y - self.height / 2) <= self.width / 2 - margin
        return min(x, y, self.width - x, self.height - y) >= margin

    @classmethod
    def fitting(cls, aspect: float, count: int) -> Self:
        """A tray `aspect` times as wide as it is high, with room for `count` dice, thrown or resting."""
        if not 0.02 <= aspect <= 50:
            raise MalformedError(f"A tray's aspect is 0.02 to 50, not {aspect:g}.")
        area = _SMALLEST_AREA + _AREA_FOR_A_DIE * max(0, min(count, MOST_DICE) - _FEW_DICE)
        height = max(math.sqrt(area / aspect), _NARROWEST, _NARROWEST / aspect)
        return cls(height * aspect, height)


@dataclass(frozen=True)
class Gesture:
    """What the hand did. It says where the dice go and how hard, and nothing about how they are turned."""

    origin: tuple[float, float]
    """Fractions of the tray's width and height. A point off the felt means the nearest point on it."""
    direction: tuple[float, float]
    """(dx, dy) of any length. With (0, 0) the dice scatter."""
    force: float

    def __post_init__(self) -> None:
        if not all(map(math.isfinite, (*self.origin, *self.direction))):
            raise MalformedError("A gesture's origin and direction must be finite numbers.")
        if not 0 <= self.force <= 1:
            raise MalformedError(f"A gesture's force is 0 to 1, not {self.force:g}.")

    @classmethod
    def toss(cls, rng: Random) -> Self:
        """An ordinary throw across the felt from its left end."""
        y = rng.uniform(0.2, 0.8)
        return cls((0.0, y), (1.0, 0.5 - y + rng.uniform(-0.25, 0.25)), rng.uniform(0.4, 0.7))


class Release(BaseModel):
    """Store this before showing the throw: running it again gives the same faces."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    seed: int
    tray: Tray
    gesture: Gesture
    sides: tuple[int, ...]
    resting: tuple[Pose, ...] = ()
    """Dice that stay on the felt during a reroll, as obstacles that nothing can move."""

    @model_validator(mode="after")
    def _can_be_thrown(self) -> Self:
        check_count(len(self.sides))
        count = len(self.sides) + len(self.resting)
        check_count(count)
        each = _LEAST_AREA_UNDER_A_CUP if self.tray.circular else _LEAST_AREA_FOR_A_DIE
        room = int(self.tray.width * self.tray.height / each)
        if count > room:
            raise IllegalError(f"This tray has room for {room} dice, not {count}.")
        for sides in (*self.sides, *(pose.sides for pose in self.resting)):
            check_sides(sides)
        return self
