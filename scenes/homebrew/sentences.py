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
_TYPE_SIZES = (36, 33, 30)  # the largest at which everything is in sight
_MARGIN, _PADDING, _SCROLL_BAR, _PARAGRAPH_GAP = 132, 13, 40, 18
_LONGEST_LEAD_IN = 14  # letters that stay on the line of the slot that they lead to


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
        self._slots: dict[object, str] = {}  # the name of the one last drawn in each place

    def draw(self, c: Canvas, room: Box, paragraphs: Sequence[Paragraph]) -> None:
        margin = _MARGIN * any(each.heading for each in paragraphs)
        for size in _TYPE_SIZES:
            width = room.w - margin - _SCROLL_BAR * (size == _TYPE_SIZES[-1])
            rows = [row for each in paragraphs for row in _set(c, each, width, size)]
            if (spare := room.h - len(rows) * _pitch(size)) >= 0:
                break
        focused, self._slots = self._slots.get(c.controls.focus), {}
        gap = max(0, min(_PARAGRAPH_GAP, spare / len(paragraphs)))
        if spare < 0:
            c.fill(room.cut_right(_SCROLL_BAR - 6)[0], theme.WALNUT, radius=12)
        drop = gap / 2 if margin else max(0, spare / 2)
        for place, (row, box) in enumerate(self._scroller.rows(c, room, rows, _pitch(size))):
            if row.heading:
                drop += gap * bool(place)
                c.text(row.heading, box.moved(0, drop)._replace(w=margin - 8), RUBRIC, 26, Face.TITLE)
                rule = box.moved(0, drop - gap / 2)
                c.line(rule.at(0, 0), rule.at(1, 0), RULING, 2)
            for phrase, x, width in row.pieces:
                cell = Box(box.x + margin + x, box.y + drop + 5, width, box.h - 11)
                if isinstance(phrase, Slot):
                    self._draw_slot(c, cell, phrase, size, phrase.name == focused)
                else:
                    c.text(phrase, cell, SEPIA, size)

    def _draw_slot(self, c: Canvas, box: Box, slot: Slot, size: float, had_the_focus: bool) -> None:
        self._slots[place := c.rect(box).center] = slot.name
        if had_the_focus:
            c.controls.focus = place
        hot = c.control(box, slot.open, slot.name)
        if hot and slot.step:
            for key, way in (("-", -1), ("=", 1), ("+", 1)):
                c.hotkey(key, partial(slot.step, way))
        if hot:
            c.fill(box, (theme.lighter(RUBRIC, 0.08), theme.darker(RUBRIC, 0.3)), radius=10, edge=theme.GOLD)
        elif slot.faint:
            c.fill(box.inset(0, 3), None, radius=10, edge=theme.mix(RULING, FAINT, 0.4))
        else:
            c.fill(box.moved(0, 3), theme.mix(RULING, FAINT, 0.5), radius=10)
            c.fill(box, _FRESH_PAPER, radius=10, edge=theme.BRASS)
        ink = theme.INK if hot else theme.darker(FAINT, 0.15) if slot.faint else RUBRIC
        c.text(slot.text, box.inset(_PADDING - 2, 0), ink, *_type_of(slot, size), "centre")


def _pitch(size: float) -> float:
    return size + 26


def _type_of(slot: Slot, size: float) -> tuple[float, Face]:
    return (theme.SMALLEST_TEXT, Face.BODY) if slot.faint else (size, Face.BOLD)


def _set(c: Canvas, paragraph: Paragraph, width: float, size: float) -> Iterator[_Row]:
    def measure(phrase: Phrase) -> float:
        if isinstance(phrase, str):
            return c.measure(phrase, size)
        return min(width * 0.9, c.measure(phrase.text, *_type_of(phrase, size)) + 2 * _PADDING)

    heading, space = paragraph.heading, size / 4
    for line in paragraph.lines:
        row, x = _Row(heading, []), 0.0
        for run in _unbroken_runs(line):
            widths = [measure(phrase) for phrase in run]
            if row.pieces and x + sum(widths) + space * (len(run) - 1) > width:
                yield row
                row, x = _Row("", []), 0.0
            for phrase, wide in zip(run, widths, strict=True):
                x -= (space - 2) * _is_a_stop(phrase)
                row.pieces.append((phrase, x, wide))
                x += wide + space
        yield row
        heading = ""


def _is_a_stop(phrase: Phrase) -> bool:
    return phrase in (".", ",", ":")


def _unbroken_runs(line: Sequence[Phrase]) -> list[list[Phrase]]:
    """A stop stays with what it follows, and `rising by` with its number."""
    runs: list[list[Phrase]] = []
    leading_in = False
    for phrase in line:
        words: Sequence[Phrase] = phrase.split() if isinstance(phrase, str) else [phrase]
        short = isinstance(phrase, str) and len(phrase) <= _LONGEST_LEAD_IN
        for word in words:
            if runs and (leading_in or _is_a_stop(word)):
                runs[-1].append(word)
            else:
                runs.append([word])
            leading_in = short and not _is_a_stop(word)
    return runs
