"""The leather cups that keep dice secret. Nothing here is told what lies under them, or how many."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from scenes.kit.dice import shaking
from scenes.kit.dice.layout import Disc, View, place_for
from scenes.kit.dice.light import blurred, lit, picture_of
from scenes.kit.dice.shaking import Stance
from scenes.kit.dice.styles import Field, material
from scenes.kit.geometry import Point
from scenes.kit.pictures import remembered, veiled
from scenes.kit.theme import Colour
from scenes.kit.tween import ease_out

CUP_SECONDS = shaking.SHAKEN_SECONDS
CUP_SHAPE = 1.66, 1.84  # the room that a cup needs, across and down, in half-widths of its picture
COVERED = 0.13, 0.75  # the disc that it hides: how far below its middle, and the radius

_LEATHER = np.array((112, 64, 36), np.float32)[:, None, None]
_THREAD = np.array((236, 204, 140), np.float32)[:, None, None]
_BRASS = np.array((206, 158, 62), np.float32)[:, None, None]
_BASE, _MOUTH = 0.6, 0.79  # radii, in half-widths of the picture
_TOP, _HEIGHT, _SQUASH = -0.52, 0.92, 0.62
_FOOT = _TOP + _HEIGHT


class Standing(NamedTuple):
    """A cup to be drawn."""

    picture: pygame.Surface
    at: Point
    radius: float
    stance: Stance
    opacity: float = 1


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
        return self.draw_held(surface, view, {shaken: shaking.shaken(seconds, 0)} if shaken else {})

    def draw_held(
        self, surface: pygame.Surface, view: View, stances: Mapping[Colour, Stance]
    ) -> list[pygame.Rect]:
        radius = cup_radius(view)
        cups = [
            Standing(
                cup_picture(colour, radius),
                self.disc(colour, view)[:2],
                radius,
                stances.get(colour, Stance()),
            )
            for colour in self._down
        ]
        return draw_standing(surface, cups)


def cup_radius(view: View) -> int:
    rect = view.rect
    return max(
        4, round(min(104 * view.scale, 0.36 * min(rect.size), math.sqrt(rect.width * rect.height / 56)))
    )


def draw_cup(
    surface: pygame.Surface, colour: Colour, at: Point, radius: int, lift: float, swing: float
) -> list[pygame.Rect]:
    """`lift` runs from 0, on the cloth, to 1; a lifted cup is swung from -1 to 1."""
    return draw_standing(
        surface, [Standing(cup_picture(colour, radius), at, radius, shaking.held(lift, swing))]
    )


def draw_standing(surface: pygame.Surface, cups: Iterable[Standing]) -> list[pygame.Rect]:
    """Far ones first, and those in the air over those on the cloth."""
    cups = sorted(cups, key=lambda cup: (cup.stance.height > 0, cup.at[1]))
    return [rect for draw in (_draw_cloth, _draw_body) for cup in cups for rect in draw(surface, cup)]


def _draw_cloth(surface: pygame.Surface, cup: Standing) -> list[pygame.Rect]:
    """Its shadow, and the ring of dust from a slam."""
    _, (x, y), radius, (across, height, _, jolt), opacity = cup
    x, y = x + across * radius, y + _FOOT * radius
    fall = radius * (0.1 + 0.22 * height)
    shadow = _resized(_shadow(), round(2.15 * radius), round(1.5 * radius))
    touched = [_blit(surface, shadow, (x + fall, y + 0.6 * fall), opacity * (1 - 0.4 * min(height, 1)))]
    if jolt:
        width = radius * (1.8 + 1.1 * ease_out(jolt))
        dust = pygame.transform.scale(_dust(), (round(width), round(0.7 * width)))
        touched.append(_blit(surface, dust, (x, y), (1 - jolt) ** 1.5))
    return touched


def _draw_body(surface: pygame.Surface, cup: Standing) -> list[pygame.Rect]:
    picture, (x, y), radius, (across, height, tilt, jolt), opacity = cup
    width = 2 * radius * (1 + 0.13 * height)
    squash = 0.11 * (1 - jolt) ** 3 if jolt else 0
    if squash or not tilt:
        picture = _resized(picture, round(width * (1 + squash / 2)), round(width * (1 - squash)))
    else:
        picture = _tipped(picture, 2 * round(tilt / 2), round(50 * width / picture.get_width()) / 50)
    return [
        _blit(surface, picture, (x + across * radius, y + radius * (0.9 * squash - 0.5 * height)), opacity)
    ]


def _blit(surface: pygame.Surface, picture: pygame.Surface, at: Point, opacity: float) -> pygame.Rect:
    picture = veiled(picture, round(255 * opacity)) if opacity < 1 else picture
    return surface.blit(picture, picture.get_rect(center=(round(at[0]), round(at[1]))))


@remembered
def _tipped(picture: pygame.Surface, tilt: int, zoom: float) -> pygame.Surface:
    """A shake comes back to the same few angles again and again."""
    return pygame.transform.rotozoom(picture, -tilt, zoom)


@remembered
def _resized(picture: pygame.Surface, width: int, height: int) -> pygame.Surface:
    return pygame.transform.smoothscale(picture, (width, height))


@cache
def _shadow() -> pygame.Surface:
    depth = np.clip((1 - _from_middle()) / 0.4, 0, 1)
    return picture_of(np.zeros((3, *depth.shape), np.float32), 0.62 * depth * depth * (3 - 2 * depth))


@cache
def _dust() -> pygame.Surface:
    out = _from_middle()
    specks = np.random.default_rng(5).normal(0, 1.5, out.shape).astype(np.float32)
    motes = np.clip(0.8 + blurred(blurred(specks, 1), 2), 0, 1.4)
    return picture_of(_THREAD + 20 + 0 * out, 0.6 * motes * np.exp(-(((out - 0.84) / 0.07) ** 2)))


def _from_middle() -> Field:
    axis = np.linspace(-1, 1, 256, dtype=np.float32)
    distances: Field = np.hypot(axis[:, None], axis)
    return distances


@lru_cache(maxsize=16)
def cup_picture(colour: Colour, radius: int, crest: pygame.Surface | None = None) -> pygame.Surface:
    """An upturned cup with a brass lip, a stitched band in its owner's colour, and their crest on top."""
    plain, band, cover = _traced(max(2 * radius, min(4 * radius, 360)))
    picture = picture_of(plain + band * np.array(colour, np.float32)[:, None, None] / 255, cover)
    if crest:
        half = picture.get_width() / 2
        width = 1.56 * _BASE * half
        crest = pygame.transform.smoothscale(crest, (round(width), round(width * _SQUASH * 1.06)))
        picture.blit(crest, crest.get_rect(center=(round(half), round(half * (1 + _TOP)))))
    return pygame.transform.smoothscale(picture, (2 * radius, 2 * radius))


