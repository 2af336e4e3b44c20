"""Fighting for sport: initiative, attacks and damage, on a track that leaves real hit points alone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from rules.abilities import Ability
from rules.character import Character
from rules.engine import (
    UNARMED,
    Attempt,
    Event,
    Play,
    Seat,
    Table,
    Term,
    attack,
    check,
    dice,
    opposed,
    roll_together,
)
from rules.engine.d20 import weapon_ability
from rules.features import Boon, Feature

DAMAGE_DICE = {"lance": 12, "rapier": 8, "shortbow": 6, "dart": 4}
EXTRA_ATTACK = "Extra Attack"  # a purpose, which saved dice bear
MISSILES = ("shortbow", "dart")
_MARTIAL_ARTS_DICE = {2014: {17: 10, 11: 8, 5: 6, 1: 4}, 2024: {17: 12, 11: 10, 5: 8, 1: 6}}
_EXTRA_ATTACKS = {20: 3, 11: 2, 0: 1}  # by fighter level
_RAGE_DAMAGE = {16: 4, 9: 3, 1: 2}


@dataclass
class Track:
    """Hit points that last only as long as the contest."""

    most: int
    left: int

    @classmethod
    def full(cls, most: int) -> Self:
        return cls(most, most)

    def lose(self, damage: int) -> None:
        self.left = max(0, self.left - damage)


class Swing(NamedTuple):
    """An attack roll with its AC, and the damage that follows a hit."""

    aim: Attempt
    harm: Attempt
    resisted: bool = False

    def damage(self, total: int) -> int:
        return max(1, total) // (2 if self.resisted else 1)

    @property
    def most_damage(self) -> int:
        return self.damage(2 * sum(self.harm.sides) + sum(term.value for term in self.harm.plus))


@dataclass(frozen=True)
class Blow:
    hit: bool = False
    critical: bool = False
    damage: int = 0
    remarks: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.damage} damage" + (f" ({'; '.join(self.remarks)})" if self.remarks else "")


_A_MISS = Blow()


@dataclass(kw_only=True)
class Swung(Event):
    """The seat has attacked. A seat of None is one of the House's beasts."""

    blow: Blow


class Struck(Swung):
    """The attack lands."""


class Missed(Swung):
    """The attack is dodged or parried."""


def initiative(seat: Seat) -> Attempt:
    return check(seat, Ability.DEX, "initiative")


def turn_order(table: Table) -> Play[tuple[Seat, Seat]]:
    """Initiative between two seats, who roll again on a tie."""
    while (first := (yield from opposed(table, map(initiative, table.seats), "Roll initiative."))) is None:
        table.tell("Initiative is tied.")
    table.tell(f"{table.name(first)} is quicker, and goes first.")
    return first, 1 - first


def unarmoured_ac(character: Character) -> tuple[int, str]:
    """The AC, and where it comes from."""
    if character.unarmored_ac is not None:
        return character.unarmored_ac, "from the sheet"
    bare = 10 + character.modifier(Ability.DEX)
    if Feature.UNARMORED_DEFENSE not in character.features:
        return bare, "10 + Dex"
    monk = Feature.MARTIAL_ARTS in character.features or "monk" in character.class_name.lower()
    ability = Ability.WIS if monk else Ability.CON
    return bare + max(0, character.modifier(ability)), f"{Feature.UNARMORED_DEFENSE.label}, {ability.short}"


def attacks_a_turn(character: Character) -> tuple[str, ...]:
    """The purpose of each attack of a turn."""
    if Feature.EXTRA_ATTACK not in character.features:
        return ("attack",)
    return ("attack", *[EXTRA_ATTACK] * _at_level(_EXTRA_ATTACKS, character.level_in("fighter")))


def martial_arts_die(character: Character) -> int:
    return _at_level(_MARTIAL_ARTS_DICE[character.edition], character.level_in("monk") or character.level)


def damage_roll(character: Character, seat: Seat, weapon: str) -> Attempt:
    """An untrained fist has no dice, only terms."""
    ability = weapon_ability(character, weapon)
    plus = [Term(character.modifier(ability), ability.short)]
    if ability is Ability.STR and weapon not in MISSILES and character.holds(Boon.RAGE):
        level = character.level_in("barbarian") or character.level
        plus.append(Term(_at_level(_RAGE_DAMAGE, level), Boon.RAGE.label))
    if weapon != UNARMED:
        return dice(seat, f"{weapon} damage", DAMAGE_DICE[weapon], plus=tuple(plus), adjustable=True)
    if Feature.MARTIAL_ARTS in character.features:
        label, die = f"{Feature.MARTIAL_ARTS.label} damage", martial_arts_die(character)
        return dice(seat, "Martial Arts damage", die, plus=tuple(plus), adjustable=True, label=label)
    return dice(seat, "damage", plus=(Term(1, ""), *plus))


