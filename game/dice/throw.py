"""A throw from release to rest, at a fixed step, so that only the release decides how it ends."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

import pymunk

from game.dice.die import Die, corners_of, silhouette
from game.dice.felt import STEP
from game.dice.launch import hop, launch, pick_up, shake_again
from game.dice.pose import Pose, tilt_deg, top_face
from game.dice.release import Gesture, Release, Tray
from game.dice.solids import solid

_RAIL_THICKNESS = 3.0
_STAVES = 20  # of a cup's wall
_LEVEL_DEG = 0.5
_DEEPEST_OVERLAP = 0.015
_PATIENCE = 2.3  # seconds before a die that will not stop is thrown again
_WEDGED_AFTER = 0.2
_HOPS_UNTIL = 3.2  # seconds into the throw; after that a stuck die is picked up
_QUIETEST = 2.0
_LOUDEST = 26.0

ImpactKind = Literal["felt", "rail", "die"]


@dataclass(frozen=True, slots=True)
class Impact:
    kind: ImpactKind
    strength: float
    """From 0 to 1."""


class Throw:
    """Every per-die sequence is in the order of `release.sides`, and leaves out `release.resting`."""

    def __init__(self, release: Release) -> None:
        self.release = release
        self.settled = False
        self.rethrows = 0
        self._rng = Random(f"felt {release.seed}")
        self._dice = launch(release, self._rng)
        self._steps = 0
        self._played = 0.0
        self._impacts: deque[Impact] = deque(maxlen=256)
        self._space = _empty_tray(release.tray)
        for pose in release.resting:
            body = pymunk.Body(body_type=pymunk.Body.STATIC)
            body.position = pose.x, pose.y
            self._space.add(body, silhouette(body, corners_of(solid(pose.sides), pose.orientation)))
        for die in self._dice:
            self._space.add(die.body, die.outline)

    def advance(self, seconds: float) -> None:
        """Play on. How the time is divided between calls makes no difference."""
        self._played += max(0.0, seconds)
        while not self.settled and self.elapsed < self._played - 1e-9:
            self._step()

    def finish(self) -> None:
        self.advance(math.inf)

    @property
    def elapsed(self) -> float:
        """Seconds simulated so far; once settled, the time the dice took to rest."""
        return self._steps * STEP

    @property
    def poses(self) -> tuple[Pose, ...]:
        """Blended between steps, so that slow motion is smooth."""
        through = 1 - (self.elapsed - self._played) / STEP
        return tuple([die.pose(through) for die in self._dice])

    @property
    def faces(self) -> tuple[int, ...]:
        if not self.settled:
            raise RuntimeError("The dice have no value until they stop.")
        return tuple(map(top_face, self.poses))

    @property
    def resting(self) -> tuple[bool, ...]:
        """Which dice are still for now. Another die may yet knock them."""
        return tuple([die.resting for die in self._dice])

    @property
    def spins(self) -> tuple[float, ...]:
        """Radians a second."""
        return tuple([math.hypot(*die.spin) for die in self._dice])

    def take_impacts(self) -> list[Impact]:
        """What has been struck since the last call."""
        impacts = list(self._impacts)
        self._impacts.clear()
        return impacts

    def _step(self) -> None:
        self._steps += 1
        for die in self._dice:
            if not die.resting:
                self._sound("felt", die.tumble())
                if _stuck(die):
                    self._throw_again(die)
        self._space.step(STEP)
        heard: set[pymunk.Shape] = set()
        for die in self._dice:
            if die.follow_body():
                die.body.each_arbiter(self._clack, heard)
                heard.add(die.outline)
        if all(die.resting for die in self._dice):
            wedged = [die for die in self._dice if _overlap(die) > _DEEPEST_OVERLAP]
            self.settled = not wedged
            for die in wedged:
                die.wedged_for += STEP
                if die.wedged_for > _WEDGED_AFTER:
                    self._throw_again(die)

    def _throw_again(self, die: Die) -> None:
        self.rethrows += 1
        trapped = die.wedged_for > _WEDGED_AFTER or self.elapsed > _HOPS_UNTIL
        if trapped and self.release.tray.circular:
            shake_again(self._dice, self.release, self._rng)
            return
        if trapped:
            others = [(other.x, other.y) for other in self._dice if other is not die]
            pick_up(die, self.release.tray, others + [(pose.x, pose.y) for pose in self.release.resting])
        hop(die, self._rng)

    def _clack(self, contact: pymunk.Arbiter, heard: set[pymunk.Shape]) -> None:
        other = contact.shapes[1]
        if other not in heard:
            kind: ImpactKind = "rail" if other.body is self._space.static_body else "die"
            self._sound(kind, contact.total_impulse.length)

    def _sound(self, kind: ImpactKind, impulse: float) -> None:
        if impulse > _QUIETEST:
            self._impacts.append(Impact(kind, min(1.0, impulse / _LOUDEST)))


def throw_undrawn(
    sides: Sequence[int],
    seed: int,
    *,
    aspect: float = 1.4,
    gesture: Gesture | None = None,
    among: Sequence[Pose] = (),
) -> Throw:
    """A finished throw on the same felt as the window's, with an ordinary toss unless told otherwise."""
    tray = Tray.fitting(aspect, len(sides) + len(among))
    gesture = gesture or Gesture.toss(Random(f"hand {seed}"))
    throw = Throw(Release(seed=seed, tray=tray, gesture=gesture, sides=tuple(sides), resting=tuple(among)))
    throw.finish()
    return throw


