"""CSV text and xlsx workbooks as plain rows of text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice, zip_longest
from typing import Any

from game.campaign.importers import foreign
from game.campaign.importers.columns import heading_score, meaning_of
from game.campaign.importers.source import MOST_BYTES, MOST_CHARACTERS, check_count
from rules.errors import MalformedError

CSV = "CSV list"
MOST_COLUMNS = 2000
SEARCHED_ROWS = 30
_SPARE_ROWS = 100
_ROWS_IN_A_WORKSHEET = 1_048_576
_MOST_WORKSHEETS = 20
_MOST_ROWS = MOST_CHARACTERS + _SPARE_ROWS
_END = "\0"
_OF_PLAYERS = re.compile(r"\b(players?|party|pcs?|(?<!player )characters?|heroes|adventurers|roster)\b", re.I)
_OF_THINGS = re.compile(
    r"\b(spells?|cantrips|inventory|equipment|gear|items?|loot|attacks|weapons|armou?r|features|feats)\b",
    re.I,
)
_OF_OTHERS = re.compile(
    r"\b(monsters?|enem(y|ies)|npcs?|non-player|foes?|bestiary|encounters?|creatures?|villains?|mobs?)\b",
    re.I,
)

Row = tuple[int, list[str]]
"""A row's number, as a spreadsheet shows it, and its cells."""


@dataclass(frozen=True)
class Grid:
    """The rows that are not blank."""

    rows: list[Row]
    format: str
    unread: tuple[str, ...] = ()
    turned: bool = False
    title: str = ""
    cut_short: bool = False

    def place(self, number: int) -> str:
        return f"{'column' if self.turned else 'row'} {number}"

    def header(self) -> tuple[int, int]:
        """The index of the likeliest heading row, and how many fields it names."""
        scores = [heading_score(cells) for _, cells in self.rows[:SEARCHED_ROWS]] or [0]
        return scores.index(max(scores)), max(scores)

    def fields(self) -> set[str]:
        headings = self.rows[self.header()[0]][1] if self.rows else []
        return {meaning.field for cell in headings if (meaning := meaning_of(cell))}

    @property
    def lists_npcs(self) -> bool:
        if re.search(r"\b(party|pcs|players)\b", self.title, re.I) or not _OF_OTHERS.search(self.title):
            return False
        return "npc" in self.title.lower() or not self.fields() & {"class_name", "player"}

    @property
    def lists_people(self) -> bool:
        """A character's own page has tables of spells and gear, with names and levels."""
        fields, headings = self.fields(), self.rows[self.header()[0]][1]
        if fields & {"class_name", "max_hp", "player", "challenge", "looks:ancestry", "score:dex"}:
            return True
        mostly_known = 2 * len(fields) >= sum(map(bool, headings))
        return not _OF_THINGS.search(self.title) and (
            mostly_known or self.lists_npcs or bool(_OF_PLAYERS.search(self.title))
        )

    def rank(self) -> tuple[int, int, int]:
        """How like the party it looks: by having figures, then by its title and kind of column."""
        fields = self.fields()
        title = -2 if self.lists_npcs else 2 * bool(_OF_PLAYERS.search(self.title))
        columns = 2 * bool(fields & {"class_name", "player"}) + ("level" in fields) - ("challenge" in fields)
        return bool(fields - {"name", "player"}), title + columns, self.header()[1]

    def tables(self) -> list["Grid"]:
        """One list may lie under another, with a title or headings of its own."""
        first, score = self.header()
        if self.turned or not score:
            return [self]
        first = next((at for at in range(first) if _heads_a_table(self.rows[at][1], 3)), first)
        starts, headings = {0: self.title}, self.rows[first][1]
        for at in range(first + 2, len(self.rows)):
            number, cells = self.rows[at]
            above = [cell for cell in self.rows[at - 1][1] if cell]
            title = above[0] if len(above) == 1 else ""
            if _heads_a_table(cells) and (cells != headings or _OF_OTHERS.search(title)):
                starts[at - bool(title)], headings = title or f"{self.title} from row {number}".strip(), cells
        ends = [*list(starts)[1:], len(self.rows)]
        return [
            replace(
                self, rows=self.rows[start:end], title=title, cut_short=self.cut_short and end == ends[-1]
            )
            for (start, title), end in zip(starts.items(), ends, strict=True)
        ]

    def upright(self) -> "Grid":
        """Some lists give each character a column. Those are turned, so that each has a row."""
        score = self.header()[1]
        start = next((i for i, (_, cells) in enumerate(self.rows) if sum(map(bool, cells)) > 1), 0)
        columns = zip_longest(*(cells for _, cells in self.rows[start : start + _SPARE_ROWS]), fillvalue="")
        rows = [(number, list(cells)) for number, cells in enumerate(columns, 1) if any(cells)]
        turned = replace(self, rows=rows, turned=True)
        return turned if rows and heading_score(rows[0][1]) > max(score, 2) else self


def _heads_a_table(cells: list[str], fields: int = 2) -> bool:
    """A character's own row may hold words such as `PC` and `Stealth`, but among figures and others."""
    score = heading_score(cells)
    return score >= fields and 2 * score > sum(map(bool, cells)) and not any(cell.isdigit() for cell in cells)


