"""The many names that files use for one thing."""

import re
import unicodedata
from functools import lru_cache

from rules.abilities import Ability, BoardGame, GamingSet, Skill
from rules.character import Standing
from rules.features import Feature

SIMPLE_WEAPONS = ("dagger", "dart", "shortbow")
MARTIAL_WEAPONS = ("lance", "longbow", "rapier")
_OTHER_WEAPONS = (
    "battleaxe, blowgun, club, flail, glaive, greataxe, greatclub, greatsword, halberd, hand crossbow, "
    "handaxe, heavy crossbow, javelin, light crossbow, light hammer, longsword, mace, maul, morningstar, "
    "musket, net, pike, pistol, quarterstaff, scimitar, shortsword, sickle, sling, spear, trident, "
    "war pick, warhammer, whip"
)
_INSTRUMENTS = (
    "bagpipes, birdpipes, drum, dulcimer, fiddle, flute, glaur, hand drum, harp, horn, longhorn, lute, lyre, "
    "mandolin, pan flute, shawm, songhorn, tantan, thelarr, tocken, viol, violin, wargong, yarting, zulkoon"
)


@lru_cache(maxsize=4096)
def key(name: str) -> str:
    """`Sleight-of-Hand` as `sleightofhand`."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name[:200]).casefold()))


def singular(name: str) -> str:
    return key(name).removesuffix("s")


def listed(text: str) -> list[str]:
    """The names in a typed list, without bullets, headings or remarks."""
    plain = re.sub(r"\([^()]{0,200}\)", "", text[:20_000])
    pieces = re.split(r"[\r\n,;:./|•*=&+–—]| - | and ", plain)
    return [piece.strip(" -\t") for piece in pieces if key(piece)]


ABILITIES = {key(name): ability for ability in Ability for name in (ability, ability.label)}
SKILLS = {key(skill): skill for skill in Skill}

# The tables below are looked up by `singular`.
WEAPONS: dict[str, tuple[str, ...]] = {
    **{singular(name): (name,) for name in (*SIMPLE_WEAPONS, *MARTIAL_WEAPONS, *_OTHER_WEAPONS.split(", "))},
    **{f"crossbow{size}": (f"{size} crossbow",) for size in ("hand", "light", "heavy")},
    **dict.fromkeys(("sim", "simple", "simpleweapon"), SIMPLE_WEAPONS),
    **dict.fromkeys(("mar", "martial", "martialweapon"), MARTIAL_WEAPONS),
    **dict.fromkeys(("allweapon", "simplemartialweapon"), SIMPLE_WEAPONS + MARTIAL_WEAPONS),
    "simplerangedweapon": ("dart", "shortbow"),
    "martialmeleeweapon": ("lance", "rapier"),
    "martialrangedweapon": ("longbow",),
}
INSTRUMENTS = {singular(name): name for name in _INSTRUMENTS.split(", ")} | dict.fromkeys(
    ("music", "musicalinstrument"), "any instrument"
)
PUBLISHED_SETS = (GamingSet.DICE, GamingSet.DRAGONCHESS, GamingSet.THREE_DRAGON_ANTE, GamingSet.CARDS)
GAMING_SETS: dict[str, tuple[GamingSet, ...]] = {
    **{singular(f"{game}{suffix}"): (game,) for game in GamingSet for suffix in ("", " set")},
    **dict.fromkeys(("playingcard", "playingcardset", "playingcardsset", "cardset"), (GamingSet.CARDS,)),
    **dict.fromkeys(("game", "allgamingset"), PUBLISHED_SETS),
}
BOARD_GAMES = {singular(game): game for game in BoardGame} | {"draught": BoardGame.CHECKERS}
FEATURES = {singular(feature): feature for feature in Feature} | {
    "halflinglucky": Feature.HALFLING_LUCK,
    "stoutresilience": Feature.DWARVEN_RESILIENCE,
    "duergarresilience": Feature.DWARVEN_RESILIENCE,
    "unarmoureddefence": Feature.UNARMORED_DEFENSE,
    **dict.fromkeys(("multiattack", "twoextraattack", "threeextraattack"), Feature.EXTRA_ATTACK),
    "thirstingblade": Feature.EXTRA_ATTACK,
    "purityofbody": Feature.POISON_IMMUNITY,
}
_CLASSES = "artificer|barbarian|bard|cleric|druid|fighter|monk|paladin|ranger|rogue|sorcerer|warlock|wizard"
METALS = {"cp": "copper", "sp": "silver", "ep": "electrum", "gp": "gold", "pp": "platinum"}
_LEVEL = r"(?:\b(?:level|lvl|lv)\.?\s*)?(\d{1,4})(?:st|nd|rd|th)?(?:[ -]level\b)?"
_YEAR = r" ?[(\[](?:2014|2024|5\.5e)[)\]]"
_STANDINGS = {
    Standing.NOBLE: r"noble|knight|aristocrat",
    Standing.GUILD_MEMBER: r"guild|artisan|clan crafter",
    Standing.RENOWNED: r"folk hero|gladiator|athlete",
}


def class_in(text: str) -> str:
    """The class in words such as `Elf (High) Ranger 3`, with its level. Empty if they name none."""
    named = rf"(?:(?:level|lvl) ?\d+ |\d+(?:st|nd|rd|th)[ -]level )?([a-z'() -]*?)\b({_CLASSES})\b ?(\d*)"
    found = list(re.finditer(named, text[:200], re.I))
    levels = ("".join(re.findall(r"\d+", each[0])[:1]) for each in found)
    return " / ".join(f"{each[2].title()} {level}".strip() for each, level in zip(found, levels, strict=True))


def standing_of(background: str) -> Standing | None:
    matches = (rank for rank, words in _STANDINGS.items() if re.search(rf"\b({words})\b", background, re.I))
    return next(matches, None)


def levels_by_class(text: str) -> dict[str, int]:
    """`Fighter 3 / Rogue 2` as `{"Fighter": 3, "Rogue": 2}`. Empty unless every class has its level."""
    names = class_levels(text)[0].split(" / ")
    levels = [int(level) for level in re.findall(_LEVEL, re.sub(_YEAR, "", text[:200]), re.I)]
    fits = all(names) and len(set(names)) == len(names) == len(levels) and all(0 < n <= 30 for n in levels)
    return dict(zip(names, levels, strict=True)) if fits else {}


def class_levels(text: str) -> tuple[str, int | None]:
    """`Fighter 3 / Rogue 2` as `("Fighter / Rogue", 5)`."""
    text = re.sub(_YEAR, "", " ".join(text[:200].split()))
    levels = [int(level) for level in re.findall(_LEVEL, text, re.I)]
    names = (
        part.strip(" -:.+&") for part in re.split("[/,]", re.sub(rf"\(?{_LEVEL}\)?", "/", text, flags=re.I))
    )
    joined = " / ".join(filter(None, names)).replace(" / (", " (")  # as in `Rogue 3 (Thief)`
    return joined, sum(levels) if levels else None
