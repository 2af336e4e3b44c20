"""Choosing among the worksheets of a workbook, or the tables on a page."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.campaign.importers import party_list
from game.campaign.importers.draft import Draft
from game.campaign.importers.grids import Grid
from game.campaign.importers.source import quoted
from rules.character import one_line
from rules.errors import MalformedError


class Tab(NamedTuple):
    title: str
    read: Callable[[], list[Draft]]
    rank: tuple[int, ...] = ()


class TabError(MalformedError):
    """One tab cannot be read, and there are others to choose from."""

    def __init__(self, message: str, tab: str, tabs: tuple[str, ...]) -> None:
        others = ", ".join(quoted(title) for title in tabs[:8] if title != tab)
        super().__init__(f"tab {quoted(tab)}: {message} You could choose another: {others}.")
        self.tab, self.tabs = tab, tabs


def of_grids(grids: Sequence[Grid]) -> list[Tab]:
    """Those that list anybody."""
    tables = [table for grid in grids for table in grid.tables()]
    filled = [table for table in tables if table.header()[1] and table.rows[table.header()[0] + 1 :]]
    return [
        Tab(table.title, partial(party_list.read, table), table.rank())
        for table in filled
        if table.lists_people
    ]


def distinct(tabs: Sequence[Tab]) -> dict[str, Tab]:
    """By title, the likeliest to be the party first."""
    named: dict[str, Tab] = {}
    for number, tab in enumerate(tabs, 1):
        title = one_line(tab.title)[:60].strip() or f"Table {number}"
        named[f"{title} ({number})" if title in named else title] = tab
    return dict(sorted(named.items(), key=lambda entry: entry[1].rank, reverse=True))


def choose(titles: Sequence[str], wanted: str | None) -> str:
    if wanted is None:
        return titles[0]
    alike = (title for title in titles if title.casefold() == wanted.strip().casefold())
    if (found := wanted if wanted in titles else next(alike, None)) is None:
        known = ", ".join(map(quoted, titles[:20]))
        raise MalformedError(f"it has no tab of characters called {quoted(wanted)}, only {known}.")
    return found
