"""Drawing in the units of a 1920 x 1080 screen, crisply at the window's real size."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import hypot
from typing import Literal

import pygame

from game.settings import Settings
from scenes.kit import shapes
from scenes.kit._brush import Brush, area_of, round_the_edge
from scenes.kit._brush import as_before as as_before
from scenes.kit._easel import Easel
from scenes.kit._strokes import Shape
from scenes.kit.breeze import Breeze
from scenes.kit.controls import Action, Control, Controls, Editor, Lettered
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point
from scenes.kit.pictures import art_size, posed_art, resized, shadow_of
from scenes.kit.text import LEADING, fit, lettering, rise, silhouette, width_of, wrap
from scenes.kit.theme import BLACK, INK, SMALLEST_TEXT, TEXT, Colour

SCREEN = Box(0, 0, 1920, 1080)
Align = Literal["left", "centre", "right"]
_ALIGNMENTS = {"left": 0, "centre": 0.5, "right": 1}


class Canvas(Brush):
    """It paints at once, unless it is on an easel, which paints only what differs from the frame before."""

    def __init__(
        self,
        surface: pygame.Surface,
        scale: float,
        origin: Point,
        box: Box,
        controls: Controls,
        settings: Settings,
        easel: Easel | None = None,
    ) -> None:
        self.scale = scale
        self.origin = origin
        self.box = box
        self.settings = settings
        self.breeze = Breeze()
        self._text_factor = settings.text_size.factor
        super().__init__(surface, controls, easel, (scale, origin, self._text_factor))

    @classmethod
    def fitted(
        cls,
        surface: pygame.Surface,
        box: Box,
        controls: Controls,
        settings: Settings,
        easel: Easel | None = None,
    ) -> "Canvas":
        """With the box as large as it goes, in the middle of the surface."""
        width, height = surface.get_size()
        scale = min(width / box.w, height / box.h)
        origin = (width - box.w * scale) / 2, (height - box.h * scale) / 2
        return cls(surface, scale, origin, box, controls, settings, easel)

    @property
    def window(self) -> Box:
        """The whole surface, which is wider or taller than the screen's box unless it is 16:9."""
        return self.box_of(pygame.Rect((0, 0), self.size))

    def within(self, box: Box) -> "Canvas":
        """A canvas whose (0, 0) is this box's corner."""
        place = self.scale, self.pixel(box[:2]), Box(0, 0, box.w, box.h)
        inner = Canvas(self._surface, *place, self.controls, self.settings, self._easel)
        inner._clip, inner.breeze = self._clip, self.breeze
        return inner

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self._clip[0]
        self._clip[0] = area_of(self.rect(box).clip(before))
        try:
            yield
        finally:
            self._clip[0] = before
            if not (self._easel and self._easel.recording):
                self._surface.set_clip(before)  # in case `surface` was asked for meanwhile

    def pixel(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def length(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def rect(self, box: Box) -> pygame.Rect:
        (left, top), scale, (x, y, w, h) = self.origin, self.scale, box
        return pygame.Rect(
            round(left + x * scale),
            round(top + y * scale),
            max(1, round(w * scale)),
            max(1, round(h * scale)),
        )

    def box_of(self, rect: pygame.Rect) -> Box:
        return Box(
            *(n / self.scale for n in (rect.x - self.origin[0], rect.y - self.origin[1], rect.w, rect.h))
        )

    def place(self, picture: pygame.Surface, centre: Point, alpha: float = 1) -> None:
        """Centres a ready-made picture on a point."""
        x, y = self.pixel(centre)
        self._blit(picture, (round(x - picture.get_width() / 2), round(y - picture.get_height() / 2)), alpha)

    @as_before
    def art(
        self,
        name: str,
        at: Point,
        width: float,
        *,
        tint: Colour | None = None,
        anchor: Point = (0.5, 0.5),
        angle: float = 0,
        flip: bool = False,
        zoom: float = 1,
        alpha: float = 1,
        shadow: float = 0,
        grain: float = 0,
    ) -> None:
        """Draws `assets/art/<name>.svg` with its anchor (in shares of its size) at a point.

        It turns clockwise about the anchor, after any flip. Each width is rasterised anew, so animate `zoom`.
        """
        picture = posed_art(name, self.length(width), tint, grain, flip, round(angle * 2) / 2)
        if zoom != 1:
            picture = resized(picture, *(max(1, int(n * zoom)) for n in picture.get_size()))
        art_w, art_h = art_size(name)
        arm = pygame.Vector2((0.5 - anchor[0]) * (-1 if flip else 1), (0.5 - anchor[1]) * art_h / art_w)
        dx, dy = arm.rotate(angle) * width * zoom
        if shadow:
            under = at[0] + dx + shadow * 0.7, at[1] + dy + shadow
            self.place(shadow_of(picture, self.length(min(shadow, 10))), under, alpha)
        self.place(picture, (at[0] + dx, at[1] + dy), alpha)

    @as_before
    def fill(
        self,
        box: Box,
        colour: Colour | tuple[Colour, Colour] | None,
        *,
        radius: float = 0,
        edge: Colour | None = None,
        line: float = 2,
        alpha: float = 1,
    ) -> None:
        """A rounded box. Two colours make a gradient from top to bottom; none leaves only the edge."""
        if box.w > 0 and box.h > 0:
            rect = self.rect(box)
            fill = (colour, colour) if colour and len(colour) == 3 else colour
            picture = shapes.rounded(rect.size, radius * self.scale, fill, edge, max(1, line * self.scale))
            rim = self.length(radius + line) + 2
            for part in round_the_edge(rect, rim) if fill is None and min(rect.size) > 4 * rim else [rect]:
                self._blit(picture, rect.topleft, alpha, part)

    @as_before
    def disc(
        self,
        centre: Point,
        radius: float,
        colour: Colour | tuple[Colour, Colour] | None,
        *,
        edge: Colour | None = None,
        line: float = 2,
        alpha: float = 1,
    ) -> None:
        self.fill(Box.around(centre, 2 * radius), colour, radius=radius, edge=edge, line=line, alpha=alpha)

    @as_before
    def halo(
        self, box: Box, colour: Colour, *, radius: float = 12, reach: float = 18, alpha: float = 0.6
    ) -> None:
        """Light or shadow spilling round a box. Draw the box over it."""
        picture = shapes.halo(self.rect(box).size, radius * self.scale, self.length(reach), colour)
        self.place(picture, box.centre, alpha)

    @as_before
    def glow(self, box: Box, colour: Colour, alpha: float = 0.6) -> None:
        """A soft oval of light, or of shadow if black."""
        self.place(shapes.glow(self.rect(box).size, colour), box.centre, alpha)

    def shade(self, box: Box, colour: Colour = BLACK, alpha: float = 1) -> None:
        """Fades in towards the bottom of the box."""
        self._blit(shapes.fade_down(self.rect(box).size, colour), self.rect(box).topleft, alpha)

    def polygon(self, points: Sequence[Point], colour: Colour, alpha: float = 1) -> None:
        corners = tuple((round(x), round(y)) for x, y in map(self.pixel, points))
        across, down = zip(*corners, strict=True)
        bounds = pygame.Rect(min(across), min(down), max(across) - min(across), max(down) - min(down))
        paint = (*colour, round(255 * max(0, min(1, alpha))))
        smoothed = alpha >= 1 or not bounds.h  # a level hairline has no inside to fill
        if area := bounds.inflate(4, 4).clip(self._clip[0]):
            self._lay(Shape(area_of(area), corners, paint, smoothed))

    @as_before
    def line(self, start: Point, end: Point, colour: Colour, width: float = 2, alpha: float = 1) -> None:
        (x1, y1), (x2, y2) = start, end
        half = max(0, width - 1 / self.scale) / 2 / (hypot(x2 - x1, y2 - y1) or 1)
        dx, dy = (y1 - y2) * half, (x2 - x1) * half
        self.polygon(
            [(x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy)], colour, alpha
        )

    @as_before
    def text(
        self,
        text: str,
        box: Box,
        colour: Colour = INK,
        size: float = TEXT,
        face: Face = Face.BODY,
        align: Align = "left",
        *,
        wraps: bool = False,
        shadow: bool = False,
        alpha: float = 1,
    ) -> float:
        """Centres the text down the box, shrinking and then shortening it to fit. Returns its width."""
        rect = self.rect(box)
        fitted = fit(text, face, self.type_size(size), self.length(SMALLEST_TEXT), rect.w, rect.h, wraps)
        pitch, widest = fitted.pixels * LEADING, 0
        for row, line in enumerate(fitted.lines):
            picture = lettering(line, fitted.face, fitted.pixels, colour)
            x = rect.x + round((rect.w - picture.get_width()) * _ALIGNMENTS[align])
            baseline = round(
                rect.centery + (row - (len(fitted.lines) - 1) / 2) * pitch + fitted.pixels * 0.35
            )
            y = baseline - rise(line, fitted.face, fitted.pixels)
            if shadow:
                drop = self.length(2)
                self._blit(
                    silhouette(line, fitted.face, fitted.pixels, BLACK), (x + drop, y + drop), alpha * 0.85
                )
            self._blit(picture, (x, y), alpha)
            ink = pygame.Rect(x, baseline - fitted.pixels * 0.7, picture.get_width(), fitted.pixels * 0.85)
            if line:
                mark = Lettered(
                    line, ink, fitted.pixels / self.scale, fitted.shortened, pygame.Rect(self._clip[0])
                )
                self.controls.lettered.append(mark)
            widest = max(widest, picture.get_width())
        return widest / self.scale

    def type_size(self, size: float) -> int:
        """In pixels, enlarged by the text size setting."""
        return self.length(size * self._text_factor)

    @as_before
    def measure(self, text: str, size: float = TEXT, face: Face = Face.BODY) -> float:
        return (width_of(text, face, self.type_size(size)) + 2) / self.scale

    def wrapped(self, text: str, width: float, size: float = TEXT, face: Face = Face.BODY) -> Sequence[str]:
        return wrap(text, face, self.type_size(size), self.length(width))

    def control(
        self,
        box: Box,
        action: Action,
        label: str = "",
        key: str = "",
        *,
        repeats: bool = False,
        editor: Editor | None = None,
    ) -> bool:
        """Makes a box clickable and focusable. Says whether the pointer or the focus is on it."""
        control = Control(self.rect(box), action, label, key, repeats, editor)
        self.controls.offered.append(control)
        return control.place in (self.controls.hover, self.controls.focus)

    def hotkey(self, key: str, action: Action) -> None:
        self.controls.offered.append(Control(pygame.Rect(0, 0, 0, 0), action, key=key))
