"""Everyone meets everyone once."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rules.engine.outcome import tiers
from rules.tournaments.bouts import Bout, Draw, Entrant, Format, Key, Scorebook


class Score(NamedTuple):
    """Compared in this order."""

    wins: int
    head_to_head: int  # wins over those with as many wins
    strength: int  # the wins of everyone beaten: the Sonneborn-Berger score


def round_robin(leg: int, order: Sequence[Entrant], book: Scorebook) -> Draw:
    """By the circle method. With an odd number, one entrant sits out each round."""
    circle: list[Entrant | None] = [*order, *[None] * (len(order) % 2)]
    rounds = []
    for level in range(len(circle) - 1):
        pairs = [(circle[n], circle[-1 - n]) for n in range(len(circle) // 2)]
        pairs[0] = pairs[0][::-1] if level % 2 else pairs[0]  # or the pivot would always have the first seat
        meetings = enumerate(pair for pair in pairs if None not in pair)
        rounds.append([book.duel(Key(leg, level, number), *pair) for number, pair in meetings])
        circle.insert(1, circle.pop())
    return Draw(Format.ROUND_ROBIN, rounds, tiers(scores(order, (b for bouts in rounds for b in bouts))))


def scores(entrants: Iterable[Entrant], bouts: Iterable[Bout]) -> dict[Entrant, Score]:
    beaten: dict[Entrant, list[Entrant]] = {entrant: [] for entrant in entrants}
    for bout in bouts:
        if bout.winner is not None:
            beaten[bout.winner] += bout.places[1]
    wins = Counter({entrant: len(losers) for entrant, losers in beaten.items()})
    return {
        entrant: Score(
            wins[entrant],
            sum(wins[loser] == wins[entrant] for loser in losers),
            sum(wins[loser] for loser in losers),
        )
        for entrant, losers in beaten.items()
    }
