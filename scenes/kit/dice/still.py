"""Pictures of a die at rest: as it lies on the felt, and as a token for a stage."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import pygame

from game.dice import resting_pose, solid
from game.dice.geometry import Quaternion
from scenes.kit.dice._shadow import shadow
from scenes.kit.dice._tracing import lay, traced
from scenes.kit.dice.model import Mark, Model, model, numeral_on
from scenes.kit.dice.styles import Material, material
from scenes.kit.theme import Colour

_SMOOTH_UNIT = 48  # pixels to a tray unit; a smaller token is traced at twice the size and shrunk
_TOKEN_NUMERAL = {4: 0.6, 6: 0.56, 8: 0.54, 10: 0.52, 12: 0.52, 20: 0.48}
_TOKEN_ZOOM = {4: 0.93, 6: 1.2, 8: 1.04, 10: 1.0, 12: 1.0, 20: 1.0}
_D4_TOKEN_LEAN, _D4_TOKEN_YAW = 0.85, 0.46  # radians: one side faces the eye, and a second just shows


@dataclass(frozen=True)
class Portrait:
    """Two pictures, each to be centred on the die. Their alpha is premultiplied."""

    body: pygame.Surface
    shadow: pygame.Surface


def portrait(sides: int, orientation: Quaternion, stuff: Material, unit: float) -> Portrait:
    die = model(sides)
    return Portrait(traced(die, orientation, stuff, unit), shadow(die, orientation, unit))


@lru_cache(maxsize=160)
def die_sprite(sides: int, face: int, colour: Colour, style: str, pixels: int) -> pygame.Surface:
    """A die `pixels` across with its numeral upright and oversized, in a square a quarter larger.

    Face 0 is a blank die with a question mark. The picture is shared, so copy it before changing it.
    """
    unit = max(pixels, 4) / (2 * solid(sides).radius) * _TOKEN_ZOOM[sides]
    die, orientation = _token(sides, face, min(1.3, max(1.0, (110 / max(pixels, 4)) ** 0.4)))
    zoom = 2 if unit < _SMOOTH_UNIT else 1
    body = traced(die, orientation, material(style, colour), zoom * unit)
    sprite = pygame.Surface((round(pixels * 1.25),) * 2, pygame.SRCALPHA)
    for layer in (
        shadow(die, orientation, unit, length=0.3),
        pygame.transform.smoothscale_by(body, 1 / zoom),
    ):
        lay(sprite, layer, sprite.get_rect().center)
    return sprite


def _token(sides: int, face: int, enlarged: float) -> tuple[Model, Quaternion]:
    """A die with one mark, and the turn that shows it."""
    die, pose = model(sides), resting_pose(sides, face or 1, 0, 0)
    if sides == 4:
        die, pose = replace(die, lean=_D4_TOKEN_LEAN), resting_pose(4, 1, 0, 0, _D4_TOKEN_YAW)
    orientation = pose.orientation
    if face and sides == 6:
        return die, orientation
    shown = int(np.argmax(die.normals @ die.turn(orientation)[2]))
    side = die.shape.faces[shown]
    height = _TOKEN_NUMERAL[sides] * (0.86 if face > 9 else 1) * enlarged
    marks: list[tuple[Mark, ...]] = [()] * len(die.marks)
    marks[shown] = (numeral_on(side, str(face or "?"), height),)
    return replace(die, marks=tuple(marks), overprinted=shown), orientation
