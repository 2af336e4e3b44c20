"""The many names that files use for one thing."""

import re
import unicodedata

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
    "multiattack": Feature.EXTRA_ATTACK,
    "thirstingblade": Feature.EXTRA_ATTACK,
    "purityofbody": Feature.POISON_IMMUNITY,
}
_STANDINGS = {
    Standing.NOBLE: r"noble|knight|aristocrat",
    Standing.GUILD_MEMBER: r"guild|artisan|clan crafter",
    Standing.RENOWNED: r"folk hero|gladiator|athlete",
}


def standing_of(background: str) -> Standing | None:
    matches = (rank for rank, words in _STANDINGS.items() if re.search(rf"\b({words})\b", background, re.I))
    return next(matches, None)


def class_levels(text: str) -> tuple[str, int | None]:
    """`Fighter 3 / Rogue 2` as `("Fighter / Rogue", 5)`."""
    number = r"(?:\b(?:level|lvl|lv)\.?\s*)?(\d{1,4})(?:st|nd|rd|th)?(?:[ -]level\b)?"
    levels = [int(level) for level in re.findall(number, text[:200], re.I)]
    names = (
        part.strip(" -:.")
        for part in re.split("[/,]", re.sub(rf"\(?{number}\)?", "/", text[:200], flags=re.I))
    )
    return " / ".join(filter(None, names)), sum(levels) if levels else None
