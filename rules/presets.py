"""Ready-made sheets: a class at any level, and the sort of person one meets in a tavern."""

from collections.abc import Collection, Mapping
from itertools import count
from random import Random

from pydantic import BaseModel, ConfigDict, Field

from rules.abilities import Ability, GamingSet, Skill, Training
from rules.character import Character, Temperament
from rules.features import Feature
from rules.money import GP

STARTING_GOLD = 50
GOLD_PER_LEVEL = 25


class Armour(BaseModel):
    """What a class usually wears."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    base: int = 10
    most_dex: int = 10
    plus: Ability | None = None

    def armor_class(self, wearer: Character) -> int:
        dexterity = min(wearer.modifier(Ability.DEX), self.most_dex) if self.most_dex else 0
        return self.base + dexterity + (max(0, wearer.modifier(self.plus)) if self.plus else 0)


class ClassPreset(BaseModel):
    """`expertise` and `features` map each entry to the level that brings it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    label: str
    hit_die: int
    emblem: str = ""
    scores: dict[Ability, int]
    armour: Armour = Armour()
    saves: tuple[Ability, ...] = ()
    skills: tuple[Skill, ...] = ()
    expertise: dict[Skill, int] = {}
    games: tuple[GamingSet, ...] = ()
    weapons: tuple[str, ...] = ()
    instruments: tuple[str, ...] = ()
    features: dict[Feature, int] = {}
    features_2024: dict[Feature, int] = Field({}, description="Those that come at another level.")

    def features_at(self, level: int, edition: int = 2014) -> tuple[Feature, ...]:
        features = self.features | self.features_2024 if edition == 2024 else self.features
        return tuple(feature for feature, gained in features.items() if level >= gained)

    def make(self, name: str, level: int = 1, scores: Mapping[Ability, int] | None = None) -> Character:
        """A whole sheet; scores left out are the class's usual ones. Raises pydantic's `ValidationError`."""
        bare = Character.model_validate(
            {
                "name": name,
                "class_name": self.label,
                "level": level,
                "abilities": {**self.scores, **(scores or {})},
            }
        )
        experts = [skill for skill, gained in self.expertise.items() if level >= gained]
        return bare.with_levels_in_step().changed(
            skills=dict.fromkeys(self.skills, Training.PROFICIENT)
            | dict.fromkeys(experts, Training.EXPERTISE),
            emblem=self.emblem,
            saves=self.saves,
            games=dict.fromkeys(self.games, Training.PROFICIENT),
            weapons=self.weapons,
            instruments=self.instruments,
            features=self.features_at(level),
            max_hp=self.hit_points(level, bare.modifier(Ability.CON)),
            armor_class=self.armour.armor_class(bare),
            purse_cp=(STARTING_GOLD + GOLD_PER_LEVEL * level) * GP,
        )

    def hit_points(self, level: int, constitution: int) -> int:
        """A full die at first level and the average after, with at least 1 a level."""
        return max(1, self.hit_die + constitution) + (level - 1) * max(
            1, self.hit_die // 2 + 1 + constitution
        )


class NpcPreset(BaseModel):
    """`sheet` holds the fields of a `Character`, other than those named here."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    label: str
    names: tuple[str, ...] = Field(min_length=1)
    purse_gp: tuple[int, int]
    temperament: Temperament
    sheet: dict[str, object]

    @property
    def character(self) -> Character:
        """The typical one: named after the label, with the middle purse."""
        identity = {
            "name": self.label,
            "class_name": self.label,
            "npc": True,
            "temperament": self.temperament,
            "purse_cp": sum(self.purse_gp) // 2 * GP,
        }
        return Character.model_validate(self.sheet | identity)

    def make(self, rng: Random, taken_names: Collection[str] = ()) -> Character:
        """A new individual, whose name nobody else has."""
        return self.character.changed(
            name=self._free_name(rng, taken_names), purse_cp=rng.randint(*self.purse_gp) * GP
        )

    def _free_name(self, rng: Random, taken_names: Collection[str]) -> str:
        taken = {name.casefold() for name in taken_names}
        if free := [name for name in self.names if name.casefold() not in taken]:
            return rng.choice(free)
        namesake = rng.choice(self.names)
        numbered = (f"{namesake} {number}" for number in count(2))
        return next(name for name in numbered if name.casefold() not in taken)
