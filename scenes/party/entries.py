"""Each typed part of a sheet: how it is shown, and what typing in it changes."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pydantic import ValidationError

from game.campaign.importers.imported import classes_in_words
from game.campaign.importers.vocabulary import levels_by_class
from rules.abilities import Ability, Skill
from rules.character import Character
from rules.engine import bonus_of, save
from rules.engine.figures import typeset
from rules.errors import MalformedError
from rules.money import GP, coins, parse_coins

CONTEST_WEAPONS = ("dart", "shortbow", "rapier", "lance")
_MOST_EXTRA = 30
_WHOLE_NUMBER = re.compile(r"[+\-−]?[0-9]+")
_COMPLAINTS = {
    "less_than_equal": "can be {le:,} at most",
    "greater_than_equal": "must be at least {ge}",
    "string_too_short": "cannot be empty",
    "string_too_long": "can have {max_length} letters at most",
    "too_long": "can list {max_length} at most",
}


class Entry(NamedTuple):
    label: str
    show: Callable[[Character], str]
    read: Callable[[Character, str], dict[str, object]]
    hint: str = ""
    longest: int = 120

    def nudged(self, sheet: Character, step: int) -> str | None:
        """What to type for one more or less, if it holds a number. A purse goes by the gold piece."""
        if self is PURSE:
            return coins(max(0, sheet.purse_cp + step * GP))
        shown = self.show(sheet)
        return str(whole_number(self.label, shown) + step) if _WHOLE_NUMBER.fullmatch(shown) else None


@contextmanager
def blaming(label: str) -> Iterator[None]:
    """Puts the sheet's own bounds into words."""
    try:
        yield
    except ValidationError as error:
        problem = error.errors()[0]
        complaint = _COMPLAINTS.get(problem["type"], "is not allowed").format(**problem.get("ctx", {}))
        raise MalformedError(f"{label} {complaint}.") from None


def whole_number(label: str, text: str) -> int:
    if not _WHOLE_NUMBER.fullmatch(text := text.strip()):
        raise MalformedError(f"{label} needs a whole number" + (f", not “{text[:20]}”." if text else "."))
    return int(text.replace("−", "-"))


def signed(number: int) -> str:
    return typeset(f"{number:+}")


def words(name: str, label: str, hint: str = "") -> Entry:
    return Entry(label, lambda sheet: getattr(sheet, name), lambda _, text: {name: text}, hint)


def number(name: str, label: str) -> Entry:
    return Entry(
        label, lambda sheet: str(getattr(sheet, name)), lambda _, text: {name: whole_number(label, text)}
    )


def override(name: str, label: str) -> Entry:
    """Left empty, the rules work it out."""
    return Entry(
        label,
        lambda sheet: "" if getattr(sheet, name) is None else str(getattr(sheet, name)),
        lambda _, text: {name: whole_number(label, text) if text.strip() else None},
        "Usual",
    )


def score(ability: Ability) -> Entry:
    return Entry(
        ability.label,
        lambda sheet: str(sheet.abilities[ability]),
        lambda sheet, text: {"abilities": sheet.abilities | {ability: whole_number(ability.label, text)}},
    )


def skill_total(skill: Skill) -> Entry:
    return _total(f"{skill.label} total", "skill_bonuses", skill, lambda sheet: sheet.skill_total(skill))


def save_total(ability: Ability) -> Entry:
    label = f"{ability.label} save total"
    return _total(label, "save_bonuses", ability, lambda sheet: bonus_of(sheet, save(0, ability, 0)))


def _total(label: str, name: str, subject: Skill | Ability, total: Callable[[Character], int]) -> Entry:
    """Whatever the rules do not explain is kept as a bonus. An empty box takes the bonus away."""

    def read(sheet: Character, text: str) -> dict[str, object]:
        others = {key: bonus for key, bonus in getattr(sheet, name).items() if key is not subject}
        usual = total(sheet.changed(**{name: others}))
        extra = whole_number(label, text) - usual if text.strip() else 0
        if abs(extra) > _MOST_EXTRA:
            raise MalformedError(
                f"{label} must be from {signed(usual - _MOST_EXTRA)} to {signed(usual + _MOST_EXTRA)}."
            )
        return {name: others | {subject: extra} if extra else others}

    return Entry(label, lambda sheet: signed(total(sheet)), read)


def _listed(text: str) -> list[str]:
    return [part for part in re.split("[,;]", text) if part.strip()]


def _hit_points(sheet: Character, text: str) -> dict[str, object]:
    if not 0 <= (left := whole_number("Hit points", text)) <= sheet.max_hp:
        raise MalformedError(f"Hit points must be from 0 to {sheet.max_hp}.")
    return {"hp_lost": sheet.max_hp - left}


def _classes(sheet: Character, text: str) -> dict[str, object]:
    """`Fighter 3 / Rogue 2` sets the level in each, and their sum."""
    if len(levels := levels_by_class(text)) < 2:
        return _in_step(sheet, class_name=text)
    return {"class_name": " / ".join(levels), "class_levels": levels, "level": sum(levels.values())}


def _in_step(sheet: Character, **fields: object) -> dict[str, object]:
    return fields | {"class_levels": sheet.model_copy(update=fields).with_levels_in_step().class_levels}


NAME = words("name", "Name")
CLASS = Entry("Class", classes_in_words, _classes)
BOARD = words("board", "Cardinals Board", "Such as a brass music box")
LEVEL = Entry(
    "Level",
    lambda sheet: str(sheet.level),
    lambda sheet, text: _in_step(sheet, level=whole_number("Level", text)),
)
MAX_HP = number("max_hp", "Max HP")
ARMOUR = number("armor_class", "AC")
UNARMOURED = override("unarmored_ac", "Unarmoured AC")
PROFICIENCY = override("proficiency_bonus", "Proficiency")
HIT_POINTS = Entry("Hit points", lambda sheet: str(sheet.hp), _hit_points)
PURSE = Entry("Purse", lambda sheet: coins(sheet.purse_cp), lambda _, text: {"purse_cp": parse_coins(text)})
INSTRUMENTS = Entry(
    "Instruments",
    lambda sheet: ", ".join(sheet.instruments),
    lambda _, text: {"instruments": _listed(text)},
    "Such as lute, drum",
    longest=6200,
)
OTHER_WEAPONS = Entry(
    "Other weapons",
    lambda sheet: ", ".join(weapon for weapon in sheet.weapons if weapon not in CONTEST_WEAPONS),
    lambda sheet, text: {
        "weapons": [*(each for each in sheet.weapons if each in CONTEST_WEAPONS), *_listed(text)]
    },
    "Others",
    longest=6200,
)
