"""Fitting words into a space, in real pixels: shrink, then write money tighter, and only then shorten.

What our own faces lack goes to `fallback`, which is imported only then, so that it costs a launch nothing.
"""

import unicodedata
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import pygame

from rules.money import tighter
from scenes.kit.fonts import Face, covers, font
from scenes.kit.pictures import remembered
from scenes.kit.theme import Colour

LEADING = 1.24
ELLIPSIS = "…"


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    face: Face
    pixels: int
    shortened: bool


@lru_cache(maxsize=4096)
def fit(text: str, face: Face, pixels: int, least: int, width: int, height: int, wraps: bool) -> Fitted:
    face = _face_for(text, face)
    largest = pixels = max(least, min(pixels, int(height / 1.1)))
    while True:
        lines = wrap(text, face, pixels, width) if wraps else (text,)
        room = max(1, min(len(lines), int((height + pixels * 0.15) / (pixels * LEADING))))
        if len(lines) <= room and all(width_of(line, face, pixels) <= width for line in lines):
            return Fitted(lines, face, pixels, False)
        if pixels == least:
            for form in tighter(text):
                if not (fitted := fit(form, face, largest, least, width, height, wraps)).shortened:
                    return fitted
            last = _shorten(" ".join(lines[room - 1 :]), face, pixels, width)
            return Fitted((*lines[: room - 1], last), face, pixels, True)
        pixels = max(least, pixels - max(1, pixels // 14))


@lru_cache(maxsize=2048)
def wrap(text: str, face: Face, pixels: int, width: int) -> tuple[str, ...]:
    face = _face_for(text, face)
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width_of(f"{line} {word}", face, pixels) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while width_of(line, face, pixels) > width and len(letters := _graphemes(line)) > 1:
                cut = max(len(letters[0]), _letters_within(line, face, pixels, width))
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=8192)
def width_of(text: str, face: Face, pixels: int) -> int:
    face = _face_for(text, face)
    if covers(face, text):
        return font(face, pixels).size(text)[0]
    from scenes.kit.fallback import line

    return line.width_of(text, face, pixels)


def carets(text: str, face: Face, pixels: int) -> list[int]:
    """How far along the line a cursor stands before each character, and after the last."""
    face = _face_for(text, face)
    if covers(face, text):
        return [width_of(text[:n], face, pixels) for n in range(len(text) + 1)]
    from scenes.kit.fallback import line

    return line.carets(text, face, pixels)


def initial(name: str) -> str:
    return next((letter for letter in _graphemes(name) if width_of(letter, Face.BOLD, 20)), "").upper()


@remembered
def lettering(text: str, face: Face, pixels: int, colour: Colour) -> pygame.Surface:
    if not width_of(text, face, pixels):
        return pygame.Surface((1, 1), pygame.SRCALPHA)
    face = _face_for(text, face)
    if covers(face, text):
        return font(face, pixels).render(text, True, colour)
    from scenes.kit.fallback import line

    return line.lettering(text, face, pixels, colour)


def silhouette(text: str, face: Face, pixels: int, colour: Colour) -> pygame.Surface:
    """Lettering for a shadow, in which even emoji are of one colour."""
    picture = lettering(text, face, pixels, colour)
    return picture if covers(face, text) else _flattened(picture, colour)


@lru_cache(maxsize=4096)
def rise(text: str, face: Face, pixels: int) -> int:
    """From the baseline to the top of the lettering."""
    face = _face_for(text, face)
    if covers(face, text):
        return font(face, pixels).get_ascent()
    from scenes.kit.fallback import line

    return line.rise(face, pixels)


@remembered
def _flattened(picture: pygame.Surface, colour: Colour) -> pygame.Surface:
    flat = picture.copy()
    pygame.surfarray.pixels3d(flat)[...] = colour
    return flat


def _face_for(text: str, face: Face) -> Face:
    """The title face has Latin letters only."""
    if face is not Face.TITLE or text.isascii():
        return face
    latin = all(ord(char) < 0x180 or char in "–—‘’“”…−" for char in text)
    return face if latin and covers(face, text) else Face.BOLD


def _graphemes(text: str) -> list[str]:
    if covers(Face.BODY, text) and not any(map(unicodedata.combining, text)):
        return list(text)
    from scenes.kit.fallback.scripts import graphemes

    return graphemes(text)


def _shorten(text: str, face: Face, pixels: int, width: int) -> str:
    room = width - width_of(ELLIPSIS, face, pixels)
    return text[: _letters_within(text, face, pixels, room)].rstrip() + ELLIPSIS


def _letters_within(text: str, face: Face, pixels: int, width: int) -> int:
    """How many characters fit, in whole graphemes."""
    cuts = pairwise(accumulate(map(len, _graphemes(text)), initial=0))
    return next((cut for cut, end in cuts if width_of(text[:end], face, pixels) > width), len(text))