def _empty_tray(tray: Tray) -> pymunk.Space:
    space = pymunk.Space()
    if hasattr(pymunk, "SolverMode"):  # the faster solvers differ from one processor to the next
        space.solver_mode = pymunk.SolverMode.BASELINE
    # The default tree remembers vertex numbers between steps, and dice stick together when outlines change.
    space.use_spatial_hash(2.0, 500)
    space.collision_slop = 0.005
    space.collision_bias = 0.5**120
    for rail in (_staves if tray.circular else _rails)(space.static_body, tray):
        rail.elasticity, rail.friction = (0.4, 0.2) if tray.circular else (0.85, 1.0)
        space.add(rail)
    return space


def _rails(body: pymunk.Body, tray: Tray) -> list[pymunk.Poly]:
    width, height, thick = tray.width, tray.height, _RAIL_THICKNESS
    boxes = (
        pymunk.BB(-thick, -thick, 0, height + thick),
        pymunk.BB(width, -thick, width + thick, height + thick),
        pymunk.BB(-thick, -thick, width + thick, 0),
        pymunk.BB(-thick, height, width + thick, height + thick),
    )
    return [pymunk.Poly.create_box_bb(body, box) for box in boxes]


def _staves(body: pymunk.Body, tray: Tray) -> list[pymunk.Poly]:
    """They overlap, so that no die finds a seam, and meet on the tray's circle."""
    radius = tray.width / 2
    inner = radius * math.cos(math.pi / _STAVES)
    stave = [pymunk.Vec2d(x, y) for x in (inner, inner + _RAIL_THICKNESS) for y in (-radius / 2, radius / 2)]
    middle = pymunk.Vec2d(radius, radius)
    return [
        pymunk.Poly(body, [middle + corner.rotated(math.tau * n / _STAVES) for corner in stave])
        for n in range(_STAVES)
    ]


def _stuck(die: Die) -> bool:
    if die.resting:
        return tilt_deg(die.pose()) > _LEVEL_DEG
    return die.perched or die.moving_for > _PATIENCE


def _overlap(die: Die) -> float:
    depths = [0.0]
    die.body.each_arbiter(
        lambda contact: depths.extend(-p.distance for p in contact.contact_point_set.points)
    )
    return max(depths)
