"""The picture of a die in any pose: each pixel is traced to the solid, figured, engraved and lit."""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.dice.geometry import Quaternion, Vector
from scenes.kit.dice._engraving import engraving
from scenes.kit.dice._shading import eased, lighting, uneased
from scenes.kit.dice._smear import smear_reach, smeared
from scenes.kit.dice.light import picture_of
from scenes.kit.dice.model import RAY, Model
from scenes.kit.dice.styles import Field, Material
from scenes.kit.geometry import Point

STILL: Vector = (0.0, 0.0, 0.0)

_CORNER = 0.03
_EDGE_ON = 0.02  # a face that meets the eye at less than this cosine has no pixels
_DOME = 0.36  # leaning the normal outwards a little makes the light slide across each face
_NARROWEST_BEVEL = 2  # pixels
_TO_THE_LIGHT = np.array(
    ((-0.12,), (-0.4,), (0.25,)), np.float32
)  # or a leaning die would show only its shade
_FIGURED_RADIUS = 0.56
_FIGURE_SAMPLES, _FIGURE_TEXELS = 112, 336


def traced(
    die: Model,
    orientation: Quaternion,
    stuff: Material,
    unit: float,
    *,
    off_centre: Point = (0, 0),
    sweep: Vector = STILL,
    coarseness: float = 1,
) -> pygame.Surface:
    """A picture to be centred on the die, at `unit` pixels to a tray unit. Its alpha is premultiplied.

    The die is blurred as if it turned through `sweep` radians about each of the tray's axes. One traced pixel
    is stretched over `coarseness` of the picture's.
    """
    turn = die.turn(orientation)
    corners = die.vertices @ turn.T
    flat = corners[:, :2] - corners[:, 2:] * RAY[:2]
    reach_x, reach_y = (np.abs(flat).max(axis=0) + smear_reach(sweep)).tolist()
    width, height = (2 * math.ceil((reach * unit + 1) / coarseness) for reach in (reach_x, reach_y))
    size = 2 * round(width * coarseness / 2), 2 * round(height * coarseness / 2)
    grid = np.ones((3, height, width), np.float32)
    grid[0] = _axis(width, size[0], off_centre[0], unit)
    grid[1] = _axis(height, size[1], off_centre[1], unit)[:, None]
    grid = grid.reshape(3, -1)

    fine, normals = unit / coarseness, die.normals @ turn.T
    slopes = normals @ RAY
    beyond = _beyond_outline(die, flat, slopes, grid, _CORNER + stuff.bevel / 2)
    inside = np.flatnonzero(beyond < 0.5 / fine)
    beyond, grid = beyond.take(inside), grid.take(inside, axis=1)
    faces, points, facing, edge = _surface(die, normals, slopes, grid, beyond, stuff.bevel, fine)
    ink, groove = engraving(die, turn, faces, grid, points, unit)
    colours = _coloured(stuff, turn, points, facing, edge, ink, groove)
    rim = np.flatnonzero(beyond > -0.5 / fine)
    colours[rim] = colours.take(rim, axis=0) * (0.5 - fine * beyond.take(rim))[:, None]

    pixels = np.zeros(height * width, np.uint32)
    pixels[inside] = colours.view(np.uint32).ravel()
    pixels = smeared(pixels.reshape(height, width), sweep, fine)
    picture = pygame.image.frombuffer(pixels.data, (width, height), "BGRA")
    return picture if size == (width, height) else pygame.transform.smoothscale(picture, size)


def lay(surface: pygame.Surface, picture: pygame.Surface, at: Point) -> pygame.Rect:
    """Centres a traced picture, or a shadow, on a point."""
    place = picture.get_rect(center=(round(at[0]), round(at[1])))
    return surface.blit(picture, place, special_flags=pygame.BLEND_PREMULTIPLIED)


def _axis(traced: int, shown: int, off_centre: float, unit: float) -> Field:
    """Where the samples lie, in tray units. `smoothscale` pins the first and last to the picture's ends."""
    pitch = 1 if traced == shown else shown / (traced - 1)
    return (np.arange(traced, dtype=np.float32) * pitch + (0.5 - shown / 2 - off_centre)) / unit


def _beyond_outline(die: Model, flat: Field, slopes: Field, grid: Field, corner: float) -> Field:
    """How far each pixel is outside the outline, whose corners are rounded, down to minus their radius."""
    corners, front = flat.tolist(), (slopes > 1e-4).tolist()
    sides = []
    for start, end, first, second in die.edges:
        if front[first] != front[second]:
            (ax, ay), (bx, by) = corners[start], corners[end]
            length = (math.hypot(bx - ax, by - ay) + 1e-9) * (1 if front[first] else -1)
            across, down = (by - ay) / length, (ax - bx) / length
            sides.append((across, down, corner - across * ax - down * ay))
    beyond = np.array(sides, np.float32) @ grid
    beyond.clip(0, 9, out=beyond)
    distances: Field = np.sqrt(np.einsum("kn,kn->n", beyond, beyond)) - corner
    return distances


