"""A fairground booth, the size of a stage that has the felt beside it."""

from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.theme import Colour
from scenes.kit.tween import overshoot
from scenes.stages.layout import STAGE
from scenes.stages.props.furniture import LAMPLIGHT, bunting

_MIDDLE, _WIDTH = STAGE.middle, 1040


def backcloth(c: Canvas, art: str, tint: Colour | None = None) -> None:
    c.art(art, (_MIDDLE, 6), _WIDTH, tint=tint, anchor=(0.5, 0), grain=0.08)


def counter(c: Canvas, colour: Colour, top: float = 458) -> None:
    """Things can stand on it for 100 below its top, and its cloth hangs from 126 below."""
    with c.clipped(Box(-10, 0, 1090, c.box.h)):
        c.art("booth/counter", (_MIDDLE, top), c.box.w, tint=colour, anchor=(0.5, 0), grain=0.12)


def awning(c: Canvas, colour: Colour) -> None:
    """The poles, the awning and its bunting, which are drawn last."""
    for x in (14, 1054):
        c.art("booth/post", (x, 8), 30, tint=colour, anchor=(0.5, 0))
    for left in (14, _MIDDLE):
        bunting(c, (left, 58), (left + 520, 58), 20, 30)
    c.art("booth/awning", (_MIDDLE, -8), 1090, tint=colour, anchor=(0.5, 0), shadow=7)


def lantern(c: Canvas, hook: Point, length: float = 190) -> None:
    c.glow(Box.around((hook[0], hook[1] + length * 0.68), length * 1.7), LAMPLIGHT, 0.4)
    c.art("booth/lantern", hook, length * 0.37, anchor=(0.5, 0), angle=2.5 * c.breeze(1.3, hook[0]))


def rosette(c: Canvas, pin: Point, width: float, colour: Colour, t: float = 1) -> None:
    """A winner's ribbon, which springs open as `t` runs to 1."""
    if t > 0:
        c.glow(Box.around(pin, width * 2.4), LAMPLIGHT, 0.6 * t)
        zoom = max(0.05, overshoot(t))
        c.art("booth/rosette", pin, width, tint=colour, anchor=(0.5, 0.36), zoom=zoom, shadow=3)
