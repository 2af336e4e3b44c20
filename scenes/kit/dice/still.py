"""Pictures of a die at rest: as it lies on the felt, and as a token for a stage."""

from dataclasses import dataclass, replace
from functools import lru_cache

import pygame

from game.dice import resting_pose, solid
from game.dice.geometry import UP, Quaternion, about, compose
from game.dice.solids import face_up
from scenes.kit.dice._shadow import shadow
from scenes.kit.dice._tracing import traced
from scenes.kit.dice.model import Mark, Model, model, numeral_on
from scenes.kit.dice.styles import Material, material
from scenes.kit.theme import Colour

_SMOOTH_UNIT = 48  # pixels to a tray unit; a smaller token is traced at twice the size and shrunk
_TOKEN_NUMERAL = {4: 0.56, 6: 0.56, 8: 0.54, 10: 0.52, 12: 0.52, 20: 0.48}
_TOKEN_ZOOM = {4: 1.0, 6: 1.2, 8: 1.04, 10: 1.0, 12: 1.0, 20: 1.0}
_D4_TOKEN_TURN = 0.3


@dataclass(frozen=True)
class Portrait:
    """Two pictures, each to be centred on the die."""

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
    die, orientation = _token(sides, face, round(min(1.3, max(1.0, (110 / max(pixels, 4)) ** 0.4)), 1))
    zoom = 2 if unit < _SMOOTH_UNIT else 1
    body = traced(die, orientation, material(style, colour), zoom * unit)
    sprite = pygame.Surface((round(pixels * 1.25),) * 2, pygame.SRCALPHA)
    x, y = sprite.get_rect().center
    for layer in (
        shadow(die, orientation, unit, length=0.3),
        pygame.transform.smoothscale_by(body, 1 / zoom),
    ):
        sprite.blit(layer, layer.get_rect(center=(x, y)))
    return sprite


@lru_cache(maxsize=64)
def _token(sides: int, face: int, enlarged: float) -> tuple[Model, Quaternion]:
    """A die with one mark, and the turn that shows it."""
    die = model(sides)
    orientation = resting_pose(sides, face or 1, 0, 0).orientation
    if face and sides == 6:
        return die, orientation
    shown = 0 if sides == 4 else (face or 1) - 1
    side = die.shape.faces[shown]
    height = _TOKEN_NUMERAL[sides] * (0.86 if face > 9 else 1) * enlarged
    marks: list[tuple[Mark, ...]] = [()] * len(die.marks)
    marks[shown] = (numeral_on(side, str(face or "?"), height),)
    if sides == 4:
        orientation = compose(about((-0.3, 1, 0), _D4_TOKEN_TURN), face_up(side, side.up))
    return replace(die, marks=tuple(marks)), orientation
