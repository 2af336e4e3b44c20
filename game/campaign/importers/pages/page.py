"""Whatever a page of text holds: party lists and stat blocks."""

import re
from functools import partial

from game.campaign.importers import grids, party_list, statblock, tabs
from game.campaign.importers.pages import obsidian, tables, written
from game.campaign.importers.pages.markup import OPENS_AS_HTML, page_lines
from game.campaign.importers.source import check_count
from game.campaign.importers.tabs import Tab
from rules.errors import MalformedError

_LONGEST, _MOST_LINES = 2_000_000, 50_000
_MAY_HOLD_A_BLOCK = re.compile(r"\b(?:statblock|stats|hp|hit points|d ?ex(?:terity)?)\b", re.I)
_STAT_BLOCKS_RANK = (1, 1, 0)  # below a list of players, and above any other


def tabs_of(text: str, title: str) -> list[Tab]:
    lines = page_lines(text[:_LONGEST])
    whole = len(text) <= _LONGEST and len(lines) <= _MOST_LINES
    if OPENS_AS_HTML.match(text) or any(map(tables.is_rule, lines)):
        if not whole:
            raise MalformedError("it is too long a page to search. Paste only the part that you need.")
        found = [*tabs.of_grids(tables.grids(lines)), *_stat_blocks(text, lines, title)]
        if not found:
            kind = "a web page" if OPENS_AS_HTML.match(text) else "Markdown"
            raise MalformedError(
                f"it is {kind} with no stat block, and no table of characters with Name among its headings."
            )
        return found
    try:
        grid = grids.csv_grid(text)
    except MalformedError:
        if whole and (found := _stat_blocks(text, lines, title)):
            return found
        raise
    if (
        whole
        and (grid.header()[1] < 2 or obsidian.is_note(text))
        and (found := _stat_blocks(text, lines, title))
    ):
        return found
    return tabs.of_grids([grid]) or [Tab("", partial(party_list.read, grid))]


def _stat_blocks(text: str, lines: list[str], title: str) -> list[Tab]:
    if not _MAY_HOLD_A_BLOCK.search(text):
        return []
    blocks = obsidian.blocks(text, title, partial(written.first_scores, lines)) or written.blocks(lines)
    check_count(len(blocks))
    return [Tab("Stat blocks", partial(statblock.read_all, blocks), _STAT_BLOCKS_RANK)] if blocks else []
