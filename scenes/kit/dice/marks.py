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
_QUICK_PIXELS = 36
_PIP_RIM = tuple((math.cos(n * math.pi / 5), math.sin(n * math.pi / 5)) for n in range(10))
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
    picture = pygame.transform.rotozoom(_numeral(mark.text, 2 * round(wide + 1), ink), -first, 1)
    width, height = (side / round(wide + 1) for side in picture.get_size())
    picture = pygame.transform.smoothscale(picture, (round(width * wide + 1), round(height * high + 1)))
    picture = pygame.transform.rotozoom(picture, -second, 0.5)
    surface.blit(picture, (round(x - picture.get_width() / 2), round(y - picture.get_height() / 2)))


def stamp_quickly(surface: pygame.Surface, mark: Mark, view: Projection, ink: Colour) -> None:
    """Draw one numeral well enough for a die that is moving."""
    x, y, first, wide, high, second = _placed(mark, view)
    step = round(first / 15) % 12
    picture, width, height = _turned_numeral(mark.text, ink, step)
    picture = pygame.transform.smoothscale(picture, (int(width * wide) + 1, int(height * high) + 1))
    picture = pygame.transform.rotate(picture, step * 15 - first - second)
    width, height = picture.get_size()
    surface.blit(picture, (x + 0.5 - width / 2, y + 0.5 - height / 2))


def dot_pips(surface: pygame.Surface, pips: Sequence[Mark], view: Projection, ink: Colour) -> None:
    """Draw one face's pips, which are all the same shape, on a die that is moving."""
    across, down, x, y, _ = view
    right, below = scaled(pips[0].right, pips[0].height / 2), scaled(pips[0].down, pips[0].height / 2)
    a, b, c, d = dot(across, right), dot(across, below), dot(down, right), dot(down, below)
    rim = [(x + a * u + b * v, y + c * u + d * v) for u, v in _PIP_RIM]
    for pip in pips:
        left, top = dot(across, pip.centre), dot(down, pip.centre)
        pygame.draw.polygon(surface, ink, [(left + u, top + v) for u, v in rim])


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


@lru_cache(maxsize=1024)
def _turned_numeral(text: str, ink: Colour, step: int) -> tuple[pygame.Surface, float, float]:
    """The picture, and its width and height in heights of the numeral."""
    picture = pygame.transform.rotozoom(_numeral(text, _QUICK_PIXELS, ink), -15 * step, 1)
    width, height = picture.get_size()
    # An even margin, so that the numeral stays centred.
    box = picture.get_bounding_rect(16)
    left, top = min(box.left, width - box.right), min(box.top, height - box.bottom)
    picture = picture.subsurface(left, top, width - 2 * left, height - 2 * top).copy()
    return picture, picture.get_width() / _QUICK_PIXELS, picture.get_height() / _QUICK_PIXELS


@lru_cache(maxsize=192)
def _numeral(text: str, pixels: int, ink: Colour) -> pygame.Surface:
    master, height = _master(text)
    width = min(master.get_width() / height, _WIDEST) * pixels
    picture = pygame.transform.smoothscale(
        master, (round(width), round(master.get_height() / height * pixels))
    )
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
