"""Smooth-edged shapes, which pygame does not draw by itself. All sizes are real pixels."""

import numpy as np
import pygame
from numpy.typing import NDArray

from scenes.kit.pictures import remembered
from scenes.kit.theme import Colour


@remembered
def rounded(
    size: tuple[int, int], radius: float, fill: tuple[Colour, Colour] | None, edge: Colour | None, line: float
) -> pygame.Surface:
    """A rounded box with a top-to-bottom gradient, an outline, or both."""
    width, height = min(size[0], 2 * int(radius + line) + 5), size[1]
    outside = _distance((width, height), radius, 0)
    cover = np.clip(0.5 - outside, 0, 1)
    inner = np.clip(0.5 - outside - line, 0, 1) if edge else cover
    down = np.linspace(0, 1, height)[None, :, None]
    top, bottom = fill or (edge, edge)
    colours = np.broadcast_to(np.array(top) * (1 - down) + np.array(bottom) * down, (width, height, 3))
    if edge:
        colours = colours * inner[..., None] + np.array(edge) * (1 - inner[..., None])
    return _stretched(_surface(colours, cover if fill else cover - inner), size[0])


@remembered
def halo(size: tuple[int, int], radius: float, reach: int, colour: Colour) -> pygame.Surface:
    """The glow or shadow round a rounded box, `reach` wider on every side."""
    width, height = min(size[0], 2 * int(radius) + 5) + 2 * reach, size[1] + 2 * reach
    fade = np.clip(1 - _distance((width, height), radius, reach) / reach, 0, 1) ** 2.2
    return _stretched(_surface(np.array(colour), fade), size[0] + 2 * reach)


@remembered
def glow(size: tuple[int, int], colour: Colour) -> pygame.Surface:
    axis = np.linspace(-1, 1, 96)
    fade = np.clip(1 - np.hypot(axis[:, None], axis[None, :]), 0, 1)
    return pygame.transform.smoothscale(_surface(np.array(colour), fade * fade * (3 - 2 * fade)), size)


@remembered
def fade_down(size: tuple[int, int], colour: Colour) -> pygame.Surface:
    """Clear at the top, solid at the bottom."""
    return pygame.transform.scale(_surface(np.array(colour), np.linspace(0, 1, size[1])[None, :]), size)


def _distance(size: tuple[int, int], radius: float, margin: int) -> NDArray[np.float64]:
    """How far outside a rounded box each pixel is."""
    radius = min(radius, min(size) / 2 - margin)
    x, y = (np.abs(np.arange(n) + 0.5 - n / 2) - (n / 2 - margin - radius) for n in size)
    x, y = x[:, None], y[None, :]
    corner = np.hypot(np.maximum(x, 0), np.maximum(y, 0))
    return np.asarray(corner + np.minimum(np.maximum(x, y), 0) - radius)


def _surface(colours: NDArray[np.float64], opacity: NDArray[np.float64]) -> pygame.Surface:
    surface = pygame.Surface((opacity.shape[0], opacity.shape[1]), pygame.SRCALPHA)
    pygame.surfarray.pixels3d(surface)[...] = colours
    pygame.surfarray.pixels_alpha(surface)[...] = opacity * 255
    return surface


def _stretched(narrow: pygame.Surface, width: int) -> pygame.Surface:
    """Widens a shape by repeating its middle column, which is far cheaper than working it all out."""
    if narrow.get_width() >= width:
        return narrow
    half, height = narrow.get_width() // 2, narrow.get_height()
    wide = pygame.transform.scale(narrow.subsurface(half, 0, 1, height), (width, height))
    for source, x in ((0, 0), (narrow.get_width() - half, width - half)):
        wide.fill((0, 0, 0, 0), (x, 0, half, height))
        wide.blit(narrow, (x, 0), (source, 0, half, height), pygame.BLEND_RGBA_MAX)
    return wide
