"""Arm wrestling at the strongman's booth: two wins in a row."""

from dataclasses import dataclass, field, replace

from rules.abilities import Ability
from rules.carnival.souvenirs import SOUVENIR_RULE, SOUVENIRS, souvenir
from rules.engine import (
    POT_RULE,
    Attempt,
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

IN_A_ROW = 2


@dataclass
class Tussle:
    options: Staked
    round: int = 0
    leader: Seat | None = None
    streak: int = 0
    naturals: list[int] = field(default_factory=lambda: [0, 0])  # each seat's last d20


class Heaved(Event):
    """The seat won the check; with no seat, it was tied."""


class Slammed(Event):
    """The seat's second win in a row."""


def _heave(seat: Seat, last_natural: int) -> Attempt:
    return check(
        seat,
        Ability.STR,
        advantage="a natural 20" if last_natural == 20 else "",
        disadvantage="a natural 1" if last_natural == 1 else "",
    )


def play(table: Table, tussle: Tussle) -> Play[Outcome]:
    table.ante(tussle.options.stake)
    while True:
        tussle.round += 1
        stakes = (
            "Win two in a row." if tussle.leader is None else f"{table.name(tussle.leader)} needs one more."
        )
        heaves = [
            replace(_heave(seat, tussle.naturals[seat]), marks=(), naturals_count=True)
            for seat in table.seats
        ]
        rolls = yield from roll_each(table, heaves, f"Heave! {stakes}")
        tussle.naturals = [table.figure(seat, result.natural) for seat, result in rolls.items()]
        winner, *level = leaders({seat: result.total for seat, result in rolls.items()})
        if level:
            table.tell(Heaved("A tie: the arms stay where they are."))
            continue
        tussle.leader, tussle.streak = winner, tussle.streak + 1 if winner == tussle.leader else 1
        if tussle.streak == IN_A_ROW:
            table.tell(Slammed(f"{table.name(winner)} slams the hand down!", winner))
            return Outcome.win(winner, f"{table.name(winner)} wins two in a row, and rings the bell.")
        table.tell(Heaved(f"{table.name(winner)} forces the arms over.", winner))


CARNIVAL_ARM_WRESTLING = Contest(
    id="carnival-arm-wrestling",
    name="Carnival Arm Wrestling",
    family=Family.CARNIVAL,
    pitch="No pin to roll: win two heaves in a row to ring the bell.",
    seats=(2, 2),
    minutes=1,
    abilities=(Ability.STR,),
    bodily=True,
    rules=(
        "Both make a Strength check. Win two in a row to slam the other's hand down.",
        "A tie changes nothing, and a streak survives it.",
        "A natural 20 gives you advantage on your next roll, and a natural 1 gives you disadvantage.",
        POT_RULE,
        SOUVENIR_RULE,
    ),
    options=Staked,
    start=lambda table, options: Tussle(options),
    play=play,
    tables=(SOUVENIRS,),
    prize=souvenir,
)
