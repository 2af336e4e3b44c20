"""A character: the sheet, how they look, and what they carry from one contest to the next."""

import re
import unicodedata
from collections.abc import Collection
from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, field_validator

from rules.abilities import Ability, BoardGame, GamingSet, Skill, Training
from rules.features import LUCK_POINTS, Boon, Feature
from rules.money import MOST_IN_A_PURSE
from rules.people.looks import Looks

COLOURS = 8
MOST_DRUNKENNESS = 4
MOST_INFLUENCES = 8
UNSEEN = "something unseen"


def one_line(text: str) -> str:
    """Text with its control characters and runs of space folded away."""
    printable = "".join(" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
    return " ".join(unicodedata.normalize("NFC", printable).split())


def _tidied(value: object) -> object:
    return one_line(value) if isinstance(value, str) else value


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _as_key(value: object) -> object:
    """Lets a file say `Sleight of Hand` for `sleight_of_hand`."""
    return "_".join(value.lower().replace("-", " ").split()) if isinstance(value, str) else value


_Keyed = BeforeValidator(_as_key)
Name = Annotated[str, Field(min_length=1, max_length=60), BeforeValidator(_tidied)]
Line = Annotated[str, Field(max_length=120), BeforeValidator(_tidied)]
Gear = Annotated[Name, AfterValidator(str.lower)]
Score = Annotated[int, Field(ge=1, le=30)]
Bonus = Annotated[int, Field(ge=-30, le=30)]


class Temperament(StrEnum):
    CAUTIOUS = "cautious"
    BOLD = "bold"
    CROOKED = "crooked"


class Standing(StrEnum):
    COMMONER = "commoner"
    NOBLE = "noble"
    GUILD_MEMBER = "guild_member"
    SPONSORED = "sponsored"
    RENOWNED = "renowned"


class Boost(BaseModel):
    """A number on the sheet with the character's items, and without them."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    worn: int = Field(ge=1, le=9999)
    bare: int = Field(ge=1, le=9999)


class Influence(BaseModel):
    """What a spell or a deed does to somebody's d20 rolls, for a while."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Line = Field(min_length=1)
    lasts: Literal["roll", "contest", "rest"] = "roll"
    rolls: tuple[Literal["check", "save", "attack"], ...] = ("check", "save", "attack")
    only: Ability | Skill | Literal["poison"] | None = None
    edge: Literal[-1, 0, 1] = 0
    bonus: int = Field(0, ge=-10, le=10)
    die: Literal[-12, -10, -8, -6, -4, 0, 4, 6, 8, 10, 12] = Field(0, description="Taken off if negative.")
    instead: Ability | Skill | None = Field(None, description="Stands in for `only`, in checks.")
    unseen: bool = Field(False, description="It was done on the quiet, so the table is not told its name.")

    @property
    def label(self) -> str:
        return UNSEEN if self.unseen else self.name

    @property
    def harms(self) -> bool:
        return min(self.edge, self.bonus, self.die) < 0


class Character(BaseModel):
    """Also the JSON character file, in which only `name` is required."""

    model_config = ConfigDict(frozen=True)

    name: Name
    class_name: Line = ""
    level: int = Field(1, ge=1, le=30)
    class_levels: dict[Line, Annotated[int, Field(ge=1, le=30)]] = Field({}, max_length=30)
    edition: Literal[2014, 2024] = Field(2014, description="The rulebooks that their features follow.")
    proficiency_bonus: int | None = Field(None, ge=0, le=12, description="Overrides the one for the level.")
    abilities: dict[Annotated[Ability, _Keyed], Score] = Field({}, validate_default=True)
    skills: dict[Annotated[Skill, _Keyed], Annotated[Training, _Keyed]] = {}
    skill_bonuses: dict[Annotated[Skill, _Keyed], Bonus] = Field({}, description="From items and the like.")
    saves: tuple[Annotated[Ability, _Keyed], ...] = ()
    save_bonuses: dict[Annotated[Ability, _Keyed], Bonus] = {}
    games: dict[Annotated[GamingSet, _Keyed], Annotated[Training, _Keyed]] = {}
    weapons: tuple[Gear, ...] = Field((), max_length=100)
    instruments: tuple[Gear, ...] = Field((), max_length=100)
    board_games: tuple[Annotated[BoardGame, _Keyed], ...] = ()
    max_hp: int = Field(10, ge=1, le=9999)
    armor_class: int = Field(10, ge=1, le=40)
    unarmored_ac: int | None = Field(None, ge=1, le=40, description="Overrides the worked-out one.")
    from_items: dict[Ability | Literal["max_hp", "unarmored_ac"], Boost] = {}
    standing: Annotated[Standing, _Keyed] = Standing.COMMONER
    features: tuple[Annotated[Feature, _Keyed], ...] = ()

    npc: bool = False
    temperament: Annotated[Temperament, _Keyed] = Temperament.CAUTIOUS
    colour: int | None = Field(
        None, ge=0, le=COLOURS - 1, description="Which of the eight seat colours they prefer."
    )
    emblem: Line = ""
    portrait: str = Field("", max_length=400_000, description="A small PNG, in base64.")
    dice_style: Line = ""
    looks: Looks | None = None

    purse_cp: int = Field(0, ge=0, le=MOST_IN_A_PURSE)
    hp_lost: int = Field(0, ge=0, le=9999)
    drunkenness: int = Field(0, ge=0, le=MOST_DRUNKENNESS)
    boons: dict[Annotated[Boon, _Keyed], Annotated[int, Field(ge=0, le=9)]] = {}
    bardic_die: Literal[6, 8, 10, 12] = 6
    souvenirs: tuple[Line, ...] = ()
    board: Line = Field("", description="The enchanted object that they play Cardinals with.")
    influences: tuple[Influence, ...] = Field((), max_length=MOST_INFLUENCES)
    things: tuple[Line, ...] = Field((), description="Won as stakes or prizes.")
    debts: dict[Name, int] = Field({}, description="Copper owed, by creditor; or, if negative, by debtor.")

    @field_validator("abilities")
    @classmethod
    def _fill_scores(cls, scores: dict[Ability, int]) -> dict[Ability, int]:
        return {ability: scores.get(ability, 10) for ability in Ability}

    @field_validator("saves", "weapons", "instruments", "board_games", "features")
    @classmethod
    def _drop_repeats(cls, items: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(dict.fromkeys(items))

    @field_validator("from_items")
    @classmethod
    def _keep_in_bounds(cls, boosts: dict[str, Boost]) -> dict[str, Boost]:
        for key, boost in boosts.items():
            if boost.bare > (most := {"max_hp": 9999, "unarmored_ac": 40}.get(key, 30)):
                raise ValueError(f"{key} is at most {most}")
        return boosts

    def changed(self, **fields: object) -> Self:
        """A validated copy with these fields replaced."""
        return self.model_validate(dict(self) | fields)

    def without_items(self) -> Self:
        """A number that has been edited since it was traced to an item stays as it was edited."""

        def bare(key: Any, now: int | None) -> int | None:
            boost = self.from_items.get(key)
            return boost.bare if boost and boost.worn == now else now

        scores = {ability: bare(ability, score) for ability, score in self.abilities.items()}
        others = {key: bare(key, getattr(self, key)) for key in ("max_hp", "unarmored_ac")}
        return self.model_copy(update={"abilities": scores, **others, "from_items": {}})

    def without(self, influences: Collection[Influence]) -> Self:
        kept = tuple(each for each in self.influences if each not in influences)
        return self if kept == self.influences else self.model_copy(update={"influences": kept})

    @property
    def proficiency(self) -> int:
        return 2 + (self.level - 1) // 4 if self.proficiency_bonus is None else self.proficiency_bonus

    def level_in(self, class_name: str) -> int:
        """0 if the sheet gives none. A `Champion Fighter` is a fighter."""
        wanted = class_name.casefold()
        return sum(level for name, level in self.class_levels.items() if wanted in _words(name))

    def with_levels_in_step(self) -> Self:
        """After a change of class or level. Among several classes, the highest takes up the difference."""
        names = [name.strip() for name in self.class_name.split("/") if name.strip()]
        levels = dict.fromkeys(names, self.level) if len(names) == 1 else dict(self.class_levels)
        if levels:
            levels[max(levels, key=levels.__getitem__)] += self.level - sum(levels.values())
        fits = set(levels) == set(names) and all(level > 0 for level in levels.values())
        return self.model_copy(update={"class_levels": levels if fits else {}})

    @property
    def hp(self) -> int:
        return max(0, self.max_hp - self.hp_lost)

    def colour_as(self, character_id: int) -> int:
        """One who has never had a colour takes it from their place in the campaign."""
        return character_id % COLOURS if self.colour is None else self.colour

    def modifier(self, ability: Ability) -> int:
        return (self.abilities[ability] - 10) // 2

    def better_of(self, *abilities: Ability) -> Ability:
        return max(abilities, key=self.abilities.__getitem__)

    def training(self, subject: Skill | GamingSet) -> Training:
        trained = self.skills.get(subject) if isinstance(subject, Skill) else self.games.get(subject)
        return trained or Training.NONE

    def skill_total(self, skill: Skill) -> int:
        from rules.engine import bonus_of, check  # the engine imports this module

        return bonus_of(self, check(None, skill))

    def holds(self, boon: Boon) -> int:
        """How many uses of a boon are in hand."""
        fresh = LUCK_POINTS if boon is Boon.LUCKY and Feature.LUCKY in self.features else 0
        return self.boons.get(boon, fresh)