def csv_grid(text: str) -> Grid:
    if hint := re.match(r'"?sep=(.)"?\n', text, re.I):
        delimiters, text = hint[1].replace('"', ","), text[hint.end() :]
    else:
        delimiters = ",;\t|"
    opening = text[:200_000]
    delimiter = max(delimiters, key=lambda mark: _fit(opening, mark))
    if _fit(opening, delimiter) < 2 and (aligned := _aligned(text)):
        return aligned
    rows = _filled(_csv_rows(f"{text}\n{_END}", delimiter))
    if len(rows) > _MOST_ROWS:
        check_count(len(rows))
    number, last = rows.pop()
    if last != [_END]:
        raise MalformedError(f"row {number} opens a quotation mark that is never closed.")
    return Grid(rows, CSV).upright()


def _aligned(text: str) -> Grid | None:
    """Columns lined up with spaces. An empty cell would shift its row, so each must be full."""
    lines = text.split("\n", _MOST_ROWS)
    split = [re.split(r"\s{2,}", line.strip(), maxsplit=MOST_COLUMNS - 1) for line in lines[:_MOST_ROWS]]
    rows = _filled(cells if "".join(cells).strip("-= ") else [] for cells in split)
    if len(lines) > _MOST_ROWS or len({len(cells) for _, cells in rows}) != 1:
        return None
    grid = Grid(rows, "Text table").upright()
    return grid if grid.header()[1] > 1 else None


def _fit(opening: str, delimiter: str) -> int:
    try:
        rows = _filled(islice(_csv_rows(opening, delimiter), _SPARE_ROWS))
    except MalformedError:
        return 0
    return Grid(rows, "").upright().header()[1]


def _csv_rows(text: str, delimiter: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=delimiter != " ")
    try:
        yield from reader
    except csv.Error:
        raise MalformedError(f"line {reader.line_num} has a cell too long to read.") from None


def _filled(rows: Iterable[list[str]]) -> list[Row]:
    """It stops at one more than a list may have."""
    filled: list[Row] = []
    for number, row in enumerate(rows, 1):
        if not "".join(row).strip():
            continue
        if "".join(row[MOST_COLUMNS:]).strip():
            raise MalformedError(f"row {number} has more than {MOST_COLUMNS:,} columns.")
        filled.append((number, [cell.strip() for cell in row[:MOST_COLUMNS]]))
        if len(filled) > _MOST_ROWS:
            break
    return filled


def xlsx_grid(content: bytes) -> Grid:
    """The visible worksheet that looks most like a party list."""
    return max(xlsx_grids(content), key=Grid.rank)


def xlsx_grids(content: bytes) -> list[Grid]:
    """Each visible worksheet. Those that list nobody are `unread` in the others."""
    try:
        with warnings.catch_warnings(action="ignore"):
            _check_archive(content)
            return _worksheets(content)
    except MalformedError:
        raise
    except Exception:  # zipfile and openpyxl report damage with exceptions of every kind.
        raise MalformedError("the workbook is damaged, and cannot be read.") from None


def _check_archive(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if not any(name.startswith("xl/") for name in archive.namelist()):
            raise foreign.unknown_archive(archive.namelist())
        if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
            raise MalformedError("the workbook unpacks to over 20 MB, the limit for a character file.")


def _worksheets(content: bytes) -> list[Grid]:
    from openpyxl import load_workbook

    values, formulas = (
        load_workbook(io.BytesIO(content), read_only=True, data_only=saved, keep_links=False)
        for saved in (True, False)
    )
    visible = [sheet.title for sheet in values.worksheets if sheet.sheet_state == "visible"]
    found = []
    for title in visible[:_MOST_WORKSHEETS]:
        every = _worksheet_rows(values[title], formulas[title])
        opening = list(islice(every, _SPARE_ROWS))
        rows = _filled(chain(opening, every) if Grid(_filled(opening), "").upright().header()[1] else opening)
        found.append(Grid(rows, "Excel list", title=title, cut_short=len(rows) > _MOST_ROWS).upright())
    lists = {grid.title for grid in found if grid.header()[1]}
    unread = tuple(title for title in visible if title not in lists)
    return [replace(grid, unread=unread) for grid in found] or [Grid([], "Excel list")]


def _worksheet_rows(values: Any, formulas: Any) -> Iterator[list[str]]:
    """A formula with no saved result reads as its own text, so that it is refused rather than blank.

    A formatted cell far to the right pads its row with thousands of blanks, which are never walked.
    """
    values.reset_dimensions()
    formulas.reset_dimensions()
    rows = zip(
        values.iter_rows(max_col=MOST_COLUMNS),
        formulas.iter_rows(max_col=MOST_COLUMNS, values_only=True),
        strict=True,
    )
    last_blank = None
    for saved, typed in islice(rows, _ROWS_IN_A_WORKSHEET):
        left = 0 if typed is last_blank else len(typed) - typed.count(None)
        row = []
        for cell, text in zip(saved, typed, strict=True) if left else ():
            row.append(_as_text(text if cell.value is None and cell.data_type != "str" else cell.value))
            if not (left := left - (text is not None)):
                break
        last_blank = last_blank if row else typed
        yield row


def _as_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.6f}".removesuffix(".000000")
    return "" if value is None else str(value)
