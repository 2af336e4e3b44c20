"""The arena's quick fight: the party's weapons against one entry of the bestiary."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import cycle
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from rules.character import Character, Name
from rules.combat import (
    DAMAGE_DICE,
    Blow,
    Missed,
    Struck,
    Swing,
    Track,
    attacks_a_turn,
    damage_roll,
    flurry,
    initiative,
    resists,
    strike,
    swing,
)
from rules.engine import (
    UNARMED,
    Attempt,
    DataTable,
    Event,
    Kind,
    Play,
    Seat,
    Table,
    Term,
    attack,
    bonus_of,
    check,
    dice,
    listed,
    roll_together,
)
from rules.engine.attempts import EVERY_POINT
from rules.engine.bulletin import abridged
from rules.engine.sheet import _once_a_sheet

MOST_CR = 30
_Channel = Annotated[int, Field(ge=0, le=255)]


class Form(StrEnum):
    """Which picture a beast has."""

    HOUND = "hound"
    BOAR = "boar"
    SCORPION = "scorpion"
    SERPENT = "serpent"
    RAPTOR = "raptor"
    BRUTE = "brute"
    DRAKE = "drake"


class Beast(BaseModel):
    """One creature, or a pack that adds up to its CR. The numbers are for each of them."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Name
    form: Form
    colour: tuple[_Channel, _Channel, _Channel]
    pack: int = Field(1, ge=1, le=3)
    armor_class: int = Field(ge=1, le=30)
    hp: int = Field(ge=1, le=9999)
    initiative: int = Field(ge=-5, le=10)
    weapon: Name
    attacks: int = Field(ge=1, le=4)
    to_hit: int = Field(ge=0, le=20)
    damage_dice: int = Field(ge=1, le=6)
    damage_die: Literal[4, 6, 8, 10, 12]
    damage_bonus: int = Field(ge=0, le=99)

    @property
    def billing(self) -> str:
        return f"{self.pack} {self.name}s" if self.pack > 1 else self.name

    def swing_at(self, prey: Character) -> Swing:
        aim = Attempt(
            None, self.weapon, Kind.ATTACK, plus=(Term(self.to_hit, "to hit"),), target=prey.armor_class
        )
        sides, plus = [self.damage_die] * self.damage_dice, (Term(self.damage_bonus, self.weapon),)
        return Swing(aim, dice(None, "damage", *sides, plus=plus, adjustable=True), resists(prey))


BESTIARY: DataTable[dict[int, Beast]] = DataTable(
    "bestiary",
    Annotated[dict[Annotated[int, Field(ge=1, le=MOST_CR)], Beast], Field(min_length=MOST_CR)],
)
"""By CR."""


@dataclass
class Fight:
    beast: Beast
    pack: list[Track]
    party: list[Track]
    round: int = 0
    engaged: tuple[Seat, int] = (0, 0)  # the fighter and the beast of the latest attack

    @property
    def won(self) -> bool:
        return not any(track.left for track in self.pack)

    def standing(self, table: Table) -> list[Seat]:
        return [seat for seat in table.playing if self.party[seat].left]

    @property
    def quarry(self) -> int:
        return next(index for index, track in enumerate(self.pack) if track.left)

    @property
    def attackers(self) -> list[int]:
        """Which beast makes each attack of their turn."""
        return [index for index, track in enumerate(self.pack) if track.left] * self.beast.attacks


def best_weapon(fighter: Character) -> str:
    """Whatever in the armoury does most harm, on average, to AC 14."""

    def worth(weapon: str) -> float:
        harm = damage_roll(fighter, 0, weapon)
        mean = sum(sides + 1 for sides in harm.sides) / 2 + sum(term.value for term in harm.plus)
        return max(1, mean) * max(1, min(19, 7 + bonus_of(fighter, attack(0, weapon))))

    trained = [weapon for weapon in DAMAGE_DICE if weapon in fighter.weapons]
    return max([*(trained or ["shortbow"]), UNARMED], key=worth)


_weapon_of = _once_a_sheet(best_weapon)


def fight_beasts(table: Table, fight: Fight, together: bool = False) -> Play[bool]:
    """Says whether the party won."""
    order = yield from _roll_initiative(table, fight)
    weapons = [_weapon_of(fighter) for fighter in table.characters]
    if together:
        return (yield from _fight_by_sides(table, fight, order, weapons))
    while True:
        fight.round += 1
        for seat in order:
            yield from (
                _beasts_turn(table, fight) if seat is None else _turn(table, fight, seat, weapons[seat])
            )
            if fight.won or not fight.standing(table):
                return fight.won


def _fight_by_sides(table: Table, fight: Fight, order: list[Seat | None], weapons: list[str]) -> Play[bool]:
    """The same order of turns, with all the fighters between two turns of the beasts in one throw."""
    fighters, ahead = [seat for seat in order if seat is not None], order.index(None)
    side = fighters[:ahead]
    while True:
        fight.round += 1
        yield from _party_attacks(table, fight, side, weapons)
        if not fight.won:
            yield from _beasts_attack(table, fight)
        if fight.won or not fight.standing(table):
            return fight.won
        side = fighters[ahead:] + fighters[:ahead]