def _surface(
    die: Model, normals: Field, slopes: Field, grid: Field, beyond: Field, bevel: float, unit: float
) -> tuple[NDArray[np.intp], Field, Field, Field]:
    """The face and the point that each pixel's ray meets, which way it faces, and how near an edge it is."""
    # A bevel that was narrower than this on the screen would be jagged.
    sharpness = np.minimum(1 / bevel, np.maximum(slopes, 0.15) * (unit / _NARROWEST_BEVEL))
    front = np.flatnonzero(slopes > _EDGE_ON)
    normals, slopes = normals[front], slopes[front, None]
    planes = -normals
    planes[:, 2] = die.reaches[front]
    depths = (planes / slopes) @ grid
    z = depths.min(axis=0)
    faces = ((depths == z).view(np.uint8) * front.astype(np.uint8)[:, None]).max(axis=0).astype(np.intp)
    np.maximum(z, -die.shape.radius, out=z)
    weights = np.subtract(z, depths, out=depths)
    weights *= slopes
    weights *= sharpness.take(faces)
    weights += 1
    np.square(weights.clip(0, 1, out=weights), out=weights)

    points = RAY[:, None] * z
    points[:2] += grid[:2]
    # A face takes its share of a bevel gradually as it turns into view. Until then the outline rounds it.
    shares = np.ones((4, len(front)), np.float32)
    shares[:3] = normals.T
    if die.lean:
        shares[:3] += _TO_THE_LIGHT
    blend = (shares * np.minimum(10 * slopes.T, 1)) @ weights
    rim = np.square((1 + beyond * sharpness.max()).clip(0, 1))
    facing = blend[:3] + points * (_DOME + 0.9 * rim)
    facing /= np.sqrt(np.einsum("kn,kn->n", facing, facing))
    return faces, points, facing, (blend[3] - 1).clip(0, 1)


def _coloured(
    stuff: Material, turn: Field, points: Field, facing: Field, edge: Field, ink: Field, groove: Field
) -> NDArray[np.uint8]:
    """Blue, green, red and an opaque alpha for each pixel."""
    tone, vein = _figure_at(stuff, turn, points)
    vein += 0.45 * (stuff.gloss - 0.1) * edge
    light, shine = lighting(facing, points, stuff)
    bare = 1 - ink
    light *= bare
    if sum(stuff.ink) > sum(stuff.body):
        light *= 1 - 0.55 * np.abs(groove)
        shine *= bare
        ink = ink * (1 - 0.3 * np.maximum(groove, 0))
    else:
        shine = shine * (1 - 0.8 * ink) - np.minimum(groove, 0) * (34 + 50 * ink)
    vein *= light
    parts = np.array((tone * (light - vein), vein, ink, shine))
    colours = eased(parts.T @ _palette(stuff)).astype(np.uint8)
    colours[:, 3] = 255
    return colours


@lru_cache(maxsize=64)
def _palette(stuff: Material) -> Field:
    colours = stuff.body, stuff.vein, [uneased(level) for level in stuff.ink], (1, 0.97, 0.9)
    return np.array([(*colour[::-1], 0) for colour in colours], np.float32)


def _figure_at(stuff: Material, turn: Field, points: Field) -> tuple[Field, Field]:
    """The brightness of the body, and how much vein shows."""
    x, y, z = turn.T
    folded = np.array((x + y, x - y, z)) @ points
    spans = np.abs(folded)
    place = folded[:2] * ((_FIGURE_TEXELS / 2 - 0.01) / (np.maximum(spans[0], spans[1]) + spans[2]))
    place += _FIGURE_TEXELS / 2
    rows, columns = place.astype(np.int32)
    rows *= _FIGURE_TEXELS
    rows += columns
    rows += (folded[2] < 0) * np.int32(_FIGURE_TEXELS**2)
    texels = _figure(stuff.figure).take(rows, mode="clip")
    return (texels & 255) * np.float32(1 / 255) + 0.5, (texels >> 8) * np.float32(1 / 255)


@lru_cache(maxsize=8)
def _figure(figure: Callable[[Field], tuple[Field, Field]]) -> NDArray[np.uint16]:
    """A style's figure in each direction from the centre, which serves every solid and colour.

    The upper and the lower half of an octahedron are each flattened into a square.
    """
    axis = np.linspace(-1, 1, _FIGURE_SAMPLES, dtype=np.float32)
    u, v = np.meshgrid(axis, axis, indexing="ij")
    halves = []
    for sign in (1, -1):
        points = np.stack(((u + v) / 2, (u - v) / 2, sign * (1 - np.maximum(abs(u), abs(v)))))
        tone, vein = figure(points * (_FIGURED_RADIUS / np.linalg.norm(points, axis=0)))
        sheet = picture_of(255 * np.stack((tone + 0.5, vein, vein)))
        texels = pygame.surfarray.pixels3d(pygame.transform.smoothscale(sheet, (_FIGURE_TEXELS,) * 2))
        halves.append(texels[..., 0] | texels[..., 1].astype(np.uint16) << 8)
    return np.concatenate(halves).ravel()
