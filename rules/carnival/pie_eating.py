"""Pie eating: the most pies wins, provided that they stay down."""

from dataclasses import dataclass
from enum import StrEnum

from rules.abilities import Ability
from rules.carnival.souvenirs import SOUVENIR_RULE, SOUVENIRS, souvenir
from rules.engine import (
    POT_RULE,
    Contest,
    Event,
    Family,
    Outcome,
    Play,
    Seat,
    Staked,
    Table,
    check,
    leaders,
    roll_each,
)
from rules.engine.bulletin import Fate, roll_call

MOST_FAILURES = 2
_SICKENING_MISS = 10
_GREEDY_TOTAL = 20


class Bite(StrEnum):
    """What came of a check, as the log tells it."""

    SICK = "is sick, and disqualified"
    DOUBLE = "wolfs two"
    SINGLE = "eats one"
    FALTER = "falters"
    FULL = "taps out"


_FATES = {
    Bite.SICK: Fate("is sick", "are sick"),
    Bite.DOUBLE: Fate("eats two pies", "eat two pies"),
    Bite.SINGLE: Fate("eats a pie", "eat a pie"),
    Bite.FALTER: Fate(Bite.FALTER, "falter"),
    Bite.FULL: Fate(Bite.FULL, "tap out"),
}


@dataclass
class Eater:
    pies: int = 0
    failures: int = 0
    last_check: int = 0
    last_bite: Bite | None = None

    @property
    def out(self) -> bool:
        return self.last_bite in (Bite.SICK, Bite.FULL)

    def face_a_pie(self, total: int, dc: int) -> None:
        self.last_check = total
        if total <= dc - _SICKENING_MISS:
            self.last_bite = Bite.SICK
        elif total >= _GREEDY_TOTAL:
            self.pies, self.failures, self.last_bite = self.pies + 2, max(0, self.failures - 1), Bite.DOUBLE
        elif total >= dc:
            self.pies, self.last_bite = self.pies + 1, Bite.SINGLE
        else:
            self.failures += 1
            self.last_bite = Bite.FULL if self.failures == MOST_FAILURES else Bite.FALTER


@dataclass
class Feast:
    options: Staked
    eaters: list[Eater]
    round: int = 1

    @property
    def dc(self) -> int:
        return 6 + 2 * self.round


class Gorged(Event):
    """Everyone who was still eating has had a go at a pie."""


def play(table: Table, feast: Feast) -> Play[Outcome]:
    table.ante(feast.options.stake)
    while True:
        checks = [check(seat, Ability.CON, target=feast.dc) for seat in _eating(table, feast)]
        rolls = yield from roll_each(
            table, checks, f"Tuck in! Constitution checks{table.aloud(f', DC {feast.dc}')}."
        )
        for seat, result in rolls.items():
            feast.eaters[seat].face_a_pie(table.figure(seat, result.total), feast.dc - result.leeway)
        table.tell(_report(table, {seat: feast.eaters[seat] for seat in rolls}))
        eating, pies = _eating(table, feast), _pies_that_count(table, feast)
        if not eating or (len(eating) == 1 and leaders(pies) == eating):
            return _judge(table, feast, pies)
        feast.round += 1


def _eating(table: Table, feast: Feast) -> list[Seat]:
    return [seat for seat in table.playing if not feast.eaters[seat].out]


def _pies_that_count(table: Table, feast: Feast) -> dict[Seat, int]:
    eaters = feast.eaters
    return {seat: eaters[seat].pies for seat in table.playing if eaters[seat].last_bite is not Bite.SICK}


def _report(table: Table, eaters: dict[Seat, Eater]) -> Event:
    bites = [(table.name(seat), eater.last_bite) for seat, eater in eaters.items() if eater.last_bite]
    text = " ".join(f"{name} {bite}." for name, bite in bites)
    return roll_call(Gorged(text), ((name, _FATES[bite]) for name, bite in bites))


def _judge(table: Table, feast: Feast, pies: dict[Seat, int]) -> Outcome:
    if not pies:
        return Outcome.draw("Everyone is disqualified.")
    scores = {seat: (count, feast.eaters[seat].last_check) for seat, count in pies.items()}
    best, most = leaders(scores), max(pies.values())
    eaten = f"{most} pie{'s' * (most != 1)}"
    if len(best) > 1:
        reason = f"{table.names(best)} are level on {eaten}, to the last crumb."
    elif len(leaders(pies)) > 1:
        reason = f"Level on {eaten}, but {table.names(best)} made the higher last check."
    else:
        reason = f"{table.names(best)} keeps down {eaten}."
    return Outcome.ranked(scores, reason)


PIE_EATING = Contest(
    id="pie-eating",
    name="Pie Eating",
    family=Family.CARNIVAL,
    pitch="Eat the most pies, and keep every one of them down.",
    seats=(2, 8),
    minutes=3,
    abilities=(Ability.CON,),
    bodily=True,
    rules=(
        "Each round, every eater makes a Constitution check: DC 8 at first, and 2 more each round.",
        "Miss by 10 or more and you are sick, and disqualified.",
        "Otherwise a total of 20 or more eats two pies and wipes out a failure, and meeting the DC eats one.",
        "Anything else is a failure. With two failures you tap out, but your pies still count.",
        "It ends when nobody is eating, or when the last eater is ahead.",
        "The most pies wins, and then the higher last check. If everyone is sick, it is a draw.",
        POT_RULE,
        SOUVENIR_RULE,
    ),
    options=Staked,
    start=lambda table, options: Feast(options, [Eater() for _ in table.seats]),
    play=play,
    tables=(SOUVENIRS,),
    prize=souvenir,
)
