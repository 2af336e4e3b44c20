"""The careful picture of a die at rest: each pixel is traced to the solid, figured, engraved and lit."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.dice import resting_pose, solid
from game.dice.geometry import Quaternion, matrix
from scenes.kit.dice.light import blurred, lit, picture_of, times
from scenes.kit.dice.marks import Projection, stamp
from scenes.kit.dice.model import SHADOW, SHEAR, VIEW, Mark, Model, model, numeral_on
from scenes.kit.dice.styles import Field, Material, material
from scenes.kit.theme import Colour

_TRACED_UNIT = 150  # pixels to a tray unit that are worth tracing; small dice are traced large and shrunk
_SIDE_INK = 78
_CORNER = 0.035
_TOKEN_NUMERAL = {4: 0.52, 6: 0.56, 8: 0.54, 10: 0.52, 12: 0.52, 20: 0.48}
_TOKEN_ZOOM = {4: 1.04, 6: 1.2, 8: 1.04, 10: 1.0, 12: 1.0, 20: 1.0}


@dataclass(frozen=True)
class Portrait:
    """Two squares, each to be centred on the die."""

    body: pygame.Surface
    shadow: pygame.Surface


def portrait(sides: int, orientation: Quaternion, stuff: Material, unit: float) -> Portrait:
    die = model(sides)
    return Portrait(_body(die, orientation, stuff, unit), _shadow(die, orientation, unit, 1.0))


@lru_cache(maxsize=160)
def die_sprite(sides: int, face: int, colour: Colour, style: str, pixels: int) -> pygame.Surface:
    """A die `pixels` across with its numeral upright and oversized, in a square a quarter larger.

    Face 0 is a blank die with a question mark. The picture is shared, so copy it before changing it.
    """
    shape, die = solid(sides), model(sides)
    orientation = resting_pose(sides, face or 1, 0, 0).orientation
    unit = max(pixels, 4) / (2 * shape.radius) * _TOKEN_ZOOM[sides]
    height = (
        _TOKEN_NUMERAL[sides] * (0.86 if face > 9 else 1) * min(1.3, max(1.0, (110 / max(pixels, 4)) ** 0.4))
    )
    marks: list[tuple[Mark, ...]] = list(die.marks) if face and sides == 6 else [()] * len(die.marks)
    if not any(marks):
        marks[(face or 1) - 1] = (numeral_on(shape.face(face or 1), str(face or "?"), height),)
    body = _body(replace(die, marks=tuple(marks)), orientation, material(style, colour), unit)
    sprite = pygame.Surface((round(pixels * 1.25),) * 2, pygame.SRCALPHA)
    for layer in (_shadow(die, orientation, unit, 0.3), body):
        sprite.blit(layer, layer.get_rect(center=sprite.get_rect().center))
    return sprite


def _body(die: Model, orientation: Quaternion, stuff: Material, unit: float) -> pygame.Surface:
    shown = 2 * math.ceil(die.shape.radius * unit * 1.04 + 1)
    size = round(shown * min(2.0, max(1.0, _TRACED_UNIT / unit)))
    unit *= size / shown
    turn = np.array(matrix(orientation), np.float32)
    normals = times(turn, die.normals.T).T
    axis = (np.arange(size, dtype=np.float32) + 0.5 - size / 2) / unit
    cover = np.clip(0.5 - unit * _outside(die, turn, SHEAR, axis, _CORNER + stuff.bevel / 2), 0, 1)
    # A rim of hidden pixels is coloured too, or shrinking the picture would darken its outline.
    inside = blurred(cover, 1) > 0.001
    columns, rows = np.nonzero(inside)
    points, facing, edge = _trace(normals, die.reaches, axis[columns], axis[rows], stuff.bevel)
    tone, vein = stuff.figure(times(turn.T, points))
    body, vein_colour = (np.array(colour, np.float32)[:, None] for colour in (stuff.body, stuff.vein))
    colour: Field = body * (1 + tone)
    colour += (vein_colour - colour) * np.minimum(vein + 0.45 * edge * (stuff.gloss - 0.1), 1)
    colour = lit(colour, facing, points, stuff)
    ink = _ink(die, normals, Projection.of(orientation, size / 2, size / 2, unit), size)
    pixels = np.zeros((3, size, size), np.float32)
    pixels[:, inside] = _engraved(colour, ink, inside, stuff, unit)
    picture = picture_of(pixels, cover)
    return pygame.transform.smoothscale(picture, (shown, shown))


def _outside(die: Model, turn: Field, shear: tuple[float, float], axis: Field, corner: float) -> Field:
    """Each pixel's distance outside the rounded outline of the die, flattened along `shear`."""
    x, y, z = times(turn, die.vertices.T)
    flat = list(zip((x - shear[0] * z).tolist(), (y - shear[1] * z).tolist(), strict=True))
    front = times(np.array([(*shear, 1)], np.float32), times(turn, die.normals.T))[0] > 1e-4
    total = np.zeros((len(axis), len(axis)), np.float32)
    for start, end, first, second in die.edges:
        if front[first] != front[second]:
            (ax, ay), (bx, by) = (flat[start], flat[end]) if front[first] else (flat[end], flat[start])
            length = max(math.hypot(bx - ax, by - ay), 1e-6)
            beyond = np.add.outer(
                (axis - ax) * ((by - ay) / length) + corner, (axis - ay) * ((ax - bx) / length)
            )
            total += np.square(np.maximum(beyond, 0, out=beyond), out=beyond)
    return np.sqrt(total) - np.float32(corner)


