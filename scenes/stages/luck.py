"""What a throw meant to its thrower, so far as the whole table can tell."""

from enum import StrEnum
from typing import Any

from rules.engine import Result, Seat, View

_FINE_THROW = 17


class Luck(StrEnum):
    TRIUMPH = "triumph"  # a natural 20
    BLUNDER = "blunder"  # a natural 1
    BAD_BEAT = "bad_beat"  # short by one, or a fine throw that a rival topped


def luck_of(view: View[Any], seat: Seat) -> Luck | None:
    """Of the d20s that lie open on the felt."""
    lying = {
        die.id: die.face
        for die in view.felt
        if die.seat == seat and die.sides == 20 and not die.dropped and die.private_to is None
    }
    if 20 in lying.values():
        return Luck.TRIUMPH
    if 1 in lying.values():
        return Luck.BLUNDER
    summed = [result for result in view.sums if result.private_to is None] if lying else []
    own = (result for result in summed if any(die.id in lying for die in result.dice))
    return Luck.BAD_BEAT if any(_is_a_bad_beat(result, summed) for result in own) else None


def _is_a_bad_beat(result: Result, summed: list[Result]) -> bool:
    attempt = result.attempt
    if attempt.screened:
        return False
    if attempt.target is not None:
        return result.total == attempt.target - 1
    rivals = (other.total for other in summed if other.attempt.purpose == attempt.purpose)
    return result.natural >= _FINE_THROW and max(rivals) > result.total
