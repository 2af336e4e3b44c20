"""How a figure holds itself."""

from math import cos, pi, sin
from typing import NamedTuple

from scenes.kit.geometry import Point
from scenes.kit.tween import lerp


class Stance(NamedTuple):
    """Degrees. A limb at 0 hangs straight down, and at 90 points the way that the figure faces.

    The `far` limbs are those further from whatever it faces.
    """

    lean: float = 0  # forwards
    arm: float = 8
    forearm: float = 20
    far_arm: float = -8
    far_forearm: float = 6
    thigh: float = 8
    shin: float = 0
    far_thigh: float = -8
    far_shin: float = -10
    nod: float = 0

    def towards(self, other: "Stance", t: float) -> "Stance":
        return Stance(*(lerp(a, b, t) for a, b in zip(self, other, strict=True)))


STANDING = Stance()
GUARD = Stance(8, 35, 140, 55, 150, 30, -2, -18, -32)
LUNGE = Stance(22, 88, 92, -50, -30, 68, 0, -42, -62, -14)
REELING = Stance(-24, -30, 20, 60, 110, 30, 14, -6, -34, -18)
CHEERING = Stance(-3, 128, 160, -128, -160, 12, 2, -12, -6, -8)
AKIMBO = Stance(-2, 42, -38, -44, 40, 9, 1, -9, -3, -2)
SLUMPED = Stance(24, 6, 8, 12, 14, 22, -14, 6, -24, 26)
POINTING = Stance(10, 92, 96, -40, 30, 24, 4, -18, -22)
COWERING = Stance(-14, 50, 160, 70, 165, 30, -10, 8, -34, 12)
WATCHING = Stance(3, 12, 16, -6, 100)
EXULTING = Stance(-4, 40, 150, -140, -176, 12, 2, -12, -6, -6)
DESPAIRING = Stance(-4, 132, 236, -132, -236, 9, 1, -9, -3, 4)
SULKING = Stance(-5, 22, -72, -16, 84, 9, 1, -9, -3, 10)
REACHING = Stance(12, 62, 88, -6, 100, 20, 2, -14, -18, -4)
PONDERING = STANDING._replace(lean=6, arm=30, forearm=196, far_arm=14, far_forearm=86, nod=6)
FALLEN = Stance(-88, 70, 90, -100, -120, 100, 76, 88, 90, -4)


def running(stride: float) -> Stance:
    """A whole stride for each 1."""
    swing = sin(stride * 2 * pi)
    lift = cos(stride * 2 * pi)
    arms = -50 * swing, 80 - 50 * swing, 50 * swing, 80 + 50 * swing
    legs = 14 + 44 * swing, 44 * swing - 32 - 38 * lift, 14 - 44 * swing, -44 * swing - 32 + 38 * lift
    return Stance(16, *arms, *legs, -10)


class Joints(NamedTuple):
    """Where things can be held, worn or hit."""

    head: Point
    chest: Point
    hip: Point
    hand: Point
    far_hand: Point
