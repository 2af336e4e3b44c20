"""The Markdown tables on a page, each titled by the heading above it."""

import re
from itertools import takewhile

from game.campaign.importers.grids import MOST_COLUMNS, Grid
from game.campaign.importers.pages.markup import plain

FORMAT = "Markdown table"


def is_rule(line: str) -> bool:
    """The row of dashes under a table's headings."""
    return "|" in line and "-" in line and not line.strip("|:-+ \t")


def grids(lines: list[str]) -> list[Grid]:
    found, title, end = [], "", 0
    for index, line in enumerate(lines):
        if line.startswith("#"):
            title = plain(line.strip("# "))
        elif index > end and is_rule(line) and "|" in lines[index - 1]:
            below = (lines[later] for later in range(index + 1, len(lines)))
            body = [lines[index - 1], *takewhile(lambda row: "|" in row, below)]
            end = index + len(body) - 1
            numbers = [index, *range(index + 2, end + 2)]
            rows = [(number, cells(row)) for number, row in zip(numbers, body, strict=True)]
            found.append(Grid([row for row in rows if any(row[1])], FORMAT, title=title).upright())
    return found


def cells(row: str) -> list[str]:
    parts = re.split(r"(?<!\\)\|", row.removeprefix("|"))[:MOST_COLUMNS]
    return [plain(cell.strip()) for cell in (parts if parts[-1] else parts[:-1])]
