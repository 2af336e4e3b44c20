"""Two brawlers locked over a barrel, or two strongmen over a drum."""

from collections.abc import Sequence
from math import atan2, degrees, dist

from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point, polar
from scenes.kit.theme import Colour
from scenes.stages.props.furniture import LAMPLIGHT, candle

PINNED = 72
"""The tilt at which a hand touches the barrel."""


def wrestlers(
    c: Canvas,
    pivot: Point,
    colours: Sequence[Colour],
    tilt: float,
    size: float = 1,
    flicker: float = 0,
    *,
    at_the_fair: bool = False,
) -> Point:
    """The arms tilt by so many degrees towards the second seat, on the right. Says where the hands are."""

    def at(dx: float, dy: float) -> Point:
        return pivot[0] + dx * size, pivot[1] + dy * size

    def limb(
        name: str, start: Point, end: Point, width: float, anchor: float, length: float, seat: int
    ) -> None:
        angle = degrees(atan2(start[0] - end[0], end[1] - start[1]))
        zoom = round(dist(start, end) / (length * size), 2)
        c.art(
            name,
            start,
            width * size,
            tint=colours[seat],
            anchor=(0.5, anchor),
            angle=angle,
            zoom=zoom,
            flip=seat == 1,
            shadow=5 * size,
        )

    c.glow(Box.around(at(0, -150), 1000 * size, 700 * size), LAMPLIGHT, 0.3)
    hands, sides = polar(pivot, 232 * size, tilt), (-1, 1)
    for seat, side in enumerate(sides):
        lean = round(tilt / 9 - side * 3)
        c.art(
            "booth/strongman" if at_the_fair else "arm/brawler",
            at(side * 376, 214),
            340 * size,
            tint=colours[seat],
            anchor=(0.5, 1),
            angle=lean,
            flip=seat == 1,
            shadow=9 * size,
        )
    c.art(
        "booth/drum" if at_the_fair else "arm/barrel",
        at(0, 14),
        640 * size,
        anchor=(0.5, 0.24),
        grain=0.16,
        shadow=8 * size,
    )
    elbows = [at(side * 84 + tilt * 0.5, -24) for side in sides]
    for seat, side in enumerate(sides):
        limb("arm/upper", at(side * 352 + tilt * 0.55, -92), elbows[seat], 150, 0.2, 262, seat)
    for seat in (1, 0) if tilt >= 0 else (0, 1):
        limb("arm/forearm", hands, elbows[seat], 108, 0.02, 205, seat)
    c.art("arm/grip", hands, 136 * size, anchor=(0.5, 0.62), angle=round(tilt), shadow=5 * size)
    for side in () if at_the_fair else sides:
        candle(c, at(side * 176, 62), 54 * size, flicker * side)
    return hands
