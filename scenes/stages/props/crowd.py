"""Onlookers, who take sides, cheer and throw coins."""

from collections.abc import Sequence
from functools import cache
from math import pi, sin

from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.theme import Colour, darker
from scenes.kit.tween import along, scatter, span
from scenes.stages.props.stills import still

_FOLK = ("farmer", "elf", "dwarf", "lass", "pilgrim", "dandy", "goodwife", "orc")
_HOMESPUN = ((134, 112, 86), (104, 110, 92), (122, 98, 92), (98, 104, 116), (150, 134, 104))
_SHOULDER_TO_SHOULDER = 0.5  # of an onlooker's height
_ARM_ANGLES = (0, 46, 14)
_MARGIN = 0.4  # for arms and jumps, in heights of the crowd


def _paint_onlooker(c: Canvas, height: float, who: str, colour: Colour, arms: int) -> None:
    """From the waist up, with arms at one of `_ARM_ANGLES`, or down for 0."""
    unit, waist = height / 210, c.box.at(0.5, 1)
    for side in (-1, 1) if arms else ():
        shoulder = waist[0] + side * 42 * unit, waist[1] - 62 * unit
        c.art("crowd/arm", shoulder, 46 * unit, tint=colour, anchor=(0.5, 0.88), angle=side * arms)
    c.art(f"crowd/{who}", waist, 140 * unit, tint=colour, anchor=(0.5, 1), shadow=3)
    if arms:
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
    margin = round(box.h * _MARGIN)
    room = Box(box.x - margin, box.y - margin, box.w + 2 * margin, box.h + margin)
    details = box._replace(x=margin, y=margin), tuple(sides), cheer, cheering if cheer else None, rows
    if 0 < cheer < 1 or c.breeze(1):
        with c.clipped(room):
            _paint_crowd(c.within(room), *details)
    else:
        still(c, room, _paint_crowd, *details)


def _paint_crowd(
    c: Canvas, box: Box, sides: Sequence[Colour | None], cheer: float, cheering: Colour | None, rows: int
) -> None:
    height = round(box.h / (1 + 0.34 * (rows - 1)))
    count = max(1, round(box.w / (height * _SHOULDER_TO_SHOULDER)) - 1)
    for row in reversed(range(rows)):
        for place in range(count - row % 2):
            across = (place + 0.5 + row % 2 / 2) / count
            side = sides[int(across * len(sides))]
            joy = cheer if cheering in (None, side) else 0
            beat, stoop = _quirks(row, place)
            hop = abs(sin(3 * pi * joy + 3 * beat)) * sin(pi * joy) * 0.12
            hop += 0.014 * c.breeze(1 + beat, 7 * stoop)
            x = box.x + height * 0.08 + (box.w - height * 0.16) * across
            y = box.bottom + height * (0.12 * stoop - 0.34 * row - hop + 0.04)
            colour = darker(side or _HOMESPUN[(place * 2 + row) % len(_HOMESPUN)], min(0.6, 0.2 * row))
            who = _FOLK[(place + 3 * row + place // 8) % len(_FOLK)]
            arms = _ARM_ANGLES[round(2 * span(joy, 0, 0.2))]
            room = Box.around((x, y - height * 0.55), height * (1.4 if arms else 0.8), height * 1.1)
            still(c, room, _paint_onlooker, height, who, colour, arms)


@cache
def _quirks(row: int, place: int) -> tuple[float, float]:
    return scatter(row, place), scatter(place, row, "height")


def thrown_coins(c: Canvas, source: Box, target: Point, count: int, t: float, width: float = 34) -> None:
    """Coins that spin out of a crowd, one after another, and have all landed when `t` reaches 1."""
    for coin in range(count):
        leaves = 0.4 * coin / count
        if 0 < (flight := span(t, leaves, leaves + 0.6)) < 1:
            start = source.at(scatter(coin, "thrower"), 0.3)
            at = along(start, target, flight, 120 + 110 * scatter(coin, "arc"))
            c.art("coin", at, width, angle=30 * round(18 * flight + coin) % 360, shadow=3)
