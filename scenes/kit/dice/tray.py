"""The dice tray: a moulded wooden rail round a lamplit cloth."""

from functools import lru_cache

import numpy as np
import pygame

from scenes.kit.dice.light import picture_of
from scenes.kit.dice.styles import Field
from scenes.kit.theme import Colour

_WOOD = (150, 88, 46)
_GILT = (226, 190, 100)
_NAP_TILE = 256
_ACROSS_RAIL = (0.0, 0.05, 0.14, 0.22, 0.26, 0.3, 0.45, 0.7, 0.88, 0.96, 1.0)
_RAIL_SHADE = (0.5, 0.92, 1.0, 0.9, 0.56, 1.02, 1.06, 0.96, 0.8, 0.56, 0.3)
_RAIL_SLOPE = (0.9, 0.6, 0.0, -0.5, 0.0, 0.6, 0.15, -0.25, -0.9, -1.0, -0.6)


@lru_cache(maxsize=4)
def tray_picture(size: tuple[int, int], rail_pixels: int, cloth_rgb: Colour) -> pygame.Surface:
    """The cloth is `size` less `rail_pixels` on every side. The picture is shared, so do not draw on it."""
    width, height = size
    rail = max(1, min(rail_pixels, (min(size) - 2) // 2))
    rng = np.random.default_rng(7)
    picture = pygame.Surface(size, depth=32)
    cloth = _cloth((max(1, width - 2 * rail), max(1, height - 2 * rail)), rail, cloth_rgb, rng)
    picture.blit(cloth, (rail, rail))
    rails = ((width, 0, 1.0, (0, 0)), (width, 180, -1.0, (0, height - rail)))
    stiles = ((height, 90, 0.7, (0, 0)), (height, 270, -0.7, (width - rail, 0)))
    for length, turn, lamp, corner in rails + stiles:
        plank = _plank(length, rail, lamp, rng, mitred=turn in (90, 270))
        picture.blit(pygame.transform.rotate(plank, turn), corner)
    return picture


def _cloth(size: tuple[int, int], rail: int, colour: Colour, rng: np.random.Generator) -> pygame.Surface:
    """The light changes slowly, so it is worked out small and stretched; the nap is a tile laid over it."""
    x, y = (np.linspace(0, side, side // 6 + 2, dtype=np.float32) for side in size)
    lamp = np.outer(_lamplight(x, rail), _lamplight(y, rail)) * rng.normal(1.14, 0.008, (len(x), len(y)))
    tint = np.array(colour, np.float32)[:, None, None]
    cloth = pygame.transform.smoothscale(picture_of((tint * lamp).astype(np.float32)), size)
    for inset, weight, opacity in ((1.0, 0.055, 120), (1.2, 0.03, 70)):
        _pinstripe(
            cloth, round(min(rail * inset, min(size) / 9 * inset)), max(1, round(rail * weight)), opacity
        )
    fibres = rng.normal(0, 1, (_NAP_TILE, _NAP_TILE))
    fibres = 236 + 4.5 * fibres + 2.5 * (np.roll(fibres, 1, 0) + np.roll(fibres, 1, 1))
    nap = picture_of(np.stack([fibres.astype(np.float32)] * 3))
    for left in range(0, size[0], _NAP_TILE):
        for top in range(0, size[1], _NAP_TILE):
            cloth.blit(nap, (left, top), special_flags=pygame.BLEND_RGB_MULT)
    return cloth


def _lamplight(along: Field, rail: int) -> Field:
    """Brightest in the middle, with the rail's shadow longer on the lamp's side."""
    vignette = 1 - 0.24 * (2 * along / along[-1] - 0.94) ** 2
    near, far = np.exp(-((along / (0.5 * rail)) ** 1.5)), np.exp((along - along[-1]) / (0.25 * rail))
    light: Field = vignette * (1 - 0.72 * near) * (1 - 0.5 * far)
    return light


def _pinstripe(cloth: pygame.Surface, inset: int, weight: int, opacity: int) -> None:
    width, height = (max(0, side - 2 * inset) for side in cloth.get_size())
    upright = max(0, height - 2 * weight)
    lines = [(0, top, width, weight) for top in (0, height - weight)]
    lines += [(left, weight, weight, upright) for left in (0, width - weight)]
    for left, top, across, down in lines:
        line = pygame.Surface((across, down), pygame.SRCALPHA)
        line.fill((*_GILT, opacity))
        cloth.blit(line, (inset + left, inset + top))


def _plank(length: int, rail: int, lamp: float, rng: np.random.Generator, *, mitred: bool) -> pygame.Surface:
    """One side of the rail, its outer edge at the top. `lamp` is how squarely that edge faces the light."""
    along, across = np.arange(length, dtype=np.float32)[:, None], np.arange(rail, dtype=np.float32)
    place = (across + 0.5) / rail
    slope = np.interp(place, _ACROSS_RAIL, _RAIL_SLOPE) * lamp
    shade = (np.interp(place, _ACROSS_RAIL, _RAIL_SHADE) * (1 + 0.26 * slope)).astype(np.float32)
    grain = 0.1 * _streaks(length, rail, 260, 4.0, rng) + 0.055 * _streaks(length, rail, 50, 1.2, rng)
    from_mitre = np.minimum(along, length - 1 - along) - across
    light = shade * (1 + grain) * (1 - 0.22 * (2 * along / length - 1) ** 2)
    light *= 1 - 0.6 * np.clip(1.4 - np.abs(from_mitre), 0, 1)
    varnish = (20 * np.maximum(slope, 0) ** 2).astype(np.float32)
    channels = np.stack([level * light**power for level, power in zip(_WOOD, (1, 1.15, 1.3), strict=True)])
    return picture_of(channels + varnish, np.clip(from_mitre + 1, 0, 1) if mitred else None)


def _streaks(length: int, rail: int, long: float, wide: float, rng: np.random.Generator) -> Field:
    """Noise between -1 and 1, stretched along the plank."""
    cells = rng.uniform(0, 255, (1, int(length / long) + 2, int(rail / wide) + 2)).astype(np.float32)
    stretched = pygame.transform.smoothscale(picture_of(cells.repeat(3, 0)), (length, rail))
    return pygame.surfarray.array_red(stretched).astype(np.float32) / np.float32(127.5) - np.float32(1)
