"""Odds as a bookmaker calls them."""

import re
from fractions import Fraction
from typing import NamedTuple

from rules.errors import MalformedError

_LONGEST = 1000
_NUMBER = r"([0-9]{1,6}(?:[.,][0-9]{1,2})?)"
_CALLED = re.compile(rf"{_NUMBER}(?:\s*(?:to|[:/–-])\s*{_NUMBER})?\s*(on|against)?")


class Price(NamedTuple):
    """A bet of `stakes` wins `wins`, and comes back as well."""

    wins: int
    stakes: int = 1

    def __str__(self) -> str:
        return "evens" if self.wins == self.stakes else f"{self.wins} to {self.stakes}"

    @property
    def chance(self) -> float:
        """At which it is fair."""
        return self.stakes / (self.wins + self.stakes)

    def cover(self, stake: int) -> int:
        """What the other side puts up, rounded their way."""
        return stake * self.wins // self.stakes


EVENS = Price(1)
_AGAINST = (
    *map(Price, (11, 6, 5, 11, 6, 7, 9, 5, 7, 9), (10, 5, 4, 8, 4, 4, 4, 2, 2, 2)),
    *map(Price, (*range(2, 11), 12, 14, 16, 20, 25, 33, 40, 50, 66, 100)),
)
_BOARD = (EVENS, *_AGAINST, *(Price(stakes, wins) for wins, stakes in _AGAINST))


def called_price(chance: float) -> Price:
    """The customary price that is nearest to fair."""
    return min(_BOARD, key=lambda price: abs(price.chance - chance))


def parse_price(text: str) -> Price:
    """From `3 to 1`, `3:1`, `7/2`, `2 to 1 on`, `evens` or a bare `3`."""
    words = text.strip().lower()
    if words in ("evens", "even", "even money"):
        return EVENS
    if not (found := _CALLED.fullmatch(words)):
        raise MalformedError(f"“{text[:30]}” is not odds. Try 3 to 1, 7/2, 2 to 1 on, or evens.")
    wins, stakes = (Fraction(number.replace(",", ".")) for number in (found[1], found[2] or "1"))
    if not 0 < max(wins, stakes) <= _LONGEST * min(wins, stakes):
        raise MalformedError(f"Odds run from 1 to {_LONGEST} up to {_LONGEST} to 1.")
    if found[3] == "on":
        wins, stakes = stakes, wins
    whole = wins.denominator == stakes.denominator == 1
    return Price(int(wins), int(stakes)) if whole else Price(*(wins / stakes).as_integer_ratio())
