"""A line of editable text: cursor, selection, clipboard, and any alphabet."""

import re
import unicodedata
from collections.abc import Callable

import pygame

from scenes.kit import clipboard, keyboard, theme
from scenes.kit.canvas import Canvas
from scenes.kit.controls import key_name
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.text import carets, width_of

_ERASERS = {
    "backspace": "left",
    "delete": "right",
    "ctrl+backspace": "ctrl+left",
    "ctrl+delete": "ctrl+right",
    "ctrl+u": "home",
}
_ON_A_MAC = {
    "alt+left": "ctrl+left",
    "alt+right": "ctrl+right",
    "alt+backspace": "ctrl+backspace",
    "alt+delete": "ctrl+delete",
    "ctrl+left": "home",
    "ctrl+right": "end",
    "ctrl+backspace": "ctrl+u",
}


class TextField:
    """`on_change` hears every edit; `on_leave` hears the text when the focus goes, or on Enter."""

    def __init__(
        self,
        text: str = "",
        hint: str = "",
        longest: int = 120,
        on_change: Callable[[str], object] | None = None,
        on_leave: Callable[[str], object] | None = None,
        label: str = "",
    ) -> None:
        self.hint, self.longest, self.label = hint, longest, label or hint
        self._on_change, self._on_leave = on_change, on_leave
        self._edges: list[float] = []  # the pixel at which each visible letter starts
        self._first = 0
        self.set(text)

    def set(self, text: str) -> None:
        self.text = text
        self._composing = ""  # what an IME has yet to commit
        self._history: list[tuple[str, int, int]] = []  # the text, anchor and cursor before each edit
        self._cursor = self._anchor = len(text)

    def entered(self) -> None:
        self._anchor, self._cursor = 0, len(self.text)

    def left(self) -> None:
        self._composing = ""
        if self._on_leave:
            self._on_leave(self.text)

    def handle(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            self._composing = ""
            self._insert(event.text)
        elif event.type == pygame.TEXTEDITING:
            self._composing = _one_line(event.text)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            nearest = min(
                range(len(self._edges)), key=lambda i: abs(self._edges[i] - event.pos[0]), default=0
            )
            self._move(self._first + nearest, selecting=event.type == pygame.MOUSEMOTION)
        elif event.type == pygame.KEYDOWN and self._composing:  # every key is the IME's, even Enter
            if key_name(event) == "escape":
                self._composing = ""
        elif event.type == pygame.KEYDOWN:
            key, shifted = key_name(event), bool(event.mod & pygame.KMOD_SHIFT)
            key = "ctrl+v" if shifted and key == "insert" else key
            key = _ON_A_MAC.get(key, key) if keyboard.on_a_mac() else key
            typing = len(key) == 1 or key == "space"  # the letter itself follows as text input
            return typing or self._navigate(key, shifted) or self._edit(key)
        return True

    def draw(
        self, c: Canvas, box: Box, *, wrong: bool = False, masked: bool = False, centred: bool = False
    ) -> None:
        hot = c.control(box, lambda: None, self.label, editor=self, repeats=True)
        active = c.controls.focus is self
        edge = theme.BAD if wrong else theme.GOLD if hot else theme.EDGE
        c.fill(box, (14, 9, 7), radius=9, edge=edge, line=3 if active else 2)
        room = box.inset(12, 6)
        text, cursor, (start, end) = self.text, self._cursor, self._selection
        if self._composing:
            text = text[:start] + self._composing + text[end:]
            cursor = end = start + len(self._composing)
        visible = self._scroll(c, "•" * len(text) if masked else text, cursor, room, active)
        if centred and (words := visible or self.hint):
            room = room.cut_left(max(0, (room.w - self._width(c, words, room) / c.scale) / 2 - 1))[1]
        self._edges = [
            c.rect(room).x + x for x in carets(visible, Face.BODY, c.type_size(self._size(c, room)))
        ]
        if active:
            xs = [self._x(c, index) for index in range(start, end + 1)]
            left, right = min(xs), max(xs)
            if self._composing:
                c.fill(Box(left, room.bottom - 3, right - left, 3), theme.GOLD)
            else:
                c.fill(Box(left, room.y, right - left, room.h), theme.BRASS, alpha=0.7)
            c.fill(Box(self._x(c, cursor) - 1, room.y, 2.5, room.h), theme.INK)
        c.text(visible or self.hint, room, theme.INK if visible else theme.FADED, self._size(c, room))

    @property
    def _selection(self) -> tuple[int, int]:
        return min(self._anchor, self._cursor), max(self._anchor, self._cursor)

    @staticmethod
    def _size(c: Canvas, room: Box) -> float:
        return (
            max(theme.SMALLEST_TEXT, min(theme.TEXT * c.settings.text_size.factor, room.h / 1.2))
            / c.settings.text_size.factor
        )

    def _width(self, c: Canvas, text: str, room: Box) -> int:
        return width_of(text, Face.BODY, c.type_size(self._size(c, room)))

    def _x(self, c: Canvas, index: int) -> float:
        return (self._edges[max(0, min(index - self._first, len(self._edges) - 1))] - c.origin[0]) / c.scale

    def _scroll(self, c: Canvas, text: str, cursor: int, room: Box, active: bool) -> str:
        """As much as fits, with the cursor in sight."""
        width = c.rect(room).w
        self._first = min(self._first, cursor) if active and self._width(c, text, room) > width else 0
        while active and self._width(c, text[self._first : cursor], room) > width:
            self._first += 1
        visible = text[self._first : self._first + width]
        while self._width(c, visible, room) > width:
            visible = visible[:-1]
        return visible

    def _move(self, index: int, selecting: bool) -> None:
        self._cursor = max(0, min(len(self.text), index))
        if not selecting:
            self._anchor = self._cursor

    def _navigate(self, key: str, selecting: bool) -> bool:
        start, end = self._selection
        collapse = start != end and not selecting
        words = [0, *(word.start() for word in re.finditer(r"\w+", self.text)), len(self.text)]
        targets = {
            "left": start if collapse else self._cursor - 1,
            "right": end if collapse else self._cursor + 1,
            "ctrl+left": max((index for index in words if index < self._cursor), default=0),
            "ctrl+right": min((index for index in words if index > self._cursor), default=self._cursor),
            "home": 0,
            "end": len(self.text),
        }
        if key in targets:
            self._move(targets[key], selecting)
        return key in targets

    def _edit(self, key: str) -> bool:
        start, end = self._selection
        if key in _ERASERS:
            if start == end:
                self._navigate(_ERASERS[key], selecting=True)
            self._insert("")
        elif key == "ctrl+z":
            if self._history:
                self.text, self._anchor, self._cursor = self._history.pop()
                self._changed()
        elif key == "ctrl+a":
            self.entered()
        elif key in ("ctrl+c", "ctrl+x") and start != end:
            clipboard.copy(self.text[start:end])
            if key == "ctrl+x":
                self._insert("")
        elif key == "ctrl+v":
            self._insert(clipboard.paste().strip())
        else:
            return False
        return True

    def _insert(self, typed: str) -> None:
        start, end = self._selection
        typed = _one_line(typed[: self.longest])
        self._history.append((self.text, self._anchor, self._cursor))
        after = self.text[end:]
        before = unicodedata.normalize("NFC", self.text[:start] + typed)[: self.longest - len(after)]
        self.text = before + after
        self._move(len(before), selecting=False)
        self._changed()

    def _changed(self) -> None:
        if self._on_change:
            self._on_change(self.text)


def _one_line(text: str) -> str:
    return "".join(" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
