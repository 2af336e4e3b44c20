"""Turns a gesture into a starting place and motion for each die."""

import math
from random import Random

from game.dice.die import Die
from game.dice.geometry import random_turn
from game.dice.release import Release
from game.dice.solids import solid
from rules.errors import IllegalError

_CLEARANCE = 0.75  # no die reaches further than this from its centre
_GRID = _CLEARANCE / 2
_HEIGHT = (1.6, 2.4)
_LIFT = (2.0, 6.0)
_TOPSPIN = (12.0, 24.0)
_WOBBLE = 9.0
_FAN = 0.3
_GENTLEST = 3.0
_HARDEST = 28.0


def launch(release: Release, rng: Random) -> list[Die]:
    """The dice as they leave the hand, each in a fresh and uniformly random orientation."""
    dice = []
    for sides, (x, y) in zip(release.sides, _places(release, rng), strict=True):
        shape = solid(sides)
        die = Die(shape, (x, y, rng.uniform(*_HEIGHT)), random_turn(rng), rng.choice(shape.rotations))
        dx, dy = release.gesture.direction
        heading = math.atan2(dy, dx) + rng.uniform(-_FAN, _FAN) if dx or dy else rng.uniform(0, math.tau)
        fling(die, heading, _speed(release, heading) * rng.uniform(0.8, 1.1), rng.uniform(*_LIFT), rng)
        dice.append(die)
    return dice


def fling(die: Die, heading: float, speed: float, lift: float, rng: Random) -> None:
    """Send a die off with enough topspin to tumble, however slowly it travels."""
    east, south = math.cos(heading), math.sin(heading)
    topspin = rng.uniform(*_TOPSPIN)
    a, b, c = (rng.uniform(-_WOBBLE, _WOBBLE) for _ in range(3))
    die.send((speed * east, speed * south, lift), (a - topspin * south, b + topspin * east, c))


def _speed(release: Release, heading: float) -> float:
    """A longer run of felt takes a harder throw to cross."""
    run = math.hypot(release.tray.width * math.cos(heading), release.tray.height * math.sin(heading))
    return _GENTLEST + release.gesture.force * (min(_HARDEST, 13 + 0.8 * run) - _GENTLEST)


def _places(release: Release, rng: Random) -> list[tuple[float, float]]:
    """The clear spots nearest the hand, dealt out at random."""
    tray, (across, down) = release.tray, release.gesture.origin
    hand = (min(max(across, 0), 1) * tray.width, min(max(down, 0), 1) * tray.height)
    spots = [(x, y) for x in _marks(tray.width) for y in _marks(tray.height)]
    spots.sort(key=lambda spot: math.dist(spot, hand))
    taken = [(pose.x, pose.y) for pose in release.resting]
    places = []
    for spot in spots:
        if all(math.dist(spot, other) >= 2 * _CLEARANCE for other in reversed(taken)):
            taken.append(spot)
            places.append(spot)
            if len(places) == len(release.sides):
                rng.shuffle(places)
                return places
    raise IllegalError(f"This tray has room to throw {len(places)} dice, not {len(release.sides)}.")


def _marks(length: float) -> list[float]:
    span = length - 2 * _CLEARANCE
    gaps = int(span / _GRID)
    return [_CLEARANCE + span * n / gaps for n in range(gaps + 1)]
