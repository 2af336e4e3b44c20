"""What the tavern's drinking competition and the carnival's drinking contest have in common."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.character import MOST_DRUNKENNESS, Character
from rules.engine import Event, Gravity, Notice, Outcome, Seat, Staked, Table


@dataclass
class Drinker:
    drinks: int = 0
    failures: int = 0
    last_roll: int = 0
    out: bool = False
    hours_asleep: int = 0


@dataclass
class Binge:
    options: Staked
    drinkers: list[Drinker]
    round: int = 0

    def upright(self, table: Table) -> list[Seat]:
        return [seat for seat in table.playing if not self.drinkers[seat].out]


class Drank(Event):
    """Everyone who is upright drains a tankard."""


class Reeled(Event):
    """The drink tells on those who failed their roll."""


def start(table: Table, options: Staked) -> Binge:
    return Binge(options, [Drinker() for _ in table.seats])


def drink(table: Table, binge: Binge, text: str) -> None:
    for seat in binge.upright(table):
        binge.drinkers[seat].drinks += 1
    table.tell(Drank(text))


def count_out(table: Table, binge: Binge) -> list[Seat]:
    """Whoever has reached the last level of drunkenness, by drink or by the DM's ruling."""
    felled = [seat for seat in binge.upright(table) if table[seat].drunkenness == MOST_DRUNKENNESS]
    for seat in felled:
        binge.drinkers[seat].out = True
    return felled


def warn_of_sleepers(characters: Sequence[Character], options: Staked) -> list[Notice]:
    return [
        Notice(f"{character.name} cannot win: nobody drinks while unconscious.", Gravity.WARNING)
        for character in characters
        if character.drunkenness == MOST_DRUNKENNESS
    ]


def last_upright(table: Table, binge: Binge) -> Outcome:
    """Those who drop together are parted by their final rolls."""
    stamina = {
        seat: (not drinker.out, drinker.drinks, drinker.last_roll * drinker.out)
        for seat, drinker in enumerate(binge.drinkers)
        if seat in table.playing
    }
    best = max(stamina, key=stamina.__getitem__)
    name, drinker = table.name(best), binge.drinkers[best]
    if list(stamina.values()).count(stamina[best]) > 1:
        reason = "The last drinkers cannot be parted."
    elif not drinker.drinks:
        reason = f"{name} is the only one fit to lift a tankard."
    elif drinker.out:
        last_roll = table.aloud(f", on a roll of {drinker.last_roll}")
        reason = f"Nobody is upright, but {name} went down last{last_roll}."
    else:
        reason = f"{name} is the last one upright, after drink {drinker.drinks}."
    return Outcome.ranked(stamina, reason)
