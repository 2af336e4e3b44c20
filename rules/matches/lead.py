"""Victory points: opposed checks, phase after phase, until someone leads by three."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.engine import Attempt, Event, Outcome, Play, Seat, Table, leaders, roll_each

WINNING_LEAD = 3
WIDE_MARGIN = 10

POINT_RULES = (
    f"The sole highest check scores 1 point, or 2 if it is {WIDE_MARGIN} or more above the next.",
    "A tie scores nothing, but uses up the phase.",
)


class Phase(NamedTuple):
    scorer: Seat | None
    points: int


@dataclass
class Score:
    points: list[int]
    phases: list[Phase] = field(default_factory=list)

    def lead(self, seat: Seat, playing: Sequence[Seat]) -> int:
        """Over the best of the others, and so negative for a seat that trails."""
        return self.points[seat] - max((self.points[other] for other in playing if other != seat), default=0)


class PhasePlayed(Event):
    """The seat scored, or nobody did."""


def play_phase(table: Table, score: Score, checks: Iterable[Attempt], prompt: str) -> Play[None]:
    results = yield from roll_each(table, checks, prompt)
    totals = {seat: result.total for seat, result in results.items() if seat in table.playing}
    best, second = sorted(totals.values(), reverse=True)[:2]
    if best == second:
        score.phases.append(Phase(None, 0))
        table.tell(PhasePlayed(f"A tie{table.aloud(f' at {best}')}: nobody scores."))
        return
    scorer, points = leaders(totals)[0], 2 if best - second >= WIDE_MARGIN else 1
    score.phases.append(Phase(scorer, points))
    score.points[scorer] += points
    gain = "2 points" if points == 2 else "1 point"
    margin = table.aloud(f"by {best - second}", "the phase")
    table.tell(PhasePlayed(f"{table.name(scorer)} wins {margin}, for {gain}.", scorer))


def decided(table: Table, score: Score) -> Outcome | None:
    """The outcome, once somebody has a winning lead."""
    points = standings(table, score)
    best, second = sorted(points.values(), reverse=True)[:2]
    if best - second < WINNING_LEAD:
        return None
    return Outcome.ranked(points, f"{table.names(leaders(points))} pulls clear, {best}–{second}.")


def standings(table: Table, score: Score) -> dict[Seat, int]:
    return {seat: score.points[seat] for seat in table.playing}