@lru_cache(maxsize=2)
def _traced(size: int) -> tuple[Field, Field, Field]:
    """The cup with a black band, what a white band would add, and its outline."""
    axis = np.linspace(-1, 1, size, dtype=np.float32)
    x, y = np.meshgrid(axis, axis, indexing="ij")
    depth = _depth_down_side(x, y)
    girth = _BASE + (_MOUTH - _BASE) * depth
    across = np.clip(x / girth, -1, 1)
    from_middle = np.hypot(x, (y - _TOP) / _SQUASH) / _BASE
    on_base = from_middle < 1
    solid = on_base | ((depth > 0.002) & (depth < 0.998) & (abs(x) < girth))

    hide = np.where(on_base, _LEATHER * (1 - 0.45 * np.exp(-(((from_middle - 0.93) / 0.03) ** 2))), _LEATHER)
    seams = sum(np.exp(-(((depth - seam) / 0.014) ** 2)) for seam in (0.3, 0.66, 0.875))
    pores = blurred(np.random.default_rng(3).normal(0, 0.16, x.shape).astype(np.float32), 1)
    wear = (1 + pores) * (1 - 0.6 * seams)
    stitches = (abs(abs(depth - 0.48) - 0.24) < 0.013) & (np.sin(30 * np.arcsin(across)) > -0.3)
    stitches |= (abs(from_middle - 0.84) < 0.02) & (np.sin(30 * np.arctan2(x, (y - _TOP) / _SQUASH)) > -0.3)
    lip, band = depth > 0.88, abs(depth - 0.48) < 0.18
    hide = np.where(stitches, _THREAD, np.where(lip, _BRASS, hide * wear * ~band))

    front = np.sqrt(1 - across**2)
    roll = np.clip(1 - depth / 0.08, 0, 1) + np.where(lip, (0.95 - depth) * 11, 0)
    side = np.stack((across, front * (0.05 - 0.7 * roll), front + 0.1))
    facing = np.where(on_base, np.stack((0.5 * x, 0.5 * (y - _TOP) - 0.2, np.ones_like(x))), side)
    facing = (facing / np.linalg.norm(facing, axis=0)).reshape(3, -1).astype(np.float32)
    cover = blurred(solid.astype(np.float32), 1)
    contour = 0.35 + 0.65 * blurred(cover, max(1, size // 160)) ** 3
    leather = material("wood", (0, 0, 0))
    plain, white = (
        lit(each.reshape(3, -1).astype(np.float32), facing, facing, leather).reshape(3, size, size) * contour
        for each in (hide, hide + 200 * band * wear)
    )
    return plain, (white - plain) * 255 / 200, cover


def _depth_down_side(x: Field, y: Field) -> Field:
    """Which hoop of the cup's near side passes through each pixel, from 0 at the base to 1 at the lip."""
    depth = np.full_like(x, 0.5)
    for halving in range(2, 12):
        girth = _BASE + (_MOUTH - _BASE) * depth
        hoop = _TOP + _HEIGHT * depth + _SQUASH * np.sqrt(np.maximum(girth**2 - x**2, 0))
        depth += np.sign(y - hoop) * 0.5**halving
    return depth
