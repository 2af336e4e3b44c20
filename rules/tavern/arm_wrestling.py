"""Tavern arm wrestling: win the push, then try for the pin."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.abilities import Ability
from rules.character import Character
from rules.engine import (
    POT_RULE,
    Contest,
    Event,
    Family,
    Gravity,
    Notice,
    Outcome,
    Play,
    Seat,
    Staked,
    Table,
    Tip,
    best_total,
    check,
    opposed,
    roll,
)


@dataclass
class Bout:
    options: Staked
    round: int = 0
    leader: Seat | None = None
    pinned: bool = False


class Pushed(Event):
    """The seat won the push; with no seat, the arms are level again."""


class Held(Event):
    """The seat's pin fell short."""


class Pinned(Event):
    """The seat slams the other's hand down."""


def play(table: Table, bout: Bout) -> Play[Outcome]:
    table.ante(bout.options.stake)
    while can_pin(table[0], table[1]) or can_pin(table[1], table[0]):
        bout.round += 1
        pushes = [
            check(seat, Ability.STR, "push", advantage="won the last push" if seat == bout.leader else "")
            for seat in table.seats
        ]
        bout.leader = leader = yield from opposed(table, pushes, "Push! The higher Strength check leads.")
        if leader is None:
            table.tell(Pushed("Deadlock: neither arm gives."))
            continue
        name, rival = table.name(leader), table[1 - leader]
        strength = rival.abilities[Ability.STR]
        table.tell(Pushed(f"{name} gains the upper hand.", leader))
        attempt = check(leader, Ability.STR, "pin", target=strength + 1)
        attempt.marks = ()
        pin = yield from roll(
            table, attempt, f"{name} goes for the pin{table.aloud(f', and needs more than {strength}')}."
        )
        if pin.meets(strength + 1):
            bout.pinned = True
            table.tell(Pinned(seat=leader))
            figures = table.aloud(f": {pin.total} beats Strength {strength}")
            return Outcome.win(leader, f"{name} pins {rival.name}{figures}.")
        table.tell(Held(f"{rival.name} holds on.", leader))
    return Outcome.draw("Neither arm can ever force the other down.")


def can_pin(wrestler: Character, rival: Character) -> bool:
    return best_total(wrestler, check(0, Ability.STR)) > rival.abilities[Ability.STR]


def advise(characters: Sequence[Character], options: Staked) -> list[Notice]:
    return [
        Tip(f"{wrestler.name} cannot win: no roll pins {rival.name}.", Gravity.WARNING)
        for wrestler, rival in (characters, characters[::-1])
        if not can_pin(wrestler, rival)
    ]


ARM_WRESTLING = Contest(
    id="arm-wrestling",
    name="Arm Wrestling",
    family=Family.TAVERN,
    pitch="Win the push, then roll over their Strength to pin.",
    seats=(2, 2),
    minutes=2,
    abilities=(Ability.STR,),
    bodily=True,
    rules=(
        "Both make a Strength check. The higher leads the round.",
        "The leader rolls d20 + Strength, and pins if that is above the rival's Strength score.",
        "If the pin fails, push again. The last leader has advantage on the push, but not on the pin.",
        "A tied push leaves nobody in the lead.",
        POT_RULE,
    ),
    options=Staked,
    start=lambda table, options: Bout(options),
    play=play,
    advise=advise,
)
