"""What the tavern's drinking competition and the carnival's drinking contest have in common."""

from dataclasses import dataclass

from rules.engine import Event, Outcome, Seat, Staked, Table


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
    elif drinker.out:
        reason = f"Nobody is upright, but {name} went down last, on a roll of {drinker.last_roll}."
    else:
        reason = f"{name} is the last one upright, after drink {drinker.drinks}."
    return Outcome.ranked(stamina, reason)
