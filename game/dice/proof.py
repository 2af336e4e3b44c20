"""The trials that show the dice are fair and well behaved. Each is a function of its seed."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from random import Random

from game.dice.cup import cup_release, moved
from game.dice.die import TOUCHING as TOUCHING
from game.dice.die import corners_of, overlap
from game.dice.fairness import Tally
from game.dice.pose import Pose, tilt_deg
from game.dice.release import TRAY_ASPECTS, Gesture, Release, Tray
from game.dice.solids import SIDES, solid
from game.dice.throw import Throw, throw_undrawn

WEAKEST_FLICK = Gesture((0.5, 0.5), (1.0, 0.0), 0.0)

_MOST_IN_A_SOAK = 40
_MOST_IN_A_SHAKE = 12
_MOST_KEPT = 6
_GIVE_UP_AFTER = 20.0


@dataclass
class Trial:
    """The same dice thrown again and again. The outcome is the faces of the first two, taken together."""

    name: str
    sides: tuple[int, ...]
    gesture: Gesture | None = None
    rest_times: list[float] = field(default_factory=list)
    tally: Tally = field(init=False)
    cupped: bool = False

    def __post_init__(self) -> None:
        self.tally = Tally(self._outcome(self.sides))

    def throw_once(self, rng: Random) -> None:
        aspect, seed = rng.choice(TRAY_ASPECTS), rng.getrandbits(63)
        if self.cupped:
            throw = Throw(cup_release(self.sides, (), seed, self.gesture or Gesture.toss(rng)))
            throw.finish()
        else:
            throw = throw_undrawn(self.sides, seed, aspect=aspect, gesture=self.gesture)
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
    for sides in SIDES:
        yield Trial(f"cup d{sides}", (sides,), cupped=True), max(1, throws // 4)
    yield Trial("cup 2 of 5d6", (6,) * 5, cupped=True), max(1, throws // 10)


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

    def shake_once(self, rng: Random) -> None:
        """A hand under one cup: three throws, each among some of the dice that lie there."""
        lying: list[Pose] = []
        kinds = rng.choice((SIDES, (6,), (20,)))
        for _ in range(3):
            self.throws += 1
            sides = rng.choices(kinds, k=rng.randint(1, rng.choice((4, _MOST_IN_A_SHAKE))))
            release = cup_release(sides, lying, rng.getrandbits(63), _wild_gesture(rng))
            lying += [moved(pose, -release.tray.width / 2) for pose in self._judge(release)]
            lying = rng.sample(lying, min(len(lying), rng.randint(1, _MOST_KEPT)))

    def _run(
        self, rng: Random, tray: Tray, sides: tuple[int, ...], resting: tuple[Pose, ...]
    ) -> tuple[Pose, ...]:
        gesture = _wild_gesture(rng)
        return self._judge(
            Release(seed=rng.getrandbits(63), tray=tray, gesture=gesture, sides=sides, resting=resting)
        )

    def _judge(self, release: Release) -> tuple[Pose, ...]:
        tray, sides, resting = release.tray, release.sides, release.resting
        throw = Throw(release)
        throw.advance(_GIVE_UP_AFTER)
        poses = throw.poses
        self.dice += len(sides)
        self.thrown_again += throw.rethrows
        self.worst_tilt_deg = max(self.worst_tilt_deg, *map(tilt_deg, poses))
        self.longest_s = max(self.longest_s, throw.elapsed)
        found = faults(tray, resting + poses) if throw.settled else ["the dice never stopped"]
        self.faults += [f"throw {self.throws}: {fault}" for fault in found]
        return poses


def _wild_gesture(rng: Random) -> Gesture:
    force = rng.choice((0.0, 1.0, rng.random(), rng.random()))
    return Gesture((rng.random(), rng.random()), (rng.gauss(0, 1), rng.gauss(0, 1)), force)


def faults(tray: Tray, poses: Sequence[Pose]) -> list[str]:
    """What is wrong with dice at rest, judged from their poses alone."""
    found = []
    for pose in poses:
        corners = corners_of(solid(pose.sides), pose.orientation)
        if not all(tray.holds(pose.x + x, pose.y + y, -TOUCHING) for x, y, _ in corners):
            found.append(f"a d{pose.sides} is off the felt")
        if tilt_deg(pose) >= 1 or abs(pose.z + min(z for _, _, z in corners)) > TOUCHING:
            found.append(f"a d{pose.sides} is not lying flat")
    return found + ["two dice overlap" for a, b in combinations(poses, 2) if overlap(a, b)]
