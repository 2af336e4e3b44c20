"""Two people locked over a barrel, or over a drum at the fair."""

from collections.abc import Sequence
from typing import Any

from scenes.cast.person import figure, joints_from
from scenes.cast.stance import Stance
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.tween import lerp
from scenes.stages.moment import Moment
from scenes.stages.props.figure import Who, somebody
from scenes.stages.props.furniture import LAMPLIGHT, candle

PINNED = 72
"""The tilt at which a hand touches the barrel."""
_HUMAN_HEIGHT, _REACH, _SWING = 730, 150, 70
_BRACED = Stance(2, 66, 146, -34, 44, 6, 0, -8, -4, 2)
_PINNING = _BRACED._replace(lean=17, arm=86, forearm=50, nod=-8)
_GOING_DOWN = _BRACED._replace(lean=9, arm=44, forearm=98, far_arm=-70, far_forearm=-130, nod=-4)


def straining(now: Moment[Any]) -> list[Who]:
    """Between pushes they only glare."""
    pushing = now.view.felt and not now.view.outcome
    return [
        now.person(seat, "straining") if pushing and now.event else now.actor(seat) for seat in now.view.seats
    ]


def wrestlers(
    c: Canvas,
    pivot: Point,
    colours: Sequence[Who],
    tilt: float,
    size: float = 1,
    flicker: float = 0,
    *,
    at_the_fair: bool = False,
) -> Point:
    """The arms tilt by so many degrees towards the second seat, on the right. Says where the hands are."""

    people = [somebody(who) for who in colours[:2]]
    heights = [round(_HUMAN_HEIGHT * size * min(1, 1 / who.stature)) for who in people]
    left, right = (joints_from((0, 0), *each, _BRACED).hand[0] for each in zip(heights, people, strict=True))
    middle = pivot[0] + (left - right) * 0.45  # the longer arm needs more of the stage

    def at(dx: float, dy: float) -> Point:
        return middle + dx * size, pivot[1] + dy * size

    c.glow(Box.around(at(0, -150), 1000 * size, 700 * size), LAMPLIGHT, 0.3)
    name = "booth/drum" if at_the_fair else "arm/barrel"
    c.art(name, at(0, 6), 480 * size, anchor=(0.5, 0.24), grain=0.16, shadow=8 * size)
    down = min(1, abs(tilt) / PINNED)
    hands, sides = at(_SWING * tilt / PINNED, lerp(-_REACH, 0, down**2)), (-1, 1)
    for side in () if at_the_fair else sides:
        candle(c, at(side * 22, 68), 54 * size, flicker * side)
    for seat in (1, 0) if tilt >= 0 else (0, 1):
        who, height, facing = people[seat], heights[seat], -sides[seat]
        stance = _BRACED.towards(_PINNING if facing * tilt > 0 else _GOING_DOWN, down**2)
        dx, dy = joints_from((0, 0), height, who, stance, facing).hand  # somebody small is left dangling
        figure(
            c,
            (hands[0] - dx - facing * 14 * size, hands[1] - dy),
            height,
            who,
            stance,
            facing,
            seated=True,
            arm_in_front=True,
        )
    return hands
