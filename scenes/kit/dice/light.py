"""The lamp over the table, and the array helpers that the traced pictures share."""

import numpy as np
import pygame

from scenes.kit.dice._shading import eased, lighting
from scenes.kit.dice.styles import Field, Material


def lit(colour: Field, facing: Field, points: Field, stuff: Material) -> Field:
    """The colour seen at points that face these ways. Each array has one row for each channel or axis."""
    light, shine = lighting(facing, points, stuff)
    return eased(colour * light + shine)


def times(rows: Field, columns: Field) -> Field:
    return rows @ columns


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
