"""What dice are made of: each style's colours, figure and shine."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scenes.kit.theme import Colour, mix

Field = NDArray[np.floating[Any]]

_CREAM: Colour = (255, 243, 200)
_SOOT: Colour = (28, 16, 12)
_BONE: Colour = (236, 222, 188)
_OAK: Colour = (158, 104, 56)
_STEEL: Colour = (176, 178, 186)


@dataclass(frozen=True, eq=False)
class Material:
    body: Colour
    ink: Colour
    vein: Colour
    figure: Callable[[Field], tuple[Field, Field]]
    """From points in the die's own axes: how much lighter or darker each is, and how much vein shows."""
    gloss: float
    """The strength of the lamp's reflection."""
    mirror: float = 0.0
    """How much the faces reflect the room, as metal does."""
    glow: float = 0.0
    """How much light passes through and leaves by the far side."""
    bevel: float = 0.034

    @cached_property
    def side_ink(self) -> Colour:
        return mix(self.body, self.ink, 0.55)


def contrast(first: Colour, second: Colour) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    dark, light = sorted(_luminance(colour) + 0.05 for colour in (first, second))
    return light / dark


def _luminance(colour: Colour) -> float:
    linear = (((level / 255 + 0.055) / 1.055) ** 2.4 if level > 10 else level / 3294.6 for level in colour)
    return float(sum(part * weight for part, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True)))


def _deepened(colour: Colour, against: Colour, ratio: float) -> Colour:
    while contrast(colour, against) < ratio:
        colour = mix(colour, (0, 0, 0), 0.06)
    return colour


def _inked(colour: Colour) -> tuple[Colour, Colour]:
    """A body and an ink that contrast: pale dice take dark ink, and the rest are deepened to carry cream."""
    return (colour, _SOOT) if contrast(colour, _SOOT) > 7 else (_deepened(colour, _CREAM, 5.6), _CREAM)


def _swirled(points: Field, strength: float, octaves: int) -> Field:
    for octave in range(octaves):
        pitch = 2.6 * 1.9**octave
        waves = np.sin(pitch * (points[[1, 2, 0]] + 0.6 * points[[2, 0, 1]]) + 1.7 * octave + 0.5)
        points = points + strength / pitch * waves
    return points


def _marbling(points: Field) -> tuple[Field, Field]:
    x, y, z = _swirled(1.25 * points, 1.0, 4)
    flow = np.sin(4.5 * x + 3 * y + 2 * z)
    pearl = np.maximum(np.sin(3 * y - 4 * z + 2 * x), 0)
    return 0.2 * flow + 0.05 * np.sin(13 * flow), pearl * (
        0.3 * np.exp(-30 * (flow - 0.35) ** 2) + 0.1 * (flow + 1)
    )


def _inclusions(points: Field) -> tuple[Field, Field]:
    x, y, z = points
    facets = np.tanh(14 * np.sin(5 * x + 3 * y + 1)) + np.tanh(14 * np.sin(5 * y - 4 * z))
    facets += np.tanh(14 * np.sin(5 * z - 3 * x + 2))
    return 0.09 * facets - 0.1, 0.2 * np.maximum(facets / 3, 0) ** 2


def _brushing(points: Field) -> tuple[Field, Field]:
    across = points[0] + 0.7 * points[1] + 0.4 * points[2]
    lines = np.sin(130 * across + 3 * np.sin(47 * across))
    return 0.025 * lines, 0.02 + 0.02 * lines


def _grain(points: Field) -> tuple[Field, Field]:
    x, y, z = _swirled(points, 0.16, 3)
    rings = 42 * np.hypot(x + 0.35 * z + 0.9, y - 0.3 * z + 0.4)
    return 0.07 * np.sin(0.31 * rings) + 0.04 * np.sin(3.3 * rings), 0.5 * np.maximum(np.sin(rings), 0) ** 3


def _ageing(points: Field) -> tuple[Field, Field]:
    x, y, z = _swirled(points, 0.45, 4)
    stain = np.maximum(np.sin(4 * x + 2 * z) * np.sin(3 * y + 1), 0)
    return 0.02 * np.sin(60 * x + 25 * y), 0.3 * stain + 0.3 * stain * np.sin(24 * y + 13 * z) ** 16


def _marble(colour: Colour) -> Material:
    body, ink = _inked(colour)
    vein = mix(colour, (255, 255, 255), 0.45) if ink == _CREAM else mix(colour, (255, 255, 255), 0.9)
    return Material(body, ink, vein, _marbling, gloss=0.7)


def _gem(colour: Colour) -> Material:
    body, ink = _inked(colour)
    return Material(body, ink, (255, 255, 255), _inclusions, gloss=1.0, mirror=0.15, glow=0.9, bevel=0.022)


def _metal(colour: Colour) -> Material:
    body, ink = _inked(mix(colour, _STEEL, 0.28))
    return Material(body, ink, (255, 255, 255), _brushing, gloss=1.0, mirror=0.75, bevel=0.04)


def _wood(colour: Colour) -> Material:
    body, ink = _inked(mix(_OAK, colour, 0.42))
    return Material(body, ink, mix(body, _SOOT, 0.7), _grain, gloss=0.25, bevel=0.045)


def _bone(colour: Colour) -> Material:
    return Material(_BONE, _deepened(colour, _BONE, 5.5), (150, 108, 58), _ageing, gloss=0.25, bevel=0.055)


_STYLES = {"marble": _marble, "gem": _gem, "metal": _metal, "wood": _wood, "bone": _bone}
DICE_STYLES = tuple(_STYLES)


@lru_cache(maxsize=128)
def material(style: str, colour: Colour) -> Material:
    """An unknown style is marble."""
    return _STYLES.get(style, _marble)(colour)
