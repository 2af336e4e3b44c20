"""Repaints only what has changed. A screen is still drawn whole, but as a list of strokes."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

import pygame

from scenes.kit._strokes import Stroke
from scenes.kit.controls import Control, Lettered

_WORTH_A_RECTANGLE = 12_000  # pixels: two are repainted as one unless keeping them apart saves this many


class Call(NamedTuple):
    """What came of one call to a canvas."""

    result: Any
    strokes: Sequence[Stroke]
    lettered: Sequence[Lettered]
    offered: Sequence[Control] = ()


class Easel:
    """Keeps its surface showing the latest drawing."""

    def __init__(self, surface: pygame.Surface) -> None:
        self.surface = surface
        self.strokes: list[Stroke] = []
        self.calls: dict[Hashable, Call] = {}
        self.earlier_calls: dict[Hashable, Call] = {}  # the last drawing's, which need no working out again
        self.recording = False
        self.only_motion = False  # nothing has happened since the last drawing but the passing of time
        self._shown: list[Stroke] | None = None

    def begin(self, only_motion: bool = False) -> None:
        self.only_motion = only_motion
        self.strokes, self.calls, self.earlier_calls, self.recording = [], {}, self.calls, True

    def finish(self) -> list[pygame.Rect]:
        """Returns where the surface has changed."""
        self.earlier_calls = {}
        if not self.recording:
            return [self.surface.get_rect()]
        shown, self._shown, self.recording = self._shown, self.strokes, False
        damage = [self.surface.get_rect()] if shown is None else merged(_differences(shown, self.strokes))
        self._repaint(damage)
        return damage

    def stop_recording(self) -> None:
        """For whoever needs the pixels themselves. The rest of this drawing goes straight onto them."""
        if self.recording:
            self.recording, self._shown = False, None
            self._repaint([self.surface.get_rect()])

    def _repaint(self, damage: Sequence[pygame.Rect]) -> None:
        surface, strokes = self.surface, self.strokes
        areas = [pygame.Rect(stroke.area) for stroke in strokes] if damage else []
        for rect in damage:
            touching = [strokes[place] for place in rect.collidelistall(areas)]
            large = (place for place, each in enumerate(touching) if each.area[2] >= rect.w)
            first = max((place for place in large if touching[place].hides(rect)), default=0)
            for stroke in touching[first:]:
                stroke.paint(surface, rect)


def _differences(old: Sequence[Stroke], new: Sequence[Stroke]) -> list[pygame.Rect]:
    """Strokes that have come, gone, or changed places in the order."""
    if old == new:
        return []
    changed = set(old) ^ set(new)
    kept = [[stroke for stroke in each if stroke not in changed] for each in (old, new)]
    if kept[0] != kept[1]:
        changed |= {stroke for pair in zip_longest(*kept) if pair[0] != pair[1] for stroke in pair if stroke}
    return [pygame.Rect(area) for area in {stroke.area for stroke in changed}]


def merged(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Fewer rectangles, that cover the same and little more."""
    done: list[pygame.Rect] = []
    for rect in sorted(filter(None, rects), key=lambda each: (-each.w * each.h, *each)):
        near = rect.inflate(60, 60).collidelistall(done)
        while near:
            other = done[near[-1]]
            union = rect.union(other)
            if union.w * union.h <= rect.w * rect.h + other.w * other.h + _WORTH_A_RECTANGLE:
                del done[near[-1]]
                rect, near = union, union.inflate(60, 60).collidelistall(done)
            else:
                near.pop()
        done.append(rect)
    return done
