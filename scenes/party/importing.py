"""Importing in the window: reading files in the background, the preview, and the question of the purse."""

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.campaign.arrivals import Arrival, bring_in, expect
from game.campaign.campaign import Header
from game.campaign.importers import Imported, read_characters, read_pasted
from game.campaign.importers.detect import PASTED
from game.campaign.importers.encodings import Reading, UnsureEncodingError, guess
from game.campaign.importers.source import read_bytes
from game.campaign.importers.tabs import TabError
from game.campaign.shelf import SUFFIX
from game.window.app import App
from game.window.sounds import Sound
from rules.character import one_line
from rules.engine import listed
from rules.errors import UserError
from rules.money import coins
from scenes.kit import clipboard, theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog, Menu
from scenes.kit.file_browser import FileBrowser
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.screen import Screen
from scenes.kit.scroller import Scroller
from scenes.kit.widgets import Button, button, chooser
from scenes.party.parts import section, split, tile
from scenes.seating import character_row, own_colour

_SUFFIXES = (
    ".json",
    ".pdf",
    ".csv",
    ".tsv",
    ".txt",
    ".xlsx",
    ".md",
    ".xml",
    ".dnd5e",
    ".yaml",
    ".yml",
    ".html",
)


class Refusal(NamedTuple):
    file: str
    reason: str


class _Doubt(NamedTuple):
    """A file that waits for someone to say how its letters are read."""

    path: Path
    readings: Sequence[Reading]


class _Pasted(NamedTuple):
    text: str
    name: str = PASTED


class _Tabs(NamedTuple):
    shown: str
    titles: Sequence[str]


_Source = Path | _Pasted


def _from_clipboard() -> _Pasted:
    if not (text := clipboard.paste()).strip():
        raise UserError("There is no text on the clipboard. Copy a stat block or a table first.")
    return _Pasted(text)


def paste_characters(app: App) -> None:
    app.push(ImportPreview(app, _from_clipboard()))


def receive(app: App, path: Path) -> None:
    if path.suffix.lower() == SUFFIX:
        raise UserError("That is a whole campaign. Drop it on the Campaigns screen to restore it.")
    app.push(ImportPreview(app, path))


def browse_for_characters(app: App) -> None:
    app.push(FileBrowser(app, "Import characters", partial(receive, app), suffixes=_SUFFIXES))


