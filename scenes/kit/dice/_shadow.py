"""A die's shadow, which has its shape, and is tighter and darker the nearer it is to the cloth."""

import math
from functools import cache

import numpy as np
import pygame

from game.dice.geometry import Quaternion
from scenes.kit.dice.model import SHADOW, SHEAR, Model
from scenes.kit.dice.styles import Field

_CELLS = 32
_BEARINGS = 30
_TOUCHING = 0.3  # the lift at which the cloth under a die is no longer darkened
_CONTACT_SOFTNESS = 0.17


def shadow(
    die: Model, orientation: Quaternion, unit: float, lift: float = 0, length: float = 1
) -> pygame.Surface:
    """Of a die `lift` above where it would rest, to be centred on it and then moved by `SHADOW` times that.

    A `length` under 1 is for a lamp more nearly overhead.
    """
    (across, down), softness = SHADOW, 0.08 + 0.1 * length + 0.22 * lift
    fall = 0.06 + 0.5 * across * length
    reach = 1.1 * die.shape.radius + fall + 0.5 * softness
    # The lamp's shadow, and a darker one where the die meets the cloth, each flattened along its own rays.
    flattening = np.array(
        (
            ((1, 0, across * length, fall), (0, 1, down * length, fall)),
            ((1, 0, -SHEAR[0], 0.02), (0, 1, -SHEAR[1], 0.03)),
        ),
        np.float32,
    )
    bearings, cells = _bearings()
    flat = flattening[..., :3] @ (die.turn(orientation) @ die.vertices.T) + flattening[..., 3:]
    beyond = (cells - (bearings @ flat).max(axis=2, keepdims=True) / reach).max(axis=1)
    beyond *= np.array(((-reach / softness,), (-reach / _CONTACT_SOFTNESS,)), np.float32)
    depth = (beyond + 0.46).clip(0, 1)
    cast, contact = depth * depth * (3 - 2 * depth)
    light = (1 - 0.58 / (1 + 0.45 * lift) * cast) * (1 - 0.55 * max(0, 1 - lift / _TOUCHING) * contact)
    pixels = np.zeros((_CELLS**2, 4), np.uint8)
    pixels[:, 3] = 255 - 255 * light
    picture = pygame.image.frombuffer(pixels.data, (_CELLS, _CELLS), "BGRA")
    return pygame.transform.smoothscale(picture, (2 * round(reach * unit),) * 2)


@cache
def _bearings() -> tuple[Field, Field]:
    """Directions all round, and how far along each one every cell of the picture lies."""
    angles = np.linspace(0, math.tau, _BEARINGS, endpoint=False, dtype=np.float32)
    bearings = np.column_stack((np.cos(angles), np.sin(angles)))
    axis = np.linspace(-1, 1, _CELLS, dtype=np.float32)
    return bearings, bearings @ np.stack(np.meshgrid(axis, axis)).reshape(2, -1)
