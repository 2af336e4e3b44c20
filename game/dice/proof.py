"""The trials that show the dice are fair and well behaved. Each is a function of its seed."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from random import Random

import pymunk

from game.dice.die import corners_of
from game.dice.fairness import Tally
from game.dice.pose import Pose, tilt_deg
from game.dice.release import TRAY_ASPECTS, Gesture, Release, Tray
from game.dice.solids import SIDES, solid
from game.dice.throw import Throw, throw_undrawn

WEAKEST_FLICK = Gesture((0.5, 0.5), (1.0, 0.0), 0.0)
TOUCHING = 0.02  # tray units, or two pixels: outlines that overlap by less than this are merely touching

_MOST_IN_A_SOAK = 40
_GIVE_UP_AFTER = 20.0


@dataclass
class Trial:
    """The same dice thrown again and again. The outcome is the faces of the first two, taken together."""

    name: str
    sides: tuple[int, ...]
    gesture: Gesture | None = None
    rest_times: list[float] = field(default_factory=list)
    tally: Tally = field(init=False)

    def __post_init__(self) -> None:
        self.tally = Tally(self._outcome(self.sides))

    def throw_once(self, rng: Random) -> None:
        aspect = rng.choice(TRAY_ASPECTS)
        throw = throw_undrawn(self.sides, rng.getrandbits(63), aspect=aspect, gesture=self.gesture)
        self.tally.add(self._outcome(throw.faces))
        self.rest_times.append(throw.elapsed)

    def rest_s(self, share: float) -> float:
        """The time within which this share of the throws came to rest."""
        return sorted(self.rest_times)[math.ceil(share * len(self.rest_times)) - 1]

    def _outcome(self, faces: Sequence[int]) -> int:
        outcome = 0
        for face, sides in zip(faces[:2], self.sides, strict=False):
            outcome = outcome * sides + face - 1
        return outcome + 1


def trials(throws: int) -> Iterator[tuple[Trial, int]]:
    """Every trial of the proof, with how often to throw it."""
    for sides in SIDES:
        yield Trial(f"d{sides}", (sides,)), throws
    for pair in ((6, 6), (20, 20)):
        yield Trial("pair d{} d{}".format(*pair), pair), throws
    for sides in SIDES:
        yield Trial(f"weakest d{sides}", (sides,), WEAKEST_FLICK), max(1, throws // 4)
    yield Trial("2 of 12 dice", SIDES * 2), max(1, throws // 10)


@dataclass
class Soak:
    """Wild throws of 1 to 40 mixed dice in every shape of tray, and everything that went wrong."""

    throws: int = 0
    dice: int = 0
    rerolls: int = 0
    thrown_again: int = 0
    worst_tilt_deg: float = 0.0
    longest_s: float = 0.0
    faults: list[str] = field(default_factory=list)

    def throw_once(self, rng: Random) -> None:
        """One throw; and one time in four, a reroll of some of its dice among the others."""
        sides = tuple(rng.choices(SIDES, k=rng.randint(1, _MOST_IN_A_SOAK)))
        tray = Tray.fitting(TRAY_ASPECTS[self.throws % len(TRAY_ASPECTS)], len(sides))
        self.throws += 1
        poses = self._run(rng, tray, sides, ())
        if len(sides) > 1 and rng.random() < 0.25:
            kept = rng.randrange(1, len(sides))
            self.rerolls += 1
            self._run(rng, tray, sides[kept:], poses[:kept])

    def _run(
        self, rng: Random, tray: Tray, sides: tuple[int, ...], resting: tuple[Pose, ...]
    ) -> tuple[Pose, ...]:
        force = rng.choice((0.0, 1.0, rng.random(), rng.random()))
        gesture = Gesture((rng.random(), rng.random()), (rng.gauss(0, 1), rng.gauss(0, 1)), force)
        throw = Throw(
            Release(seed=rng.getrandbits(63), tray=tray, gesture=gesture, sides=sides, resting=resting)
        )
        throw.advance(_GIVE_UP_AFTER)
        poses = throw.poses
        self.dice += len(sides)
        self.thrown_again += throw.rethrows
        self.worst_tilt_deg = max(self.worst_tilt_deg, *map(tilt_deg, poses))
        self.longest_s = max(self.longest_s, throw.elapsed)
        found = faults(tray, resting + poses) if throw.settled else ["the dice never stopped"]
        self.faults += [f"throw {self.throws}: {fault}" for fault in found]
        return poses


def faults(tray: Tray, poses: Sequence[Pose]) -> list[str]:
    """What is wrong with dice at rest, judged from their poses alone."""
    found = []
    outlines = []
    for pose in poses:
        corners = corners_of(solid(pose.sides), pose.orientation)
        outline = pymunk.Poly(pymunk.Body(), [(pose.x + x, pose.y + y) for x, y, _ in corners])
        box = outline.cache_bb()
        outlines.append(outline)
        if min(box.left, box.bottom, tray.width - box.right, tray.height - box.top) < -TOUCHING:
            found.append(f"a d{pose.sides} is off the felt")
        if tilt_deg(pose) >= 1 or abs(pose.z + min(z for _, _, z in corners)) > TOUCHING:
            found.append(f"a d{pose.sides} is not lying flat")
    return found + ["two dice overlap" for a, b in combinations(outlines, 2) if _overlap(a, b)]


def _overlap(a: pymunk.Poly, b: pymunk.Poly) -> bool:
    """Convex outlines are apart exactly when an edge of one has all of the other outside it."""
    if not a.bb.intersects(b.bb):
        return False
    for one, other in ((a.get_vertices(), b.get_vertices()), (b.get_vertices(), a.get_vertices())):
        for start, end in zip(one, one[1:] + one[:1], strict=True):
            inwards = (end - start).perpendicular_normal()
            if all(inwards.dot(corner - start) < TOUCHING for corner in other):
                return False
    return True