class ImportPreview(Dialog):
    """Nothing is stored until every file that is left in it has been read without fault."""

    title = "Import characters"
    size = (1780, 960)

    def __init__(self, app: App, path: _Source) -> None:
        super().__init__(app)
        self._reader = ThreadPoolExecutor(1)
        self._reading: dict[_Source, Future[list[Imported]]] = {}
        self._found: dict[_Source, list[Imported]] = {}
        self._tabs: dict[_Source, _Tabs] = {}
        self._encodings: dict[_Source, str | None] = {}
        self._refusals: list[Refusal] = []
        self._doubts: dict[_Source, _Doubt] = {}
        self._arrivals: list[Arrival] = []
        self._row = 0
        self._list, self._read, self._defaulted, self._ignored = (Scroller() for _ in range(4))
        self._start_reading(path)

    def dropped(self, path: Path) -> None:
        self._start_reading(path)

    def _start_reading(self, source: _Source, encoding: str | None = None, tab: str | None = None) -> None:
        self._encodings[source] = encoding
        if isinstance(source, Path):
            self._reading[source] = self._reader.submit(read_characters, source, encoding, tab)
        else:
            self._reading[source] = self._reader.submit(read_pasted, source.text, tab)
        self.stale = True

    def closed(self) -> None:
        self._reader.shutdown(wait=False, cancel_futures=True)

    @property
    def animating(self) -> bool:
        return bool(self._reading)

    def update(self, seconds: float) -> None:
        done = [path for path, reading in self._reading.items() if reading.done()]
        for path in done:
            name = one_line(path.name)
            self._refusals = [refusal for refusal in self._refusals if refusal.file != name]
            self._doubts.pop(path, None)
            self._tabs.pop(path, None)
            try:
                found = self._found[path] = self._reading.pop(path).result()
                self._tabs[path] = _Tabs(found[0].tab, found[0].tabs)
            except UserError as error:
                self._refuse(path, error)
        if done:
            self._row = 0
            self._review()

    def _refuse(self, source: _Source, error: UserError) -> None:
        if isinstance(error, UnsureEncodingError) and isinstance(source, Path):
            self._doubt(source, error.readings)
            return
        self._found.pop(source, None)
        self._refusals.append(Refusal(one_line(source.name), str(error)))
        if isinstance(error, TabError):
            self._tabs[source] = _Tabs(error.tab, error.tabs)

    def buttons(self) -> Sequence[Button]:
        ready = self._arrivals and not (self._reading or self._refusals or self._doubts)
        legacy = self._legacy_file()
        return [
            *([Button("Wrong letters?", partial(self._reconsider, legacy), "l")] if legacy else []),
            Button("Add a file", self._browse, "a"),
            Button("Paste", lambda: self._start_reading(_from_clipboard()), "ctrl+v"),
            Button("Leave this one out", self._leave_out if self._rows else None, "delete"),
            Button("Cancel", self.close, "escape"),
            Button(f"Import {len(self._arrivals):,}", self._ask if ready else None, "space", main=True),
        ]

    def draw_body(self, c: Canvas, room: Box) -> None:
        side, room = room.cut_left(560, 26)
        if self._reading:
            line, side = side.cut_bottom(44, 8)
            c.text(f"Reading {one_line(next(iter(self._reading)).name)}…", line, theme.GOLD)
        if (source := self._source_on_show()) in self._tabs and self._tabs[source].titles:
            line, side = side.cut_bottom(62, 10)
            button(c, line, Button("Read another tab", partial(self._offer_tabs, source), "t"))
        rows = self._rows
        for (index, row), box in self._list.rows(c, side, list(enumerate(rows)), 84, 10):
            self._draw_row(c, box, index, row)
        if not rows:
            _draw_notice(
                c, room, "Reading…" if self._reading else "Nobody left", "Drop more files here, or paste."
            )
        elif isinstance(row := rows[self._row], Refusal):
            what, remedy = ("text", "paste it") if row.file == PASTED else ("file", "drop it here")
            advice = f"Nothing has been imported.\nMend the {what} and {remedy} again, or leave it out."
            _draw_notice(c, room, f"This {what} cannot be read", f"{row.reason}\n\n{advice}")
        elif isinstance(row, _Doubt):
            self._draw_readings(c, room, row)
        else:
            self._draw_preview(c, room, row)

    @property
    def _rows(self) -> list[Refusal | _Doubt | Arrival]:
        return [*self._refusals, *self._doubts.values(), *self._arrivals]

    def _draw_row(self, c: Canvas, box: Box, index: int, row: Refusal | _Doubt | Arrival) -> None:
        show = partial(self._show, index)
        if isinstance(row, Refusal):
            tile(c, box, row.file, show, index == self._row, (170, 50, 40))
            _draw_file(c, box, row.file, "Cannot be read", theme.BAD)
        elif isinstance(row, _Doubt):
            tile(c, box, name := one_line(row.path.name), show, index == self._row, theme.BRASS)
            _draw_file(c, box, name, "Pick its spelling", theme.GOLD)
        else:
            sheet = row.known or row.imported.character
            lit = c.control(box, show, sheet.name) or index == self._row
            character_row(
                c, box, sheet, own_colour(self.app, index, sheet), "Update" if row.known else "New", lit
            )

    def _draw_readings(self, c: Canvas, room: Box, doubt: _Doubt) -> None:
        title, room = room.cut_top(56)
        advice, room = room.cut_top(40, 16)
        c.text("Which is spelled right?", title, theme.GOLD, 44, Face.TITLE)
        c.text("This file does not say what alphabet it is in.", advice, theme.MUTED)
        for (number, reading), row in self._read.rows(c, room, list(enumerate(doubt.readings, 1)), 62, 10):
            label, choice = row.cut_right(360, 16)
            choose = partial(self._start_reading, doubt.path, reading.encoding)
            button(c, choice, Button(reading.sample, choose, str(number) if number < 10 else ""))
            c.text(reading.label, label, theme.MUTED, 26)

    def _draw_preview(self, c: Canvas, room: Box, arrival: Arrival) -> None:
        imported = arrival.imported
        name, room = room.cut_top(56)
        fate, room = room.cut_top(40, 16)
        c.text(imported.character.name, name, theme.GOLD, 44, Face.TITLE)
        told = (
            "Updates the sheet, and keeps their history and looks."
            if arrival.known
            else "Joins the campaign."
        )
        origin = f"{imported.format}, tab “{imported.tab}”" if imported.tab else imported.format
        c.text(f"{origin}. {told}", fate, theme.MUTED)
        left, right = split(room, 5, 4, gap=30)
        above, below = right.rows(2, 14)
        for title, phrases, box, scroller, ink in (
            ("Read", imported.read, left, self._read, theme.INK),
            (
                "Not in the file, so kept" if arrival.known else "Defaulted",
                _unstated(arrival),
                above,
                self._defaulted,
                theme.GOLD,
            ),
            ("Ignored", imported.ignored, below, self._ignored, theme.MUTED),
        ):
            inside = section(c, box, title, box.h - 44)[0]
            c.fill(inside, (14, 9, 7), radius=11, edge=theme.EDGE, line=1)
            scroller.prose(
                c, inside.inset(16, 12), [(each, ink) for each in phrases or ("Nothing",)], bool(phrases)
            )

    def _show(self, index: int) -> None:
        self._row = index
        self._read.first = self._defaulted.first = self._ignored.first = 0

    def _source_on_show(self) -> _Source | None:
        row = self._rows[self._row] if self._rows else None
        if isinstance(row, Arrival):
            return next(
                key for key, found in self._found.items() if any(one is row.imported for one in found)
            )
        unread = (key for key in reversed(self._encodings) if key not in self._found)
        return next(
            (key for key in unread if isinstance(row, Refusal) and one_line(key.name) == row.file), None
        )

    def _legacy_file(self) -> Path | None:
        """The file of the character on show, if it is from before Unicode."""
        source = self._source_on_show()
        if isinstance(source, Path) and any(one.encoding for one in self._found.get(source, ())):
            return source
        return None

    def _offer_tabs(self, source: _Source) -> None:
        shown, titles = self._tabs[source]
        read = partial(self._start_reading, source, self._encodings[source])
        choices = [
            Button(title, partial(read, title), str(number) if number < 10 else "", lit=title == shown)
            for number, title in enumerate(titles, 1)
        ]
        self.app.push(Menu(self.app, "Which tab?", choices))

    def _reconsider(self, path: Path) -> None:
        if readings := guess(read_bytes(path)).readings:
            self._doubt(path, readings)
            self._row = self._rows.index(self._doubts[path])
            self._review()
        else:  # it has been saved again since
            self.dropped(path)

    def _doubt(self, path: Path, readings: Sequence[Reading]) -> None:
        self._found.pop(path, None)
        self._doubts[path] = _Doubt(path, readings)

    def _browse(self) -> None:
        self.app.push(FileBrowser(self.app, "Add a file", self.dropped, suffixes=_SUFFIXES))

    def _leave_out(self) -> None:
        if isinstance(row := self._rows[self._row], Refusal):
            self._refusals.remove(row)
        elif isinstance(row, _Doubt):
            del self._doubts[row.path]
        for found in self._found.values():
            found[:] = [each for each in found if not (isinstance(row, Arrival) and each is row.imported)]
        self._review()

    def _review(self) -> None:
        self.stale = True
        self._arrivals = expect(self.app.campaign, [each for found in self._found.values() for each in found])
        self._show(max(0, min(self._row, len(self._rows) - 1)))

    def _ask(self) -> None:
        if differing := [arrival for arrival in self._arrivals if arrival.purses_differ]:
            self.app.push(PurseQuestion(self.app, differing, self._import))
        else:
            self._import(())

    def _import(self, purses: Collection[Imported]) -> None:
        found = [arrival.imported for arrival in self._arrivals]
        bring_in(self.app.campaign, found, lambda imported: imported in purses)
        self.app.dismiss(self)
        self.app.audio.play(Sound.COINS)
        names = [imported.character.name for imported in found]
        if isinstance(top := self.app.top, Screen):
            top.say(f"Imported {listed(names) if len(names) < 6 else f'{len(names):,} characters'}.")


