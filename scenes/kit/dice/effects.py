"""Short flourishes: a die leaving the felt, a natural 20 and a natural 1."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import ClassVar

import numpy as np
import pygame

from scenes.kit.dice._tracing import lay
from scenes.kit.dice.light import picture_of
from scenes.kit.geometry import Point
from scenes.kit.theme import Colour, mix
from scenes.kit.tween import along, ease, lerp


@dataclass
class Effect(ABC):
    seconds: ClassVar[float]
    beneath_dice: ClassVar[bool] = True
    at: Point
    age: float = field(default=0.0, kw_only=True)

    @property
    def progress(self) -> float:
        return min(1.0, self.age / self.seconds)

    @abstractmethod
    def draw(self, surface: pygame.Surface) -> list[pygame.Rect]: ...


@dataclass
class Departure(Effect):
    """A die glides, shrinking, to its owner, or fades where it lies."""

    seconds = 0.45
    beneath_dice = False
    picture: pygame.Surface
    towards: Point | None

    def draw(self, surface: pygame.Surface) -> list[pygame.Rect]:
        if self.towards is None:
            return [
                _spread(surface, self.picture, self.at, self.picture.get_width(), (1 - self.progress) ** 2)
            ]
        eased = self.progress**2 * (3 - 2 * self.progress)
        x, y = pygame.Vector2(self.at).lerp(self.towards, eased)
        width = self.picture.get_width() * (1 - 0.65 * eased)
        return [_spread(surface, self.picture, (x, y), width, 1 - self.progress**6)]


@dataclass
class Transfer(Effect):
    """A die is carried to another place on the felt."""

    seconds = 0.45
    beneath_dice = False
    id: str
    picture: pygame.Surface
    towards: Point
    zoom: float

    def draw(self, surface: pygame.Surface) -> list[pygame.Rect]:
        eased = ease(self.progress)
        width = self.picture.get_width() * lerp(1, self.zoom, eased)
        return [_spread(surface, self.picture, along(self.at, self.towards, eased), width, 1)]


@dataclass
class Triumph(Effect):
    """Golden rays and sparks."""

    seconds = 0.9
    radius: float

    def draw(self, surface: pygame.Surface) -> list[pygame.Rect]:
        flung, fading = 1 - (1 - self.progress) ** 3, 1 - self.progress**2
        touched = [
            _spread(surface, _glow((255, 206, 84), 14), self.at, self.radius * (2.4 + 4 * flung), fading)
        ]
        rng = Random(20)
        for _ in range(26):
            flight = pygame.Vector2(self.radius * (0.8 + rng.uniform(0.7, 2.3) * flung), 0)
            centre = flight.rotate(rng.uniform(0, 360)) + self.at
            arm = pygame.Vector2(self.radius * rng.uniform(0.1, 0.24) * fading, 0)
            star = [centre + arm.rotate(45 * n) * (0.28 if n % 2 else 1) for n in range(8)]
            touched.append(pygame.draw.polygon(surface, (255, 240, 180), star))
        return [touched[0].unionall(touched[1:])]


@dataclass
class Fumble(Effect):
    """A dull red puff, and cracks that run out from under the die and close again."""

    seconds = 0.85
    radius: float

    def draw(self, surface: pygame.Surface) -> list[pygame.Rect]:
        run, fading = min(1.0, self.progress * 6), 1 - self.progress**3
        touched = [
            _spread(
                surface,
                _glow((132, 18, 14), 0),
                self.at,
                self.radius * (3.4 + 2.4 * self.progress**0.5),
                fading,
            )
        ]
        rng = Random(1)
        for crack in range(11):
            bearing, length = 33 * crack + rng.uniform(-16, 16), self.radius * rng.uniform(1.3, 2.2) * run
            spine = [
                pygame.Vector2(length * n / 6, self.radius * rng.uniform(0, 0.17) * (-1) ** n)
                for n in range(7)
            ]
            for colour, width in (((24, 6, 6), 0.11), (mix((40, 8, 8), (150, 30, 20), fading), 0.025)):
                gaps = [pygame.Vector2(0, self.radius * width * fading * (1 - n / 6)) for n in range(7)]
                left = [point + gap for point, gap in zip(spine, gaps, strict=True)]
                right = [point - gap for point, gap in zip(spine, gaps, strict=True)]
                outline = [point.rotate(bearing) + self.at for point in left + right[::-1]]
                touched.append(pygame.draw.polygon(surface, colour, outline))
        return [touched[0].unionall(touched[1:])]


def _spread(
    surface: pygame.Surface, picture: pygame.Surface, at: Point, width: float, opacity: float
) -> pygame.Rect:
    """The picture's alpha is premultiplied. Fading it this way is many times quicker than `set_alpha`."""
    size = round(width), round(width * picture.get_height() / picture.get_width())
    sized = pygame.transform.smoothscale(picture, size)
    if opacity < 1:
        veil = pygame.Surface(size, pygame.SRCALPHA)
        veil.fill([round(255 * opacity)] * 4)
        sized.blit(veil, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return lay(surface, sized, at)


@cache
def _glow(colour: Colour, rays: int) -> pygame.Surface:
    axis = np.linspace(-1, 1, 256, dtype=np.float32)
    reach, bearing = np.hypot(axis[:, None], axis), np.arctan2(axis[:, None], axis)
    opacity = 1.5 * np.clip(1 - reach, 0, 1) ** 1.3
    channels = np.array(colour, np.float32)[:, None, None] + 0 * reach
    if rays:
        beams = np.cos(bearing * rays / 2) ** 6 * (0.75 + 0.25 * np.cos(bearing * rays / 2 + math.tau / 8))
        opacity *= beams + np.exp(-((reach / 0.48) ** 2))
        channels += 110 * np.clip(0.7 - reach, 0, 1)
    return picture_of(channels, np.clip(opacity, 0, 1)).premul_alpha()
