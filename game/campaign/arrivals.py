"""Bringing characters who were read from files into a campaign."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.campaign.campaign import Campaign
from game.campaign.importers import Imported, merge_sheet
from game.campaign.ledger import Occasion
from game.campaign.party import welcome
from rules.character import Character


class Arrival(NamedTuple):
    imported: Imported
    known: Character | None  # whoever has the name already, in the campaign or earlier in the same import

    @property
    def purses_differ(self) -> bool:
        stated = self.imported.character.purse_cp
        return self.known is not None and self.imported.has_purse and self.known.purse_cp != stated

    def sheet(self, take_purse: bool = False) -> Character:
        """As it will be once imported."""
        return merge_sheet(self.known, self.imported, take_purse) if self.known else self.imported.character


def expect(campaign: Campaign, found: Iterable[Imported]) -> list[Arrival]:
    """Who would be new and who would be updated. Nothing is stored."""
    known = {member.name.casefold(): member for member in campaign.roster.active().values()}
    arrivals = []
    for imported in found:
        name = imported.character.name.casefold()
        arrivals.append(Arrival(imported, known.get(name)))
        known[name] = arrivals[-1].sheet()
    return arrivals


def bring_in(
    campaign: Campaign, found: Iterable[Imported], takes_purse: Callable[[Imported], bool]
) -> list[Arrival]:
    """Adds or updates all of them, or none."""
    ids = {member.name.casefold(): key for key, member in campaign.roster.active().items()}
    arrivals = []
    with campaign.file.transaction():
        for imported in found:
            name = imported.character.name.casefold()
            arrivals.append(Arrival(imported, campaign.roster[ids[name]] if name in ids else None))
            if name in ids:
                campaign.revise(ids[name], arrivals[-1].sheet(takes_purse(imported)), Occasion.IMPORT)
            else:
                ids[name] = welcome(campaign, imported.character)
    return arrivals