class PurseQuestion(Dialog):
    """A purse that is in play at the table beneath cannot be replaced."""

    title = "Which purse is right?"

    def __init__(
        self, app: App, arrivals: Sequence[Arrival], accept: Callable[[list[Imported]], object]
    ) -> None:
        super().__init__(app)
        self._arrivals, self._accept = arrivals, accept
        self._taken = [False] * len(arrivals)
        self._scroller = Scroller()
        self.size = (1500, 250 + 74 * min(len(arrivals), 9))
        table_id = app.campaign.read(Header).at_table
        seats = () if table_id is None else app.campaign.records[table_id].seats
        self._playing = {app.campaign.roster[seat].name for seat in seats}

    def buttons(self) -> Sequence[Button]:
        return [
            Button("Back", self.close, "escape"),
            Button("Import", self.closing(self._done), "space", main=True),
        ]

    def draw_body(self, c: Canvas, room: Box) -> None:
        advice, room = room.cut_top(44, 12)
        c.text(
            "The campaign’s purse counts their winnings here. A change goes in the ledger.",
            advice,
            theme.MUTED,
        )
        for (index, arrival), row in self._scroller.rows(c, room, list(enumerate(self._arrivals)), 62, 10):
            known, stated = arrival.sheet(), coins(arrival.imported.character.purse_cp)
            choice, name = row.cut_right(840, 16)
            c.text(known.name, name, face=Face.BOLD)
            if known.name in self._playing:
                c.text(f"Stays at {coins(known.purse_cp)} while they are at the table.", choice, theme.MUTED)
            else:
                labels = {False: f"Keep {coins(known.purse_cp)}", True: f"Take the file’s {stated}"}
                choose = partial(self._taken.__setitem__, index)
                chooser(c, choice, list(labels), self._taken[index], choose, labels.__getitem__)

    def dropped(self, path: Path) -> None:
        super().dropped(path)
        self.close()

    def _done(self) -> None:
        self._accept(
            [each.imported for each, taken in zip(self._arrivals, self._taken, strict=True) if taken]
        )


def _unstated(arrival: Arrival) -> Sequence[str]:
    imported = arrival.imported
    return imported.kept(arrival.sheet()) if arrival.known else imported.defaulted


def _draw_file(c: Canvas, box: Box, name: str, note: str, ink: theme.Colour) -> None:
    icon, words = box.inset(12, 4).cut_left(60, 12)
    c.art("party/page", icon.centre, 46, angle=-8)
    above, below = words.rows(2)
    c.text(name, above, face=Face.BOLD)
    c.text(note, below, ink, 26)


def _draw_notice(c: Canvas, room: Box, title: str, text: str) -> None:
    c.fill(room, (14, 9, 7), radius=12, edge=theme.EDGE, line=1)
    picture, room = room.inset(50, 30).cut_top(220, 10)
    c.glow(Box.around(picture.centre, 360, 280), theme.GOLD, 0.2)
    c.art("party/page", picture.centre, 140, angle=-6, shadow=8)
    head, room = room.cut_top(60, 10)
    c.text(title, head, theme.GOLD, 40, Face.TITLE, "centre")
    c.text(text, room, theme.INK, 30, align="centre", wraps=True)
