"""How NPCs gamble: what a hand is worth from their own seat, and what their temperament makes of it."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import prod
from random import Random
from typing import Any, NamedTuple, TypeAlias

from rules.character import Temperament
from rules.engine import FOLD, Answer, Bet, View
from rules.engine.habits import Habit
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
_RECKLESS, _TIMID = 0.6, 0.65  # rates of raising, and of folding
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
    return settled(
        sum(
            chance * prod(_beats(score, worth, rival) ** count for rival, count in alike)
            for worth, chance in _scores(score, mine).items()
        )
    )


def settled(chance: float) -> float:
    """Equal chances must tie, though Pythons before and after 3.12 add floats differently."""
    return round(chance, 9)


def wager_on(
    view: View[Any], bet: Bet, chance: float, rng: Random, *, eager: bool = False, rounds_left: int = 0
) -> Answer:
    """Bets a hand with this chance of winning. An `eager` seat would rather open than check."""
    betting: Deal = view.state
    seat, style = view.viewer, STYLES[view.characters[view.viewer].temperament]
    rivals = [rival for rival in betting.live(view.playing) if rival != seat]
    own, theirs = betting.heads[seat], max(1, sum(betting.heads[rival] for rival in rivals))
    par = own / (own + theirs)  # the chance at which a called bet breaks even
    habits = [betting.habits.get(rival, Habit()) for rival in rivals] or [Habit()]
    # A bet on dice that its maker has not seen says nothing.
    if any(len(betting.hands[rival].seeming) > betting.blind_dice for rival in rivals):
        chance **= 1 + style.respect * betting.bets**2 * _weight_of_a_raise(habits)
    lead = (chance - par) / (1 - par)
    bluffs = own == 1 and rng.random() < _bluffing(style, betting, habits, lead)  # too dear for a crowd
    wants = bluffs or lead > style.nerve * max(1, betting.bets)
    if wants and (raised := _raised(bet, rng.randint(1, style.most_chips))):
        return raised
    if not bet.owed:
        return (_raised(bet, 1) or 0) if eager else 0
    later = bet.call * rounds_left * (own > 1)  # a crowd pays so dearly that it must look ahead
    cost, prize = bet.call + later, view.pot + later * theirs / own
    return bet.call if chance >= cost / (cost + prize) else FOLD


def _weight_of_a_raise(habits: Sequence[Habit]) -> float:
    """1 from a stranger, more from someone who seldom raises, and nothing from someone who mostly does."""
    restraint = max(0, _RECKLESS - max(habit.raising for habit in habits))
    return (restraint / (_RECKLESS - Habit().raising)) ** 2


def _bluffing(style: Style, betting: Deal, habits: Sequence[Habit], lead: float) -> float:
    """Seldom against a full table, never against those who always call, and often against those who fold."""
    if betting.bets > 1:
        return 0
    usual = style.feelers if not betting.bets and lead > _FAIR_HAND else style.bluffs
    all_fold = prod(habit.folding for habit in habits)
    return 1 if all_fold > _TIMID and not betting.bets else usual * all_fold / Habit().folding


def _raised(bet: Bet, chips: int) -> int | None:
    """In whole stakes. The size says nothing of the hand, and stays within a quarter of what is left."""
    spare = bet.purse - bet.owed
    amount = bet.owed + bet.chip * max(1, min(chips, spare // 4 // bet.chip, bet.most_raise // bet.chip))
    return amount if amount in bet.raises else None
