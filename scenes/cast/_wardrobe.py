"""Which parts make each ancestry and outfit. In these lengths a human is 366 tall."""

from functools import cache

from pydantic import BaseModel, ConfigDict

from assets import read_data
from rules.people.looks import Ancestry, HairColour, Outfit, Skin


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Body(_Entry):
    head: float  # this, `width` and `girth` scale their parts
    trunk: float
    width: float
    arm: float
    leg: float
    girth: float
    skull: str = ""  # this and `nose` otherwise go by features
    nose: str = ""
    ears: str = ""
    crest: str = ""
    teeth: str = ""
    pattern: str = ""
    tail: str = ""
    iris: str = "#5c3a1c"
    mouth: tuple[float, float, float] = (10, 35, 1)  # where, and how wide
    jaw: float = 1
    barefoot: bool = False


class Clothes(_Entry):
    """Parts are named as in `art/cast/bodies.svg`, and the rest are paints."""

    base: str
    layers: tuple[str, ...] = ()  # cut to the trunk's outline, so that they fit any build
    over: tuple[str, ...] = ()
    back: tuple[str, ...] = ()
    skirt: tuple[str, str] | None = None  # its part and its paint
    shoulder: str = ""
    sleeve: str
    forearm: str
    wide: bool = False
    gloves: str = "skin"
    legs: str
    boots: str


class Wardrobe(_Entry):
    bodies: dict[Ancestry, Body]
    outfits: dict[Outfit, Clothes]
    skins: dict[Skin, str]
    hair: dict[HairColour, str]
    materials: dict[str, str]


@cache
def wardrobe() -> Wardrobe:
    return Wardrobe.model_validate(read_data("wardrobe"))
