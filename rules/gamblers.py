"""How NPCs gamble: what a hand is worth from their own seat, and what their temperament makes of it."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from math import prod
from random import Random
from typing import Any, NamedTuple, TypeAlias

from rules.character import Temperament
from rules.engine import FOLD, Answer, Bet, View
from rules.hands import Deal, Score

Scorer: TypeAlias = Callable[[tuple[int, ...]], Score]


class Prospect(NamedTuple):
    """A hand as far as it is known: some faces, and the sides of the dice that are not."""

    faces: tuple[int, ...]
    unknown: tuple[int, ...]


class Style(NamedTuple):
    nerve: float  # the lead over an average hand, from 0 to 1, that is worth a bet
    respect: float  # how much bets and raises shake its faith in its hand
    bluffs: float  # how often it bets without that lead
    feelers: float  # how often it opens on a fair hand, to see who folds
    most_chips: int


_FAIR_HAND = -0.1
STYLES = {
    Temperament.CAUTIOUS: Style(nerve=0.3, respect=0.12, bluffs=0.04, feelers=0.5, most_chips=2),
    Temperament.BOLD: Style(nerve=0.1, respect=0.04, bluffs=0.25, feelers=0.8, most_chips=5),
    Temperament.CROOKED: Style(nerve=0.2, respect=0.08, bluffs=0.15, feelers=0.65, most_chips=3),
}


@lru_cache(maxsize=64)
def _throws(sides: tuple[int, ...]) -> dict[tuple[int, ...], float]:
    """The chance of each way that these dice can fall, in any order."""
    if not sides:
        return {(): 1}
    chances: dict[tuple[int, ...], float] = {}
    for faces, chance in _throws(sides[1:]).items():
        for face in range(1, sides[0] + 1):
            throw = tuple(sorted((*faces, face)))
            chances[throw] = chances.get(throw, 0) + chance / sides[0]
    return chances


@lru_cache(maxsize=50_000)
def _scores(score: Scorer, prospect: Prospect) -> dict[Score, float]:
    chances: dict[Score, float] = {}
    for faces, chance in _throws(prospect.unknown).items():
        worth = score(prospect.faces + faces)
        chances[worth] = chances.get(worth, 0) + chance
    return chances


@lru_cache(maxsize=50_000)
def _beats(score: Scorer, worth: Score, rival: Prospect) -> float:
    theirs = _scores(score, rival)
    return sum(chance for other, chance in theirs.items() if other < worth) + theirs.get(worth, 0) / 2


@lru_cache(maxsize=50_000)
def win_chance(score: Scorer, mine: Prospect, rivals: tuple[Prospect, ...]) -> float:
    """A tie with a rival counts as half beating them."""
    alike = Counter(rivals).items()
    return sum(
        chance * prod(_beats(score, worth, rival) ** count for rival, count in alike)
        for worth, chance in _scores(score, mine).items()
    )


def wager_on(view: View[Any], bet: Bet, chance: float, rng: Random, *, eager: bool = False) -> Answer:
    """Bets a hand with this chance of winning. An `eager` seat would rather open than check."""
    betting: Deal = view.state
    style = STYLES[view.characters[view.viewer].temperament]
    live = betting.live(view.playing)
    par = 1 / max(2, len(live))
    if any(
        betting.hands[rival].seeming for rival in live if rival != view.viewer
    ):  # a blind bet says nothing
        chance **= 1 + style.respect * betting.bets**2
    lead = (chance - par) / (1 - par)
    bluffs = style.feelers if not betting.bets and lead > _FAIR_HAND else style.bluffs
    bluffing = betting.bets < 2 and rng.random() < bluffs * 2 * par
    if bet.raises and (lead > style.nerve or bluffing):
        return _raised(bet, rng.randint(1, style.most_chips))
    if not bet.owed:
        return _raised(bet, 1) if eager and bet.raises else 0
    return bet.call if chance >= bet.call / (view.pot + bet.call) else FOLD


def _raised(bet: Bet, chips: int) -> int:
    """The size says nothing of the hand, and is never more than a quarter of what the call would leave."""
    extra = min(chips * bet.chip, (bet.purse - bet.owed) // 4)
    return bet.raises[max(0, min(len(bet.raises), extra // bet.step) - 1)]
