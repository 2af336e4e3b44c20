"""CSV text and xlsx workbooks as plain rows of text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice, zip_longest
from typing import Any

from game.campaign.importers.columns import heading_score
from game.campaign.importers.source import MOST_BYTES, MOST_CHARACTERS, check_count
from rules.errors import MalformedError

MOST_COLUMNS = 2000
SEARCHED_ROWS = 30
_SPARE_ROWS = 100
_ROWS_IN_A_WORKSHEET = 1_048_576
_MOST_WORKSHEETS = 20
_END = "\0"

Row = tuple[int, list[str]]
"""A row's number, as a spreadsheet shows it, and its cells."""


@dataclass(frozen=True)
class Grid:
    """The rows that are not blank."""

    rows: list[Row]
    format: str
    unread: tuple[str, ...] = ()
    turned: bool = False

    def place(self, number: int) -> str:
        return f"{'column' if self.turned else 'row'} {number}"

    def header(self) -> tuple[int, int]:
        """The index of the likeliest heading row, and how many fields it names."""
        scores = [heading_score(cells) for _, cells in self.rows[:SEARCHED_ROWS]] or [0]
        return scores.index(max(scores)), max(scores)

    def upright(self) -> "Grid":
        """Some lists give each character a column. Those are turned, so that each has a row."""
        score = self.header()[1]
        start = next((i for i, (_, cells) in enumerate(self.rows) if sum(map(bool, cells)) > 1), 0)
        columns = zip_longest(*(cells for _, cells in self.rows[start : start + _SPARE_ROWS]), fillvalue="")
        rows = [(number, list(cells)) for number, cells in enumerate(columns, 1) if any(cells)]
        turned = Grid(rows, self.format, self.unread, turned=True)
        return turned if rows and heading_score(rows[0][1]) > max(score, 2) else self


def csv_grid(text: str) -> Grid:
    if hint := re.match(r'"?sep=(.)"?\n', text, re.I):
        delimiters, text = hint[1].replace('"', ","), text[hint.end() :]
    else:
        delimiters = ",;\t|"
    opening = text[:200_000]
    delimiter = max(delimiters, key=lambda mark: _fit(opening, mark))
    rows = _filled(_csv_rows(f"{text}\n{_END}", delimiter))
    number, last = rows.pop()
    if last != [_END]:
        raise MalformedError(f"row {number} opens a quotation mark that is never closed.")
    return Grid(rows, "CSV list").upright()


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
    filled: list[Row] = []
    for number, row in enumerate(rows, 1):
        if not "".join(row).strip():
            continue
        if "".join(row[MOST_COLUMNS:]).strip():
            raise MalformedError(f"row {number} has more than {MOST_COLUMNS:,} columns.")
        filled.append((number, [cell.strip() for cell in row[:MOST_COLUMNS]]))
        if len(filled) > MOST_CHARACTERS + _SPARE_ROWS:
            check_count(len(filled))
    return filled


def xlsx_grid(content: bytes) -> Grid:
    """The visible worksheet that looks most like a party list."""
    try:
        with warnings.catch_warnings(action="ignore"):
            _check_archive(content)
            return _best_worksheet(content)
    except MalformedError:
        raise
    except Exception:  # zipfile and openpyxl report damage with exceptions of every kind.
        raise MalformedError("the workbook is damaged, and cannot be read.") from None


def _check_archive(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if not any(name.startswith("xl/") for name in archive.namelist()):
            raise MalformedError("it is not an xlsx workbook. Save the list as xlsx or CSV.")
        if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
            raise MalformedError("the workbook unpacks to over 20 MB, the limit for a character file.")


def _best_worksheet(content: bytes) -> Grid:
    from openpyxl import load_workbook

    values, formulas = (
        load_workbook(io.BytesIO(content), read_only=True, data_only=saved, keep_links=False)
        for saved in (True, False)
    )
    visible = [sheet.title for sheet in values.worksheets if sheet.sheet_state == "visible"]
    scores = {}
    for title in visible[:_MOST_WORKSHEETS]:
        opening = _filled(islice(_worksheet_rows(values[title], formulas[title]), _SPARE_ROWS))
        scores[title] = Grid(opening, "").upright().header()[1]
    chosen = max(scores, key=scores.__getitem__)
    rows = _filled(_worksheet_rows(values[chosen], formulas[chosen]))
    return Grid(rows, "Excel list", tuple(title for title in visible if title != chosen)).upright()


def _worksheet_rows(values: Any, formulas: Any) -> Iterator[list[str]]:
    """A formula with no saved result reads as its own text, so that it is refused rather than blank."""
    values.reset_dimensions()
    formulas.reset_dimensions()
    for saved, typed in islice(zip(values.iter_rows(), formulas.values, strict=True), _ROWS_IN_A_WORKSHEET):
        unworked = [cell.value is None and cell.data_type != "str" for cell in saved]
        yield [
            _as_text(text if blank else cell.value)
            for cell, text, blank in zip(saved, typed, unworked, strict=True)
        ]


def _as_text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.6f}".removesuffix(".000000")
    return "" if value is None else str(value)
