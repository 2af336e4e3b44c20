"""Which columns of a party list are read, and as what."""

import re
from dataclasses import dataclass
from itertools import groupby

from game.campaign.importers import cells
from game.campaign.importers.columns import Meaning, meaning_of, name_column
from game.campaign.importers.source import quoted
from game.campaign.importers.vocabulary import key
from rules.errors import MalformedError


@dataclass(frozen=True)
class Layout:
    headings: list[str]  # blank where they are beside the table
    columns: dict[str, list[int]]
    unused: list[str]

    def parted(self, row: list[str]) -> tuple[list[str], list[str]]:
        """The row with only the table's own cells, and whatever is written beside them."""
        own = {index for index, text in enumerate(self.headings) if text}.union(self.columns["name"])
        inside = [cell if index in own else "" for index, cell in enumerate(row)]
        return inside, [cell for index, cell in enumerate(row) if cell and index not in own]


def layout_of(top_row: list[str], rows: list[list[str]]) -> Layout:
    span = _span(top_row)
    headings = [text if index in span else "" for index, text in enumerate(top_row)]
    columns = _columns(headings, rows)
    used = {index for indexes in columns.values() for index in indexes}
    unused = [text for index, text in enumerate(top_row) if text and index not in used]
    _check_it_lists_people(columns, unused)
    return Layout(headings, columns, unused)


def _span(headings: list[str]) -> range:
    """The table's own columns. Past an empty one may lie more of it, another table, or a note."""
    start = name_column(headings) or 0
    seen: set[str] = set()
    for filled, run in groupby(range(len(headings)), key=lambda index: bool(headings[index])):
        group = list(run)
        fields = {meaning.field for index in group if (meaning := meaning_of(headings[index]))}
        has_figure = any(headings[index][:1].isdigit() for index in group)
        if filled and group[0] > start + 1 and (fields & seen or has_figure):
            return range(group[0])
        seen |= fields
    return range(len(headings))


def _columns(headings: list[str], rows: list[list[str]]) -> dict[str, list[int]]:
    """Each field's columns."""
    meanings = {index: meaning for index, text in enumerate(headings) if (meaning := meaning_of(text))}
    if not any(meaning.field == "name" for meaning in meanings.values()):
        meanings[name_column(headings) or 0] = Meaning("name")
    exact = {meaning.field for meaning in meanings.values() if not meaning.vague}
    small_coins = {meaning.field for meaning in meanings.values()} & {"cp", "sp", "ep"}
    columns: dict[str, list[int]] = {}
    for index, meaning in meanings.items():
        passive = not small_coins if key(headings[index]) == "pp" else _looks_passive(meaning, index, rows)
        if not (passive or meaning.field == "player" or (meaning.vague and meaning.field in exact)):
            columns.setdefault(meaning.field, []).append(index)
    return columns


def _looks_passive(meaning: Meaning, index: int, rows: list[list[str]]) -> bool:
    """DMs head a column of passive scores with the bare name of the skill."""
    if meaning.field not in ("skill:perception", "skill:insight", "skill:investigation"):
        return False
    values = [cells.tidy(row[index]) for row in rows if index < len(row) and not cells.is_blank(row[index])]
    numbers = [int(value) for value in values if re.fullmatch("[0-9]{1,2}", value)]
    return bool(numbers) and len(numbers) == len(values) and min(numbers) >= 8 and max(numbers) >= 10


def _check_it_lists_people(columns: dict[str, list[int]], unused: list[str]) -> None:
    """A list of spells or of loot has names too."""
    strange = [text for text in unused if not meaning_of(text) and key(text) not in ("notes", "note")]
    of_spells = {"school", "castingtime", "components"} & set(map(key, unused))
    if (len(columns) == 1 and len(strange) > 1) or (
        of_spells and columns.keys() <= {"name", "level", "class_name"}
    ):
        raise MalformedError(
            f"its headings ({', '.join(map(quoted, strange[:4]))}) are not those of a list of characters. "
            "Head the columns Class, Level, HP, AC, STR and so on."
        )
