"""What the boxes of each PDF form are called, in the names of the official 2014 form."""

import re
from functools import cache

from game.campaign.importers.columns import meaning_of
from game.campaign.importers.vocabulary import key
from rules.abilities import Ability, Skill

Point = tuple[float, float]

_OTHER_NAMES = {
    "CharacterName": "PC Name, Name, Char Name, Character",
    "ClassLevel": "Class and Levels, Class & Level, Classes",
    "Level": "Character Level",
    "ProfBonus": "Proficiency Bonus",
    "MaxHP": "MaxHP",  # by which D&D Beyond's form is known
    "Gender": "Sex, Background Gender",
    "Hair": "Hair Colour, Background Hair",
    "ProficienciesLang": "Weapon Prof, Tool Prof, Proficiency Weapon Other Description, "
    "Proficiencies Languages",
    "Features and Traits": "Class Features, Class Features L, Class Features R, "
    "Racial Traits, Species Traits, Feats",
}
_BY_HEADING = {
    "max_hp": "HPMax",
    "armor_class": "AC",
    **{coin: coin for coin in ("cp", "sp", "ep", "gp", "pp")},
}
# MPMB's skill boxes are named for the alphabet's order, even on a sheet that lists skills by ability.
_MPMB_SKILLS = "Acr Ani Arc Ath Dec His Ins Inti Inv Med Nat Perc Perf Pers Rel Sle Ste Sur"

PAGE_OF_2024 = (603, 774)
_FIRST_PAGE: dict[str, Point] = {
    "CharacterName": (137, 750),
    "Background": (84, 728),
    "Species": (84, 706),
    "Class": (196, 728),
    "Level": (276, 737),
    "AC": (339, 725),
    "HPMax": (460, 708),
    "ProfBonus": (58, 618),
}
_PROSE = {"ProficienciesLang": (10, 10, 215, 112), "Features and Traits": (220, 10, 600, 425)}
_COINS = {"cp": 428, "sp": 464, "ep": 500, "gp": 535, "pp": 570}
# The left edge of each ability's panel, and the height of its save.
_PANELS = dict(
    zip(Ability, ((16, 508), (16, 391), (16, 245), (122, 586), (122, 412), (122, 238)), strict=True)
)


def official_name(name: str, by_ability: bool = False) -> str:
    """As a `key`. `by_ability` is the order of the skills on an MPMB sheet."""
    name = name.removeprefix("details_").removeprefix("equipment_page_coins_").removeprefix("Coin_")
    if known := _synonyms(by_ability).get(key(name)):
        return known
    if re.fullmatch(r"(?:Tool|Feat Name) \d+", name):
        return key("ProficienciesLang" if name.startswith("Tool") else "Features and Traits")
    meaning = meaning_of(name)
    return key(_BY_HEADING.get(meaning.field, name) if meaning and not meaning.vague else name)


@cache
def _synonyms(by_ability: bool) -> dict[str, str]:
    names = {other: name for name, others in _OTHER_NAMES.items() for other in others.split(", ")}
    for one in Ability:
        for word in (one, one.label):
            names |= {word: one, f"{word} score": f"{one}score"}
            names |= {f"{word} {end}": f"{one}mod" for end in ("mod", "modifier")}
            names |= {
                f"{word} {end}": f"ST {one.label}" for end in ("ST Mod", "ST Bonus", "save", "save total")
            }
            names |= {f"{word} {end}": f"{one}Prof" for end in ("ST Prof", "save prof", "save proficiency")}
    for short, skill in zip(_MPMB_SKILLS.split(), Skill if by_ability else sorted(Skill), strict=True):
        names |= {short: skill, f"{short} Prof": f"{skill}Prof", f"{short} Exp": f"{skill}Expertise"}
        names |= {f"{skill} total": skill, f"{skill} bonus": skill, f"{skill} proficiency": f"{skill}Prof"}
    return {key(other): key(name) for other, name in names.items()}


def name_on_2024_sheet(page: int, centre: Point) -> str:
    """Every fillable copy of that sheet names its boxes differently, so they are known by where they lie."""
    x, y = centre
    places = _places() if page == 0 else {coin: (at, 61) for coin, at in _COINS.items()} if page == 1 else {}
    for name, (across, up) in places.items():
        slack = 70 if name == "CharacterName" else 25 if name in ("Background", "Species", "Class") else 7
        if abs(x - across) <= slack and abs(y - up) <= (9 if name in _FIRST_PAGE or page else 6):
            return key(name)
    within = (name for name, (left, low, right, top) in _PROSE.items() if left < x < right and low < y < top)
    return key(next(within, "")) if page == 0 else ""


@cache
def _places() -> dict[str, Point]:
    places = dict(_FIRST_PAGE)
    for ability, (left, save) in _PANELS.items():
        places |= {ability.value: (left + 56, save + 36), f"{ability}mod": (left + 26, save + 41)}
        places |= {f"{ability}Prof": (left + 5, save), f"ST {ability.label}": (left + 21, save)}
        for row, skill in enumerate(sorted(one for one in Skill if one.ability is ability)):
            height = save - 19.4 - 14.05 * row
            places |= {f"{skill}Prof": (left + 5, height), skill.value: (left + 21, height)}
    return places
