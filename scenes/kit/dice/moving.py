"""Draws a moving die straight onto a surface, for programs that have no felt."""

import pygame

from game.dice import resting_pose
from game.dice.geometry import Quaternion
from scenes.kit.dice._shadow import shadow
from scenes.kit.dice._tracing import lay, traced
from scenes.kit.dice.model import SHADOW, model
from scenes.kit.dice.styles import Material


def draw_shadow(surface: pygame.Surface, x: float, y: float, radius: float, height: float) -> pygame.Rect:
    """A soft patch under a die whose centre is `height` pixels above the point (x, y)."""
    die = model(20)
    unit = max(radius, 1) / die.shape.radius
    lift = max(0, height / unit - die.shape.rest_height)
    patch = shadow(die, resting_pose(20, 1, 0, 0).orientation, unit, lift)
    return lay(surface, patch, (x + SHADOW[0] * lift * unit, y + SHADOW[1] * lift * unit))


def draw_die(
    surface: pygame.Surface,
    sides: int,
    orientation: Quaternion,
    stuff: Material,
    at: tuple[float, float, float],
    blur: float,
) -> pygame.Rect:
    """Draw at (x, y, pixels to a unit), blurred by a roll across the screen of `blur` radians."""
    x, y, unit = at
    picture = traced(model(sides), orientation, stuff, unit, sweep=(0, blur, 0))
    return lay(surface, picture, (x, y))
