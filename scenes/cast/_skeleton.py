"""Where a stance puts every joint."""

from math import cos, radians, sin
from typing import NamedTuple

from scenes.cast._body import Physique
from scenes.cast.stance import Joints, Stance
from scenes.kit.geometry import Point

CHIN = 52  # below the middle of the head
_SHOULDERS_OUT, _SHOULDERS_UP, _CHEST_UP = 36, 0.83, 0.62
_HIPS_OUT, _LOWEST_HIP = 16, 30


class Limb(NamedTuple):
    root: Point
    bend: Point
    upper: float  # degrees, as in a stance
    lower: float


class Skeleton(NamedTuple):
    joints: Joints
    arms: tuple[Limb, Limb]  # the leading one is first
    legs: tuple[Limb, Limb]


def skeleton(
    ground: Point, unit: float, size: Physique, stance: Stance, facing: int, seated: bool
) -> Skeleton:
    def reach(start: Point, length: float, degrees: float) -> Point:
        angle = radians(degrees)
        return start[0] + facing * length * unit * sin(angle), start[1] + length * unit * cos(angle)

    def arm(side: int, upper: float, lower: float) -> Limb:
        shoulder = reach(yoke, side * _SHOULDERS_OUT * size.width, 90 - stance.lean)
        return Limb(shoulder, reach(shoulder, size.arm, upper), upper, lower)

    def leg(side: int, upper: float, lower: float) -> Limb:
        socket = reach(hip, side * _HIPS_OUT * size.width, 90)
        return Limb(socket, reach(socket, size.thigh, upper), upper, lower)

    strides = (stance.thigh, stance.shin), (stance.far_thigh, stance.far_shin)
    drop = max(size.thigh * cos(radians(thigh)) + size.shin * cos(radians(shin)) for thigh, shin in strides)
    hip = ground if seated else (ground[0], ground[1] - max(_LOWEST_HIP * size.width, drop) * unit)
    upright = 180 - stance.lean
    yoke, chest = (reach(hip, size.trunk * share, upright) for share in (_SHOULDERS_UP, _CHEST_UP))
    head = reach(reach(hip, size.trunk + 4, upright), CHIN * size.head, upright - stance.nod)
    arms = arm(1, stance.arm, stance.forearm), arm(-1, stance.far_arm, stance.far_forearm)
    hand, far_hand = (reach(each.bend, size.forearm, each.lower) for each in arms)
    return Skeleton(
        Joints(head, chest, hip, hand, far_hand), arms, (leg(1, *strides[0]), leg(-1, *strides[1]))
    )
