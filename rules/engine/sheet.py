"""Which of a character's scores and training a d20 roll is made with."""

from collections import deque
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from rules.abilities import Ability, Skill, Training
from rules.character import Character
from rules.engine.attempts import UNARMED, Attempt, Kind
from rules.features import Feature

_T = TypeVar("_T")

_SHEETS_REMEMBERED = 16
_WEAPON_ABILITIES = {"shortbow": (Ability.DEX,), "lance": (Ability.STR,), UNARMED: (Ability.STR,)}
_FINESSE = (Ability.DEX, Ability.STR)


def _once_a_sheet(work_out: Callable[[Character], _T]) -> Callable[[Character], _T]:
    """Remembers the answer for the latest few sheets. It is not shown the purse, which every bet changes."""
    recent: deque[tuple[dict[str, Any], _T]] = deque(maxlen=_SHEETS_REMEMBERED)

    @wraps(work_out)
    def remembered(character: Character) -> _T:
        sheet = vars(character) | {"purse_cp": 0}
        for known, answer in tuple(recent):
            if known == sheet:
                return answer
        answer = work_out(character.model_copy(update={"purse_cp": 0}))
        recent.appendleft((sheet, answer))
        return answer

    return remembered


def weapon_ability(character: Character, weapon: str) -> Ability:
    if weapon == UNARMED and Feature.MARTIAL_ARTS in character.features:
        return character.better_of(*_FINESSE)
    return character.better_of(*_WEAPON_ABILITIES.get(weapon, _FINESSE))


def subject_of(character: Character, attempt: Attempt) -> Ability | Skill | None:
    """The one that the rules name, unless the DM has allowed another. The latest allowance counts."""
    for each in reversed(character.influences):
        if each.instead and attempt.kind is Kind.CHECK and each.only is attempt.subject:
            return each.instead
    return attempt.subject


def ability_of(character: Character, attempt: Attempt) -> Ability | None:
    if attempt.weapon and not attempt.subject:
        return weapon_ability(character, attempt.weapon)
    subject = subject_of(character, attempt)
    return subject.ability if isinstance(subject, Skill) else subject


def training_in(character: Character, attempt: Attempt) -> Training:
    if attempt.kind is Kind.ATTACK:
        trained = attempt.weapon == UNARMED or attempt.weapon in character.weapons
    elif attempt.kind is Kind.SAVE:
        trained = attempt.subject in character.saves
    elif isinstance(skill := subject_of(character, attempt), Skill):
        return character.training(skill)
    else:
        return character.training(attempt.game) if attempt.game else Training.NONE
    return Training.PROFICIENT if trained else Training.NONE
