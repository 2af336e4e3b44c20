"""Looks for somebody whose sheet gives few or none. The same sheet always gets the same ones."""

import re
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, TypeVar

from pydantic import BaseModel

from rules.abilities import Ability
from rules.character import Character
from rules.people.looks import (
    Ancestry,
    Appearance,
    Beard,
    Build,
    Features,
    Hair,
    HairColour,
    Headwear,
    Looks,
    Outfit,
    Skin,
    choices,
)

T = TypeVar("T")
_SHARED_BY_A_SORT = ("ancestry", "build", "age", "headwear", "outfit")
_HAIR: dict[Features, tuple[Hair, ...]] = {
    "masculine": ("cropped", "cropped", "tousled", "tousled", "long", "curls", "topknot", "bald", "ponytail"),
    "androgynous": ("tousled", "bob", "ponytail", "curls", "long", "cropped", "mohawk"),
    "feminine": ("long", "long", "braids", "ponytail", "bun", "bob", "curls"),
}
_BORN_TO: dict[Ability, tuple[Ancestry, ...]] = {
    Ability.STR: ("orc", "goliath", "dragonborn", "dwarf"),
    Ability.DEX: ("elf", "halfling"),
    Ability.CON: ("dwarf",),
    Ability.INT: ("gnome", "elf"),
    Ability.WIS: ("elf", "dwarf"),
    Ability.CHA: ("tiefling", "elf"),
}
_HUMAN_SHARE, _MARKED_SHARE, _OLD_SHARE = 0.6, 0.4, 0.12


class Kin(BaseModel):
    """What is usual in an ancestry, and the words that name it."""

    words: tuple[str, ...]
    skins: tuple[Skin, ...] = ("pale", "fair", "tan", "olive", "brown", "dark")
    hair_colours: tuple[HairColour, ...] = ("black", "black", "brown", "brown", "auburn", "red", "blond")
    beards: tuple[Beard, ...] = ("none",)
    bald: bool = False
    ages: tuple[int, int] = (40, 60)  # at which they are middle-aged, and old


class Calling(BaseModel):
    words: tuple[str, ...] = ()
    headwear: tuple[Headwear, ...] = ("none",)


class Casting(BaseModel):
    kin: dict[Ancestry, Kin]
    callings: dict[Outfit, Calling]
    feminine: frozenset[str]  # names and titles; one that starts with a dash is an ending
    masculine: frozenset[str]
    people: dict[str, Looks]  # designed one by one, and known as "name, class"
    sorts: dict[str, Looks]  # of NPC, by label

    def appearance(self, character: Character, shuffle: int = 0) -> Appearance:
        """The sheet's own parts stand. Each other `shuffle` gives other choices for the rest."""
        known = self._designed(character, shuffle) | (character.looks.stated if character.looks else {})

        def chance(part: str) -> float:
            """Each part has its own, so that stating one never moves another."""
            return Random(f"{character.name}/{part}/{shuffle}").random()

        def settle(part: str, usual: Sequence[T]) -> T:
            choice: T = known.setdefault(part, usual[int(chance(part) * len(usual))])
            return choice

        gifted = _BORN_TO[character.better_of(*Ability)] if chance("stock") > _HUMAN_SHARE else ("human",)
        named = self.ancestry_in(f"{character.class_name} {character.name}")
        kin = self.kin[settle("ancestry", [named] if named else gifted)]
        features = settle("features", [self._features_of(character.name)])
        age = settle("age", ["old"] if chance("years") < _OLD_SHARE else ["young", "young", "middle_aged"])
        settle("build", [_build_of(character)])
        settle("skin", kin.skins)
        settle("hair", ["bald"] if kin.bald else _HAIR[features])
        settle("hair_colour", ["grey", "white"] if age == "old" else kin.hair_colours)
        settle("beard", kin.beards if features == "masculine" else ["none"])
        settle("marks", [(mark,) for mark in choices("marks")] if chance("marked") < _MARKED_SHARE else [()])
        settle("headwear", self.callings[settle("outfit", [self._outfit_of(character)])].headwear)
        return Appearance(**known)

    def reborn(self, looks: Appearance, ancestry: Ancestry) -> Appearance:
        """Of another ancestry, with a skin and a head of hair that suit it."""
        was, kin = self.kin[looks.ancestry], self.kin[ancestry]
        hair = looks.hair if kin.bald == was.bald else "bald" if kin.bald else "tousled"
        skin = looks.skin if looks.skin in kin.skins else kin.skins[len(kin.skins) // 2]
        return looks._replace(ancestry=ancestry, skin=skin, hair=hair)

    def ancestry_in(self, text: str) -> Ancestry | None:
        return first_named(text, {ancestry: kin.words for ancestry, kin in self.kin.items()})

    def _designed(self, character: Character, shuffle: int) -> dict[str, Any]:
        if not shuffle and (own := self.people.get(f"{character.name}, {character.class_name}")):
            return own.stated
        sort = self.sorts.get(character.class_name, Looks()).stated
        is_typical = character.name == character.class_name and not shuffle
        return sort if is_typical else {part: sort[part] for part in _SHARED_BY_A_SORT if part in sort}

    def _outfit_of(self, character: Character) -> Outfit:
        words = {outfit: (outfit, *calling.words) for outfit, calling in self.callings.items()}
        return first_named(f"{character.class_name} {character.name}", words) or "commoner"

    def _features_of(self, name: str) -> Features:
        words = _words_of(name)
        endings = [f"-{word[-size:]}" for word in words[:1] for size in (4, 3, 2, 1)]
        for clue in (*words, *endings):
            if clue in self.feminine or clue in self.masculine:
                return "feminine" if clue in self.feminine else "masculine"
        return "androgynous"


def _words_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.casefold())


def first_named(text: str, names: Mapping[T, Sequence[str]]) -> T | None:
    """The key of the earliest word that any key is known by."""
    return next((key for word in _words_of(text) for key, words in names.items() if word in words), None)


def _build_of(character: Character) -> Build:
    strength, constitution = character.abilities[Ability.STR], character.abilities[Ability.CON]
    if strength >= 15:
        return "brawny"
    if constitution >= 15 and character.abilities[Ability.DEX] <= 12:
        return "stout"
    return "slight" if strength <= 9 else "average"
