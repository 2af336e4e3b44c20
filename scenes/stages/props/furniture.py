"""Slates, plaques, candles and bunting."""

from itertools import pairwise
from math import atan, degrees

from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point, polar
from scenes.kit.theme import Colour
from scenes.kit.tween import along, ease_out, overshoot, scatter

CHALK: Colour = (232, 234, 226)
LAMPLIGHT: Colour = (255, 196, 110)
_DUST: Colour = (226, 192, 132)
_FLAG_COLOURS = ((206, 58, 54), (240, 196, 80), (52, 126, 190), (236, 226, 204), (66, 150, 92))


def slate(c: Canvas, box: Box, title: str = "") -> Box:
    """A framed chalkboard. Returns the room under its title."""
    c.halo(box.moved(4, 8), theme.BLACK, reach=18)
    c.fill(box, ((132, 88, 42), (88, 54, 24)), radius=8, edge=(48, 28, 12))
    board = box.inset(13)
    c.fill(board, ((38, 48, 48), (24, 31, 32)), radius=3, edge=(14, 16, 16))
    c.glow(Box.around(board.at(0.42, 0.55), board.w * 0.8, board.h * 0.7), CHALK, 0.05)
    room = board.inset(14, 8)
    if title:
        head, room = room.cut_top(46, 8)
        c.text(title, head, CHALK, 30, Face.BOLD, "centre")
        c.fill(Box(head.x, head.bottom, head.w, 2), CHALK, alpha=0.55)
    return room


def plaque(
    c: Canvas, box: Box, text: str, colour: Colour = theme.INK, size: float = 28, *, lit: bool = False
) -> None:
    """Words that must be read against a picture."""
    if lit:
        c.halo(box, theme.GOLD, reach=20)
    c.fill(box, (theme.WALNUT, theme.SOOT), radius=10, edge=theme.GOLD if lit else theme.BRASS)
    c.text(text, box.inset(10, 2), colour, size, Face.BOLD, "centre")


def candle(c: Canvas, foot: Point, height: float, flicker: float = 0) -> None:
    flicker = flicker or c.breeze(7, foot[0])
    wick = foot[0], foot[1] - height * 0.95
    c.glow(Box.around(wick, height * 2.2), LAMPLIGHT, 0.3 + 0.05 * flicker)
    c.art("props/candle", foot, height * 0.41, anchor=(0.5, 0.97), shadow=3)
    c.art("props/flame", wick, height * 0.17, anchor=(0.5, 0.92), angle=round(7 * flicker))


def bunting(
    c: Canvas, left: Point, right: Point, sag: float = 30, flag: float = 46, breeze: float = 0
) -> None:
    count = max(2, int((right[0] - left[0]) / (flag * 1.12)))
    cord = [along(left, right, index / count, -sag) for index in range(count + 1)]
    for index, (start, end) in enumerate(pairwise(cord)):
        c.line(start, end, (226, 206, 160), 2)
        slope = degrees(atan((end[1] - start[1]) / (end[0] - start[0])))
        slope += (breeze or c.breeze(1.7, start[0] / 130)) * (3 + index % 3)
        tint = _FLAG_COLOURS[index % len(_FLAG_COLOURS)]
        c.art(
            "props/pennant",
            along(start, end, 0.5),
            flag,
            tint=tint,
            anchor=(0.5, 0),
            angle=round(slope),
            shadow=4,
        )


def laurel(c: Canvas, centre: Point, width: float, t: float) -> None:
    """A winner's wreath, which springs open as `t` runs to 1."""
    if t > 0:
        c.glow(Box.around(centre, width * 1.5), theme.GOLD, 0.4 * t)
        c.art("props/laurel", centre, width, anchor=(0.5, 0.42), zoom=max(0.05, overshoot(t)), shadow=3)


def sparks(c: Canvas, centre: Point, reach: float, t: float, colour: Colour = theme.GOLD) -> None:
    """The burst of a blow, seen while `t` is between 0 and 1."""
    if 0 < t < 1:
        c.glow(Box.around(centre, reach * 2), colour, 0.8 * (1 - t))
        for ray in range(14):
            angle, far = ray * 360 / 14 + 20 * scatter(ray), reach * (0.6 + 0.5 * scatter(ray, 1))
            c.line(
                polar(centre, far * t, angle),
                polar(centre, far * ease_out(t), angle),
                theme.lighter(colour),
                5 * (1 - t) + 1,
            )


def dust(c: Canvas, ground: Point, width: float, t: float) -> None:
    """A puff that spreads and settles while `t` is between 0 and 1."""
    if 0 < t < 1:
        for puff in range(-3, 4):
            at = ground[0] + puff * width / 6 * ease_out(t), ground[1] - (44 - 9 * abs(puff)) * t
            c.glow(Box.around(at, width * 0.6, width * 0.36), _DUST, 0.9 * (1 - t))


def cross_out(c: Canvas, centre: Point, size: float, colour: Colour = theme.BAD) -> None:
    box = Box.around(centre, size)
    c.line(box.at(0, 0), box.at(1, 1), colour, 5)
    c.line(box.at(1, 0), box.at(0, 1), colour, 5)
