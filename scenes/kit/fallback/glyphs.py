"""Shaping and painting a run of text in one installed font, with HarfBuzz."""

import io
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import pygame
import uharfbuzz as hb
from PIL import Image

from scenes.kit.fallback.installed import fonts_for
from scenes.kit.theme import Colour


class _Glyph(NamedTuple):
    """Lengths are in the font's units, with y upwards."""

    id: int
    letter: int  # its index in the text
    x: int
    y: int
    advance: int
    ink: hb.GlyphExtents


@dataclass(frozen=True)
class Shaped:
    """Serves every size, since nothing is hinted."""

    font: hb.Font
    glyphs: tuple[_Glyph, ...]
    span: int
    em: int

    def width(self, pixels: int) -> int:
        return ceil(self.span * pixels / self.em)

    def width_before(self, letter: int, pixels: int) -> int:
        advance = sum(glyph.advance for glyph in self.glyphs if glyph.letter < letter)
        return ceil(advance * pixels / self.em)

    def paint(self, surface: pygame.Surface, x: int, baseline: int, pixels: int, colour: Colour) -> None:
        scale = pixels / self.em
        for glyph in self.glyphs:
            left = x + (glyph.x + glyph.ink.x_bearing) * scale
            top = baseline - (glyph.y + glyph.ink.y_bearing) * scale
            size = ceil(glyph.ink.width * scale), ceil(-glyph.ink.height * scale)
            if min(size) <= 0:
                continue
            if png := self.font.get_glyph_color_png(glyph.id).data:
                with suppress(OSError):  # a damaged font
                    picture = Image.open(io.BytesIO(png)).convert("RGBA")
                    surface.blit(_surface(picture.resize(size, Image.Resampling.LANCZOS)), (left, top))
            else:
                surface.blit(
                    self._outline(glyph, scale, size, (left % 1, top % 1), colour), (left // 1, top // 1)
                )

    def _outline(
        self, glyph: _Glyph, scale: float, size: tuple[int, int], nudge: tuple[float, float], colour: Colour
    ) -> pygame.Surface:
        size = size[0] + 1, size[1] + 1
        origin = nudge[0] - glyph.ink.x_bearing * scale, nudge[1] + glyph.ink.y_bearing * scale
        painter = hb.RasterPaint()
        painter.transform = (scale, 0, 0, -scale, *origin)
        painter.extents = hb.RasterExtents(0, 0, *size, 0)
        painter.foreground = hb.Color(*colour, 255)
        painter.paint_glyph(self.font, glyph.id)
        return _surface(Image.frombytes("RGBA", size, painter.render().buffer, "raw", "BGRa"))


@lru_cache(maxsize=4096)
def shaped(text: str, script: str, leftwards: bool, bold: bool) -> Shaped | None:
    """In the best font that has all of it."""
    for font in fonts_for(text, script, bold):
        if font.get_nominal_glyph(ord(text[0])) and (run := _shape(font, text, leftwards)):
            return run
    return None


def _shape(font: hb.Font, text: str, leftwards: bool) -> Shaped | None:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(char) for char in text])
    buffer.direction = "rtl" if leftwards else "ltr"
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    glyphs, pen = [], 0
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        ink = font.get_glyph_extents(info.codepoint) or hb.GlyphExtents(0, 0, 0, 0)
        x = pen + place.x_offset
        glyphs.append(_Glyph(info.codepoint, info.cluster, x, place.y_offset, place.x_advance, ink))
        pen += place.x_advance
    blank = not any(glyph.ink.width for glyph in glyphs)  # as in a font whose outlines HarfBuzz cannot read
    if not all(glyph.id for glyph in glyphs) or (blank and not text.isspace()):
        return None
    left = min(0, *(glyph.x + glyph.ink.x_bearing for glyph in glyphs))
    right = max(pen, *(glyph.x + glyph.ink.x_bearing + glyph.ink.width for glyph in glyphs))
    return Shaped(
        font, tuple(glyph._replace(x=glyph.x - left) for glyph in glyphs), right - left, font.face.upem
    )


def _surface(picture: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(picture.tobytes(), picture.size, "RGBA")
