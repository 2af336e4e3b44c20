"""The wheel of five abilities, on which each beats the next two."""

from enum import StrEnum
from functools import lru_cache

from rules.abilities import Ability

WHEEL = (Ability.STR, Ability.DEX, Ability.CHA, Ability.WIS, Ability.INT)


class Matchup(StrEnum):
    """How an attack fares against a defence."""

    EFFECTIVE = "effective"
    NORMAL = "normal"
    INEFFECTIVE = "ineffective"

    def counts_die(self, attacking: bool) -> bool:
        return self is not (Matchup.INEFFECTIVE if attacking else Matchup.EFFECTIVE)


@lru_cache(maxsize=len(WHEEL) ** 2)
def matchup(attack: Ability, defence: Ability) -> Matchup:
    steps = (WHEEL.index(defence) - WHEEL.index(attack)) % len(WHEEL)
    return Matchup.NORMAL if not steps else Matchup.EFFECTIVE if steps <= 2 else Matchup.INEFFECTIVE
