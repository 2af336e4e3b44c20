"""What the headings of a party list mean."""

import re
from dataclasses import dataclass
from functools import cache

from game.campaign.importers.vocabulary import key
from rules.abilities import Ability, Skill


@dataclass(frozen=True)
class Meaning:
    field: str
    vague: bool = False
    """Gives way to a more exact heading, as `HP` does to `Max HP`."""


_HEADINGS = {
    "name": "character, character name, char name, pc, pc name, npc name, hero, adventurer, "
    "party member, party member name, member name, hero name",
    "class_name": "class, classes, class name, class level, class and level, character class, "
    "class lvl, class and subclass, class subclass",
    "challenge": "cr, challenge, challenge rating",
    "player": "player, player name, played by",
    "edition": "edition, rules",
    "level": "level, lvl, lv, lev, character level, total level",
    "proficiency_bonus": "proficiency bonus, prof bonus, pb, prof, proficiency",
    "max_hp": "max hp, hp max, maximum hp, max hit points, maximum hit points, hit point maximum, "
    "hit points max, max health, total hp",
    "armor_class": "ac, armor class, armour class, base ac",
    "gp": "gp, gold, gold pieces, gold gp, purse gp, money gp",
    "sp": "sp, silver, silver pieces, purse sp",
    "cp": "cp, copper, copper pieces, purse cp",
    "ep": "ep, electrum, electrum pieces",
    "pp": "pp, platinum, platinum pieces",
    "skills": "skills, skill proficiencies, proficient skills, trained skills",
    "expertise": "expertise",
    "saves": "saves, saving throws, save proficiencies, saving throw proficiencies",
    "proficiencies": "proficiencies, tools, tool proficiencies",
    "games": "games, gaming sets, gaming set",
    "weapons": "weapons, weapon, weapon proficiencies",
    "instruments": "instruments, instrument",
    "board_games": "board games",
    "features": "features, feats, traits, features and traits",
    "background": "background",
    "standing": "standing",
    "temperament": "temperament",
    "npc": "npc, is npc",
    "looks:ancestry": "race, species, ancestry",
    "looks:gender": "gender, sex, pronouns",
    "looks:age": "age",
    "looks:hair": "hair, hair colour, hair color",
    "looks:skin": "skin, skin colour, skin color",
}
_VAGUE_HEADINGS = {
    "name": "name, names, full name, creature, monster, monster name, enemy, characters, member, combatant",
    "class_name": "race class, class race, race and class, species class",
    "max_hp": "hp, hit points, health, hit point",
    "gp": "purse, money, coins, coin, wealth, cash, funds",
}


@cache
def _meanings() -> dict[str, Meaning]:
    exact = _HEADINGS | {f"skill:{skill}": f"{skill}, {skill} bonus, {skill} mod" for skill in Skill}
    for one in Ability:
        exact[f"score:{one}"] = f"{one}, {one.label}, {one} score, {one.label} score, abilities {one}"
        exact[f"save:{one}"] = f"{one} save, {one.label} save, {one.label} saving throw"
    return {
        key(heading): Meaning(field, vague)
        for table, vague in ((exact, False), (_VAGUE_HEADINGS, True))
        for field, headings in table.items()
        for heading in headings.split(", ")
    }


def meaning_of(heading: str) -> Meaning | None:
    """Also of `Strength (STR)` and `Gold (total)`, but not of `HP (current)`."""
    meanings = _meanings()
    if found := meanings.get(key(heading)):
        return found
    if parts := re.fullmatch(r"([^(\[]+)[(\[](.+)[)\]]\s*", heading[:100]):
        main, remark = meanings.get(key(parts[1])), meanings.get(key(parts[2]))
        if main and (
            key(parts[2]) in ("total", "max", "score", "level", "subclass", "player")
            or (remark and remark.field == main.field)
        ):
            return main
    return None


def name_column(row: list[str]) -> int | None:
    """With no heading for names, they are under `NPC`, under `Player`, or under an empty corner."""
    meanings = {index: meaning for index, cell in enumerate(row) if cell and (meaning := meaning_of(cell))}
    for field, vague in (("name", False), ("name", True), ("player", False), ("npc", False)):
        found = next((index for index, one in meanings.items() if one == Meaning(field, vague)), None)
        if found is not None and (field == "name" or len(meanings) > 2):
            return found
    fields = {meaning.field for meaning in meanings.values()}
    first = next((index for index, cell in enumerate(row) if cell), 0)
    return (
        first - 1 if first and len(fields) > 2 and fields & {"class_name", "max_hp", "armor_class"} else None
    )


def heading_score(row: list[str]) -> int:
    """How many different fields a row names, or 0 if the characters' names are not among them."""
    fields = {meaning.field for cell in row if cell and (meaning := meaning_of(cell))}
    return len(fields | {"name"}) if name_column(row) is not None else 0
