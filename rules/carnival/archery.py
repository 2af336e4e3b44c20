"""Archery: three shots at the near butt and three at the far, each scoring its attack total."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from rules.abilities import Ability
from rules.carnival.souvenirs import SOUVENIR_RULE, SOUVENIRS, souvenir
from rules.character import Character
from rules.engine import (
    POT_RULE,
    Contest,
    Event,
    Family,
    Gravity,
    HouseRule,
    Notice,
    Outcome,
    Play,
    Seat,
    Staked,
    Switch,
    Table,
    Tip,
    attack,
    best_total,
    leaders,
    roll_each,
)
from rules.engine.volleys import Throws, thrown_together, throws_field, volleys

BULLSEYE = 25
SHOTS_A_ROUND = 3
SHOTS = 2 * SHOTS_A_ROUND
_FEET = {"shortbow": (50, 100), "dart": (20, 50)}


class ArcheryOptions(Staked):
    weapon: Literal["shortbow", "dart"] = Field(
        "shortbow",
        title="Weapon",
        description="What everyone shoots: bows at 50 and 100 feet, or darts at 20 and 50.",
    )
    long_range: Switch = Field(
        True, title="Long range", description="Shots at the far target have disadvantage."
    )
    throws: Throws = throws_field("a shot each")

    def feet(self, far: bool) -> int:
        return _FEET[self.weapon][far]


@dataclass
class Butts:
    options: ArcheryOptions
    shots: list[list[int]]  # each seat's scores; any after the sixth only break a tie
    shot: int = 0  # the one that everyone is taking, from 0
    together: bool = False

    @property
    def far(self) -> bool:
        return self.shot >= SHOTS_A_ROUND

    def score(self, seat: Seat) -> int:
        return sum(self.shots[seat][:SHOTS])

    def standing(self, seat: Seat) -> tuple[int, ...]:
        shots = self.shots[seat]
        return self.score(seat), shots[:SHOTS].count(BULLSEYE), *shots[SHOTS:]


class Loosed(Event):
    """The seat's newest shot flies."""


class Bullseye(Loosed):
    """And it strikes the very middle."""


class MovedBack(Event):
    """The far round begins."""

    routine = True


def _start(table: Table, options: ArcheryOptions) -> Butts:
    return Butts(options, [[] for _ in table.seats], together=thrown_together(table, options.throws))


def shoot(table: Table, butts: Butts, seat: Seat) -> Play[None]:
    return _shoot_together(table, butts, [seat])


def _shoot_together(table: Table, butts: Butts, seats: Sequence[Seat]) -> Play[None]:
    options, far = butts.options, butts.far and butts.options.long_range
    who = "Everyone" if len(seats) > 3 else table.names(seats)
    which = f"shot {butts.shot % SHOTS_A_ROUND + 1} of 3" if butts.shot < SHOTS else "a deciding shot"
    rings = range(1, BULLSEYE + 1)
    aims = [attack(seat, options.weapon, long_range=far).marked(rings) for seat in seats]
    shots = yield from roll_each(table, aims, f"{who}: {which} at {options.feet(butts.far)} feet.")
    for seat, shot in shots.items():
        _loose(table, butts, seat, 0 if shot.natural == 1 else max(0, min(BULLSEYE, shot.total)))


def _loose(table: Table, butts: Butts, seat: Seat, score: int) -> None:
    name = table.name(seat)
    butts.shots[seat].append(score)
    if score == BULLSEYE:
        table.tell(Bullseye(f"Bullseye! {name} scores {BULLSEYE}.", seat))
    else:
        table.tell(Loosed(f"{name} scores {score}." if score else f"{name} misses the butt.", seat))


def play(table: Table, butts: Butts) -> Play[Outcome]:
    table.ante(butts.options.stake)
    archers = list(table.seats)
    while True:
        for volley in volleys(table, archers, butts.together):
            yield from _shoot_together(table, butts, volley)
        if butts.shot + 1 >= SHOTS:
            standings = {seat: butts.standing(seat) for seat in table.playing}
            if len(archers := leaders(standings)) == 1:
                return Outcome.ranked(standings, _verdict(table, butts, archers[0]))
            table.tell(f"{table.names(archers)} are level, and shoot again.")
        butts.shot += 1
        if butts.shot == SHOTS_A_ROUND:
            table.tell(MovedBack(f"On to the far butt, at {butts.options.feet(True)} feet."))


def _verdict(table: Table, butts: Butts, winner: Seat) -> str:
    level = any(butts.score(rival) == butts.score(winner) for rival in table.rivals(winner))
    how = ", after a shoot-off" if butts.shot >= SHOTS else ", and more bullseyes" if level else ""
    return f"{table.name(winner)} wins with {butts.score(winner)} points{how}."


def advise(characters: Sequence[Character], options: ArcheryOptions) -> list[Notice]:
    best = [(character.name, best_total(character, attack(0, options.weapon))) for character in characters]
    return [
        Tip(f"{name} cannot hit a bullseye unaided: {total} at best.", Gravity.WARNING)
        for name, total in best
        if total < BULLSEYE
    ]


ARCHERY = Contest(
    id="archery",
    name="Archery",
    family=Family.CARNIVAL,
    pitch="Six arrows, two distances, and 25 for the bullseye.",
    seats=(2, 8),
    minutes=6,
    abilities=(Ability.DEX,),
    bodily=True,
    rules=(
        "Take three shots at 50 feet, then three at 100 feet, where long range gives disadvantage.",
        "Each is an attack: Dexterity with a shortbow, or the better of Strength and Dexterity with darts,"
        " plus proficiency with the weapon.",
        HouseRule("Darts are thrown from 20 and 50 feet."),
        "A shot scores its total, from 0 up to the bullseye's 25.",
        HouseRule("A natural 1 scores nothing."),
        "The highest sum wins; then the most bullseyes; then single shots at the far butt.",
        POT_RULE,
        SOUVENIR_RULE,
    ),
    options=ArcheryOptions,
    start=_start,
    play=play,
    advise=advise,
    presets={"Darts tournament": {"weapon": "dart"}},
    tables=(SOUVENIRS,),
    prize=souvenir,
)
