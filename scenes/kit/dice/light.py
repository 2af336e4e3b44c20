"""The lamp over the table, and the array helpers that the traced pictures share."""

import numpy as np
import pygame

from game.dice.geometry import unit
from scenes.kit.dice.model import LAMP, VIEW
from scenes.kit.dice.styles import Field, Material

_GLINT = unit((LAMP[0] + VIEW[0], LAMP[1] + VIEW[1], LAMP[2] + VIEW[2]))
_HEARTH = unit((0.8, 0.35, 0.5))


def lit(colour: Field, facing: Field, points: Field, stuff: Material) -> Field:
    """The colour seen at points that face these ways. Each array has one row for each channel or axis."""
    lamp, glint, hearth, eye = times(np.array((LAMP, _GLINT, _HEARTH, VIEW), np.float32), facing)
    glint, hearth = np.maximum(glint, 0), np.maximum(hearth, 0)
    light = 0.34 + 0.84 * np.maximum(lamp, 0) + 0.14 * hearth**4
    shine = stuff.gloss * (170 * np.exp(90 * (glint - 1)) + 16 * np.exp(9 * (glint - 1)))
    shine += stuff.gloss * (42 * np.exp(30 * (hearth - 1)) + 30 * (1 - np.clip(eye, 0, 1)) ** 3)
    if stuff.mirror:
        bands = np.sin(5 * facing[0] + 6.5 * facing[1] + 3.5 * (points[0] + points[1]) + 2.6)
        light += stuff.mirror * 0.42 * bands
        shine += stuff.mirror * 50 * np.maximum(bands, 0) ** 4 * (1 - facing[2] ** 8)
    if stuff.glow:
        through = np.exp(-6 * ((points[0] - 0.3) ** 2 + (points[1] - 0.36) ** 2))
        light += stuff.glow * (1.15 * through - 0.2)
        shine += stuff.glow * 34 * through**2
    seen = colour * light + shine
    # Highlights ease towards white, so that a pale die keeps its edges.
    eased: Field = np.minimum(seen, 200) + 55 * np.tanh(np.maximum(seen - 200, 0) / 70)
    return eased


def times(rows: Field, columns: Field) -> Field:
    """A matrix product that stays on this thread, which at these sizes is quicker and steadier than BLAS."""
    product: Field = np.einsum("ik,kn->in", rows, columns)
    return product


def blurred(field: Field, step: int) -> Field:
    for axis in (0, 1):
        field = (np.roll(field, step, axis) + field + np.roll(field, -step, axis)) / np.float32(3)
    return field


def picture_of(channels: Field, cover: Field | None = None) -> pygame.Surface:
    """A surface from red, green and blue (0-255) indexed [x, y], and opacity (0-1) if it varies."""
    picture = pygame.Surface(channels.shape[1:], 0 if cover is None else pygame.SRCALPHA, 32)
    pygame.surfarray.pixels3d(picture)[:] = np.clip(channels, 0, 255).astype(np.uint8).transpose(1, 2, 0)
    if cover is not None:
        pygame.surfarray.pixels_alpha(picture)[:] = (cover * 255).astype(np.uint8)
    return picture
