"""A carved, jointed figure in a seat's colours, which any stage can pose."""

from math import cos, radians, sin
from typing import Any

from rules.engine import Ended, Seat
from scenes.cast.stance import (
    CHEERING,
    COWERING,
    FALLEN,
    GUARD,
    LUNGE,
    POINTING,
    REELING,
    SLUMPED,
    STANDING,
    Joints,
    Stance,
    running,
)
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.theme import BLACK, Colour, darker
from scenes.kit.tween import ease
from scenes.stages.moment import Moment

__all__ = [
    "CHEERING",
    "COWERING",
    "FALLEN",
    "GUARD",
    "LUNGE",
    "POINTING",
    "REELING",
    "SLUMPED",
    "STANDING",
    "Joints",
    "Stance",
    "figure",
    "running",
    "taking_the_result",
]

_HEIGHT = 335  # standing, in the units of its art
_TORSO, _ARM, _FOREARM, _THIGH, _SHIN = 84, 56, 58, 72, 86


def taking_the_result(stance: Stance, now: Moment[Any], seat: Seat) -> Stance:
    """Once there are winners, they cheer and the others slump."""
    if not (now.view.outcome and now.view.outcome.winners):
        return stance
    return stance.towards(
        CHEERING if seat in now.view.outcome.winners else SLUMPED, ease(now.progress(Ended))
    )


def figure(
    c: Canvas,
    ground: Point,
    height: float,
    colour: Colour,
    stance: Stance = STANDING,
    facing: int = 1,
    *,
    seated: bool = False,
) -> Joints:
    """Stands a figure on a point, facing right (1) or left (-1). If `seated`, the point is its hip."""
    unit, breath = height / _HEIGHT, c.breeze(1.6, ground[0])
    stance = stance._replace(lean=stance.lean + 0.8 * breath, nod=stance.nod - 2 * breath)

    def reach(start: Point, length: float, degrees: float) -> Point:
        return start[0] + facing * length * unit * sin(radians(degrees)), start[1] + length * unit * cos(
            radians(degrees)
        )

    def part(
        name: str, at: Point, width: float, anchor: Point, degrees: float, tint: Colour | None = None
    ) -> None:
        c.art(
            f"figure/{name}",
            at,
            width * unit,
            tint=tint,
            anchor=anchor,
            angle=-round(degrees) * facing,
            flip=facing < 0,
        )

    def leg(thigh: float, shin: float) -> None:
        part("shin", reach(hip, _THIGH, thigh), 90, (0.5, 0.164), shin)
        part("thigh", hip, 60, (0.5, 0.18), thigh)

    def arm(upper: float, lower: float, tint: Colour) -> Point:
        elbow = reach(shoulder, _ARM, upper)
        part("arm", shoulder, 50, (0.5, 0.2), upper, tint)
        part("forearm", elbow, 50, (0.5, 0.18), lower)
        return reach(elbow, _FOREARM, lower)

    legs = (stance.far_thigh, stance.far_shin), (stance.thigh, stance.shin)
    drop = max(26, *(_THIGH * cos(radians(thigh)) + _SHIN * cos(radians(shin)) for thigh, shin in legs))
    hip = ground if seated else (ground[0], ground[1] - drop * unit)
    shoulder, neck = reach(hip, _TORSO - 6, 180 - stance.lean), reach(hip, _TORSO + 12, 180 - stance.lean)
    if not seated:
        c.glow(Box.around(ground, height * 0.7, height * 0.11), BLACK, 0.6)
    far_hand = arm(stance.far_arm, stance.far_forearm, darker(colour, 0.25))
    for thigh, shin in legs:
        leg(thigh, shin)
    part("head", neck, 82, (0.5, 0.86), -stance.lean - stance.nod, colour)
    part("torso", hip, 90, (0.5, 0.7), -stance.lean, colour)
    hand = arm(stance.arm, stance.forearm, colour)
    head = reach(neck, 36, 180 - stance.lean - stance.nod)
    return Joints(head, reach(hip, 56, 180 - stance.lean), hip, hand, far_hand)
