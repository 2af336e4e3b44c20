"""The leather cups that keep dice secret. Nothing here is told what lies under them, or how many."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
import pygame

from game.window.sounds import SHAKE_SECONDS
from scenes.kit.dice.layout import Disc, View, place_for
from scenes.kit.dice.light import blurred, lit, picture_of
from scenes.kit.dice.moving import draw_shadow
from scenes.kit.dice.styles import Field, material
from scenes.kit.geometry import Point
from scenes.kit.theme import Colour

CUP_SECONDS = SHAKE_SECONDS + 0.2

_LEATHER = np.array((112, 64, 36), np.float32)[:, None, None]
_THREAD = np.array((236, 204, 140), np.float32)[:, None, None]
_BRASS = np.array((206, 158, 62), np.float32)[:, None, None]
_BASE, _MOUTH = 0.5, 0.68  # radii, in half-widths of the picture
_TOP, _HEIGHT, _SQUASH = -0.62, 1.16, 0.5


class Cups:
    """One cup for each colour. A cup remembers its place while its dice are being looked at."""

    def __init__(self) -> None:
        self._down: list[Colour] = []
        self._places: dict[Colour, Point] = {}

    def arrange(self, colours: Iterable[Colour], view: View, dice: Sequence[Disc]) -> None:
        """Set down exactly these cups, each as near as it can be to where it last was."""
        self._down = sorted(dict.fromkeys(colours), key=lambda colour: colour not in self._down)
        taken, rect = list(dice), view.rect
        for colour in self._down:
            x, y = place_for(rect, cup_radius(view), taken, self.disc(colour, view)[:2])
            self._places[colour] = (x - rect.x) / rect.width, (y - rect.y) / rect.height
            taken.append(Disc(x, y, cup_radius(view)))

    def lift_all_but(self, colours: set[Colour]) -> None:
        self._down = [colour for colour in self._down if colour in colours]

    def disc(self, colour: Colour, view: View) -> Disc:
        across, down = self._places.get(colour, (0.5, 0.5))
        rect = view.rect
        return Disc(rect.x + across * rect.width, rect.y + down * rect.height, cup_radius(view))

    def discs(self, view: View) -> list[Disc]:
        return [self.disc(colour, view) for colour in self._down]

    def draw(
        self, surface: pygame.Surface, view: View, shaken: Colour | None, seconds: float
    ) -> list[pygame.Rect]:
        """The cup of colour `shaken` is `seconds` into its shake."""
        touched = []
        for colour in sorted(self._down, key=lambda colour: colour == shaken):
            vigour = min(seconds / 0.1, (SHAKE_SECONDS - seconds) / 0.1, 1) if colour == shaken else 0
            swing = math.sin(seconds * math.pi / 0.13)
            touched += draw_cup(
                surface, colour, self.disc(colour, view)[:2], cup_radius(view), max(vigour, 0), swing
            )
        return touched


def cup_radius(view: View) -> int:
    rect = view.rect
    return max(
        4, round(min(104 * view.scale, 0.36 * min(rect.size), math.sqrt(rect.width * rect.height / 56)))
    )


def draw_cup(
    surface: pygame.Surface, colour: Colour, at: Point, radius: int, lift: float, swing: float
) -> list[pygame.Rect]:
    """`lift` runs from 0, on the cloth, to 1; a lifted cup is swung from -1 to 1."""
    x, y = at[0] + 0.3 * radius * lift * swing, at[1]
    picture = _cup_picture(colour, radius)
    if lift:
        picture = pygame.transform.rotozoom(picture, -14 * lift * swing, 1)
    shadow = draw_shadow(surface, x, y + 0.12 * radius, 0.9 * radius, radius * (0.6 + 0.5 * lift))
    return [
        shadow,
        surface.blit(picture, picture.get_rect(center=(round(x), round(y - 0.25 * radius * lift)))),
    ]


@lru_cache(maxsize=16)
def _cup_picture(colour: Colour, radius: int) -> pygame.Surface:
    """An upturned cup with a brass lip and a stitched band in its owner's colour."""
    size = max(2 * radius, min(4 * radius, 320))
    axis = np.linspace(-1, 1, size, dtype=np.float32)
    x, y = np.meshgrid(axis, axis, indexing="ij")
    depth = _depth_down_side(x, y)
    girth = _BASE + (_MOUTH - _BASE) * depth
    across = np.clip(x / girth, -1, 1)
    from_middle = np.hypot(x, (y - _TOP) / _SQUASH) / _BASE
    on_base = from_middle < 1
    solid = on_base | ((depth > 0.002) & (depth < 0.998) & (abs(x) < girth))

    hide = np.where(abs(depth - 0.5) < 0.13, np.array(colour, np.float32)[:, None, None], _LEATHER)
    hide = np.where(on_base, _LEATHER * (1 - 0.45 * np.exp(-(((from_middle - 0.84) / 0.05) ** 2))), hide)
    seams = sum(np.exp(-(((depth - seam) / 0.014) ** 2)) for seam in (0.37, 0.63, 0.895))
    pores = blurred(np.random.default_rng(3).normal(0, 0.16, x.shape).astype(np.float32), 1)
    hide = hide * (1 + pores) * (1 - 0.6 * seams)
    stitches = (abs(abs(depth - 0.5) - 0.18) < 0.011) & (np.sin(30 * np.arcsin(across)) > -0.3)
    stitches |= (abs(from_middle - 0.7) < 0.025) & (np.sin(22 * np.arctan2(x, (y - _TOP) / _SQUASH)) > -0.3)
    hide = np.where(stitches, _THREAD, np.where(depth > 0.9, _BRASS, hide))

    front = np.sqrt(1 - across**2)
    roll = np.clip(1 - depth / 0.06, 0, 1) + np.where(depth > 0.9, (0.96 - depth) * 12, 0)
    side = np.stack((across, front * (0.12 - 0.7 * roll), front + 0.1))
    facing = np.where(on_base, np.stack((0.5 * x, 0.5 * (y - _TOP) - 0.2, np.ones_like(x))), side)
    facing = (facing / np.linalg.norm(facing, axis=0)).reshape(3, -1).astype(np.float32)
    seen = lit(hide.reshape(3, -1).astype(np.float32), facing, facing, material("wood", colour))
    picture = picture_of(seen.reshape(3, size, size), blurred(solid.astype(np.float32), 1))
    return pygame.transform.smoothscale(picture, (2 * radius, 2 * radius))


def _depth_down_side(x: Field, y: Field) -> Field:
    """Which hoop of the cup's near side passes through each pixel, from 0 at the base to 1 at the lip."""
    depth = np.full_like(x, 0.5)
    for halving in range(2, 12):
        girth = _BASE + (_MOUTH - _BASE) * depth
        hoop = _TOP + _HEIGHT * depth + _SQUASH * np.sqrt(np.maximum(girth**2 - x**2, 0))
        depth += np.sign(y - hoop) * 0.5**halving
    return depth
