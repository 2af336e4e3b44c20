"""Looks, from the words in which a sheet describes somebody. What means nothing to us is left unstated."""

import re
from collections.abc import Mapping
from typing import Any

from game.presets import casting
from rules.people.likeness import first_named
from rules.people.looks import Looks

PARTS = ("ancestry", "gender", "age", "hair", "skin")
_LONGEST = 200

_FEATURES = {
    "feminine": "female f woman girl she her feminine",
    "masculine": "male m man boy he him masculine",
    "androgynous": "nonbinary binary nb enby they them agender genderfluid androgynous",
}
_AGES = {"old": "old elderly ancient venerable", "middle_aged": "middle mature", "young": "young youth teen"}
_HAIR = {
    "bald": "bald shaved shaven hairless none",
    "braids": "braid braids braided plait plaits plaited",
    "ponytail": "ponytail",
    "bun": "bun",
    "topknot": "topknot",
    "mohawk": "mohawk",
    "curls": "curly curls afro",
    "balding": "balding receding",
    "bob": "bob bobbed",
    "tousled": "messy shaggy wild tousled spiky unkempt",
}
_LENGTHS = {"long": "long flowing", "cropped": "short cropped"}
_HAIR_COLOURS = {
    "black": "black raven jet",
    "brown": "brown brunette chestnut",
    "auburn": "auburn copper",
    "red": "red ginger orange crimson",
    "blond": "blond blonde gold golden yellow fair",
    "grey": "grey gray silver",
    "white": "white platinum",
    "blue": "blue",
    "pink": "pink purple violet",
    "green": "green",
}
_SKINS = {
    "pale": "pale white ivory",
    "fair": "fair peach pink",
    "tan": "tan tanned bronze copper",
    "olive": "olive",
    "brown": "brown",
    "dark": "black ebony",
    "green": "green",
    "grey": "grey gray ashen silver",
    "blue": "blue",
    "violet": "purple violet lavender",
    "red": "red crimson scarlet",
    "gold": "gold golden brass yellow",
    "ginger": "orange ginger",
}
_SHADES = {"dark": "dark", "fair": "light"}  # alone, and not as in "dark green"


def described(ancestry: str = "", gender: str = "", age: str = "", hair: str = "", skin: str = "") -> Looks:
    kin = casting().ancestry_in(ancestry[:_LONGEST])
    return Looks(
        ancestry=kin,
        features=_meant(gender, _FEATURES),
        age=_age(age[:_LONGEST], casting().kin[kin or "human"].ages),
        hair=_meant(hair, _HAIR) or _meant(hair, _LENGTHS),
        hair_colour=_meant(hair, _HAIR_COLOURS),
        skin=_meant(skin, _SKINS) or _meant(skin, _SHADES),
    )


def in_words(looks: Looks | None) -> str:
    parts = ("age", "features", "ancestry", "skin", "hair_colour", "hair")
    said = {"skin": "{} skin", "hair_colour": "{} hair"}
    stated = looks.stated if looks else {}
    return ", ".join(
        said.get(part, "{}").format(stated[part]).replace("_", "-") for part in parts if part in stated
    )


def _age(text: str, ages: tuple[int, int]) -> Any:
    if years := re.search(r"[0-9]{1,5}", text.replace(",", "")):
        return ("young", "middle_aged", "old")[sum(int(years[0]) >= age for age in ages)]
    return _meant(text, _AGES)


def _meant(text: str, words: Mapping[str, str]) -> Any:
    return first_named(text[:_LONGEST], {choice: said.split() for choice, said in words.items()})
