"""Filled-in PDF sheets: the official forms and their copies, and those of MPMB, D&D Beyond and Aurora."""

import io
import logging
import re
from collections.abc import Callable
from itertools import islice
from typing import Any, NamedTuple

from game.campaign.importers import cells, looks, pdf_boxes
from game.campaign.importers.draft import Draft, best, modifier, proficiency_at, training_for
from game.campaign.importers.source import quoted
from game.campaign.importers.vocabulary import class_in, key, listed
from rules.abilities import Ability, Skill, Training
from rules.errors import MalformedError
from rules.money import COIN_VALUES

MOST_PAGES = 50
_SAVE_BOXES = dict(zip(Ability, (11, 18, 19, 20, 21, 22), strict=True))
_SKILL_BOXES = {skill: number for number, skill in enumerate(sorted(Skill), 23)}
_MARKS = {"e": Training.EXPERTISE, "h": Training.HALF}
_HIGHEST_LONE_MODIFIER = 5
_MOST_STRAY_FIGURES = 12  # with more numbers than this and no scores, the form is one that we do not know
_MOST_ANCESTORS = 10
_PROSE_BOXES = ("proficiencieslang", "featuresandtraits")


class _Box(NamedTuple):
    name: str
    value: str
    tip: str
    page: int
    centre: pdf_boxes.Point


def read(content: bytes) -> Draft:
    boxes, size = _boxes(content)
    by_place = [pdf_boxes.name_on_2024_sheet(box.page, box.centre) for box in boxes]
    is_2024 = size == pdf_boxes.PAGE_OF_2024 and sum(one in by_place for one in Ability) > len(Ability) // 2
    by_ability = any(box.name == "SkillsNames" and box.tip not in ("", "alphabeta") for box in boxes)
    names = by_place if is_2024 else [pdf_boxes.official_name(box.name, by_ability) for box in boxes]
    if not any(key(box.name).startswith("charactername") for box in boxes):
        names = [re.sub(r"checkbox\d+", "", name) for name in names]  # Another form numbers them otherwise.
    fields: dict[str, str] = {}
    for name, box in zip(names, boxes, strict=True):
        if name and box.value not in ("", "/Off", "Off", "/No"):
            joins = name in fields and name in _PROSE_BOXES
            fields[name] = f"{fields[name]}\n{box.value}" if joins else fields.get(name, box.value)
    if boxes and not fields and (is_2024 or "charactername" in names):
        raise MalformedError("the sheet is blank. Fill in its boxes, and save it rather than print it.")
    draft = _Form(fields).read()
    if is_2024:
        draft.fields["edition"] = 2024
    return draft


def _boxes(content: bytes) -> tuple[list[_Box], tuple[int, int]]:
    """From the pages' widgets, because some exports leave the form's own list empty. And the page's size."""
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        reader = PdfReader(io.BytesIO(content))
        locked = reader.is_encrypted and not reader.decrypt("")
        pages = [] if locked else list(islice(reader.pages, MOST_PAGES))
        boxes = [
            _box(one.get_object(), at) for at, page in enumerate(pages) for one in page.annotations or ()
        ]
        size = (round(pages[0].mediabox.width), round(pages[0].mediabox.height)) if pages else (0, 0)
    except Exception:  # pypdf reports damage with exceptions of every kind.
        raise MalformedError("the PDF is damaged or locked, and cannot be read.") from None
    if locked:
        raise MalformedError("the PDF needs a password. Save a copy without one.")
    return [box for box in boxes if box], size


def _box(widget: Any, page: int) -> _Box | None:
    """None for what is not the character's own, such as the boxes of a companion on an MPMB sheet."""
    if not isinstance(widget, dict):
        return None
    family = [widget]
    while "/Parent" in family[-1] and len(family) < _MOST_ANCESTORS:
        family.append(family[-1]["/Parent"])  # Only indexing follows references.

    def inherited(*entries: str) -> Any:
        return next((part[entry] for entry in entries for part in family[:2] if entry in part), "")

    if family[1:] and re.fullmatch(r"P\d+|Comp|Wildshape", str(family[-1].get("/T"))):
        return None
    value = inherited("/V", "/AS")
    if hasattr(value, "get_data"):
        value = value.get_data().decode("utf-8", "replace")
    text = str(value).strip() if isinstance(value, str | int | float) else ""
    left, low, right, top = map(float, inherited("/Rect") or (0, 0, 0, 0))
    return _Box(
        str(inherited("/T")), text, str(inherited("/TU")), page, ((left + right) / 2, (low + top) / 2)
    )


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
        figures = sum(text.lstrip("+-").isdigit() for text in self.fields.values())
        if not name or (not draft.scores and figures > _MOST_STRAY_FIGURES):
            raise MalformedError(
                "the PDF has no filled-in boxes that we know. Use an official form, MPMB's, or the export of "
                "D&D Beyond or Aurora, saved rather than printed or scanned."
            )
        draft.set_name(name)
        if classes := self._text("ClassLevel", "Class") or class_in(self._text("Build")):
            draft.set_class_text(classes)
        stated = {
            "level": self._number(cells.count, "Level") or draft.fields.get("level"),
            "max_hp": self._number(cells.hit_points, "HPMax", "MaxHP", "Hit Points", "HP"),
            "armor_class": self._number(cells.armour, "AC"),
        }
        draft.fields |= {field: value for field, value in stated.items() if value is not None}
        if (proficiency := self._number(cells.bonus, "ProfBonus")) is not None:
            draft.set_proficiency(proficiency)
        usual = proficiency_at(stated["level"] or 1)
        self._read_skills(proficiency or usual)
        self._read_saves()
        self._read_purse()
        self._read_prose()
        draft.describe(
            **{part: self._text(part) for part in looks.PARTS}
            | {"ancestry": self._text("Race", "Species", "Build")}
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
            if self._text(f"{skill}Expertise"):
                mark, training = "e", Training.EXPERTISE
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
        for kind in ("simple", "martial"):
            if self._text(f"Proficiency Weapon {kind}"):
                self.draft.add_proficiency(kind)
        boxes = ("featuresandtraits", "feattraits", "featurestraits")
        if traits := "\n".join(text for name, text in self.fields.items() if name.startswith(boxes)):
            self.draft.add_features(
                listed(traits), halfling="halfling" in self._text("Race", "Species").lower()
            )
