"""Panels, bars and buttons. Each is drawn afresh, and offers its action, whenever its screen is."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from scenes.kit import keyboard, theme
from scenes.kit.canvas import SCREEN, Canvas
from scenes.kit.controls import Action
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.theme import Colour

T = TypeVar("T")

TITLE_BAR = Box(0, 0, SCREEN.w, 84)
FOOT_BAR = Box(0, 972, SCREEN.w, 108)
PAGE = Box(36, 104, 1848, 848)
"""The room between the two bars."""

_GILT = ((250, 222, 140), (192, 136, 40))


class Button(NamedTuple):
    """With no action it is greyed out."""

    label: str
    action: Action | None
    key: str = ""
    main: bool = False
    lit: bool = False  # the chosen one of a set
    repeats: bool = False


def panel(c: Canvas, box: Box, title: str = "", *, lit: bool = False, alpha: float = 0.94) -> Box:
    """Returns the room inside, under any title."""
    if lit:
        c.halo(box, theme.GOLD, reach=24, alpha=0.5)
    else:
        c.halo(box.moved(2, 4), theme.BLACK, reach=14, alpha=0.5)
    edge, line = (theme.GOLD, 3) if lit else (theme.EDGE, 2)
    c.fill(box, (theme.WALNUT, theme.SOOT), radius=14, edge=edge, line=line, alpha=1 if lit else alpha)
    inside = box.inset(22, 16)
    if title:
        head, inside = inside.cut_top(48, 14)
        c.text(title, head, theme.GOLD, 32, Face.TITLE)
        c.line((head.x, head.bottom + 2), (head.right, head.bottom + 2), theme.EDGE)
    return inside


def key_label(key: str) -> str:
    """What is printed on the key that does it here. Any prose that names a key should use this."""
    return keyboard.labels(key)[0]


def keycap_width(c: Canvas, key: str) -> float:
    return _cap_width(c, key_label(key)) if key else 0


def _cap_width(c: Canvas, label: str) -> float:
    return max(38, c.measure(label, theme.SMALLEST_TEXT) + 18)


def keycap(c: Canvas, room: Box, key: str, colour: Colour = theme.MUTED) -> Box:
    """Draws a key at the right of the room, and returns what is left."""
    return _cap(c, room, key_label(key), colour) if key else room


def every_keycap(c: Canvas, room: Box, key: str, colour: Colour) -> Box:
    """Like `keycap`, with any second key too."""
    for label in reversed(keyboard.labels(key)):
        room = _cap(c, room, label, colour)
    return room


def _cap(c: Canvas, room: Box, label: str, colour: Colour) -> Box:
    cap, rest = room.cut_right(_cap_width(c, label), 10)
    cap = Box.around(cap.centre, cap.w, min(38, cap.h))
    c.fill(cap, None, radius=7, edge=colour, line=1.6)
    c.text(label, cap, colour, theme.SMALLEST_TEXT, align="centre")
    return rest


def button(c: Canvas, box: Box, spec: Button, *, masked: bool = False) -> None:
    """A masked button answers to its key alone, so that neither pointer nor focus gives a choice away."""
    hot = False
    if spec.action and masked:
        c.hotkey(spec.key, spec.action)
    elif spec.action:
        hot = c.control(box, spec.action, spec.label, spec.key, repeats=spec.repeats)
    if spec.main and spec.action:
        c.halo(box, theme.GOLD if hot else theme.BLACK, reach=12)
        c.fill(box, _GILT, radius=11, edge=theme.WHITE if hot else (255, 238, 180))
        ink = cap = theme.SOOT
    else:
        fill = (
            ((112, 76, 30), (76, 48, 20))
            if spec.lit
            else ((72, 48, 34), (54, 35, 26))
            if hot
            else ((54, 36, 28), (42, 28, 22))
        )
        c.fill(box, fill, radius=11, edge=theme.GOLD if hot or spec.lit else theme.EDGE)
        ink, cap = (theme.INK, theme.MUTED) if spec.action else (theme.FADED, theme.FADED)
    room = keycap(c, box.inset(min(16, box.w / 12), 4), spec.key, cap)
    c.text(spec.label, room, ink, theme.TEXT, Face.BOLD, "left" if spec.key else "centre", wraps=box.h >= 70)


def button_width(c: Canvas, spec: Button) -> float:
    width = c.measure(spec.label, theme.TEXT, Face.BOLD) + keycap_width(c, spec.key) + 48
    return max(width, 300 if spec.main else 0)


def button_row(
    c: Canvas, room: Box, specs: Sequence[Button], most: float = 1e9, *, masked: bool = False
) -> Box:
    """Lines buttons up against the right of the room, and returns what is left."""
    widths = [button_width(c, spec) for spec in specs]
    squeeze = min(1, (min(most, room.w) - 14 * (len(specs) - 1)) / (sum(widths) or 1))
    row, rest = room.cut_right(sum(widths) * squeeze + 14 * max(0, len(specs) - 1), 20 if specs else 0)
    for spec, width in zip(specs, widths, strict=True):
        box, row = row.cut_left(width * squeeze, 14)
        button(c, box, spec, masked=masked)
    return rest


def link_row(c: Canvas, room: Box, links: Sequence[Button]) -> Box:
    """Quiet buttons against the right of the room. Returns what is left."""
    for link in reversed(links):
        box, room = room.cut_right(c.measure(link.label, 26) + keycap_width(c, link.key) + 12, 22)
        hot = link.action and c.control(box, link.action, link.label, link.key)
        ink = theme.GOLD if hot or link.lit else theme.INK if link.action else theme.FADED
        c.text(link.label, keycap(c, box, link.key), ink, 26)
    return room


def title_bar(c: Canvas, title: str, links: Sequence[Button] = (), widest: float = 900) -> Box:
    """Returns the room between the title and the links."""
    bar = TITLE_BAR.moved(0, c.window.y)
    _bar(c, bar, bar.bottom - 2)
    room = link_row(c, bar.inset(36, 12), links)
    width = c.text(title, room._replace(w=min(room.w, widest)), theme.GOLD, 44, Face.TITLE)
    return room.cut_left(width, 40)[1]


def foot_bar(c: Canvas, specs: Sequence[Button] = (), text: str = "") -> Box:
    """Returns the room to the left of the buttons."""
    bar = FOOT_BAR.moved(0, c.window.bottom - SCREEN.h)
    _bar(c, bar, bar.y)
    room = button_row(c, bar.inset(36, 17), specs)
    c.text(text, room, theme.INK, theme.TEXT, wraps=True)
    return room


def _bar(c: Canvas, bar: Box, rule_y: float) -> None:
    whole = bar._replace(x=c.window.x - 1, w=c.window.w + 2)
    c.fill(whole.inset(0, -0.5), (theme.WALNUT, theme.SOOT))
    c.fill(whole._replace(y=rule_y, h=3), theme.BRASS)


def labelled(c: Canvas, row: Box, label: str) -> Box:
    """Captions a form's row, and returns the room for its control."""
    caption, rest = row.cut_left(176, 6)
    c.text(label, caption, theme.MUTED, theme.SMALLEST_TEXT)
    return rest


