"""Sharing out a prize pot."""

from enum import StrEnum

from rules.tournaments.bouts import Entrant, Places


class Split(StrEnum):
    WINNER = "winner"
    TOP_TWO = "top_two"
    TOP_THREE = "top_three"

    @property
    def percentages(self) -> tuple[int, ...]:
        return {Split.WINNER: (100,), Split.TOP_TWO: (70, 30), Split.TOP_THREE: (50, 30, 20)}[self]


def prizes(pot: int, split: Split, places: Places) -> dict[Entrant, int]:
    """Those who tie pool the shares of the places that they fill. What is left over goes to the first."""
    paid: dict[Entrant, int] = {}
    for tier in places:
        percent = sum(split.percentages[len(paid) : len(paid) + len(tier)])
        paid |= dict.fromkeys(tier, pot * percent // (100 * len(tier)))
    paid[places[0][0]] += pot - sum(paid.values())
    return {entrant: copper for entrant, copper in paid.items() if copper}
