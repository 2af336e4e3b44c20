"""Numerals and pips cut into a die. They are drawn flat once, and looked up for each pixel in sight."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.dice import SIDES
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
    """A square tile for each face, one under another, and then all of them again, softened."""
    side: int
    axes: Field
    """For each face, what a step in the die's own axes is in texels, across and down."""
    middles: Field
    """And where that puts the die's centre, from the middle of the tile."""
    normals: Field
    reaches: Field


def engraving(
    die: Model, turn: Field, faces: NDArray[np.intp], grid: Field, points: Field, unit: float
) -> tuple[Field, Field]:
    """How much ink is on each pixel, and the wall of the cut: from 1 in its shade to -1 in the light."""
    enough = (each for each in _DENSITIES if each >= _TEXELS_TO_A_PIXEL * unit)
    density = next(enough, _DENSITIES[-1])
    if die.overprinted is None:
        sheet = _every_face(die, density)
    else:
        sheet, faces = _sheet(die, density, [die.overprinted]), np.zeros_like(faces)
    normals, axes, side = sheet.normals @ turn.T, sheet.axes @ turn.T, sheet.side
    slopes = np.maximum(normals @ RAY, 1e-3)
    # On one face, depth follows from the place on the screen, so two steps and a start find every texel.
    sinking = axes @ RAY / slopes[:, None]
    steps = axes[..., :2] - sinking[..., None] * normals[:, None, :2]
    starts = sheet.middles + sinking * sheet.reaches[:, None]
    own = np.concatenate((steps, starts[..., None]), axis=2).transpose(1, 2, 0).take(faces, axis=2)
    place = own[:, 0] * grid[0] + own[:, 1] * grid[1] + own[:, 2]
    marked = np.flatnonzero(np.abs(place).max(axis=0) < side / 2 - 1)
    faces = faces.take(marked)
    across, down = (place.take(marked, axis=1) + side / 2).astype(np.int32)

    in_sight = np.minimum(4.5 * slopes, 1)  # the marks on a face fade as it turns edge on
    taps = _taps(steps * in_sight[:, None, None], side, unit).take(faces, axis=1)
    taps += down * side + across
    seen = _INK_AND_GROOVE @ sheet.ink.take(taps, mode="clip").astype(np.float32)
    if die.overprinted is None:
        seen *= _brightness(die, turn, faces, points, marked) * in_sight.take(faces)
    ink, groove = np.zeros((2, grid.shape[1]), np.float32)
    ink[marked], groove[marked] = seen
    return ink, groove


def _brightness(
    die: Model, turn: Field, faces: NDArray[np.intp], points: Field, marked: NDArray[np.intp]
) -> Field:
    """Ink brightens as it comes uppermost, so that the value stands out with no change when the die stops."""
    if die.shape.sides == 4:
        tips = die.vertices @ turn.T / die.shape.radius
        heights = tips @ np.array((0, -math.sin(die.lean), math.cos(die.lean)), np.float32)
        nearness = tips @ points.take(marked, axis=1)
        uppermost = ((nearness == nearness.max(axis=0)) * (0.8 * heights[:, None] + 0.22)).max(axis=0)
    else:
        beside = (die.normals[1:] @ die.normals[0]).max()
        uppermost = ((die.normals @ turn[2] - beside) / (0.97 - beside)).clip(0).take(faces)
    brightness: Field = _SIDE_INK + (1 - _SIDE_INK) * np.minimum(uppermost, 1)
    return brightness


def _taps(steps: Field, side: int, unit: float) -> NDArray[np.intp]:
    """For each face, where to look: four places within a pixel, one away from the lamp and one towards it."""
    depth = max(_DEPTH * unit, 0.6)
    moves = np.rint(
        steps @ np.array((*_WITHIN_A_PIXEL, (depth, depth), (-depth, -depth)), np.float32).T / unit
    )
    across, down = moves.astype(np.intp).transpose(1, 2, 0)
    taps: NDArray[np.intp] = across + side * (down + side * np.arange(len(steps)))
    taps[len(_WITHIN_A_PIXEL) :] += len(steps) * side * side
    return taps


def _softened(ink: NDArray[np.uint8], side: int, spread: int) -> NDArray[np.uint8]:
    """The walls of a cut are sampled once a pixel, and would be jagged without this."""
    for step in (1, side, spread, spread * side):
        quarter = ink >> 2
        ink = quarter + quarter
        ink[step:] += quarter[:-step]
        ink[:-step] += quarter[step:]
    return ink


@lru_cache(maxsize=(len(SIDES) + 2) * len(_DENSITIES))
def _every_face(die: Model, density: int) -> _Sheet:
    return _sheet(die, density, list(range(len(die.marks))))


def _sheet(die: Model, density: int, chosen: list[int]) -> _Sheet:
    faces, marked = [die.shape.faces[n] for n in chosen], [die.marks[n] for n in chosen]
    axes = [(scaled(cross(face.normal, face.up), density), scaled(face.up, -density)) for face in faces]
    reach = max(
        abs(dot(axis, minus(mark.centre, face.centre))) + 0.68 * mark.height * density
        for face, pair, marks in zip(faces, axes, marked, strict=True)
        for mark in marks
        for axis in pair
    )
    side = 2 * math.ceil(reach + 0.03 * density)
    middles = [[-dot(axis, face.centre) for axis in pair] for face, pair in zip(faces, axes, strict=True)]
    ink = np.zeros((len(faces), side, side), np.uint8)
    for tile, pair, (x, y), marks in zip(ink, axes, middles, marked, strict=True):
        picture = pygame.Surface((side, side), depth=32)
        for mark in marks:
            stamp(picture, mark, Projection(*pair, x + side / 2, y + side / 2, density), (255, 255, 255))
        tile[:] = pygame.surfarray.pixels_red(picture).T
    return _Sheet(
        np.concatenate((ink.ravel(), _softened(ink.ravel(), side, density // _DENSITIES[0]))),
        side,
        np.array(axes, np.float32),
        np.array(middles, np.float32),
        die.normals[chosen],
        die.reaches[chosen],
    )
