"""Fencing: borrowed rapiers and studded leather, to three touches."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.abilities import Ability
from rules.carnival.souvenirs import SOUVENIR_RULE, SOUVENIRS, souvenir
from rules.character import Character
from rules.combat import Blow, Missed, Struck, turn_order
from rules.engine import (
    POT_RULE,
    Contest,
    Family,
    Gravity,
    Notice,
    Outcome,
    Play,
    Staked,
    Table,
    Tip,
    attack,
    bonus_of,
    roll,
)

TOUCHES = 3
STUDDED_LEATHER = 12


@dataclass
class Assault:
    options: Staked
    touches: list[int]


def guard(fencer: Character) -> int:
    return STUDDED_LEATHER + fencer.modifier(Ability.DEX)


def reach(fencer: Character) -> int:
    return bonus_of(fencer, attack(0, "rapier"))


def play(table: Table, assault: Assault) -> Play[Outcome]:
    table.ante(assault.options.stake)
    seat, foe = yield from turn_order(table)
    while True:
        name, ac, touches = table.name(seat), guard(table[foe]), assault.touches
        prize = "the bout" if touches[seat] == TOUCHES - 1 else "a touch"
        lunge = yield from roll(
            table,
            attack(seat, "rapier", ac).marked(()),
            f"{name} lunges{table.aloud(f', and needs {ac}')} for {prize}.",
        )
        if lunge.meets(ac):
            touches[seat] += 1
            table.tell(Struck(f"A touch to {name}: {touches[seat]}–{touches[foe]}.", seat, blow=Blow(True)))
        else:
            table.tell(Missed(f"{table.name(foe)} parries.", seat, blow=Blow()))
        if touches[seat] == TOUCHES:
            return Outcome.win(seat, f"{name} wins the bout, {TOUCHES}–{touches[foe]}.")
        seat, foe = foe, seat


def advise(fencers: Sequence[Character], options: Staked) -> list[Notice]:
    return [
        Tip(f"{fencer.name} can touch {foe.name} only with a natural 20.", Gravity.WARNING)
        for fencer, foe in zip(fencers, reversed(fencers), strict=True)
        if 19 + reach(fencer) < guard(foe)
    ]


FENCING = Contest(
    id="fencing",
    name="Fencing",
    family=Family.CARNIVAL,
    pitch="Lunge and parry along the piste, to three touches.",
    seats=(2, 2),
    minutes=3,
    abilities=(Ability.DEX, Ability.STR),
    bodily=True,
    rules=(
        "Each fencer borrows a rapier and studded leather, for an AC of 12 + Dexterity.",
        "Roll initiative, again on a tie. Then take turns, with one attack each.",
        "Attack with the better of Strength and Dexterity, plus proficiency with rapiers.",
        "Every hit is a touch, and does no harm. The first to three touches wins.",
        POT_RULE,
        SOUVENIR_RULE,
    ),
    options=Staked,
    start=lambda table, options: Assault(options, [0, 0]),
    play=play,
    advise=advise,
    tables=(SOUVENIRS,),
    prize=souvenir,
)
