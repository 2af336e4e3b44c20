"""The pixel side of a canvas: each mark is painted at once, or recorded for an easel."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast

import pygame

from scenes.kit._easel import Call, Easel
from scenes.kit._strokes import Area, Stamp, Stroke, rim_of
from scenes.kit.controls import Controls
from scenes.kit.pictures import faded

_T = TypeVar("_T")
_Drawing = TypeVar("_Drawing", bound=Callable[..., Any])


def as_before(draw: _Drawing) -> _Drawing:
    """On an easel, a call that the last drawing made too is repeated without being worked out again."""

    @wraps(draw)
    def drawing(c: "Brush", *args: Any, **options: Any) -> Any:
        easel = c._easel
        if not (easel and easel.recording):
            return draw(c, *args, **options)
        key = draw, c._frame, c._clip[0], args, *options.items()
        try:
            call = easel.earlier_calls.get(key)
        except TypeError:  # a list, where a tuple would do
            return draw(c, *args, **options)
        strokes, lettered = easel.strokes, c.controls.lettered
        if call:
            strokes += call.strokes
            lettered += call.lettered
        else:
            laid, written = len(strokes), len(lettered)
            call = Call(draw(c, *args, **options), strokes[laid:], lettered[written:])
        easel.calls[key] = call
        return call.result

    return cast(_Drawing, drawing)


class Brush:
    def __init__(
        self, surface: pygame.Surface, controls: Controls, easel: Easel | None, frame: Hashable
    ) -> None:
        self.controls = controls
        self.size = surface.get_size()
        self._surface, self._easel = surface, easel
        self._frame = frame  # whatever else decides where a call's marks fall
        self._clip = [area_of(surface.get_clip())]  # a list, so that canvases within this one share it

    @property
    def surface(self) -> pygame.Surface:
        """The pixels so far. Asking for them costs a whole repaint, so prefer `stamp` and `size`."""
        if self._easel:
            self._easel.stop_recording()
        self._surface.set_clip(self._clip[0])
        return self._surface

    def unmoving(self, name: Hashable, draw: Callable[[], _T]) -> _T:
        """Draws a part that time alone does not change. In a frame of mere motion it is not even called."""
        easel, controls = self._easel, self.controls
        if not (easel and easel.recording):
            return draw()
        if call := easel.earlier_calls.get(name) if easel.only_motion else None:
            easel.strokes += call.strokes
            controls.lettered += call.lettered
            controls.offered += call.offered
        else:
            laid, written, offered = len(easel.strokes), len(controls.lettered), len(controls.offered)
            call = Call(draw(), easel.strokes[laid:], controls.lettered[written:], controls.offered[offered:])
        easel.calls[name] = call
        return cast(_T, call.result)

    def stamp(self, picture: pygame.Surface, corner: tuple[int, int] = (0, 0)) -> None:
        """Puts a ready-made picture at a pixel. Like any other, it must not be drawn on afterwards."""
        self._blit(picture, corner, 1)

    def _blit(
        self, picture: pygame.Surface, corner: tuple[int, int], alpha: float, part: pygame.Rect | None = None
    ) -> None:
        if alpha > 0 and (area := (part or picture.get_rect(topleft=corner)).clip(self._clip[0])):
            if alpha < 1 and round(alpha, 2) == alpha:
                # A round figure is a fixed one, and worth keeping: fading it afresh is three times as slow.
                picture, alpha = faded(picture, alpha), 1
            if alpha < 1 or part or (rim := rim_of(picture)) is None:
                self._lay(Stamp(area_of(area), picture, corner, min(255, round(255 * alpha))))
            else:
                self._lay_solid(picture, picture.get_rect(topleft=corner), rim)

    def _lay_solid(self, picture: pygame.Surface, whole: pygame.Rect, rim: int) -> None:
        """Its middle is copied and not blended, and whatever lies beneath need not be painted."""
        parts = [whole.inflate(-2 * rim, -2 * rim), *(round_the_edge(whole, rim) if rim else ())]
        for place, part in enumerate(parts):
            if area := part.clip(self._clip[0]):
                self._lay(Stamp(area_of(area), picture, whole.topleft, solid=place == 0))

    def _lay(self, stroke: Stroke) -> None:
        if self._easel and self._easel.recording:
            self._easel.strokes.append(stroke)
        else:
            stroke.paint(self._surface, pygame.Rect(stroke.area))


def round_the_edge(rect: pygame.Rect, rim: int) -> list[pygame.Rect]:
    """Four strips, so that the empty middle of an outline costs nothing."""
    across, down = (
        pygame.Rect(*rect.topleft, rect.w, rim),
        pygame.Rect(rect.x, rect.y + rim, rim, rect.h - 2 * rim),
    )
    return [across, across.move(0, rect.h - rim), down, down.move(rect.w - rim, 0)]


def area_of(rect: pygame.Rect) -> Area:
    return rect.x, rect.y, rect.w, rect.h
