"""Turns a gesture into a starting place and motion for each die."""

import math
from collections.abc import Iterator
from itertools import islice
from random import Random

from game.dice.die import Die
from game.dice.gaps import gaps_by_the_wall
from game.dice.geometry import random_turn
from game.dice.release import Release, Tray
from game.dice.solids import solid

_CLEARANCE = 0.75  # no die reaches further than this from its centre
_GRID = _CLEARANCE / 2
_HEIGHT = (1.1, 1.7)
_LIFT = (2.0, 5.0)
_TOPSPIN = (16.0, 28.0)
_WOBBLE = 9.0
_FAN = 0.35
_GENTLEST = 4.0
_HARDEST = 26.0
_HOP_SPEED = 2.0
_HOP_LIFT = 8.0
_HOP_SPIN = 7.0

Spot = tuple[float, float]


def launch(release: Release, rng: Random) -> list[Die]:
    """The dice as they leave the hand, each in a fresh and uniformly random orientation."""
    dice = []
    for sides, (x, y) in zip(release.sides, _places(release, rng), strict=True):
        shape = solid(sides)
        die = Die(shape, (x, y, rng.uniform(*_HEIGHT)), random_turn(rng), rng.choice(shape.rotations))
        dx, dy = release.gesture.direction
        heading = math.atan2(dy, dx) + rng.uniform(-_FAN, _FAN) if dx or dy else rng.uniform(0, math.tau)
        east, south = math.cos(heading), math.sin(heading)
        speed, topspin = _speed(release, heading) * rng.uniform(0.7, 1.1), rng.uniform(*_TOPSPIN)
        a, b, c = (rng.uniform(-_WOBBLE, _WOBBLE) for _ in range(3))
        die.send(
            (speed * east, speed * south, rng.uniform(*_LIFT)), (a - topspin * south, b + topspin * east, c)
        )
        dice.append(die)
    return dice


def hop(die: Die, rng: Random) -> None:
    """Flip a stuck die into the air, any which way."""
    heading = rng.uniform(0, math.tau)
    east, south = math.cos(heading), math.sin(heading)
    die.send((_HOP_SPEED * east, _HOP_SPEED * south, _HOP_LIFT), (-_HOP_SPIN * south, _HOP_SPIN * east, 0.0))


def pick_up(die: Die, tray: Tray, others: list[Spot]) -> None:
    """Lift a die out of a corner that no hop would free it from, to above the nearest open felt."""
    die.hold_at((*next(_clear_spots(tray, (die.x, die.y), others)), _HEIGHT[1]))


def shake_again(dice: list[Die], release: Release, rng: Random) -> None:
    """Drops a cup's dice into the gaps that its floor was made wide enough to have."""
    radius = release.tray.width / 2
    taken = [(pose.x - radius, pose.y - radius) for pose in release.resting]
    gaps = gaps_by_the_wall(radius, taken, [*release.sides, *(pose.sides for pose in release.resting)])
    for die, (x, y) in zip(dice, gaps, strict=False):
        die.hold_at((radius + x, radius + y, _HEIGHT[0]))
        die.send((0.0, 0.0, 0.0), (rng.uniform(-1, 1), rng.uniform(-1, 1), rng.uniform(-1, 1)))


def _speed(release: Release, heading: float) -> float:
    """A longer run of felt takes a harder throw to cross."""
    run = math.hypot(release.tray.width * math.cos(heading), release.tray.height * math.sin(heading))
    return _GENTLEST + release.gesture.force * (min(_HARDEST, 15 + 0.8 * run) - _GENTLEST)


def _places(release: Release, rng: Random) -> list[Spot]:
    """Room near the hand, dealt out at random."""
    tray, (across, down), count = release.tray, release.gesture.origin, len(release.sides)
    hand = (min(max(across, 0), 1) * tray.width, min(max(down, 0), 1) * tray.height)
    spots = _clear_spots(tray, hand, [(pose.x, pose.y) for pose in release.resting])
    return rng.sample(list(islice(spots, count)), count)


def _clear_spots(tray: Tray, near: Spot, taken: list[Spot]) -> Iterator[Spot]:
    """Nearest first, and clear of each other. Once the felt is full they squeeze closer."""
    spots = [(x, y) for x in _marks(tray.width) for y in _marks(tray.height)]
    if tray.circular:
        spots = [spot for spot in spots if tray.holds(*spot, _CLEARANCE - 0.05)]
    spots.sort(key=lambda spot: math.dist(spot, near))
    apart = 2 * _CLEARANCE
    while True:
        for spot in spots:
            if all(math.dist(spot, other) >= apart for other in reversed(taken)):
                taken = [*taken, spot]
                yield spot
        apart *= 0.9


def _marks(length: float) -> list[float]:
    span = length - 2 * _CLEARANCE
    gaps = int(span / _GRID)
    return [_CLEARANCE + span * n / gaps for n in range(gaps + 1)]
