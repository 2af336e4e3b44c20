"""What a character's sheet and modifiers make of a d20 roll. No contest repeats any of this."""

from collections.abc import Sequence

from rules.abilities import Skill, Training
from rules.character import Character
from rules.engine.attempts import EXPERTISE, PROFICIENCY, Attempt, Kind, Term
from rules.engine.modifiers import MODIFIERS, Modifier, acting_on
from rules.engine.sheet import ability_of as ability_of
from rules.engine.sheet import subject_of
from rules.engine.sheet import training_in as training_in
from rules.engine.sheet import weapon_ability as weapon_ability
from rules.features import Boon


def terms_of(character: Character, attempt: Attempt, acting: Sequence[Modifier] | None = None) -> list[Term]:
    """Everything that is added to the d20, by name. Give `acting` if it is already to hand."""
    ability = ability_of(character, attempt)
    terms = [Term(character.modifier(ability), ability.short)] if ability else []
    if (training := training_in(character, attempt)) is not Training.NONE:
        label = EXPERTISE if training is Training.EXPERTISE else PROFICIENCY
        terms.append(Term(training.bonus(character.proficiency), label))
    if acting is None:
        acting = acting_on(character, attempt) if character.influences else MODIFIERS
    for modifier in acting:
        if modifier.bonus and modifier.applies(character, attempt):
            terms.append(Term(modifier.bonus(character), modifier.label))
    bonuses = character.skill_bonuses
    if bonuses and isinstance(skill := subject_of(character, attempt), Skill) and skill in bonuses:
        terms.append(Term(bonuses[skill], "bonus"))
    if ability in character.save_bonuses and attempt.kind is Kind.SAVE:
        terms.append(Term(character.save_bonuses[ability], "bonus"))
    return [*terms, *attempt.plus]


def bonus_of(character: Character, attempt: Attempt) -> int:
    return sum([term.value for term in terms_of(character, attempt)])


def advantages(character: Character, attempt: Attempt) -> list[str]:
    """Those that cost nothing."""
    return [each.label for each in acting_on(character, attempt) if each.edge > 0 and not each.spends]


def disadvantages(character: Character, attempt: Attempt) -> list[str]:
    return [each.label for each in acting_on(character, attempt) if each.edge < 0]


def waivers(character: Character, attempt: Attempt) -> list[str]:
    """Features that spare the roller something, which the sum names too."""
    return [each.label for each in acting_on(character, attempt) if each.spares]


def blessing(character: Character, attempt: Attempt) -> Boon | None:
    """The boon, if any, that adds a die without being spent."""
    keys = [each.key for each in acting_on(character, attempt) if each.die and not each.spends]
    return next((boon for boon in Boon if boon in keys), None)


def floor_of(character: Character, attempt: Attempt) -> int:
    """The least that the d20 counts for."""
    return max([1, *(m.floor for m in MODIFIERS if m.floor > 1 and m.applies(character, attempt))])


def cannot_fail(character: Character, attempt: Attempt) -> bool:
    return any(each.cannot_fail for each in acting_on(character, attempt))


def passive(character: Character, attempt: Attempt) -> int:
    if character.influences:
        character = character.without([each for each in character.influences if each.lasts == "roll"])
    edges = {each.edge for each in acting_on(character, attempt) if not each.spends}
    return 10 + bonus_of(character, attempt) + 5 * sum(edges)
