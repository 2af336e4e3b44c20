"""Parchment, and the inks that can be read on it."""

from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.theme import Colour
from scenes.kit.tween import scatter

PARCHMENT: Colour = (240, 226, 190)
SEPIA: Colour = (52, 32, 16)
FAINT: Colour = (112, 80, 42)
RULING: Colour = (200, 174, 126)
_STAIN: Colour = (170, 122, 58)


def sheet(c: Canvas, box: Box) -> Box:
    """Returns the room inside its ruled border."""
    c.halo(box.moved(3, 6), theme.BLACK, reach=16, alpha=0.7)
    c.fill(box, (PARCHMENT, (222, 200, 152)), radius=6, edge=(120, 84, 40))
    with c.clipped(box.inset(2)):
        for blot in range(7):
            centre = box.at(scatter(blot, box.x), scatter(box.y, blot))
            c.glow(Box.around(centre, 240 + 80 * (blot % 3)), _STAIN, 0.12)
    c.fill(box.inset(10), None, radius=3, edge=RULING)
    return box.inset(28, 22)


def balance_ink(copper: int) -> Colour:
    return (22, 96, 44) if copper > 0 else (150, 26, 26) if copper else FAINT
