"""Every feature, spell and condition that bears on a d20 roll.

Rolls, passive scores, skill totals, exact chances and the checks for a stalemate all read this one list.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from rules.abilities import Ability, Skill, Training
from rules.character import Character, Influence
from rules.engine.attempts import UNARMED, Attempt, Kind, Wording
from rules.engine.sheet import ability_of, subject_of, training_in
from rules.features import Boon, Feature

Condition: TypeAlias = Callable[[Character, Attempt], object]


@dataclass(frozen=True, slots=True)
class Modifier:
    """When it applies, and what it then does."""

    key: str  # part of saved die ids and questions
    label: str
    applies: Condition
    edge: int = 0  # 1 for advantage, -1 for disadvantage
    bonus: Callable[[Character], int] | None = None
    die: Callable[[Character], int] | None = None  # the sides of a die to add, or to take off if negative
    floor: int = 1  # the least that the d20 counts for
    rerolls_a_one: bool = False
    second_d20: bool = False  # thrown afterwards; the better counts
    binding: bool = False  # the second d20 counts even if it is worse
    cannot_fail: bool = False
    spares: bool = False  # it lets the roller off something, which the sum says
    spends: Boon | None = None  # a die is then offered after the throw, and advantage is a last resort


def _feature(feature: Feature, when: Condition) -> tuple[str, str, Condition]:
    return feature.value, _named(feature), lambda c, roll: feature in c.features and when(c, roll)


def _boon(boon: Boon, when: Condition) -> tuple[str, str, Condition]:
    return (
        boon.value,
        _named(boon),
        lambda c, roll: (c.boons or c.features) and c.holds(boon) and when(c, roll),
    )


def _named(source: Feature | Boon) -> Wording:
    short = {"jack_of_all_trades": "Jack", "heroic_inspiration": "Heroic", "bardic_inspiration": "Bardic"}
    return Wording(source.label, short.get(source, ""))


def _always(character: Character, roll: Attempt) -> bool:
    return True


def _under_2014(character: Character, roll: Attempt) -> bool:
    return character.edition == 2014


def _under_2024(character: Character, roll: Attempt) -> bool:
    return character.edition == 2024


def _dabbling(character: Character, roll: Attempt) -> bool:
    """An untrained check, which under the 2024 rules must be of a skill."""
    if character.edition == 2024 and not isinstance(subject_of(character, roll), Skill):
        return False
    return roll.kind is Kind.CHECK and not roll.proficient and training_in(character, roll) is Training.NONE


def _trained_check(character: Character, roll: Attempt) -> bool:
    return roll.kind is Kind.CHECK and (roll.proficient or training_in(character, roll).rank > 0)


def _by_strength(character: Character, roll: Attempt) -> bool:
    return roll.kind is not Kind.ATTACK and ability_of(character, roll) is Ability.STR


def _too_far(character: Character, roll: Attempt) -> bool:
    return roll.long_range and Feature.SHARPSHOOTER not in character.features


def _the_worse_for_drink(character: Character, roll: Attempt) -> bool:
    if not character.drunkenness or Feature.POISON_IMMUNITY in character.features:
        return False
    return roll.kind is not Kind.SAVE or (character.drunkenness >= 2 and roll.subject is not Ability.CON)


MODIFIERS = [
    Modifier(*_feature(Feature.JACK_OF_ALL_TRADES, _dabbling), bonus=lambda c: c.proficiency // 2),
    Modifier(*_feature(Feature.RELIABLE_TALENT, _trained_check), floor=10),
    Modifier(*_feature(Feature.HALFLING_LUCK, _always), rerolls_a_one=True),
    Modifier(*_feature(Feature.DWARVEN_RESILIENCE, lambda _, r: r.poison and r.kind is Kind.SAVE), edge=1),
    Modifier(*_feature(Feature.POISON_IMMUNITY, lambda _, r: r.poison), cannot_fail=True, spares=True),
    Modifier(*_feature(Feature.SHARPSHOOTER, lambda _, r: r.long_range), spares=True),
    Modifier(*_feature(Feature.MARTIAL_ARTS, lambda _, r: r.weapon == UNARMED), spares=True),
    Modifier("long_range", "long range", _too_far, edge=-1),
    Modifier("drunk", "drunk", _the_worse_for_drink, edge=-1),
    Modifier(*_boon(Boon.RAGE, _by_strength), edge=1),
    Modifier(*_boon(Boon.GUIDANCE, lambda _, r: r.kind is Kind.CHECK), die=lambda _: 4),
    Modifier(*_boon(Boon.BLESS, lambda _, r: r.kind is not Kind.CHECK), die=lambda _: 4),
    Modifier(*_boon(Boon.HEROIC_INSPIRATION, _under_2014), edge=1, spends=Boon.HEROIC_INSPIRATION),
    Modifier(
        "heroic_reroll",
        *_boon(Boon.HEROIC_INSPIRATION, _under_2024)[1:],
        second_d20=True,
        binding=True,
        spends=Boon.HEROIC_INSPIRATION,
    ),
    Modifier(*_boon(Boon.LUCKY, _always), second_d20=True, spends=Boon.LUCKY),
    Modifier(
        *_boon(Boon.BARDIC_INSPIRATION, _always), die=lambda c: c.bardic_die, spends=Boon.BARDIC_INSPIRATION
    ),
]


_GRANTED = frozenset[str]((*Feature, *Boon))


def _open_to(character: Character) -> list[Modifier]:
    """Without those of features and boons that it lacks, which are most, and need not be asked."""
    lacking = _GRANTED.difference(character.features, character.boons)
    return [each for each in MODIFIERS if each.key not in lacking and each.spends not in lacking]


def acting_on(character: Character, attempt: Attempt) -> list[Modifier]:
    acting = [modifier for modifier in _open_to(character) if modifier.applies(character, attempt)]
    if not character.influences:
        return acting
    names = {each.label for each in acting}
    for place, influence in enumerate(character.influences):
        if bears_on(influence, character, attempt) and influence.name not in names:
            names.add(influence.name)
            acting.append(_as_a_modifier(place, influence))
    return acting


def bears_on(influence: Influence, character: Character, attempt: Attempt) -> bool:
    if attempt.kind not in influence.rolls:
        return False
    if influence.instead:
        return attempt.kind is Kind.CHECK and influence.only is attempt.subject
    if influence.only == "poison":
        return attempt.poison
    return influence.only in (None, subject_of(character, attempt), ability_of(character, attempt))


def _as_a_modifier(place: int, influence: Influence) -> Modifier:
    return Modifier(
        f"influence{place}",
        influence.label,
        _always,
        influence.edge,
        bonus=(lambda _: influence.bonus) if influence.bonus else None,
        die=(lambda _: influence.die) if influence.die else None,
        spares=influence.instead is not None,
    )
