"""Shapes of motion. Each takes a progress from 0 to 1."""

from functools import lru_cache
from math import pi, sin
from random import Random

from scenes.kit.geometry import Point


def span(t: float, start: float, end: float) -> float:
    """Progress through one part of a longer motion."""
    return max(0.0, min(1.0, (t - start) / (end - start)))


def ease(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def there_and_back(t: float) -> float:
    return sin(pi * t)


def wobble(t: float, swings: float = 3) -> float:
    """Swings between -1 and 1, dying away."""
    return sin(2 * pi * swings * t) * (1 - t)


def lerp(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


def along(start: Point, end: Point, t: float, rise: float = 0) -> Point:
    """A point on a straight line, or on an arc that rises above it."""
    return lerp(start[0], end[0], t), lerp(start[1], end[1], t) - rise * 4 * t * (1 - t)


@lru_cache(maxsize=4096, typed=True)
def scatter(*key: object) -> float:
    """A number from 0 to 1 that is always the same for a key, so that clutter stays put."""
    return Random(repr(key)).random()