def _trace(normals: Field, reaches: Field, x: Field, y: Field, bevel: float) -> tuple[Field, Field, Field]:
    """Where each pixel's ray meets the solid, which way the surface faces, and how near an edge is."""
    slopes = normals[:, 0] * SHEAR[0] + normals[:, 1] * SHEAR[1] + normals[:, 2]
    near = slopes > -0.45
    normals, slopes = normals[near], slopes[near, None]
    gaps = reaches[near, None] - times(normals[:, :2], np.stack((x, y)))
    front = slopes[:, 0] > 0.02
    z = (gaps[front] / slopes[front]).min(axis=0)
    gaps -= slopes * z
    weights = np.square(np.clip(1 - gaps / bevel, 0, 1))
    points = np.stack((x + SHEAR[0] * z, y + SHEAR[1] * z, z))
    # Leaning the normal outwards a little makes the light slide across each face.
    facing = times(normals.T, weights) + 0.3 * points
    facing /= np.sqrt(np.square(facing).sum(axis=0))
    return points, facing, np.clip(weights.sum(axis=0) - 1, 0, 1)


def _ink(die: Model, normals: Field, view: Projection, size: int) -> Field:
    """How much ink lies on each pixel: plenty on the top face, little on the sides."""
    sheet = pygame.Surface((size, size), depth=32)
    for normal, marks in zip(normals.tolist(), die.marks, strict=True):
        if np.dot(normal, VIEW) > 0.14:
            for mark in marks:
                level = 255 if normal[2] > 0.98 else _SIDE_INK if mark.text else 2 * _SIDE_INK
                stamp(sheet, mark, view, (level, level, level))
    return pygame.surfarray.array_red(sheet).astype(np.float32) / np.float32(255)


def _engraved(colour: Field, ink: Field, inside: NDArray[np.bool_], stuff: Material, unit: float) -> Field:
    """Cut the marks in: the lip towards the lamp is in shade, and the far lip catches the light."""
    depth = max(1, round(unit * 0.011))
    soft = blurred(ink, depth)
    lip = (np.roll(soft, (depth, depth), (0, 1)) - soft)[inside]
    paint: Field = np.array(stuff.ink, np.float32)[:, None]
    if sum(stuff.ink) > sum(stuff.body):
        colour = colour * (1 - np.minimum(1.3 * blurred(soft, depth)[inside], 0.6))
        paint = paint * (1.04 + 0.3 * np.minimum(lip, 0))
    else:
        colour = colour + 60 * np.maximum(lip, 0)
        paint = paint + 170 * np.maximum(lip, 0)
    engraved: Field = colour + (paint - colour) * ink[inside]
    return engraved


def _shadow(die: Model, orientation: Quaternion, unit: float, length: float) -> pygame.Surface:
    """The lamp's soft shadow, and a darker one where the die meets the cloth."""
    turn = np.array(matrix(orientation), np.float32)
    reach, cells = die.shape.radius + 0.12 + 0.36 * length, 48
    axis = np.linspace(-reach, reach, cells, dtype=np.float32)
    fall = 0.06 + SHADOW[0] * length * 0.5
    cast = _outside(die, turn, (-SHADOW[0] * length, -SHADOW[1] * length), axis - np.float32(fall), 0.2)
    contact = _outside(die, turn, SHEAR, axis - np.float32(0.02), 0.2)
    softness = 0.09 + 0.09 * length
    light = (1 - 0.56 * np.clip(0.6 - cast / softness, 0, 1)) * (
        1 - 0.45 * np.clip(0.5 - contact / 0.12, 0, 1)
    )
    picture = picture_of(np.zeros((3, cells, cells), np.float32), blurred(1 - light, 1))
    return pygame.transform.smoothscale(picture, (2 * round(reach * unit),) * 2)
