"""Darts: an attack roll to hit the board, then dice to score."""

from dataclasses import dataclass

from pydantic import Field

from rules.abilities import Ability
from rules.engine import (
    Contest,
    Event,
    Family,
    HouseRule,
    Outcome,
    Play,
    Seat,
    Staked,
    Table,
    attack,
    dice,
    leaders,
    roll,
)

GOAL = 20
FINE_THROW = 21


class DartsOptions(Staked):
    ac: int = Field(10, ge=1, le=30, title="Board AC", description="The attack total that hits the board.")


@dataclass
class Dart:
    total: int
    faces: tuple[int, ...] = ()  # none for a miss


@dataclass
class Leg:
    options: DartsOptions
    darts: list[list[Dart]]
    round: int = 0

    def score(self, seat: Seat) -> int:
        return sum(face for dart in self.darts[seat] for face in dart.faces)


class DartLanded(Event):
    """The seat's newest dart reaches the board, or the wall."""


def start(table: Table, options: DartsOptions) -> Leg:
    return Leg(options, [[] for _ in table.seats])


def throw_dart(table: Table, leg: Leg, seat: Seat, sides: int) -> Play[Dart]:
    name, ac = table.name(seat), leg.options.ac
    aim = yield from roll(table, attack(seat, "dart", ac), f"{name} takes aim, and needs {ac} to hit.")
    if not aim.meets(ac):
        return Dart(aim.total)
    fine = aim.total >= FINE_THROW
    prompt = f"Over 20! {name} scores with two dice." if fine else f"A hit! {name} rolls to score."
    score = yield from roll(table, dice(seat, "score", *[sides] * (2 if fine else 1)), prompt)
    return Dart(aim.total, tuple(score.faces))


def play_twenties(table: Table, leg: Leg) -> Play[Outcome]:
    table.ante(leg.options.stake)
    throwers = list(table.seats)
    while True:
        leg.round += 1
        for seat in throwers:
            if seat in table.playing:
                dart = yield from throw_dart(table, leg, seat, 6)
                leg.darts[seat].append(dart)
                verdict = f"scores {sum(dart.faces)}, for {leg.score(seat)}" if dart.faces else "misses"
                table.tell(DartLanded(f"{table.name(seat)} {verdict}.", seat))
        scores = {seat: leg.score(seat) for seat in table.playing}
        if max(scores.values()) < GOAL:
            throwers = list(scores)
        elif len(throwers := leaders(scores)) > 1:
            table.tell(f"{table.names(throwers)} are level, and throw on.")
        else:
            return Outcome.ranked(scores, f"{table.names(throwers)} finishes on {scores[throwers[0]]}.")


DARTS_20S = Contest(
    id="darts-20s",
    name="Darts: 20’s",
    family=Family.TAVERN,
    pitch="Hit the board, roll your score, and race to twenty.",
    seats=(2, 8),
    minutes=5,
    abilities=(Ability.DEX, Ability.STR),
    rules=(
        "In turn, attack with a dart: the better of Strength and Dexterity, plus proficiency with darts.",
        HouseRule("The board's AC is 10 unless you change it."),
        "A hit scores 1d6, or 2d6 when the attack totals 21 or more.",
        "Reach 20 to win. The round is always finished: the highest score wins, and tied leaders throw on.",
        HouseRule("Everyone puts in the stake, and the winner takes the pot."),
    ),
    options=DartsOptions,
    start=start,
    play=play_twenties,
)
