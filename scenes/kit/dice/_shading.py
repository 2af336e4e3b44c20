"""How the lamp and the hearth light a material."""

import math

import numpy as np

from game.dice.geometry import unit
from scenes.kit.dice.model import LAMP, VIEW
from scenes.kit.dice.styles import Field, Material

_GLINT = unit((LAMP[0] + VIEW[0], LAMP[1] + VIEW[1], LAMP[2] + VIEW[2]))
_HEARTH = unit((0.8, 0.35, 0.5))
_DIRECTIONS = np.array((LAMP, _GLINT, _HEARTH, VIEW), np.float32)
_KNEE, _WHITE = 200, 310


def lighting(facing: Field, points: Field, stuff: Material) -> tuple[Field, Field]:
    """What multiplies the colour at points that face these ways, and what is then added to it."""
    lamp, glint, hearth, eye = (_DIRECTIONS @ facing).clip(0, 1)
    hearth = _squared(hearth, 2)
    light = 0.34 + 0.84 * lamp + 0.14 * hearth
    glint = _squared(0.5 + 0.5 * glint, 4)
    edge_on = 1 - eye
    shine = 170 * _squared(glint + 0.001, 3) + 16 * glint
    shine += 42 * _squared(hearth + 0.001, 3) + 30 * edge_on * edge_on * edge_on
    shine *= stuff.gloss
    if stuff.mirror:
        bands = np.sin(5 * facing[0] + 6.5 * facing[1] + 3.5 * (points[0] + points[1]) + 2.6)
        light += stuff.mirror * 0.42 * bands
        shine += stuff.mirror * 50 * _squared(bands.clip(0, 1), 2) * (1 - _squared(facing[2], 3))
    if stuff.glow:
        through = np.exp(-6 * ((points[0] - 0.3) ** 2 + (points[1] - 0.36) ** 2))
        light += stuff.glow * (1.15 * through - 0.2)
        shine += stuff.glow * 34 * through**2
    return light, shine


def eased(seen: Field) -> Field:
    """Highlights ease towards white, so that a pale die keeps its edges. The array is changed in place."""
    over = seen.clip(0, _WHITE, out=seen).clip(_KNEE, _WHITE)
    over -= _KNEE
    over *= over
    over *= 0.5 / (_WHITE - _KNEE)
    seen -= over
    return seen


def uneased(level: float) -> float:
    """What `eased` turns into this level."""
    return level if level <= _KNEE else _WHITE - math.sqrt(2 * (_WHITE - _KNEE) * (255 - level))


def _squared(field: Field, times: int) -> Field:
    """Many times quicker than a power."""
    for _ in range(times):
        field = field * field
    return field
