"""Filled-in PDF sheets: the official 2014 form, its many copies, and D&D Beyond's export."""

import io
import logging
from collections.abc import Callable
from itertools import islice
from typing import Any

from game.campaign.importers import cells, looks
from game.campaign.importers.draft import Draft, best, modifier, proficiency_at, training_for
from game.campaign.importers.source import quoted
from game.campaign.importers.vocabulary import class_levels, key, listed
from rules.abilities import Ability, Skill, Training
from rules.errors import MalformedError
from rules.money import COIN_VALUES

MOST_PAGES = 50
_SAVE_BOXES = dict(zip(Ability, (11, 18, 19, 20, 21, 22), strict=True))
_SKILL_BOXES = {skill: number for number, skill in enumerate(sorted(Skill), 23)}
_MARKS = {"e": Training.EXPERTISE, "h": Training.HALF}
_HIGHEST_LONE_MODIFIER = 5


def read(content: bytes) -> Draft:
    return _Form(_filled_fields(content)).read()


def _filled_fields(content: bytes) -> dict[str, str]:
    """From the pages' widgets, because some exports leave the form's own list empty."""
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        reader = PdfReader(io.BytesIO(content))
        locked = reader.is_encrypted and not reader.decrypt("")
        pages = [] if locked else islice(reader.pages, MOST_PAGES)
        widgets = [_widget(one.get_object()) for page in pages for one in page.annotations or ()]
    except Exception:  # pypdf reports damage with exceptions of every kind.
        raise MalformedError("the PDF is damaged or locked, and cannot be read.") from None
    if locked:
        raise MalformedError("the PDF needs a password. Save a copy without one.")
    return {name: value for name, value in reversed(widgets) if value not in ("", "/Off", "Off")}


def _widget(widget: Any) -> tuple[str, str]:
    if not isinstance(widget, dict):
        return "", ""
    parent = widget["/Parent"] if "/Parent" in widget else {}  # noqa: SIM401 - only indexing follows references
    name = next((part["/T"] for part in (widget, parent) if "/T" in part), "")
    value = next((part[entry] for entry in ("/V", "/AS") for part in (widget, parent) if entry in part), "")
    if hasattr(value, "get_data"):
        value = value.get_data().decode("utf-8", "replace")
    return key(str(name)), str(value).strip() if isinstance(value, str | int | float) else ""


class _Form:
    """A box holding something unexpected is reported and skipped: people write all sorts on a sheet."""

    def __init__(self, fields: dict[str, str]) -> None:
        self.fields = fields
        self.draft = Draft("PDF sheet", guess_from_class=True)

    def read(self) -> Draft:
        draft = self.draft
        draft.scores = {ability: score for ability in Ability if (score := self._score(ability)) is not None}
        name = self._text("CharacterName", "CharacterName 2")
        if not name and draft.scores:
            raise MalformedError("the sheet's character name is blank.")
        if not name:
            raise MalformedError(
                "the PDF has no filled-in boxes that we know. Use the official 2014 form or "
                "D&D Beyond's export, saved rather than printed or scanned."
            )
        class_name, level = class_levels(self._text("ClassLevel", "Class"))
        level = level or self._number(cells.count, "Level")
        proficiency = self._number(cells.bonus, "ProfBonus")
        stated = {
            "class_name": class_name[:120] or None,
            "level": level,
            "max_hp": self._number(cells.hit_points, "HPMax", "MaxHP"),
            "armor_class": self._number(cells.count, "AC"),
        }
        draft.fields = {field: value for field, value in stated.items() if value is not None}
        draft.set_name(name)
        usual = proficiency_at(level or 1)
        if proficiency is not None:
            draft.fields["proficiency_bonus"] = None if proficiency == usual else proficiency
        self._read_skills(proficiency or usual)
        self._read_saves()
        self._read_purse()
        self._read_prose()
        draft.describe(
            **{part: self._text(part) for part in looks.PARTS} | {"ancestry": self._text("Race", "Species")}
        )
        draft.ignored.append("Spells, gear and current hit points")
        return draft

    def _text(self, *names: str) -> str:
        return next((self.fields[key(name)] for name in names if key(name) in self.fields), "")

    def _number(self, parse: Callable[[str], int], *names: str) -> int | None:
        text = self._text(*names)
        try:
            return None if cells.is_blank(text) else parse(text)
        except MalformedError:
            self.draft.ignored.append(f"{quoted(text)} in the {names[0]} box")
            return None

    def _score(self, ability: Ability) -> int | None:
        """People put the score in either box and the modifier in the other."""
        scores: list[int] = []
        modifiers: list[int] = []
        for box in (ability.upper(), f"{ability.upper()}mod", f"{ability.upper()}score"):
            if (number := self._number(cells.bonus, box)) is not None:
                signed = cells.tidy(self._text(box)).startswith(("+", "-"))
                (modifiers if signed or number == 0 else scores).append(number)
        if scores and (modifiers or len(scores) > 1 or scores[0] > _HIGHEST_LONE_MODIFIER):
            return max(scores)
        if only := modifiers or scores:
            self.draft.ignored.append(f"No {ability.label} score, so it is worked out from the modifier")
            return max(1, 10 + 2 * only[0])
        return None

    def _read_skills(self, proficiency: int) -> None:
        for skill in Skill:
            names = (skill.label, "Animal") if skill is Skill.ANIMAL_HANDLING else (skill.label,)
            mark = self._text(*(f"{name}Prof" for name in names)) or self._tick(_SKILL_BOXES[skill])
            training = _MARKS.get(mark.lower(), Training.PROFICIENT) if mark else Training.NONE
            total = self._number(cells.bonus, *names)
            if total is not None:
                self.draft.skill_totals[skill] = total
                surplus = total - modifier(self.draft.scores.get(skill.ability, 10))
                if training is Training.PROFICIENT and self._official:  # That form has no mark for expertise.
                    training = best([training, training_for(surplus, proficiency)])
            if mark:
                self.draft.training[skill] = training

    @property
    def _official(self) -> bool:
        """D&D Beyond's form numbers its tick boxes differently."""
        return not self._text("MaxHP", "CLASS LEVEL2", "AcrobaticsMod")

    def _tick(self, box: int) -> str:
        return self._text(f"Check Box {box}") if self._official else ""

    def _read_saves(self) -> None:
        for ability, box in _SAVE_BOXES.items():
            if self._text(f"{ability}Prof") or self._tick(box):
                self.draft.add("saves", [ability])
            if (total := self._number(cells.bonus, f"ST {ability.label}")) is not None:
                self.draft.save_totals[ability] = total

    def _read_purse(self) -> None:
        amounts = [self._coins(coin) for coin in COIN_VALUES]
        if any(amount is not None for amount in amounts):
            self.draft.fields["purse_cp"] = sum(filter(None, amounts))

    def _coins(self, coin: str) -> int | None:
        return self._number(lambda text: cells.copper(text, coin), coin.upper())

    def _read_prose(self) -> None:
        self.draft.set_background(self._text("Background"))
        for name in listed(self._text("ProficienciesLang")):
            self.draft.add_proficiency(name)
        boxes = ("featuresandtraits", "feattraits", "featurestraits")
        if traits := "\n".join(text for name, text in self.fields.items() if name.startswith(boxes)):
            self.draft.add_features(
                listed(traits), halfling="halfling" in self._text("Race", "Species").lower()
            )
