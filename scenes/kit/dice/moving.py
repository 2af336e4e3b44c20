"""The quick picture of a die in motion: flat faces, under the same lamp as a die at rest."""

from functools import lru_cache

import numpy as np
import pygame

from game.dice.geometry import Quaternion, matrix
from scenes.kit.dice.light import lit, picture_of
from scenes.kit.dice.marks import Projection, stamp
from scenes.kit.dice.model import SHADOW, VIEW, model
from scenes.kit.dice.styles import Colour, Material, blend

_STEPS = 12  # each way from level, in the table of shades
_SIDE_INK = 0.5
_Shades = list[list[tuple[Colour, Colour]]]


def draw_shadow(surface: pygame.Surface, x: float, y: float, radius: float, height: float) -> pygame.Rect:
    """A soft patch under a die whose centre is `height` pixels above the point (x, y)."""
    patch = _patch(round(radius))
    half = patch.get_width() / 2
    return surface.blit(patch, (x + SHADOW[0] * height - half, y + SHADOW[1] * height - half))


def draw_die(
    surface: pygame.Surface,
    sides: int,
    orientation: Quaternion,
    stuff: Material,
    at: tuple[float, float, float],
    blur: float,
) -> pygame.Rect:
    """Draw at (x, y, pixels to a unit). As `blur` goes from 0 to 1, detail too quick to see is left out."""
    die, shades = model(sides), _shades(stuff)
    view = Projection.of(orientation, *at)
    (ax, ay, az), (bx, by, bz), x, y, unit = view
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = matrix(orientation)
    points = [(x + ax * u + ay * v + az * w, y + bx * u + by * v + bz * w) for u, v, w in die.shape.vertices]
    readable = 0.3 + 0.7 * blur
    outlines, marked = [], []
    for face, marks in zip(die.shape.faces, die.marks, strict=True):
        u, v, w = face.normal
        up = zx * u + zy * v + zz * w
        if up < -0.2:
            continue
        across, down = xx * u + xy * v + xz * w, yx * u + yy * v + yz * w
        facing = across * VIEW[0] + down * VIEW[1] + up * VIEW[2]
        if facing > 0.01:
            fill, edge = shades[int(across * _STEPS + _STEPS + 0.5)][int(down * _STEPS + _STEPS + 0.5)]
            outline = [points[index] for index in face.loop]
            pygame.draw.polygon(surface, fill, outline)
            outlines.append((edge, outline))
            if facing > readable:
                marked.append((marks, up))
    if blur < 0.5:
        for edge, outline in outlines:
            pygame.draw.aalines(surface, edge, True, outline)
    for marks, up in marked:
        ink = stuff.ink if up > 0.9 else _side_ink(stuff)
        for mark in marks:
            stamp(surface, mark, view, ink, fine=False)
    reach = int(die.shape.radius * unit * 1.03) + 3
    return pygame.Rect(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1)


@lru_cache(maxsize=32)
def _side_ink(stuff: Material) -> Colour:
    return blend(stuff.body, stuff.ink, _SIDE_INK)


@lru_cache(maxsize=32)
def _shades(stuff: Material) -> _Shades:
    """A face's colour and its edge's, by how far it leans across and down the screen."""
    side = 2 * _STEPS + 1
    x, y = (np.mgrid[:side, :side].reshape(2, -1) / _STEPS - 1).astype(np.float32)
    facing = np.stack((x, y, np.sqrt(np.maximum(1 - x * x - y * y, 0))))
    facing /= np.linalg.norm(facing, axis=0)
    body = np.array(blend(stuff.body, stuff.vein, 0.06), np.float32)[:, None]
    fills = lit(body, facing, 0.5 * facing, stuff)
    pairs = np.clip(np.stack((fills, 1.1 * fills + 16)), 0, 255).astype(int).transpose(2, 0, 1)
    flat = [(tuple(fill), tuple(edge)) for fill, edge in pairs.tolist()]
    return [flat[row * side : (row + 1) * side] for row in range(side)]


@lru_cache(maxsize=16)
def _patch(radius: int) -> pygame.Surface:
    axis = np.linspace(-1, 1, 2 * max(radius, 1), dtype=np.float32)
    depth = np.clip((1 - np.hypot(axis[:, None], axis)) / 0.36, 0, 1)
    return picture_of(np.zeros((3, *depth.shape), np.float32), 0.52 * depth * depth * (3 - 2 * depth))