def _roll_initiative(table: Table, fight: Fight) -> Play[list[Seat | None]]:
    beast = fight.beast
    attempts = [
        *(initiative(seat).marked(EVERY_POINT) for seat in table.playing),
        check(None, None, "initiative", plus=(Term(beast.initiative, "Dex"),)),
    ]
    results = yield from roll_together(table, attempts, "Roll initiative.")
    order = [result.attempt.seat for result in sorted(results, key=lambda result: -result.total)]
    names = [beast.billing if seat is None else table.name(seat) for seat in order]
    table.tell(abridged(Event(f"The order is {listed(names)}."), f"Best initiative: {names[0]}."))
    return order


def _turn(table: Table, fight: Fight, seat: Seat, weapon: str) -> Play[None]:
    name, beast = table.name(seat), fight.beast
    for purpose in attacks_a_turn(table[seat]):
        if fight.won or seat not in fight.standing(table):
            return
        fight.engaged = seat, fight.quarry
        thrust = swing(table[seat], seat, weapon, beast.armor_class, purpose=purpose)
        lead = f"{name} attacks" if purpose == "attack" else f"{thrust.aim.title}: {name} goes again"
        blow = yield from strike(
            table, thrust, lead + table.aloud(f", and needs {beast.armor_class} to hit.", ".")
        )
        _wound_a_beast(table, fight, seat, blow)


def _party_attacks(table: Table, fight: Fight, side: Sequence[Seat], weapons: list[str]) -> Play[None]:
    ac, standing = fight.beast.armor_class, [seat for seat in side if seat in fight.standing(table)]
    turns = [(seat, purpose) for seat in standing for purpose in attacks_a_turn(table[seat])]
    thrusts = [swing(table[seat], seat, weapons[seat], ac, purpose=purpose) for seat, purpose in turns]
    who = "The party" if len(standing) > 2 else table.names(standing)
    blows = yield from flurry(table, thrusts, f"{who}: attack!" + table.aloud(f" It takes {ac} to hit."))
    for (seat, _), blow in zip(turns, blows, strict=True):
        if not fight.won:
            _wound_a_beast(table, fight, seat, blow)


def _wound_a_beast(table: Table, fight: Fight, seat: Seat, blow: Blow) -> None:
    name, track = table.name(seat), fight.pack[fight.quarry]
    fight.engaged = seat, fight.quarry
    track.lose(blow.damage)
    if blow.hit:
        fate = "" if track.left else f" The {fight.beast.name} is beaten!"
        table.tell(Struck(f"{name} hits for {blow}.{fate}", seat, blow=blow))
    else:
        table.tell(Missed(f"{name} misses.", seat, blow=blow))


def _beasts_turn(table: Table, fight: Fight) -> Play[None]:
    beast = fight.beast
    for index in fight.attackers:
        if not (healthiest := _healthiest_first(table, fight)):
            return
        prey = healthiest[0]
        fight.engaged = prey, index
        armour = table.aloud(f", at AC {table[prey].armor_class}")
        prompt = f"The {beast.name} goes for {table.name(prey)}{armour}."
        blow = yield from strike(table, beast.swing_at(table[prey]), prompt)
        _maul(table, fight, prey, index, blow)


def _beasts_attack(table: Table, fight: Fight) -> Play[None]:
    """Their prey must be named before any die falls, so the attacks are shared out."""
    attacks = list(zip(cycle(_healthiest_first(table, fight)), fight.attackers, strict=False))
    marked = [table.name(prey) + table.aloud(f" (AC {table[prey].armor_class})") for prey in dict(attacks)]
    who = "The pack goes" if len(set(fight.attackers)) > 1 else f"The {fight.beast.name} goes"
    bites = [fight.beast.swing_at(table[prey]) for prey, _ in attacks]
    for (prey, _), bite in zip(attacks, bites, strict=True):
        bite.aim.label = f"{fight.beast.weapon} at {table.name(prey)}"
    blows = yield from flurry(table, bites, f"{who} for {listed(marked)}.")
    for (prey, index), blow in zip(attacks, blows, strict=True):
        if fight.party[prey].left:
            _maul(table, fight, prey, index, blow)


def _healthiest_first(table: Table, fight: Fight) -> list[Seat]:
    return sorted(fight.standing(table), key=lambda seat: -fight.party[seat].left)


def _maul(table: Table, fight: Fight, prey: Seat, index: int, blow: Blow) -> None:
    name, beast, track = table.name(prey), fight.beast, fight.party[prey]
    fight.engaged = prey, index
    track.lose(blow.damage)
    if blow.hit:
        fate = "" if track.left else f" {name} is down!"
        table.tell(Struck(f"The {beast.name} hits {name} for {blow}.{fate}", blow=blow))
    else:
        table.tell(Missed(f"{name} dodges the {beast.weapon}.", blow=blow))
