"""A fairness test short enough to watch."""

from collections.abc import Iterator

from game.dice.fairness import Tally
from game.dice.solids import SIDES
from game.dice.throw import throw_undrawn

TRIAL_THROWS = 1000


def trial(seed: int) -> Iterator[list[Tally]]:
    """Throws one of each die together, again and again, and yields the tallies so far."""
    tallies = [Tally(sides) for sides in SIDES]
    for throw in range(TRIAL_THROWS):
        for tally, face in zip(tallies, throw_undrawn(SIDES, seed + throw).faces, strict=True):
            tally.add(face)
        yield tallies
