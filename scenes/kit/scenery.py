"""The backdrops that fill the window behind everything else."""

from enum import Enum, auto
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from scenes.kit.pictures import remembered

_Field = NDArray[np.floating[Any]]


class Scenery(Enum):
    TAVERN = auto()
    FAIRGROUND = auto()
    NIGHT = auto()


@remembered
def backdrop(scenery: Scenery, size: tuple[int, int]) -> pygame.Surface:
    """Painted short and then stretched, since planks and canvas both run down the screen."""
    width, height = size[0], max(2, min(size[1] // 4, 270))
    across = np.linspace(0, 1, width, dtype=np.float32)[:, None]
    down = np.linspace(0, 1, height, dtype=np.float32)[None, :]
    paint = _canvas if scenery is Scenery.FAIRGROUND else _planks
    colours, shade = paint(across * size[0] / size[1], (width, height))
    if scenery is Scenery.NIGHT:
        colours = np.array((34, 36, 52), dtype=np.float32)
    lamp = 0.36 + 0.8 * np.exp(-(((across - 0.4) / 0.48) ** 2) - ((down - 0.36) / 0.55) ** 2)
    small = pygame.Surface((width, height), depth=32)
    pygame.surfarray.blit_array(small, np.clip(colours * (shade * lamp)[..., None], 0, 255).astype(np.uint8))
    return pygame.transform.smoothscale(small, size)


def _planks(across: _Field, size: tuple[int, int]) -> tuple[_Field, _Field]:
    plank, within = np.divmod(across * 8.5, 1)
    tone = np.random.default_rng(3).uniform(0.86, 1.1, 200)[plank.astype(int) % 200]
    grain = 0.5 + 0.42 * _noise(size, 90, 4) + 0.34 * _noise(size, 420, 9) + 0.16 * _noise(size, 900, 40)
    seam = np.clip(np.minimum(within, 1 - within) / 0.022, 0.3, 1) + 0.14 * (abs(within - 0.035) < 0.008)
    return np.array((98, 60, 33), dtype=np.float32), (tone * grain * seam).astype(np.float32)


def _canvas(across: _Field, size: tuple[int, int]) -> tuple[_Field, _Field]:
    stripe, within = np.divmod(across * 9, 1)
    colours = np.where(stripe[..., None] % 2, (112, 30, 32), (132, 104, 76)).astype(np.float32)
    folds = (
        0.62
        + 0.26 * np.sin(within * np.pi) ** 0.6
        + 0.16 * _noise(size, 50, 3)
        + 0.06 * _noise(size, 900, 200)
    )
    return colours, folds.astype(np.float32)


def _noise(size: tuple[int, int], columns: int, rows: int) -> _Field:
    coarse = pygame.Surface((columns, rows), depth=32)
    pygame.surfarray.pixels_red(coarse)[...] = np.random.default_rng(columns).integers(
        0, 256, (columns, rows)
    )
    return pygame.surfarray.array_red(pygame.transform.smoothscale(coarse, size)).astype(np.float32) / 255
