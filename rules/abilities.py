"""The things that a character can be good at."""

from enum import StrEnum
from functools import cached_property


class Ability(StrEnum):
    STR = "str"
    DEX = "dex"
    CON = "con"
    INT = "int"
    WIS = "wis"
    CHA = "cha"

    @cached_property
    def short(self) -> str:
        return self.value.title()

    @cached_property
    def label(self) -> str:
        return _ABILITY_NAMES[self]


class Skill(StrEnum):
    ATHLETICS = "athletics"
    ACROBATICS = "acrobatics"
    SLEIGHT_OF_HAND = "sleight_of_hand"
    STEALTH = "stealth"
    ARCANA = "arcana"
    HISTORY = "history"
    INVESTIGATION = "investigation"
    NATURE = "nature"
    RELIGION = "religion"
    ANIMAL_HANDLING = "animal_handling"
    INSIGHT = "insight"
    MEDICINE = "medicine"
    PERCEPTION = "perception"
    SURVIVAL = "survival"
    DECEPTION = "deception"
    INTIMIDATION = "intimidation"
    PERFORMANCE = "performance"
    PERSUASION = "persuasion"

    @cached_property
    def ability(self) -> Ability:
        return _SKILL_ABILITIES[self]

    @cached_property
    def label(self) -> str:
        return self.value.replace("_", " ").title().replace(" Of ", " of ")


class GamingSet(StrEnum):
    DICE = "dice"
    DRAGONCHESS = "dragonchess"
    THREE_DRAGON_ANTE = "three_dragon_ante"
    CARDS = "cards"
    CARDINALS = "cardinals"
    CHESS = "chess"

    @cached_property
    def label(self) -> str:
        return self.value.replace("_", " ").title()


class BoardGame(StrEnum):
    CHECKERS = "checkers"
    CHESS = "chess"
    BACKGAMMON = "backgammon"
    GO = "go"
    MANCALA = "mancala"
    WARI = "wari"
    MAH_JONG = "mah_jong"
    DOGS_AND_JACKALS = "dogs_and_jackals"
    ROYAL_GAME_OF_UR = "royal_game_of_ur"

    @cached_property
    def label(self) -> str:
        return self.value.replace("_", " ").capitalize().replace(" ur", " Ur")


class Training(StrEnum):
    NONE = "none"
    HALF = "half"
    PROFICIENT = "proficient"
    EXPERTISE = "expertise"

    @cached_property
    def rank(self) -> int:
        """How many whole proficiency bonuses this adds: 0, 1 or 2."""
        return 2 if self is Training.EXPERTISE else int(self is Training.PROFICIENT)

    def bonus(self, proficiency: int) -> int:
        return proficiency // 2 if self is Training.HALF else proficiency * self.rank


_ABILITY_NAMES = dict(
    zip(Ability, ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma"), strict=True)
)
_SKILL_ABILITIES = {
    skill: ability
    for ability, skills in {
        Ability.STR: (Skill.ATHLETICS,),
        Ability.DEX: (Skill.ACROBATICS, Skill.SLEIGHT_OF_HAND, Skill.STEALTH),
        Ability.INT: (Skill.ARCANA, Skill.HISTORY, Skill.INVESTIGATION, Skill.NATURE, Skill.RELIGION),
        Ability.WIS: (Skill.ANIMAL_HANDLING, Skill.INSIGHT, Skill.MEDICINE, Skill.PERCEPTION, Skill.SURVIVAL),
        Ability.CHA: (Skill.DECEPTION, Skill.INTIMIDATION, Skill.PERFORMANCE, Skill.PERSUASION),
    }.items()
    for skill in skills
}
