"""Lays numerals and pips on a tilted face."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.dice.geometry import Quaternion, Vector, dot, matrix, minus, scaled
from scenes.kit.dice.model import SHEAR, Mark
from scenes.kit.dice.styles import Colour
from scenes.kit.fonts import Face, font

_MASTER_PIXELS = 160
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


def stamp(surface: pygame.Surface, mark: Mark, view: Projection, ink: Colour, *, fine: bool) -> None:
    """Draw one mark. Without `fine` it is quicker, and good enough for a die that is moving."""
    across, down, x, y, unit = view
    x, y = x + dot(across, mark.centre), y + dot(down, mark.centre)
    a, b, c, d = dot(across, mark.right), dot(across, mark.down), dot(down, mark.right), dot(down, mark.down)
    if not mark.text and not fine:
        radius = mark.height / 2
        rim = [(x + radius * (a * u + b * v), y + radius * (c * u + d * v)) for u, v in _PIP_RIM]
        pygame.draw.polygon(surface, ink, rim)
        return
    # Any flat view of a face is a turn, a squash and another turn.
    spin, skew = math.atan2(c - b, a + d), math.atan2(c + b, a - d)
    mean, spread = math.hypot(a + d, c - b) / (2 * unit), math.hypot(a - d, c + b) / (2 * unit)
    first, second = math.degrees(spin - skew) / 2, math.degrees(spin + skew) / 2
    pixels = max(2, round(mark.height * unit))
    if fine:
        picture = pygame.transform.rotozoom(_numeral(mark.text, 2 * pixels, ink), -first, 1)
        picture = pygame.transform.smoothscale(picture, _squashed(picture, mean, spread))
        picture = pygame.transform.rotozoom(picture, -second, 0.5)
    else:
        step = round(first / 15)
        picture = _turned_numeral(mark.text, pixels, ink, step % 24)
        picture = pygame.transform.scale(picture, _squashed(picture, mean, spread))
        picture = pygame.transform.rotate(picture, step * 15 - first - second)
    surface.blit(picture, (round(x - picture.get_width() / 2), round(y - picture.get_height() / 2)))


def _squashed(picture: pygame.Surface, mean: float, spread: float) -> tuple[int, int]:
    width, height = picture.get_size()
    return max(1, round(width * (mean + spread))), max(1, round(height * (mean - spread)))


@lru_cache(maxsize=2048)
def _turned_numeral(text: str, pixels: int, ink: Colour, step: int) -> pygame.Surface:
    return pygame.transform.rotate(_numeral(text, pixels, ink), -15 * step)


@lru_cache(maxsize=512)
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