def chooser(
    c: Canvas,
    box: Box,
    choices: Sequence[T],
    chosen: T,
    choose: Callable[[T], object],
    label: Callable[[T], str],
) -> None:
    """One of a few: side by side if they fit, and otherwise stepped through."""
    specs = [Button(label(each), partial(choose, each), lit=each == chosen) for each in choices]
    widths = [c.measure(spec.label, theme.SMALLEST_TEXT, Face.BOLD) + 34 for spec in specs]
    spare = box.w - sum(widths) - 6 * (len(specs) - 1)
    if spare < 0:
        index = choices.index(chosen)
        stepper(c, box, label(chosen), lambda step: choose(choices[(index + step) % len(choices)]), "‹›")
        return
    for spec, width in zip(specs, widths, strict=True):
        cell, box = box.cut_left(width + spare / len(specs), 6)
        button(c, cell, spec)


def switch(c: Canvas, box: Box, on: bool, turn: Callable[[bool], object]) -> None:
    chooser(c, box, (False, True), on, turn, lambda value: "On" if value else "Off")


def stepper(c: Canvas, box: Box, text: str, step: Callable[[int], object], signs: str = "−+") -> None:
    less, rest = box.cut_left(min(box.h, 56), 6)
    more, middle = rest.cut_right(min(box.h, 56), 6)
    c.fill(middle, theme.SOOT, radius=9, edge=theme.EDGE, line=1)
    c.text(text, middle.inset(6, 0), theme.INK, theme.TEXT, Face.BOLD, "centre")
    button(c, less, Button(signs[0], partial(step, -1), repeats=True))
    button(c, more, Button(signs[1], partial(step, 1), repeats=True))


def meter(c: Canvas, box: Box, share: float, colour: Colour = theme.GOLD) -> None:
    c.fill(box, theme.SOOT, radius=box.h / 2, edge=theme.EDGE)
    if share > 0:
        inner = box.inset(3)
        filled = inner._replace(w=max(inner.h, inner.w * min(1, share)))
        c.fill(filled, (theme.lighter(colour, 0.3), theme.darker(colour, 0.2)), radius=inner.h / 2)
