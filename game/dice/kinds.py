"""The dice that can be asked for, and how each is read from the solids that are really thrown."""

from collections.abc import Sequence
from typing import NamedTuple

from game.dice.solids import SIDES
from rules.errors import MalformedError

PERCENTILE = 100
TENS = tuple(f"{face % 10}0" for face in range(1, 11))
UNITS = tuple(f"{face % 10}" for face in range(1, 11))
"""What is cut into faces 1 to 10 of the two dice of a d100."""


class DieKind(NamedTuple):
    sides: int
    solids: tuple[int, ...]
    rule: str = ""
    """For the table to check, where the value is not simply the top face."""

    def value(self, faces: Sequence[int]) -> int:
        if self.sides == PERCENTILE:
            return int(TENS[faces[0] - 1]) + int(UNITS[faces[1] - 1]) or PERCENTILE
        return 1 + (faces[0] - 1) * self.sides // self.solids[0]

    def written(self, faces: Sequence[int]) -> str:
        """The value, with the faces behind it if they differ."""
        if self.sides == PERCENTILE:
            return f"{self.value(faces)} ({TENS[faces[0] - 1]} and {UNITS[faces[1] - 1]})"
        return f"{self.value(faces)} (from {faces[0]})" if self.rule else str(faces[0])


_KINDS = {
    2: DieKind(2, (6,), "A d2 is a d6: 1 to 3 count as 1, and 4 to 6 as 2."),
    3: DieKind(3, (6,), "A d3 is a d6, halved and rounded up."),
    **{sides: DieKind(sides, (sides,)) for sides in SIDES},
    PERCENTILE: DieKind(PERCENTILE, (10, 10), "A d100 is tens and units. 00 and 0 make 100."),
}


def die_kind(sides: int) -> DieKind:
    if sides not in _KINDS:
        raise MalformedError(f"There is no d{sides}. The dice are {', '.join(f'd{n}' for n in _KINDS)}.")
    return _KINDS[sides]
