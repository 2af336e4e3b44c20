"""Turning SVG art into surfaces, and remembering every picture that is costly to make."""

import hashlib
import io
import re
import zlib
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cache, wraps
from pathlib import Path
from time import perf_counter
from typing import ParamSpec
from weakref import WeakValueDictionary

import numpy as np
import pygame
import resvg_py

from assets import read_art
from game.paths import cache_dir
from scenes.kit.theme import BLACK, WHITE, Colour, darker, lighter

P = ParamSpec("P")
_MOST_PIXELS_KEPT = 12_500_000
_MOST_PICTURES_KEPT = 640  # twice what the busiest stage draws in a frame
_MOST_PIXELS_MIXED = 300_000  # larger art seldom comes in more than one or two tints
_WORTH_A_FILE_SECONDS = 0.001
_MOST_FILES_KEPT = 4000


class _Album:
    """Forgets the pictures least lately used, once there are too many, or too many pixels between them."""

    def __init__(self) -> None:
        self._pictures: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._pixels = 0
        self._in_use: WeakValueDictionary[Hashable, pygame.Surface] = (
            WeakValueDictionary()
        )  # though forgotten

    def fetch(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        if key in self._pictures:
            self._pictures.move_to_end(key)
            return self._pictures[key]
        self._pictures[key] = picture = self._in_use.pop(key, None) or make()
        self._pixels += _area(picture)
        while len(self._pictures) > (1 if self._pixels > self._budget() else _MOST_PICTURES_KEPT):
            old_key, old = self._pictures.popitem(last=False)
            self._in_use[old_key] = old
            self._pixels -= _area(old)
        return picture

    @staticmethod
    def _budget() -> int:
        window = pygame.display.get_surface()
        return max(_MOST_PIXELS_KEPT, 5 * _area(window) if window else 0)


_album = _Album()


def _area(picture: pygame.Surface) -> int:
    return picture.get_width() * picture.get_height() + 256


def remembered(make: Callable[P, pygame.Surface]) -> Callable[P, pygame.Surface]:
    """Caches a picture by its arguments. Whoever gets it must not draw on it."""

    @wraps(make)
    def fetch(*args: P.args, **kwargs: P.kwargs) -> pygame.Surface:
        return _album.fetch((make, args, *kwargs.items()), lambda: make(*args, **kwargs))

    return fetch


@cache
def art_size(name: str) -> tuple[float, float]:
    found = re.search(r'viewBox="\S+ \S+ (\S+) (\S+)"', read_art(name))
    if not found:
        raise ValueError(f"{name}.svg has no viewBox")
    return float(found[1]), float(found[2])


@remembered
def art_picture(name: str, width: int, tint: Colour | None = None, grain: float = 0) -> pygame.Surface:
    """In the source, #f0f stands for the tint, #f8f for its highlight and #808 for its shade."""
    across, down = art_size(name)
    if tint and width * width * down / across < _MOST_PIXELS_MIXED:
        picture = _mixed(_kept_raster(name, width, BLACK), _kept_raster(name, width, WHITE), tint)
    else:
        picture = _raster(name, width, tint)
    if grain:
        _roughen(picture, grain)
    return picture


def _raster(name: str, width: int, tint: Colour | None) -> pygame.Surface:
    source = read_art(name)
    if tint:
        for mark, colour in {"#f0f": tint, "#f8f": lighter(tint, 0.45), "#808": darker(tint, 0.5)}.items():
            source = re.sub(f"{mark}\\b", "#{:02x}{:02x}{:02x}".format(*colour), source)
    return svg_picture(source, width)


def svg_picture(source: str, width: int) -> pygame.Surface:
    return _alpha_surface(pygame.image.load(io.BytesIO(_rasterise(source, max(1, width))), "art.png"))


_kept_raster = remembered(_raster)


def _mixed(in_black: pygame.Surface, in_white: pygame.Surface, tint: Colour) -> pygame.Surface:
    """Every pixel lies between the two in proportion to the tint, so two rasters serve for all tints."""
    picture, dye = in_white.copy(), pygame.Surface(in_white.get_size(), pygame.SRCALPHA)
    dye.fill(tint)
    picture.blit(in_black, (0, 0), None, pygame.BLEND_RGB_SUB)
    picture.blit(dye, (0, 0), None, pygame.BLEND_RGB_MULT)
    picture.blit(in_black, (0, 0), None, pygame.BLEND_RGB_ADD)
    return picture


@remembered
def posed_art(
    name: str, width: int, tint: Colour | None, grain: float, flip: bool, angle: float
) -> pygame.Surface:
    return posed(art_picture(name, width, tint, grain), flip, angle)


def posed(picture: pygame.Surface, flip: bool, angle: float) -> pygame.Surface:
    if flip:
        picture = pygame.transform.flip(picture, True, False)
    if angle:
        padded = pygame.Surface((picture.get_width() + 4, picture.get_height() + 4), pygame.SRCALPHA)
        padded.blit(picture, (2, 2))
        picture = pygame.transform.rotozoom(padded, -angle, 1)
    return picture


@remembered
def resized(picture: pygame.Surface, width: int, height: int) -> pygame.Surface:
    return pygame.transform.smoothscale(picture, (width, height))


@remembered
def shadow_of(picture: pygame.Surface, blur: int) -> pygame.Surface:
    """A soft silhouette, two blurs wider on every side."""
    width, height = picture.get_size()
    step = max(1, blur // 2)  # it is blurred anyway, so the work is done this many times smaller
    margin, small = round(2 * blur / step), (max(1, round(width / step)), max(1, round(height / step)))
    shadow = pygame.Surface((small[0] + 2 * margin, small[1] + 2 * margin), pygame.SRCALPHA)
    opacity = pygame.surfarray.pixels_alpha(pygame.transform.scale(picture, small))
    pygame.surfarray.pixels_alpha(shadow)[margin:-margin, margin:-margin] = opacity * np.float32(135 / 255)
    size = width + 4 * blur, height + 4 * blur
    soft = pygame.transform.smoothscale(
        shadow, (max(2, round(size[0] / blur)), max(2, round(size[1] / blur)))
    )
    return pygame.transform.smoothscale(pygame.transform.smoothscale(soft, shadow.get_size()), size)


@remembered
def faded(picture: pygame.Surface, alpha: float) -> pygame.Surface:
    return veiled(picture, round(255 * alpha))


def veiled(picture: pygame.Surface, opacity: int) -> pygame.Surface:
    """A fainter copy. Making and blitting one is several times quicker than a blit with `set_alpha`."""
    copy = pygame.Surface(picture.get_size(), pygame.SRCALPHA)
    copy.fill((255, 255, 255, opacity))
    copy.blit(
        picture if picture.get_masks()[3] else _alpha_surface(picture), (0, 0), None, pygame.BLEND_RGBA_MULT
    )
    return copy


def _alpha_surface(picture: pygame.Surface) -> pygame.Surface:
    """In the pixel order that blits fastest, with or without a window."""
    converted = pygame.Surface(picture.get_size(), pygame.SRCALPHA)
    converted.blit(picture, (0, 0))
    return converted


def _roughen(picture: pygame.Surface, grain: float) -> None:
    speckle = _speckle(grain)
    for x in range(0, picture.get_width(), speckle.get_width()):
        for y in range(0, picture.get_height(), speckle.get_height()):
            picture.blit(speckle, (x, y), special_flags=pygame.BLEND_RGB_MULT)


@remembered
def _speckle(grain: float) -> pygame.Surface:
    levels = 255 * (1 - grain * np.random.default_rng(1).random((256, 256, 1)))
    return _alpha_surface(pygame.surfarray.make_surface(levels.repeat(3, axis=2).astype(np.uint8)))


def _rasterise(source: str, width: int) -> bytes:
    """Slow pictures are also kept on disk, if the disk will have them."""
    path = cache_dir() / "art" / f"{hashlib.sha256(source.encode()).hexdigest()[:24]}-{width}.png"
    with suppress(OSError):
        if path.is_file() and (kept := path.read_bytes()) == _sealed(path, kept[:-4]):
            return kept[:-4]
    began = perf_counter()
    png = bytes(resvg_py.svg_to_bytes(svg_string=source, width=width, skip_system_fonts=True))
    if perf_counter() - began > _WORTH_A_FILE_SECONDS:
        with suppress(OSError):
            _keep(path, png)
    return png


def _sealed(path: Path, png: bytes) -> bytes:
    """The checksum covers the name too, so that a sound picture in the wrong place fails it."""
    return png + zlib.crc32(png, zlib.crc32(path.name.encode())).to_bytes(4)


def _keep(path: Path, png: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    _discard(path)
    path.write_bytes(_sealed(path, png))
    _thin_out(path.parent)


@cache
def _thin_out(folder: Path) -> None:
    """Once in each process, since it must look at every file."""
    if len(files := list(folder.iterdir())) > _MOST_FILES_KEPT:
        for old in sorted(files, key=lambda file: -file.lstat().st_mtime)[_MOST_FILES_KEPT * 3 // 4 :]:
            _discard(old)


def _discard(path: Path) -> None:
    with suppress(OSError):
        (path.rmdir if path.is_dir() else path.unlink)()
