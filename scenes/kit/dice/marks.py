"""Lays numerals and pips on a tilted face."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.dice.geometry import Quaternion, Vector, dot, matrix, minus, scaled
from scenes.kit.dice.model import SHEAR, Mark
from scenes.kit.fonts import Face, font
from scenes.kit.theme import Colour

_MASTER_PIXELS = 160
_WIDEST = 1.3  # in heights; two digits are condensed to fit a triangle


class Projection(NamedTuple):
    """Carries a point in a die's own axes to the screen."""

    across: Vector
    down: Vector
    x: float
    y: float
    unit: float

    @classmethod
    def of(cls, orientation: Quaternion, x: float, y: float, unit: float) -> "Projection":
        across, down, up = matrix(orientation)
        across, down = minus(across, scaled(up, SHEAR[0])), minus(down, scaled(up, SHEAR[1]))
        return cls(scaled(across, unit), scaled(down, unit), x, y, unit)


def stamp(surface: pygame.Surface, mark: Mark, view: Projection, ink: Colour) -> None:
    """Draw one mark, smoothly."""
    x, y, first, wide, high, second = _placed(mark, view)
    picture = _numeral(mark.text, max(2, round(wide)), ink)
    if wide - high > 0.5:
        picture = _turned(picture, first)
        width, height = picture.get_size()
        picture = _turned(
            pygame.transform.smoothscale(picture, (width, math.ceil(height * high / wide))), second
        )
    else:
        picture = _turned(picture, first + second)
    surface.blit(picture, (round(x - picture.get_width() / 2), round(y - picture.get_height() / 2)))


def stamp_quickly(surface: pygame.Surface, mark: Mark, view: Projection, ink: Colour) -> None:
    stamp(surface, mark, view, ink)


def dot_pips(surface: pygame.Surface, pips: Sequence[Mark], view: Projection, ink: Colour) -> None:
    for pip in pips:
        stamp(surface, pip, view, ink)


def _turned(picture: pygame.Surface, degrees: float) -> pygame.Surface:
    return picture if abs(degrees) < 0.01 else pygame.transform.rotozoom(picture, -degrees, 1)


def _placed(mark: Mark, view: Projection) -> tuple[float, float, float, float, float, float]:
    """Any flat view of a mark is a turn, a squash and another turn.

    Returns its centre, the first turn in degrees, how many pixels its height becomes across and down, and the
    second turn.
    """
    across, down, x, y, _ = view
    a, b, c, d = dot(across, mark.right), dot(across, mark.down), dot(down, mark.right), dot(down, mark.down)
    spin, skew = math.atan2(c - b, a + d), math.atan2(c + b, a - d)
    mean, spread = math.hypot(a + d, c - b) * mark.height / 2, math.hypot(a - d, c + b) * mark.height / 2
    x, y = x + dot(across, mark.centre), y + dot(down, mark.centre)
    return (
        x,
        y,
        math.degrees(spin - skew) / 2,
        mean + spread,
        abs(mean - spread),
        math.degrees(spin + skew) / 2,
    )


@lru_cache(maxsize=32)
def _numeral(text: str, pixels: int, ink: Colour) -> pygame.Surface:
    master, height = _master(text)
    width = min(master.get_width() / height, _WIDEST) * pixels
    picture = pygame.transform.smoothscale(
        master, (round(width), round(master.get_height() / height * pixels))
    )
    if min(ink) < 255:
        picture.fill((*ink, 255), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@lru_cache(maxsize=32)
def _master(text: str) -> tuple[pygame.Surface, int]:
    """A large white numeral, centred, and the height of its digits. A 6 or 9 is underlined."""
    if not text:
        pip = pygame.Surface((_MASTER_PIXELS + 16,) * 2, pygame.SRCALPHA)
        pip.fill((255, 255, 255, 0))
        pygame.draw.circle(pip, "white", pip.get_rect().center, _MASTER_PIXELS / 2)
        return pip, _MASTER_PIXELS
    digits = font(Face.TITLE, _MASTER_PIXELS).render(text, True, "white")
    box = digits.get_bounding_rect()
    bar = box.height // 9 if text in ("6", "9") else 0
    weight = _MASTER_PIXELS // 50
    picture = pygame.Surface((box.width + weight + 4, box.height + weight + 2 * bar + 4), pygame.SRCALPHA)
    picture.fill((255, 255, 255, 0))
    for offset in ((2, 2), (2 + weight, 2), (2, 2 + weight), (2 + weight, 2 + weight)):
        picture.blit(digits, offset, box)
    picture.fill(
        "white", (box.width // 8 + 2, box.height + weight + bar + 2, box.width * 3 // 4 + weight, bar)
    )
    return picture, box.height + weight + bar
