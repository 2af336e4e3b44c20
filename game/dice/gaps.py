"""Finds room for dice among those on a cup's floor. Places are measured from its middle."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice

_CUBE_PITCH, _PITCH = 1.25, 1.45  # dice this far apart have room to lie flat
_SEARCH_STEP = 0.25

_Spot = tuple[float, float]


def gaps_by_the_wall(radius: float, taken: Sequence[_Spot], sides: Sequence[int]) -> list[_Spot]:
    """A place for each of the dice that is not among those `taken`, or as many as the floor has."""
    ring = radius - _pitch(sides) / 2
    rings = [ring - n * _SEARCH_STEP for n in range(int(ring / _SEARCH_STEP) + 1)]
    return list(islice(_gaps(rings, taken, _pitch(sides)), len(sides) - len(taken)))


def gaps_from_the_middle(taken: Sequence[_Spot], sides: Sequence[int]) -> Iterator[_Spot]:
    """Without end, for a floor as wide as it needs to be."""
    return _gaps(count(0.58 * _pitch(sides) * (len(sides) > 1), _SEARCH_STEP), taken, _pitch(sides))


def _pitch(sides: Sequence[int]) -> float:
    return _CUBE_PITCH if set(sides) == {6} else _PITCH


def _gaps(rings: Iterable[float], taken: Sequence[_Spot], pitch: float) -> Iterator[_Spot]:
    for ring in rings:
        steps = 6 * max(1, round(ring / _SEARCH_STEP))
        for turn in (math.tau * step / steps for step in range(steps)):
            spot = ring * math.cos(turn), ring * math.sin(turn)
            if all(math.dist(spot, other) >= pitch for other in taken):
                taken = [*taken, spot]
                yield spot
