"""Choosing a file to open, or a place to save one, without leaving the game."""

import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from stat import FILE_ATTRIBUTE_HIDDEN
from typing import NamedTuple
from weakref import WeakKeyDictionary

from game.window.app import App
from rules.character import one_line
from rules.errors import MalformedError, UserError
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog, Question
from scenes.kit.field import TextField
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.places import places
from scenes.kit.scroller import Scroller
from scenes.kit.widgets import Button, button

_WINDOWS_DEVICE = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))", re.IGNORECASE)
_last_folders: WeakKeyDictionary[App, Path] = WeakKeyDictionary()


class _Entry(NamedTuple):
    path: Path
    is_folder: bool


def file_name(title: str, suffix: str) -> str:
    """Someone's words as a name that every system allows."""
    name = one_line(re.sub(r'[<>:"/\\|?*~]', " ", title)).strip(". ") or "Untitled"
    return _WINDOWS_DEVICE.sub(r"\1_", name) + suffix


class FileBrowser(Dialog):
    """Saves if `save_as` suggests a name, and otherwise opens. `suffixes` such as `.png` narrow the list.

    If `accept` raises a `UserError` or an `OSError`, the dialog stays, and the typed path with it.
    """

    size = (1640, 940)

    def __init__(
        self,
        app: App,
        title: str,
        accept: Callable[[Path], object],
        *,
        suffixes: Sequence[str] = (),
        save_as: str = "",
    ) -> None:
        super().__init__(app)
        self.title, self._accept, self._suffixes, self._saving = title, accept, tuple(suffixes), bool(save_as)
        self.field = TextField(save_as, "A name, or a whole path", longest=1000)
        self.folder, self._entries = Path.home(), list[_Entry]()
        self._places, self._place_scroller = places(), Scroller()
        self._scroller, self._all_files = Scroller(), not suffixes
        with suppress(UserError):
            self._enter(_last_folders.get(app, self.folder))
        self.focus(self.field)

    def buttons(self) -> Sequence[Button]:
        return [
            Button("Cancel", self.close, "escape"),
            Button("Save" if self._saving else "Open", self.submit, "return", main=True),
        ]

    def draw_body(self, c: Canvas, room: Box) -> None:
        line, room = room.cut_bottom(62, 14)
        side, room = room.cut_left(270, 20)
        head, room = room.cut_top(56, 12)
        self._draw_head(c, head)
        c.fill(room, (14, 9, 7), radius=12, edge=theme.EDGE)
        for entry, box in self._scroller.rows(c, room.inset(10), self._entries, 52, 4, across=2):
            self._draw_entry(c, box, entry)
        for (label, folder), box in self._place_scroller.rows(c, side, self._places, 56, 8):
            button(c, box, Button(label, partial(self._enter, folder), lit=folder == self.folder))
        if not self._entries:
            c.text("Nothing here.", room, theme.MUTED, align="centre")
        caption, line = line.cut_left(side.w, 20)
        c.text("Save as" if self._saving else "File", caption, theme.MUTED, align="right")
        self.field.draw(c, line)

    def dropped(self, path: Path) -> None:
        if self._saving:
            super().dropped(path)
        else:
            self._choose(_Entry(path, _is_folder(path)))
            self.stale = True

    def submit(self) -> None:
        if not (typed := self.field.text.strip().strip('"')):
            raise MalformedError("Type a name first." if self._saving else "Pick a file, or type its path.")
        path = self.folder / os.path.expanduser(typed)  # noqa: PTH111  pathlib raises on an unknown ~name
        with _explained(path):
            if path.is_dir():
                self._enter(path.resolve())
                self.field.set("")
            elif self._saving:
                self._save(path)
            elif path.exists():
                self._take(path)
            else:
                raise MalformedError(one_line(f"There is no file called {path}."))

    def _draw_head(self, c: Canvas, head: Box) -> None:
        up, head = head.cut_left(190, 16)
        parent = self.folder.parent
        button(
            c, up, Button("Up", partial(self._enter, parent) if parent != self.folder else None, "backspace")
        )
        if self._suffixes:
            box, head = head.cut_right(170, 16)
            button(c, box, Button("All files", self._widen, lit=self._all_files))
        where = one_line(str(self.folder))
        while c.measure(where, face=Face.BOLD) > head.w:
            where = f"…{where[2:]}"
        c.text(where, head, theme.GOLD, face=Face.BOLD)

    def _draw_entry(self, c: Canvas, box: Box, entry: _Entry) -> None:
        name = one_line(entry.path.name)
        if c.control(box, partial(self._choose, entry), name):
            c.fill(box, (72, 48, 34), radius=9, edge=theme.GOLD)
        icon, words = box.cut_left(60, 6)
        c.art("party/folder" if entry.is_folder else "party/page", icon.centre, 42 if entry.is_folder else 30)
        c.text(name, words.cut_right(10)[1])

    def _enter(self, folder: Path) -> None:
        self._places = places()  # a stick may have been put in or pulled out
        with _explained(folder), os.scandir(folder) as listing:
            entries = [_Entry(folder / each.name, _is_folder(each)) for each in listing if not _hidden(each)]
        self._entries = sorted(
            (e for e in entries if e.is_folder or self._all_files or e.path.suffix.lower() in self._suffixes),
            key=lambda entry: (not entry.is_folder, entry.path.name.casefold()),
        )
        self.folder, self._scroller.first = folder, 0

    def _widen(self) -> None:
        self._all_files = not self._all_files
        self._enter(self.folder)

    def _choose(self, entry: _Entry) -> None:
        if entry.is_folder:
            self._enter(entry.path)
        elif self._saving:
            self.field.set(one_line(entry.path.name))
        else:
            self._take(entry.path)

    def _save(self, path: Path) -> None:
        if self._suffixes and path.suffix.lower() not in self._suffixes:
            path = path.with_name(path.name + self._suffixes[0])
        if not path.parent.is_dir():
            raise MalformedError(one_line(f"There is no folder called {path.parent}."))
        if path.exists():
            replace = Button("Replace it", partial(self._take, path), "r")
            self.app.push(
                Question(self.app, "Replace that file?", f"There is already a {path.name}.", replace)
            )
        else:
            self._take(path)

    def _take(self, path: Path) -> None:
        with _explained(path):
            self._accept(path)
        _last_folders[self.app] = path.parent
        self.app.dismiss(self)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(one_line(f"Cannot use {path}: {error.strerror or error}.")) from None


def _hidden(entry: os.DirEntry[str]) -> bool:
    if (
        sys.platform == "win32"
        and entry.stat(follow_symlinks=False).st_file_attributes & FILE_ATTRIBUTE_HIDDEN
    ):
        return True
    return entry.name.startswith(".")


def _is_folder(path: Path | os.DirEntry[str]) -> bool:
    with suppress(OSError):
        return path.is_dir()
    return False
