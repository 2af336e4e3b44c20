"""Fitting words into a space, in real pixels: shrink first, and only then shorten."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from scenes.kit.fonts import Face, font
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
    if face is Face.TITLE and not all(ord(char) < 0x180 or char in "–—‘’“”…−" for char in text):
        face = Face.BOLD  # the title face has Latin letters only
    pixels = max(least, min(pixels, int(height / 1.1)))
    while True:
        lines = wrap(text, face, pixels, width) if wraps else (text,)
        room = max(1, min(len(lines), int((height + pixels * 0.15) / (pixels * LEADING))))
        if len(lines) <= room and all(width_of(line, face, pixels) <= width for line in lines):
            return Fitted(lines, face, pixels, False)
        if pixels == least:
            last = _shorten(" ".join(lines[room - 1 :]), face, pixels, width)
            return Fitted((*lines[: room - 1], last), face, pixels, True)
        pixels = max(least, pixels - max(1, pixels // 14))


@lru_cache(maxsize=2048)
def wrap(text: str, face: Face, pixels: int, width: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width_of(f"{line} {word}", face, pixels) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while len(line) > 1 and width_of(line, face, pixels) > width:
                cut = max(1, _letters_within(line, face, pixels, width))
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=8192)
def width_of(text: str, face: Face, pixels: int) -> int:
    return font(face, pixels).size(text)[0]


@remembered
def lettering(text: str, face: Face, pixels: int, colour: Colour) -> pygame.Surface:
    if not width_of(text, face, pixels):
        return pygame.Surface((1, 1), pygame.SRCALPHA)
    return font(face, pixels).render(text, True, colour)


def _shorten(text: str, face: Face, pixels: int, width: int) -> str:
    room = width - width_of(ELLIPSIS, face, pixels)
    return text[: _letters_within(text, face, pixels, room)].rstrip() + ELLIPSIS


def _letters_within(text: str, face: Face, pixels: int, width: int) -> int:
    return next((n for n in range(len(text)) if width_of(text[: n + 1], face, pixels) > width), len(text))
