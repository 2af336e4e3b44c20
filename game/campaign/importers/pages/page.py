"""Whatever a page of text holds: party lists and stat blocks."""

from functools import partial

from game.campaign.importers import grids, party_list, statblock, tabs
from game.campaign.importers.pages import obsidian, tables, written
from game.campaign.importers.pages.markup import OPENS_AS_HTML, page_lines
from game.campaign.importers.source import check_count
from game.campaign.importers.tabs import Tab
from rules.errors import MalformedError

_LONGEST = 2_000_000
_STAT_BLOCKS_RANK = (1, 1, 0)  # below a list of players, and above any other


def tabs_of(text: str, title: str) -> list[Tab]:
    lines = page_lines(text[:_LONGEST])
    if OPENS_AS_HTML.match(text) or any(map(tables.is_rule, lines)):
        found = [*tabs.of_grids(tables.grids(lines)), *_stat_blocks(text, lines, title)]
        _check_length(text)
        if not found:
            kind = "a web page" if OPENS_AS_HTML.match(text) else "Markdown"
            raise MalformedError(
                f"it is {kind} with no stat block, and no table of characters with Name among its headings."
            )
        return found
    try:
        grid = grids.csv_grid(text)
    except MalformedError:
        if found := _stat_blocks(text, lines, title):
            return found
        raise
    if (grid.header()[1] < 2 or obsidian.is_note(text)) and (found := _stat_blocks(text, lines, title)):
        return found
    return tabs.of_grids([grid]) or [Tab("", partial(party_list.read, grid))]


def _stat_blocks(text: str, lines: list[str], title: str) -> list[Tab]:
    if blocks := obsidian.blocks(
        text[:_LONGEST], title, partial(written.first_scores, lines)
    ) or written.blocks(lines):
        _check_length(text)
        check_count(len(blocks))
        return [Tab("Stat blocks", partial(statblock.read_all, blocks), _STAT_BLOCKS_RANK)]
    return []


def _check_length(text: str) -> None:
    if len(text) > _LONGEST:
        raise MalformedError(f"it is a page of over {_LONGEST:,} letters. Paste only the part that you need.")
