"""A list that is longer than its box."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeVar

from rules.engine.figures import ceil_div
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.theme import Colour

T = TypeVar("T")
_BAR_WIDTH = 34


class Scroller:
    """Shows whole rows only. The wheel, the arrow and page keys, and its own arrows move it."""

    def __init__(self, first: int = 0) -> None:
        self.first = first
        self._last = 0

    def rows(
        self, c: Canvas, box: Box, items: Sequence[T], height: float, gap: float = 0, across: int = 1
    ) -> Iterator[tuple[T, Box]]:
        """The items on show, each with its box."""
        shown, total = max(1, int((box.h + gap) / (height + gap))), ceil_div(len(items), across)
        self._last = max(0, total - shown)
        self._move(0)
        if total > shown:
            bar, box = box.cut_right(_BAR_WIDTH, 6)
            c.controls.scrollers.append((c.rect(box), self._move))
            self._draw_bar(c, bar, shown, total)
        visible = items[self.first * across : (self.first + shown) * across]
        return zip(visible, box.grid(shown * across, across, gap, height), strict=False)

    def prose(
        self, c: Canvas, box: Box, paragraphs: Sequence[tuple[str, Colour]], bullets: bool = False
    ) -> None:
        size, indent = theme.SMALLEST_TEXT, 26 if bullets else 0
        lines = [
            (line, colour, bullets and row == 0)
            for text, colour in paragraphs
            for row, line in enumerate(c.wrapped(text, box.w - _BAR_WIDTH - 8 - indent, size))
        ]
        for (line, colour, marked), row in self.rows(
            c, box, lines, size * 1.34 * c.settings.text_size.factor
        ):
            if marked:
                c.disc((row.x + 7, row.centre[1]), 5, theme.GOLD)
            c.text(line, row.cut_left(indent)[1], colour, size)

    def _move(self, rows: int) -> bool:
        """Says whether there was anywhere to go."""
        before, self.first = self.first, max(0, min(self.first + rows, self._last))
        return self.first != before

    def _draw_bar(self, c: Canvas, bar: Box, shown: int, total: int) -> None:
        track = bar.inset(12, 44)
        c.fill(track, theme.SOOT, radius=5, edge=theme.EDGE, line=1)
        thumb = max(24, track.h * shown / total)
        top = track.y + (track.h - thumb) * self.first / (total - shown)
        c.fill(track._replace(y=top, h=thumb), theme.BRASS, radius=5)
        for way, key, box in ((-1, "page up", bar.cut_top(38)[0]), (1, "page down", bar.cut_bottom(38)[0])):
            hot = c.control(box, partial(self._move, way * max(1, shown - 1)), key, key, repeats=True)
            x, y = box.centre
            arrow = [(x - 13, y - 8 * way), (x + 13, y - 8 * way), (x, y + 10 * way)]
            c.polygon(arrow, theme.INK if hot else theme.GOLD)
