"""The lines that there are for somebody to say."""

from enum import StrEnum
from functools import cache
from typing import TypeAlias

from pydantic import BaseModel, ConfigDict

from assets import read_data
from rules.character import Character, Temperament
from scenes.kit.tween import scatter


class Occasion(StrEnum):
    GREETING = "greeting"
    GRUDGE = "grudge"  # they lost when these two last met
    GLOAT = "gloat"  # or won
    TRIUMPH = "triumph"
    BLUNDER = "blunder"
    BAD_BEAT = "bad_beat"
    TAUNT = "taunt"  # at a rival's blunder
    GRUMBLE = "grumble"  # at a rival's triumph
    BET = "bet"
    FOLD = "fold"
    DRUNK = "drunk"
    CAUGHT = "caught"
    WON = "won"
    LOST = "lost"
    DREW = "drew"


_Lines: TypeAlias = dict[Occasion, tuple[str, ...]]
RIVAL = "{rival}"


class Sort(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    voice: str
    lines: _Lines


class Script(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    sorts: dict[str, Sort]  # by class name
    voices: dict[str, _Lines]
    tempers: dict[Temperament, _Lines]
    anyone: _Lines

    def lines_for(self, speaker: Character, occasion: Occasion, *, screened: bool) -> list[tuple[str, ...]]:
        """In sets, from the most particular to them. No line may tell the table who is crooked."""
        sort = self.sorts.get(speaker.class_name.casefold())
        temper = speaker.temperament
        if screened or temper not in self.tempers:
            temper = Temperament.BOLD if scatter(speaker.name) < 0.5 else Temperament.CAUTIOUS
        own = [sort.lines, self.voices[sort.voice]] if sort else []
        return [lines.get(occasion, ()) for lines in (*own, self.tempers[temper], self.anyone)]


@cache
def script() -> Script:
    return Script.model_validate(read_data("talk"))
