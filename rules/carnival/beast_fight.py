"""The arena's quick fight: the party's weapons against one entry of the bestiary."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from rules.character import Character, Name
from rules.combat import (
    DAMAGE_DICE,
    Missed,
    Struck,
    Swing,
    Track,
    attacks_a_turn,
    damage_roll,
    initiative,
    resists,
    strike,
    swing,
)
from rules.engine import (
    UNARMED,
    Attempt,
    DataTable,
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


def best_weapon(fighter: Character) -> str:
    """Whatever in the armoury does most harm, on average, to AC 14."""

    def worth(weapon: str) -> float:
        harm = damage_roll(fighter, 0, weapon)
        mean = sum(sides + 1 for sides in harm.sides) / 2 + sum(term.value for term in harm.plus)
        return max(1, mean) * max(1, min(19, 7 + bonus_of(fighter, attack(0, weapon))))

    trained = [weapon for weapon in DAMAGE_DICE if weapon in fighter.weapons]
    return max([*(trained or ["shortbow"]), UNARMED], key=worth)


def fight_beasts(table: Table, fight: Fight) -> Play[bool]:
    """Says whether the party won."""
    order = yield from _roll_initiative(table, fight)
    weapons = [best_weapon(fighter) for fighter in table.characters]
    while True:
        fight.round += 1
        for seat in order:
            yield from (
                _beasts_turn(table, fight) if seat is None else _turn(table, fight, seat, weapons[seat])
            )
            if fight.won or not fight.standing(table):
                return fight.won


def _roll_initiative(table: Table, fight: Fight) -> Play[list[Seat | None]]:
    beast = fight.beast
    attempts = [
        *map(initiative, table.playing),
        check(None, None, "initiative", plus=(Term(beast.initiative, "Dex"),)),
    ]
    results = yield from roll_together(table, attempts, "Roll initiative.")
    order = [result.attempt.seat for result in sorted(results, key=lambda result: -result.total)]
    table.tell(f"The order is {listed([beast.billing if s is None else table.name(s) for s in order])}.")
    return order


def _turn(table: Table, fight: Fight, seat: Seat, weapon: str) -> Play[None]:
    name, beast = table.name(seat), fight.beast
    for purpose in attacks_a_turn(table[seat]):
        if fight.won or seat not in fight.standing(table):
            return
        quarry, track = next((index, track) for index, track in enumerate(fight.pack) if track.left)
        fight.engaged = seat, quarry
        thrust = swing(table[seat], seat, weapon, beast.armor_class, purpose=purpose)
        lead = f"{name} attacks" if purpose == "attack" else f"{thrust.aim.title}: {name} goes again"
        blow = yield from strike(table, thrust, f"{lead}, and needs {beast.armor_class} to hit.")
        track.lose(blow.damage)
        if blow.hit:
            fate = "" if track.left else f" The {beast.name} is beaten!"
            table.tell(Struck(f"{name} hits for {blow}.{fate}", seat, blow=blow))
        else:
            table.tell(Missed(f"{name} misses.", seat, blow=blow))


def _beasts_turn(table: Table, fight: Fight) -> Play[None]:
    beast = fight.beast
    for index in [index for index, track in enumerate(fight.pack) if track.left] * beast.attacks:
        if not (standing := fight.standing(table)):
            return
        prey = max(standing, key=lambda seat: fight.party[seat].left)
        name, track = table.name(prey), fight.party[prey]
        fight.engaged = prey, index
        prompt = f"The {beast.name} goes for {name}, at AC {table[prey].armor_class}."
        blow = yield from strike(table, beast.swing_at(table[prey]), prompt)
        track.lose(blow.damage)
        if blow.hit:
            fate = "" if track.left else f" {name} is down!"
            table.tell(Struck(f"The {beast.name} hits {name} for {blow}.{fate}", blow=blow))
        else:
            table.tell(Missed(f"{name} dodges the {beast.weapon}.", blow=blow))
