"""A character read from a file: the preview of it, and how it updates one who is already here."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import ValidationError

from game.campaign.importers.draft import Draft
from game.campaign.importers.looks import in_words
from game.campaign.importers.vocabulary import PUBLISHED_SETS, key
from game.presets import class_presets
from rules.abilities import Ability, Skill, Training
from rules.character import Character, one_line
from rules.errors import MalformedError, explain
from rules.money import coins

OWN_FORMAT = "Felt & Flagon"
_LOOKS = ("colour", "emblem", "portrait", "dice_style")
_CARRIED = (
    "hp_lost",
    "drunkenness",
    "boons",
    "bardic_die",
    "souvenirs",
    "board",
    "influences",
    "things",
    "debts",
)
_FROM_CLASS = ("max_hp", "armor_class", "saves", "weapons", "features")
_MOST_NOTES = 12


@dataclass(frozen=True)
class Imported:
    """`read`, `defaulted` and `ignored` are short phrases for a preview."""

    character: Character
    format: str
    read: tuple[str, ...]
    defaulted: tuple[str, ...]
    ignored: tuple[str, ...]
    has_purse: bool
    draft: Draft = field(repr=False, compare=False)
    encoding: str = field(default="", compare=False)  # of a file from before Unicode
    tab: str = field(default="", compare=False)  # the worksheet or table that was read, among several
    tabs: tuple[str, ...] = field(default=(), compare=False)

    def kept(self, sheet: Character) -> tuple[str, ...]:
        """What an update leaves alone on this sheet, in place of `defaulted`."""
        return _unstated(self.draft, sheet)


def finish(draft: Draft) -> Imported:
    character = draft.sheet(_guesses(draft) if draft.guess_from_class else {})
    stated, phrases = _stated(draft), _phrases(character)
    scores = ", ".join(f"{one.short} {draft.scores[one]}" for one in Ability if one in draft.scores)
    read = [scores, *(phrase for name, phrase in phrases.items() if name in stated)]
    ignored = list(dict.fromkeys([*draft.left_out, *draft.ignored]))
    if len(ignored) > _MOST_NOTES:
        ignored[_MOST_NOTES:] = [f"and {len(ignored) - _MOST_NOTES} more"]
    return Imported(
        character,
        draft.format,
        read=tuple(filter(None, read)),
        defaulted=_unstated(draft, character),
        ignored=tuple(map(one_line, ignored)),
        has_purse="purse_cp" in stated,
        draft=draft,
    )


def merge_sheet(existing: Character, imported: Imported, take_purse: bool) -> Character:
    """`existing`, with whatever the file states of the sheet. Their name, looks and belongings stay."""
    kept = {"name", *_LOOKS, *_CARRIED, *(() if take_purse else ("purse_cp",))}
    fields = {name: value for name, value in imported.draft.fields.items() if name not in kept}
    if imported.character.looks and existing.looks:
        fields["looks"] = imported.character.looks.stated | existing.looks.stated
    elif existing.looks:
        fields.pop("looks", None)
    if imported.format != OWN_FORMAT:
        fields.pop("npc", None)
        if "games" in fields:
            house_games = {game: rank for game, rank in existing.games.items() if game not in PUBLISHED_SETS}
            fields["games"] = house_games | fields["games"]
    try:
        merged = replace(imported.draft, fields=fields).laid_over(dict(existing))
    except ValidationError as error:
        raise MalformedError(f"{existing.name}: {explain(error)}") from None
    return merged.changed(hp_lost=min(merged.hp_lost, merged.max_hp))


def _guesses(draft: Draft) -> dict[str, Any]:
    """What is usual for the class, for a hand-typed file that leaves it out."""
    sheet = draft.sheet()
    words = map(key, re.findall(r"\w+", sheet.class_name))
    presets = {key(preset.label): preset for preset in class_presets()} if sheet.class_name else {}
    classes = [presets[word] for word in dict.fromkeys(words) if word in presets]
    levels = [sheet.level] if len(classes) == 1 else [sheet.level_in(each.label) for each in classes]
    if not all(levels) or sum(levels) != sheet.level:
        return {"armor_class": 10 + sheet.modifier(Ability.DEX)}
    first = classes[0].make(sheet.name, levels[0], sheet.abilities)
    usual = {name: getattr(first, name) for name in _FROM_CLASS}
    taken, constitution = list(zip(classes, levels, strict=True)), sheet.modifier(Ability.CON)
    usual["features"] = [one for each, level in taken for one in each.features_at(level, sheet.edition)]
    for later, level in taken[1:]:  # Only a character's very first hit die is a full one.
        usual["max_hp"] += later.hit_points(level + 1, constitution) - later.hit_points(1, constitution)
    return usual


def _stated(draft: Draft) -> set[str]:
    implied = {"skills": draft.training or draft.skill_totals, "saves": draft.save_totals}
    return {*draft.fields, *(name for name, entries in implied.items() if entries)}


_ALWAYS_SHOWN = ("level", "max_hp", "armor_class", "skills", "saves", "weapons", "purse_cp")


def _unstated(draft: Draft, sheet: Character) -> tuple[str, ...]:
    stated, phrases = _stated(draft), _phrases(sheet)
    unscored: dict[int, list[str]] = {}
    for ability in Ability:
        if ability not in draft.scores:
            unscored.setdefault(sheet.abilities[ability], []).append(ability.short)
    scores = "; ".join(f"{', '.join(names)} {score}" for score, names in unscored.items())
    unstated = (phrases[name] for name in (*_ALWAYS_SHOWN, "features") if name not in stated)
    return tuple(filter(None, [*draft.missing, scores, *unstated]))


def _phrases(sheet: Character) -> dict[str, str]:
    """Each field in a few words. Those not worth a mention are empty."""
    trained = [
        skill for skill in Skill if sheet.training(skill) is not Training.NONE or skill in sheet.skill_bonuses
    ]
    skills = [f"{skill.label} {sheet.skill_total(skill):+}" for skill in trained]
    return {
        "npc": "An NPC" if sheet.npc else "",
        "class_name": classes_in_words(sheet),
        "edition": f"{sheet.edition} rules",
        "level": f"Level {sheet.level}",
        "max_hp": f"{sheet.max_hp} HP",
        "armor_class": f"AC {sheet.armor_class}",
        "unarmored_ac": f"Unarmoured AC {sheet.unarmored_ac}" if sheet.unarmored_ac else "",
        "skills": _titled("Skills", skills) or "No trained skills",
        "saves": _titled("Saves", [ability.short for ability in sheet.saves]) or "No trained saves",
        "weapons": _titled("Weapons", list(sheet.weapons)) or "No weapon training",
        "games": _titled("Gaming sets", [game.label for game in sheet.games]),
        "board_games": _titled("Board games", [game.label for game in sheet.board_games]),
        "instruments": _titled("Instruments", list(sheet.instruments)),
        "features": _titled("Features", [feature.label for feature in sheet.features]),
        "looks": _titled("Looks", [words] if (words := in_words(sheet.looks)) else []),
        "standing": f"Standing: {sheet.standing.replace('_', ' ')}",
        "purse_cp": f"Purse of {coins(sheet.purse_cp)}" if sheet.purse_cp else "Empty purse",
    }


def classes_in_words(sheet: Character) -> str:
    """With the level in each, if there are several."""
    if len(sheet.class_levels) < 2:
        return sheet.class_name
    return " / ".join(f"{name} {level}" for name, level in sheet.class_levels.items())


def _titled(title: str, names: list[str]) -> str:
    return f"{title}: {', '.join(names)}" if names else ""
