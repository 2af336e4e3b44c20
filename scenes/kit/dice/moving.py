"""The quick picture of a die in motion: flat faces, under the same lamp as a die at rest."""

from functools import lru_cache

import numpy as np
import pygame

from game.dice.geometry import Quaternion, dot, matrix
from scenes.kit.dice.light import lit, picture_of
from scenes.kit.dice.marks import Projection, dot_pips, stamp_quickly
from scenes.kit.dice.model import SHADOW, VIEW, model
from scenes.kit.dice.styles import Material
from scenes.kit.theme import Colour, mix

_STEPS = 12  # each way from level, in the table of shades
_CRISP = 0.06  # the blur below which edges are worth smoothing
_SMEARED = 0.75  # and above which neither edges nor marks can be seen
_Shades = list[list[tuple[Colour, Colour]]]


def draw_shadow(surface: pygame.Surface, x: float, y: float, radius: float, height: float) -> pygame.Rect:
    """A soft patch under a die whose centre is `height` pixels above the point (x, y)."""
    patch = _patch(round(radius))
    half = patch.get_width() / 2
    return surface.blit(
        patch, (x + SHADOW[0] * height - half, y + SHADOW[1] * height - half), None, pygame.BLEND_RGB_MULT
    )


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
    (ax, ay, az), (bx, by, bz), x, y, _ = view
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = matrix(orientation)
    eye_x, eye_y, eye_z = dot(VIEW, (xx, yx, zx)), dot(VIEW, (xy, yy, zy)), dot(VIEW, (xz, yz, zz))
    points = [(x + ax * u + ay * v + az * w, y + bx * u + by * v + bz * w) for u, v, w in die.shape.vertices]
    readable = 0.55 + 0.45 * blur
    trace = pygame.draw.aalines if blur < _CRISP else pygame.draw.lines
    for face, marks in zip(die.shape.faces, die.marks, strict=True):
        u, v, w = face.normal
        facing = eye_x * u + eye_y * v + eye_z * w
        if facing < 0.01:
            continue
        across, down = xx * u + xy * v + xz * w, yx * u + yy * v + yz * w
        fill, edge = shades[int(across * _STEPS + _STEPS + 0.5)][int(down * _STEPS + _STEPS + 0.5)]
        outline = [points[index] for index in face.loop]
        pygame.draw.polygon(surface, fill, outline)
        if blur >= _SMEARED:
            continue
        trace(surface, edge, True, outline)
        if sides == 6 and facing > readable - 0.4:
            dot_pips(surface, marks, view, stuff.ink if facing > 0.6 else mix(fill, stuff.ink, 0.6))
        elif facing > readable:
            for mark in marks:
                stamp_quickly(surface, mark, view, stuff.ink if facing > 0.85 else stuff.side_ink)
    xs, ys = zip(*points, strict=True)
    left, top = min(xs), min(ys)
    return pygame.Rect(left - 4, top - 4, max(xs) - left + 9, max(ys) - top + 9)


@lru_cache(maxsize=32)
def _shades(stuff: Material) -> _Shades:
    """A face's colour and its edge's, by how far it leans across and down the screen."""
    side = 2 * _STEPS + 1
    x, y = (np.mgrid[:side, :side].reshape(2, -1) / _STEPS - 1).astype(np.float32)
    facing = np.stack((x, y, np.sqrt(np.maximum(1 - x * x - y * y, 0))))
    facing /= np.linalg.norm(facing, axis=0)
    body = np.array(mix(stuff.body, stuff.vein, 0.06), np.float32)[:, None]
    fills = lit(body, facing, 0.5 * facing, stuff)
    pairs = np.clip(np.stack((fills, 1.1 * fills + 16)), 0, 255).astype(int).transpose(2, 0, 1)
    flat = [(tuple(fill), tuple(edge)) for fill, edge in pairs.tolist()]
    return [flat[row * side : (row + 1) * side] for row in range(side)]


@lru_cache(maxsize=16)
def _patch(radius: int) -> pygame.Surface:
    axis = np.linspace(-1, 1, 2 * max(radius, 1), dtype=np.float32)
    depth = np.clip((1 - np.hypot(axis[:, None], axis)) / 0.36, 0, 1)
    return picture_of(np.stack([255 - 132 * depth * depth * (3 - 2 * depth)] * 3))