def resists(character: Character) -> bool:
    return bool(character.holds(Boon.RAGE))


def swing(
    attacker: Character,
    seat: Seat,
    weapon: str,
    ac: int,
    *,
    resisted: bool = False,
    advantage: str = "",
    purpose: str = "attack",
) -> Swing:
    aim = attack(seat, weapon, ac, advantage=advantage)
    aim.purpose, aim.label = purpose, Feature.EXTRA_ATTACK.label if purpose == EXTRA_ATTACK else ""
    aim.marks, aim.naturals_count = (), True
    return Swing(aim, damage_roll(attacker, seat, weapon), resisted)


def strike(table: Table, one: Swing, prompt: str) -> Play[Blow]:
    return (yield from exchange(table, [one], prompt))[0]


def exchange(table: Table, swings: Sequence[Swing], prompt: str) -> Play[list[Blow]]:
    """Attacks made at once: one throw to hit, and one for all the damage."""
    aims = yield from roll_together(table, [each.aim for each in swings], prompt)
    hits = {index: aim.critical for index, aim in enumerate(aims) if aim.meets(aim.attempt.target or 0)}
    if not hits:
        return [_A_MISS] * len(swings)
    harms = {
        index: replace(harm, sides=harm.sides * 2) if critical else harm
        for index, critical in hits.items()
        if (harm := swings[index].harm).sides
    }
    call = "A critical hit! Roll the damage dice twice over." if any(hits.values()) else "A hit! Roll damage."
    rolled = dict(zip(harms, (yield from roll_together(table, list(harms.values()), call)), strict=True))
    return [
        _blow(table, each, hits[index], rolled[index].total if index in rolled else None)
        if index in hits
        else _A_MISS
        for index, each in enumerate(swings)
    ]


def flurry(table: Table, swings: Sequence[Swing], prompt: str) -> Play[list[Blow]]:
    """The same in one throw, with each attack's damage dice beside its d20. A critical hit needs another."""
    attempts = [attempt for each in swings for attempt in (each.aim, each.harm) if attempt.sides]
    thrown = iter((yield from roll_together(table, attempts, prompt)))
    rolls = [[next(thrown) for attempt in (each.aim, each.harm) if attempt.sides] for each in swings]
    hits = [aim.meets(aim.attempt.target or 0) for aim, *_ in rolls]
    wasted = [
        die for own, hit in zip(rolls, hits, strict=True) if not hit for harm in own[1:] for die in harm.dice
    ]
    felt = [replace(die, dropped=True) if die in wasted else die for die in table.felt]
    criticals = [own for own in rolls if own[0].critical and own[1:]]
    again = [replace(harm.attempt, plus=(), label="critical") for _, harm in criticals]
    extras = yield from roll_together(table, again, "A critical hit! Roll its damage dice again.", felt)
    for own, extra in zip(criticals, extras, strict=True):
        own.append(extra)
    table.felt = felt + [die for extra in extras for die in extra.dice]
    table.sums = [
        result for own, hit in zip(rolls, hits, strict=True) for result in (own if hit else own[:1])
    ]
    return [
        _blow(table, each, aim.critical, sum(harm.total for harm in harms) if harms else None)
        if hit
        else _A_MISS
        for each, (aim, *harms), hit in zip(swings, rolls, hits, strict=True)
    ]


def _blow(table: Table, landed: Swing, critical: bool, total: int | None) -> Blow:
    sums_told = not table.hides(landed.aim.seat)
    remarks = ["critical"] if critical else []
    if total is None:
        total = sum(term.value for term in landed.harm.plus)
        if sums_told and len(terms := [str(term) for term in landed.harm.plus if term.value]) > 1:
            remarks.append(" ".join(terms).removeprefix("+ "))
    if total < 1:
        remarks.append("at least 1")
    if landed.resisted:
        remarks.append(f"halved by {Boon.RAGE.label}")
    return Blow(True, critical, landed.damage(total), tuple(remarks))


def _at_level(steps: dict[int, int], level: int) -> int:
    return next(value for gained, value in steps.items() if level >= gained)
