"""What a character's sheet, conditions and features do to a d20 roll. No contest repeats any of this."""

from rules.abilities import Ability, Skill, Training
from rules.character import Character
from rules.engine.attempts import UNARMED, Attempt, Kind, Term
from rules.features import Boon, Feature

_WEAPON_ABILITIES = {"shortbow": (Ability.DEX,), "lance": (Ability.STR,), UNARMED: (Ability.STR,)}
_FINESSE = (Ability.DEX, Ability.STR)


def weapon_ability(character: Character, weapon: str) -> Ability:
    if weapon == UNARMED and Feature.MARTIAL_ARTS in character.features:
        return character.better_of(*_FINESSE)
    return character.better_of(*_WEAPON_ABILITIES.get(weapon, _FINESSE))


def ability_of(character: Character, attempt: Attempt) -> Ability | None:
    if attempt.weapon:
        return weapon_ability(character, attempt.weapon)
    return attempt.subject.ability if isinstance(attempt.subject, Skill) else attempt.subject


def training_in(character: Character, attempt: Attempt) -> Training:
    if attempt.kind is Kind.ATTACK:
        trained = attempt.weapon == UNARMED or attempt.weapon in character.weapons
    elif attempt.kind is Kind.SAVE:
        trained = attempt.subject in character.saves
    elif isinstance(attempt.subject, Skill):
        return character.training(attempt.subject)
    else:
        return character.training(attempt.game) if attempt.game else Training.NONE
    return Training.PROFICIENT if trained else Training.NONE


def terms_of(character: Character, attempt: Attempt) -> list[Term]:
    """Everything that is added to the d20, by name."""
    ability = ability_of(character, attempt)
    terms = [Term(character.modifier(ability), ability.short)] if ability else []
    training = training_in(character, attempt)
    untrained_check = attempt.kind is Kind.CHECK and not attempt.proficient
    if training is not Training.NONE:
        label = "expertise" if training is Training.EXPERTISE else "proficiency"
        terms.append(Term(training.bonus(character.proficiency), label))
    elif Feature.JACK_OF_ALL_TRADES in character.features and untrained_check:
        terms.append(Term(character.proficiency // 2, Feature.JACK_OF_ALL_TRADES.label))
    if isinstance(attempt.subject, Skill) and attempt.subject in character.skill_bonuses:
        terms.append(Term(character.skill_bonuses[attempt.subject], "bonus"))
    if attempt.kind is Kind.SAVE and ability in character.save_bonuses:
        terms.append(Term(character.save_bonuses[ability], "bonus"))
    return [*terms, *attempt.plus]


def bonus_of(character: Character, attempt: Attempt) -> int:
    return sum(term.value for term in terms_of(character, attempt))


def advantages(character: Character, attempt: Attempt) -> list[str]:
    reasons = []
    if attempt.poison and attempt.kind is Kind.SAVE and Feature.DWARVEN_RESILIENCE in character.features:
        reasons.append(Feature.DWARVEN_RESILIENCE.label)
    if not character.boons:
        return reasons
    by_strength = attempt.kind is not Kind.ATTACK and ability_of(character, attempt) is Ability.STR
    if by_strength and character.holds(Boon.RAGE):
        reasons.append(Boon.RAGE.label)
    return reasons


def disadvantages(character: Character, attempt: Attempt) -> list[str]:
    reasons = []
    if attempt.long_range and Feature.SHARPSHOOTER not in character.features:
        reasons.append("long range")
    if character.drunkenness and Feature.POISON_IMMUNITY not in character.features:
        hits_saves = character.drunkenness >= 2 and attempt.subject is not Ability.CON
        if attempt.kind is not Kind.SAVE or hits_saves:
            reasons.append("drunk")
    return reasons


def waivers(character: Character, attempt: Attempt) -> list[str]:
    """Features that spare the roller something, which the sum names too."""
    spared = {
        Feature.SHARPSHOOTER: attempt.long_range,
        Feature.POISON_IMMUNITY: attempt.poison,
        Feature.MARTIAL_ARTS: attempt.weapon == UNARMED,
    }
    return [feature.label for feature in character.features if spared.get(feature)]


def blessing(character: Character, attempt: Attempt) -> Boon | None:
    """The spell, if any, that adds a d4."""
    boon = Boon.GUIDANCE if attempt.kind is Kind.CHECK else Boon.BLESS
    return boon if character.boons.get(boon) else None


def floor_of(character: Character, attempt: Attempt) -> int:
    """The least that the d20 counts for."""
    reliable = Feature.RELIABLE_TALENT in character.features and attempt.kind is Kind.CHECK
    return 10 if reliable and (attempt.proficient or training_in(character, attempt).rank) else 1


def passive(character: Character, attempt: Attempt) -> int:
    edge = bool(advantages(character, attempt)) - bool(disadvantages(character, attempt))
    return 10 + bonus_of(character, attempt) + 5 * edge
