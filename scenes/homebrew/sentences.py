"""Sentences with slots to fill in, written out on parchment."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Action
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.scroller import Scroller
from scenes.kit.theme import Colour
from scenes.ledger.paper import FAINT, RULING, SEPIA

RUBRIC: Colour = (132, 26, 24)
_FRESH_PAPER: Colour = (253, 246, 224)
_SIZE, _ROW, _MARGIN, _SPACE, _PADDING, _SCROLL_BAR = 30, 56, 132, 8, 13, 40


class Slot(NamedTuple):
    name: str  # what it is, whatever it holds
    text: str
    open: Action
    step: Callable[[int], object] | None = None  # for − and +, while it is pointed at
    faint: bool = False  # an offer of more, and not yet part of the sentence


Phrase: TypeAlias = str | Slot


class Paragraph(NamedTuple):
    heading: str
    lines: Sequence[Sequence[Phrase]]


class _Row(NamedTuple):
    heading: str
    pieces: list[tuple[Phrase, float, float]]  # each with its offset and its width


class Page:
    """It keeps the keyboard's focus on a slot that moves as its sentence changes."""

    def __init__(self) -> None:
        self._scroller = Scroller()
        self._refocus = ""

    def focus_on(self, slot: str) -> None:
        self._refocus = slot

    def draw(self, c: Canvas, room: Box, paragraphs: Sequence[Paragraph]) -> None:
        margin = _MARGIN * any(each.heading for each in paragraphs)
        rows = [row for each in paragraphs for row in _set(c, each, room.w - margin - _SCROLL_BAR)]
        if len(rows) * _ROW > room.h:
            c.fill(room.cut_right(_SCROLL_BAR - 6)[0], theme.WALNUT, radius=12)
        for place, (row, box) in enumerate(self._scroller.rows(c, room, rows, _ROW)):
            if row.heading:
                c.text(row.heading, box._replace(w=margin - 8), RUBRIC, 26, Face.TITLE)
                if place:
                    c.line(box.at(0, 0), box.at(1, 0), RULING, 2)
            for phrase, x, width in row.pieces:
                cell = Box(box.x + margin + x, box.y + 5, width, _ROW - 10)
                if isinstance(phrase, Slot):
                    self._draw_slot(c, cell, phrase)
                else:
                    c.text(phrase, cell, SEPIA, _SIZE)

    def _draw_slot(self, c: Canvas, box: Box, slot: Slot) -> None:
        if slot.name == self._refocus:
            c.controls.focus, self._refocus = c.rect(box).center, ""
        hot = c.control(box, partial(self._act, c, slot, slot.open), slot.name)
        if hot and slot.step:
            for key, way in (("-", -1), ("=", 1), ("+", 1)):
                c.hotkey(key, partial(self._act, c, slot, partial(slot.step, way)))
        if hot:
            c.fill(box, (theme.lighter(RUBRIC, 0.08), theme.darker(RUBRIC, 0.3)), radius=10, edge=theme.GOLD)
        elif slot.faint:
            c.fill(box, None, radius=10, edge=theme.mix(RULING, FAINT, 0.4))
        else:
            c.fill(box.moved(0, 3), theme.mix(RULING, FAINT, 0.5), radius=10)
            c.fill(box, _FRESH_PAPER, radius=10, edge=theme.BRASS)
        ink = theme.INK if hot else theme.darker(FAINT, 0.15) if slot.faint else RUBRIC
        c.text(slot.text, box.inset(_PADDING - 2, 0), ink, *_type_of(slot), "centre")

    def _act(self, c: Canvas, slot: Slot, action: Action) -> None:
        self._refocus = slot.name if c.controls.focused else ""
        action()


def _type_of(slot: Slot) -> tuple[float, Face]:
    return (theme.SMALLEST_TEXT, Face.BODY) if slot.faint else (_SIZE, Face.BOLD)


def _set(c: Canvas, paragraph: Paragraph, width: float) -> Iterator[_Row]:
    heading = paragraph.heading
    for line in paragraph.lines:
        row, x = _Row(heading, []), 0.0
        for phrase in _word_by_word(line):
            if isinstance(phrase, Slot):
                wide, clings = (
                    min(width - 20, c.measure(phrase.text, *_type_of(phrase)) + 2 * _PADDING),
                    False,
                )
            else:
                wide, clings = c.measure(phrase, _SIZE), phrase[0] in ".,:"
            if x + wide > width - 14 and row.pieces and not clings:
                yield row
                row, x = _Row("", []), 0.0
            x -= (_SPACE - 2) * clings
            row.pieces.append((phrase, x, wide))
            x += wide + _SPACE - 2 * isinstance(phrase, str)
        yield row
        heading = ""


def _word_by_word(line: Sequence[Phrase]) -> Iterator[Phrase]:
    for phrase in line:
        yield from phrase.split() if isinstance(phrase, str) else [phrase]
