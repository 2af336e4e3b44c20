"""Pictures of many parts, painted once and then stamped."""

from collections.abc import Callable, Hashable

import pygame

from game.settings import Settings
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Controls
from scenes.kit.geometry import Box
from scenes.kit.pictures import remembered


def still(c: Canvas, box: Box, paint: Callable[..., None], *details: Hashable, opaque: bool = False) -> None:
    """Shows what `paint(canvas, *details)` draws, where (0, 0) is the box's corner. It must draw no text.

    Only an `opaque` still can take lines and polygons, whose edges would cut holes in a clear one.
    """
    c.stamp(_painted(box.w, box.h, c.scale, paint, details, opaque), c.rect(box).topleft)


@remembered
def _painted(
    w: float, h: float, scale: float, paint: Callable[..., None], details: tuple[Hashable, ...], opaque: bool
) -> pygame.Surface:
    size = max(1, round(w * scale)), max(1, round(h * scale))
    surface = pygame.Surface(size, 0 if opaque else pygame.SRCALPHA, 32)
    paint(Canvas(surface, scale, (0, 0), Box(0, 0, w, h), Controls(), Settings()), *details)
    return surface
