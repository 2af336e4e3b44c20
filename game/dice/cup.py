"""Dice under a cup, which tumble on a small round floor of their own.

The floor grows as dice join it, so a pose under a cup is measured from its middle.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.dice.die import corners_of, overlap
from game.dice.gaps import gaps_by_the_wall, gaps_from_the_middle
from game.dice.pose import Pose, resting_pose
from game.dice.release import Gesture, Release, Tray
from game.dice.solids import solid
from game.dice.throw import Throw

_SMALLEST_RADIUS = 1.5
_WIDENING = 0.1
_GOLDEN_ANGLE = 2.4


class Shake:
    """Several throws at once, which cannot touch each other. Their dice are listed end to end."""

    def __init__(self, releases: Iterable[Release]) -> None:
        self.releases = tuple(releases)
        self._throws = [Throw(release) for release in self.releases]

    def advance(self, seconds: float) -> None:
        for throw in self._throws:
            throw.advance(seconds)

    def finish(self) -> None:
        self.advance(math.inf)

    @property
    def settled(self) -> bool:
        return all(throw.settled for throw in self._throws)

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(face for throw in self._throws for face in throw.faces)

    @property
    def poses(self) -> tuple[Pose, ...]:
        return tuple(
            moved(pose, -release.tray.width / 2 * release.tray.circular)
            for release, throw in zip(self.releases, self._throws, strict=True)
            for pose in throw.poses
        )

    @property
    def cupped(self) -> tuple[bool, ...]:
        return tuple(release.tray.circular for release in self.releases for _ in release.sides)


def cup_release(sides: Sequence[int], lying: Sequence[Pose], seed: int, gesture: Gesture) -> Release:
    """A throw among the dice already under a cup, on a floor just wide enough for all to lie flat."""
    every = [*sides, *(pose.sides for pose in lying)]
    radius = max(_SMALLEST_RADIUS, 0.6 + 0.62 * math.sqrt(len(every)), reach(lying))
    while len(gaps_by_the_wall(radius, [(pose.x, pose.y) for pose in lying], every)) < len(sides):
        radius += _WIDENING
    resting = tuple(moved(pose, radius) for pose in lying)
    floor = Tray(2 * radius, 2 * radius, circular=True)
    return Release(seed=seed, tray=floor, gesture=gesture, sides=tuple(sides), resting=resting)


def set_down(dice: Sequence[tuple[int, int, Pose | None]]) -> list[Pose]:
    """Where dice lie, given their sides, faces and any poses. Any without a clear place is given one."""
    placed: dict[int, Pose] = {}
    for n, (_, _, pose) in enumerate(dice):
        if pose and not any(overlap(pose, other) for other in placed.values()):
            placed[n] = pose
    spots = gaps_from_the_middle([(pose.x, pose.y) for pose in placed.values()], [die[0] for die in dice])
    for n, (sides, face, pose) in enumerate(dice):
        if n not in placed:
            x, y = next(spots)
            askew = 0.5 * math.sin(_GOLDEN_ANGLE * (n + 1))
            placed[n] = replace(pose, x=x, y=y) if pose else resting_pose(sides, face, x, y, askew)
    return [placed[n] for n in range(len(dice))]


def moved(pose: Pose, by: float) -> Pose:
    """Between a floor's corner and its middle."""
    return replace(pose, x=pose.x + by, y=pose.y + by)


def reach(poses: Iterable[Pose]) -> float:
    """The radius of a floor that holds these dice."""
    corners = ((pose, corner) for pose in poses for corner in corners_of(solid(pose.sides), pose.orientation))
    return max((math.hypot(pose.x + x, pose.y + y) for pose, (x, y, _) in corners), default=0)
