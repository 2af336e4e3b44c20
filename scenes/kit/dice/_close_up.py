"""Frames the dice under a cup so that they can be drawn large in its ring."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from game.dice import Pose
from game.dice.cup import reach

_GAP = 0.1  # tray units
_CENTRING_STEPS = 40


def close_up(poses: Sequence[Pose]) -> list[Pose]:
    """The same pattern about its own middle, with the cloth between the dice shrunk. No die is turned."""
    places = [complex(pose.x, pose.y) for pose in poses]
    radii = [reach([replace(pose, x=0, y=0)]) for pose in poses]
    pairs = combinations(zip(places, radii, strict=True), 2)
    shrunk = min(1, max(((r + s + _GAP) / max(abs(a - b), _GAP) for (a, r), (b, s) in pairs), default=1))
    middle = _middle(places)
    shown = ((place - middle) * shrunk for place in places)
    return [replace(pose, x=place.real, y=place.imag) for pose, place in zip(poses, shown, strict=True)]


def _middle(places: Sequence[complex]) -> complex:
    """Of the smallest circle round them: ever shorter steps towards the furthest close in on it."""
    middle = 0j
    for step in range(1, _CENTRING_STEPS):
        middle += max((place - middle for place in places), key=abs, default=0j) / step
    return middle
