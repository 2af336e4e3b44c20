"""Shambles: high d6 scores, and only equal totals can end the round."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from rules.character import Character
from rules.engine import (
    POT_RULE,
    Contest,
    Event,
    Family,
    Notice,
    Outcome,
    Play,
    Seat,
    Staked,
    Table,
    Term,
    Tip,
    dice,
    roll_together,
)

BRINK = 4
ROUNDS_TO_WIN = 3
POINTS_TO_WIN = 20


class ShamblesOptions(Staked):
    edge: Literal["none", "first", "second"] = Field(
        "none", title="Edge", description="Gives one player +1 on every roll, which is a big advantage."
    )
    match: Literal["round", "best_of_5", "first_to_20"] = Field(
        "round",
        title="Match",
        description="Play one round, the best of five rounds, or on until someone has 20 points.",
    )
    theme: Literal["gambling", "wrestling", "duel", "footrace"] = Field(
        "gambling", title="Theme", description="What the contest looks like, which changes no rule."
    )


@dataclass
class Tally:
    """One round's points, for the first and the second side."""

    points: list[int] = field(default_factory=lambda: [0, 0])
    overtime: bool = False

    @property
    def on_the_brink(self) -> bool:
        """Whether equal totals now end the round."""
        return max(self.points) >= BRINK and not self.overtime


@dataclass
class Series:
    options: ShamblesOptions
    tally: Tally = field(default_factory=Tally)
    round: int = 1
    rounds_won: list[int] = field(default_factory=lambda: [0, 0])
    banked: list[int] = field(default_factory=lambda: [0, 0])


@dataclass(kw_only=True)
class Scored(Event):
    sides: tuple[int, ...]  # both, on equal totals


class RoundWon(Event):
    """The seat takes a round of a longer match."""


def play_round(
    table: Table, tally: Tally, rollers: Sequence[Seat | None], bonuses: Sequence[Term]
) -> Play[int]:
    """Plays one round between two sides, and says which of them won it."""
    attempts = [
        dice(seat, "roll", 6, plus=(bonus,), adjustable=True)
        for seat, bonus in zip(rollers, bonuses, strict=True)
    ]
    while True:
        closing = tally.on_the_brink
        prompt = (
            "Equal totals now end it!" if closing else "The higher total scores; equal totals score for both."
        )
        results = yield from roll_together(
            table, attempts, "Level! The next lead wins." if tally.overtime else prompt
        )
        best = max(result.total for result in results)
        sides = tuple(side for side, result in enumerate(results) if result.total == best)
        for side in sides:
            tally.points[side] += 1
        first, second = tally.points
        equal = len(sides) == 2
        ending = tally.overtime or (closing and equal)
        tally.overtime = ending and first == second
        news = "Equal totals! Both score" if equal else f"{table.name(rollers[sides[0]])} scores"
        table.tell(Scored(f"{news}: {first}–{second}.", sides=sides))
        if ending and first != second:
            return int(second > first)


def play(table: Table, series: Series) -> Play[Outcome]:
    options = series.options
    table.ante(options.stake)
    bonuses = [Term(int(options.edge == side), "edge") for side in ("first", "second")]
    while True:
        winner = yield from play_round(table, series.tally, table.seats, bonuses)
        series.rounds_won[winner] += 1
        series.banked = [old + new for old, new in zip(series.banked, series.tally.points, strict=True)]
        if options.match == "round":
            return _decided(table, series.tally.points, "takes the round")
        table.tell(RoundWon(f"{table.name(winner)} takes round {series.round}.", winner))
        if options.match == "best_of_5" and series.rounds_won[winner] == ROUNDS_TO_WIN:
            return _decided(table, series.rounds_won, "wins on rounds")
        if options.match == "first_to_20" and POINTS_TO_WIN <= max(series.banked) > min(series.banked):
            return _decided(table, series.banked, "wins on points")
        series.round += 1
        series.tally = Tally()


def _decided(table: Table, scores: list[int], how: str) -> Outcome:
    winner = scores.index(max(scores))
    return Outcome.win(winner, f"{table.name(winner)} {how}, {max(scores)}–{min(scores)}.")


def advise(characters: Sequence[Character], options: ShamblesOptions) -> list[Notice]:
    if options.edge == "none":
        return []
    favoured = characters[options.edge == "second"]
    return [Tip(f"+1 is a lot on a d6: {favoured.name} wins 88% of rounds.")]


ROUND_RULES = (
    "Both roll a d6. The higher scores a point; on equal totals, both score.",
    "Four points does not win. Once either side has four, the next equal totals end the round.",
    "Both score those too, and the higher tally wins. If the tallies are level, roll until one leads.",
)

SHAMBLES = Contest(
    id="shambles",
    name="Shambles",
    family=Family.DUELS,
    pitch="High die scores, but only equal totals can end it.",
    seats=(2, 2),
    minutes=3,
    bodily=lambda options: options.theme != "gambling",
    rules=(
        *ROUND_RULES,
        "An edge adds 1 to that side's die, before the totals are compared.",
        "In a match to 20, points carry over and are checked as each round ends.",
        POT_RULE,
    ),
    options=ShamblesOptions,
    start=lambda table, options: Series(options),
    play=play,
    advise=advise,
)
