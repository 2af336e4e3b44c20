"""Onlookers, who take sides, cheer and throw coins."""

from collections.abc import Sequence
from math import pi, sin

from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.theme import Colour, darker
from scenes.kit.tween import along, scatter, span

_FOLK = ("farmer", "elf", "dwarf", "lass", "pilgrim", "dandy", "goodwife", "orc")
_HOMESPUN = ((134, 112, 86), (104, 110, 92), (122, 98, 92), (98, 104, 116), (150, 134, 104))
_SHOULDER_TO_SHOULDER = 0.5  # of an onlooker's height


def onlooker(c: Canvas, waist: Point, height: float, who: int, colour: Colour, arms: float = 0) -> None:
    """One of the townsfolk, from the waist up. Their arms rise as `arms` runs to 1."""
    unit = height / 210
    if arms > 0.1:
        for side in (-1, 1):
            shoulder = waist[0] + side * 42 * unit, waist[1] - 62 * unit
            angle = side * (70 - 8 * round(7 * arms))
            c.art("crowd/arm", shoulder, 46 * unit, tint=colour, anchor=(0.5, 0.88), angle=angle)
    c.art(f"crowd/{_FOLK[who % len(_FOLK)]}", waist, 140 * unit, tint=colour, anchor=(0.5, 1), shadow=3)
    if arms > 0.1:
        c.art("crowd/shout", (waist[0], waist[1] - 110 * unit), 22 * unit)


def crowd(
    c: Canvas,
    box: Box,
    sides: Sequence[Colour | None] = (None,),
    cheer: float = 0,
    *,
    cheering: Colour | None = None,
    rows: int = 1,
) -> None:
    """Fills a box with onlookers, cut off at the waist by its lower edge.

    `sides` shares them out evenly from left to right: repeat a colour for a larger following, and give
    None for the undecided. As `cheer` runs from 0 to 1 they jump, and at 1 their arms stay up.
    If `cheering` is given, only those who wear that colour join in.
    """
    height = round(box.h / (1 + 0.34 * (rows - 1)))
    count = max(1, round(box.w / (height * _SHOULDER_TO_SHOULDER)) - 1)
    with c.clipped(Box(box.x - height, box.y - height, box.w + 2 * height, box.h + height)):
        for row in reversed(range(rows)):
            for place in range(count - row % 2):
                across = (place + 0.5 + row % 2 / 2) / count
                side = sides[int(across * len(sides))]
                joy = cheer if cheering in (None, side) else 0
                hop = abs(sin(3 * pi * joy + 3 * scatter(row, place))) * sin(pi * joy) * 0.12
                sink = 0.12 * scatter(place, row, "height") - 0.34 * row - hop + 0.04
                waist = box.x + height * 0.08 + (box.w - height * 0.16) * across, box.bottom + height * sink
                colour = darker(side or _HOMESPUN[(place * 2 + row) % len(_HOMESPUN)], min(0.6, 0.2 * row))
                onlooker(c, waist, height, place + 3 * row + place // 8, colour, span(joy, 0, 0.2))


def thrown_coins(c: Canvas, source: Box, target: Point, count: int, t: float, width: float = 34) -> None:
    """Coins that spin out of a crowd, one after another, and have all landed when `t` reaches 1."""
    for coin in range(count):
        leaves = 0.4 * coin / count
        if 0 < (flight := span(t, leaves, leaves + 0.6)) < 1:
            start = source.at(scatter(coin, "thrower"), 0.3)
            at = along(start, target, flight, 120 + 110 * scatter(coin, "arc"))
            c.art("coin", at, width, angle=30 * round(18 * flight + coin) % 360, shadow=3)
