"""The upright number beside a die, for reading from across the room."""

from functools import lru_cache

import numpy as np
import pygame

from scenes.kit.dice.light import picture_of
from scenes.kit.fonts import Face, font

_GOLD = ((255, 230, 150), (176, 122, 34))
_PEWTER = ((170, 166, 160), (92, 88, 84))
_LACQUER = ((66, 46, 32), (22, 14, 10))
_PARCHMENT = ((252, 242, 214), (222, 200, 156))
_MARGIN = 1.3
_SMOOTHING = 3


@lru_cache(maxsize=128)
def badge(face: int, radius: int, *, dropped: bool, typed: bool, text: str = "") -> pygame.Surface:
    """A gold-rimmed disc. A typed number is on parchment with a pencil; a dropped one is struck."""
    picture = _blank(radius, dropped, typed).copy()
    ink = (40, 24, 14) if typed else (196, 188, 176) if dropped else (255, 246, 222)
    text = text or str(face)
    digits = font(Face.BOLD, round(radius * min(1.2, 2.8 / len(text)))).render(text, True, ink)
    digits = digits.subsurface(digits.get_bounding_rect())
    picture.blit(digits, digits.get_rect(center=picture.get_rect().center))
    if dropped or typed:
        picture.blit(_annotations(picture.get_width(), radius, dropped, typed), (0, 0))
    return picture


@lru_cache(maxsize=16)
def _blank(radius: int, dropped: bool, typed: bool) -> pygame.Surface:
    half = round(radius * _MARGIN)
    axis = (np.arange(2 * half, dtype=np.float32) + 0.5 - half) / radius
    x, y = np.meshgrid(axis, axis, indexing="ij")
    power = 4 if typed else 2
    reach, shadow = ((abs(x - shift) ** power + abs(y - shift) ** power) ** (1 / power) for shift in (0, 0.1))
    reach *= 1.06 if typed else 1
    fall = np.clip(0.5 + 0.2 * x + 0.45 * y, 0, 1)
    rim, field = (
        np.stack([top + (bottom - top) * fall for top, bottom in zip(*ends, strict=True)])
        for ends in (_PEWTER if dropped else _GOLD, _PARCHMENT if typed else _LACQUER)
    )
    rim *= 1.05 - 28 * (reach - 0.92) ** 2
    field *= 1 - 0.3 * np.clip(reach / 0.84, 0, 1) ** 10
    inner, cover = (np.clip((edge - reach) * radius + 0.5, 0, 1) for edge in (0.84, 1.0))
    opacity = np.maximum(cover, 0.5 * np.clip((1.16 - shadow) / 0.3, 0, 1))
    return picture_of((rim + (field - rim) * inner) * cover, opacity)


def _annotations(size: int, radius: int, dropped: bool, typed: bool) -> pygame.Surface:
    sheet = pygame.Surface((size * _SMOOTHING,) * 2, pygame.SRCALPHA)

    def stroke(
        colour: tuple[int, int, int], middle: float, start: float, end: float, widths: tuple[float, float]
    ) -> None:
        """A bar along a rising diagonal, `middle` radii below and right of the centre."""
        corners = ((start, -widths[0]), (end, -widths[1]), (end, widths[1]), (start, widths[0]))
        step, half = radius * _SMOOTHING * 0.707, size * _SMOOTHING / 2
        points = [
            (half + step * (middle + off + on), half + step * (middle + off - on)) for on, off in corners
        ]
        pygame.draw.polygon(sheet, colour, points)

    if dropped:
        stroke((236, 84, 70), 0, -1.05, 1.05, (0.055, 0.055))
    if typed:
        stroke((30, 18, 10), 1.12, -0.25, 0.6, (0.2, 0.2))
        stroke((30, 18, 10), 1.12, -0.72, -0.25, (0, 0.2))
        stroke((226, 96, 60), 1.12, -0.2, 0.53, (0.13, 0.13))
        stroke((250, 226, 180), 1.12, -0.46, -0.22, (0.04, 0.13))
    return pygame.transform.smoothscale(sheet, (size, size))
