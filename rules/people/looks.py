"""The parts of a person's looks, and the choices for each."""

from typing import Any, Literal, NamedTuple, get_args

from pydantic import BaseModel, ConfigDict, Field

# fmt: off
Ancestry = Literal[
    "human", "elf", "dwarf", "halfling", "gnome", "orc", "goliath", "tiefling", "dragonborn", "goblin",
    "ogre", "catfolk",
]
Build = Literal["slight", "average", "brawny", "stout"]
Features = Literal["masculine", "androgynous", "feminine"]
Age = Literal["young", "middle_aged", "old"]
Skin = Literal[
    "pale", "fair", "tan", "olive", "brown", "dark", "green", "moss", "grey", "blue", "violet", "red", "gold",
    "ginger",
]
Hair = Literal[
    "bald", "cropped", "tousled", "long", "bob", "braids", "ponytail", "bun", "topknot", "mohawk", "curls",
    "balding",
]
HairColour = Literal["black", "brown", "auburn", "red", "blond", "grey", "white", "blue", "pink", "green"]
Beard = Literal["none", "stubble", "moustache", "goatee", "whiskers", "short", "long", "plaited"]
Headwear = Literal[
    "none", "hood", "wizard_hat", "witch_hat", "kettle_helm", "horned_helm", "visored_helm", "feathered_cap",
    "cavalier_hat", "tricorn", "bandana", "kerchief", "circlet", "coronet", "straw_hat", "goggles",
    "woollen_cap", "antlers", "turban", "skullcap",
]
Mark = Literal[
    "scar", "eyepatch", "freckles", "spectacles", "monocle", "earring", "warpaint", "tattoo", "mole"
]
Outfit = Literal[
    "artificer", "barbarian", "bard", "cleric", "druid", "fighter", "monk", "paladin", "ranger", "rogue",
    "sorcerer", "warlock", "wizard", "commoner", "dockhand", "card_sharp", "veteran", "noble", "rags",
    "farmhand", "guard", "sailor", "merchant", "minstrel", "scholar", "cutpurse", "blacksmith", "hunter",
    "knight", "duellist", "brewer", "witch", "pit_fighter", "innkeeper",
]
# fmt: on
MOST_MARKS = 2


class Looks(BaseModel):
    """What a sheet says. Any part may be left out."""

    model_config = ConfigDict(frozen=True)

    ancestry: Ancestry | None = None
    build: Build | None = None
    features: Features | None = None
    age: Age | None = None
    skin: Skin | None = None
    hair: Hair | None = None
    hair_colour: HairColour | None = None
    beard: Beard | None = None
    headwear: Headwear | None = None
    marks: tuple[Mark, ...] | None = Field(None, max_length=MOST_MARKS)
    outfit: Outfit | None = None

    @property
    def stated(self) -> dict[str, Any]:
        return {part: choice for part, choice in self if choice is not None}


class Appearance(NamedTuple):
    """Looks with nothing left out."""

    ancestry: Ancestry = "human"
    build: Build = "average"
    features: Features = "androgynous"
    age: Age = "young"
    skin: Skin = "tan"
    hair: Hair = "cropped"
    hair_colour: HairColour = "brown"
    beard: Beard = "none"
    headwear: Headwear = "none"
    marks: tuple[Mark, ...] = ()
    outfit: Outfit = "commoner"


def choices(part: str) -> tuple[Any, ...]:
    return get_args(Mark if part == "marks" else Appearance.__annotations__[part])
