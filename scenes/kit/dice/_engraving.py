"""Numerals and pips cut into a die. They are drawn flat once, and looked up for each pixel in sight."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.dice.geometry import cross, dot, minus, scaled
from scenes.kit.dice.marks import Projection, stamp
from scenes.kit.dice.model import RAY, Model
from scenes.kit.dice.styles import Field

_DENSITIES = (96, 192, 384)  # texels to a tray unit
_TEXELS_TO_A_PIXEL = 1.5
_SIDE_INK = 0.33
_DEPTH = 0.012  # of a cut, in tray units
_WITHIN_A_PIXEL = ((-0.125, -0.375), (0.375, -0.125), (0.125, 0.375), (-0.375, 0.125))
_INK_AND_GROOVE = np.array(((0.25, 0.25, 0.25, 0.25, 0, 0), (0, 0, 0, 0, 1, -1)), np.float32) / 255


class _Sheet(NamedTuple):
    ink: NDArray[np.uint8]
    """A square tile for each face, one under another."""
    side: int
    axes: Field
    """For each face, what a step in the die's own axes is in texels, across and down."""
    middles: Field
    """And where that puts the die's centre, from the middle of the tile."""
    beside: float
    """How nearly upwards the faces beside the top one point, at rest."""


def engraving(
    die: Model, turn: Field, faces: NDArray[np.intp], grid: Field, points: Field, unit: float
) -> tuple[Field, Field]:
    """How much ink is on each pixel, and the wall of the cut: up to 1 in its shade, and -1 where it is lit."""
    enough = (each for each in _DENSITIES if each >= _TEXELS_TO_A_PIXEL * unit)
    sheet = _sheet(die, next(enough, _DENSITIES[-1]))
    normals, axes, side = die.normals @ turn.T, sheet.axes @ turn.T, sheet.side
    slopes = np.maximum(normals @ RAY, 1e-3)
    # On one face, depth follows from the place on the screen, so a texel is a step across, one down and a start.
    sinking = axes @ RAY / slopes[:, None]
    steps = axes[..., :2] - sinking[..., None] * normals[:, None, :2]
    starts = sheet.middles + sinking * die.reaches[:, None]
    own = np.concatenate((steps, starts[..., None]), axis=2).transpose(1, 2, 0).take(faces, axis=2)
    place = own[:, 0] * grid[0] + own[:, 1] * grid[1] + own[:, 2]
    marked = np.flatnonzero(np.abs(place).max(axis=0) < side / 2 - 1)
    faces = faces.take(marked)
    across, down = (place.take(marked, axis=1) + side / 2).astype(np.int32)

    taps = _taps(steps * np.minimum(4 * slopes, 1)[:, None, None], side, unit).take(faces, axis=1)
    taps += down * side + across
    seen = _INK_AND_GROOVE @ sheet.ink.take(taps, mode="clip").astype(np.float32)
    # Ink brightens as it comes uppermost, so that the value stands out with no change when the die stops.
    if die.shape.sides == 4:
        up = np.array((0, -math.sin(die.lean), math.cos(die.lean)), np.float32)
        seen *= _brightness((up @ points).take(marked) * 9 + 0.3)
        seen *= np.minimum(4.5 * slopes, 1).take(faces)
    else:
        uppermost = (normals[:, 2] - sheet.beside) / (0.97 - sheet.beside)
        seen *= (_brightness(uppermost) * np.minimum(4.5 * slopes, 1)).take(faces)
    ink, groove = np.zeros((2, grid.shape[1]), np.float32)
    ink[marked], groove[marked] = seen
    return ink, groove


def _brightness(uppermost: Field) -> Field:
    return _SIDE_INK + (1 - _SIDE_INK) * uppermost.clip(0, 1)


def _taps(steps: Field, side: int, unit: float) -> NDArray[np.intp]:
    """For each face, where to look: four places within a pixel, and one to each side along the lamp's rays."""
    depth = max(_DEPTH * unit, 0.6)
    moves = np.rint(
        steps @ np.array((*_WITHIN_A_PIXEL, (depth, depth), (-depth, -depth)), np.float32).T / unit
    )
    across, down = moves.astype(np.intp).transpose(1, 2, 0)
    taps: NDArray[np.intp] = across + side * (down + side * np.arange(len(steps)))
    return taps


@lru_cache(maxsize=24)
def _sheet(die: Model, density: int) -> _Sheet:
    faces = die.shape.faces
    axes = [(scaled(cross(face.normal, face.up), density), scaled(face.up, -density)) for face in faces]
    reach = max(
        abs(dot(axis, minus(mark.centre, face.centre))) + 0.68 * mark.height * density
        for face, pair, marks in zip(faces, axes, die.marks, strict=True)
        for mark in marks
        for axis in pair
    )
    side = 2 * math.ceil(reach + 0.03 * density)
    middles = [[-dot(axis, face.centre) for axis in pair] for face, pair in zip(faces, axes, strict=True)]
    ink = np.zeros((len(faces), side, side), np.uint8)
    for tile, (across, down), (x, y), marks in zip(ink, axes, middles, die.marks, strict=True):
        if marks:
            picture = pygame.Surface((side, side), depth=32)
            for mark in marks:
                stamp(
                    picture, mark, Projection(across, down, x + side / 2, y + side / 2, density), (255,) * 3
                )
            tile[:] = pygame.surfarray.pixels_red(picture).T
    beside = max(dot(faces[0].normal, face.normal) for face in faces[1:])
    return _Sheet(ink.ravel(), side, np.array(axes, np.float32), np.array(middles, np.float32), beside)
