"""All that the game needs to know about one contest."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from random import Random
from typing import Any, Generic, Self, TypeAlias, TypeVar

from pydantic import BaseModel

from rules.abilities import Ability
from rules.character import MOST_DRUNKENNESS, Character
from rules.engine.attempts import Result
from rules.engine.options import Options
from rules.engine.outcome import Outcome
from rules.engine.pieces import Seat
from rules.engine.requests import Answer, Decision, Play
from rules.engine.table import DataTable, Table
from rules.engine.view import View
from rules.errors import IllegalError
from rules.money import coins

O = TypeVar("O", bound=Options)  # noqa: E741
S = TypeVar("S")


class Family(StrEnum):
    TAVERN = "tavern"
    CARNIVAL = "carnival"
    DUELS = "duels"
    MATCHES = "matches"
    CARDINALS = "cardinals"
    HOMEBREW = "homebrew"


class HouseRule(str):
    """A line of the rules card that is our own ruling, where the source gives none."""


class Confidential(str):
    """A line of the rules card that is worded otherwise while the DM's screen is up."""

    screened: str

    def __new__(cls, text: str, screened: str = "") -> Self:
        line = super().__new__(cls, text)
        line.screened = screened
        return line


POT_RULE = HouseRule("Each seat puts in the stake, and the winner takes the pot.")


class Gravity(StrEnum):
    NOTE = "note"
    WARNING = "warning"
    ENTRY = "entry"  # an entry condition that is not met, until the DM waives it


@dataclass(frozen=True)
class Notice:
    """Something that set-up says before anyone pays."""

    text: str
    gravity: Gravity = Gravity.NOTE


class Tip(Notice):
    """One that tells of the odds, and so stays behind the DM's screen."""


def at_random(view: View[Any], decision: Decision, rng: Random) -> Answer:
    """The policy of a contest in which no answer is better than another."""
    return decision.at_random(rng)


@dataclass(frozen=True, kw_only=True)
class Contest(Generic[O, S]):
    id: str
    name: str
    family: Family
    pitch: str  # two short lines in the hall, about 60 characters
    seats: tuple[int, int]
    minutes: int
    abilities: tuple[Ability, ...] = ()  # what helps; none makes it a game of luck
    rules: tuple[str, ...]
    options: type[O]
    start: Callable[[Table, O], S]
    play: Callable[[Table, S], Play[Outcome]]
    policy: Callable[[View[S], Decision, Random], Answer] = at_random
    advise: Callable[[Sequence[Character], O], list[Notice]] | None = None
    cut_short: Callable[[Table, S, Outcome], Outcome] | None = None  # after a concession or a called winner
    # How well a throw would suit a seat, for loaded dice. By default, or if None, its roller wants it high.
    fortune: Callable[[S, Result, Seat], float | None] | None = None
    runners: tuple[str, ...] = ()  # the purposes of those House rolls that a rig can single out
    presets: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    tables: tuple[DataTable[Any], ...] = ()
    prize: Callable[[Table, Seat], Play[None]] | None = None
    against_house: bool = False
    house: str = "The House"
    secrets: bool = False
    rematch: bool = True
    for_the_fallen: bool = False  # those at 0 HP, or out cold, may be seated unasked
    bodily: bool | Callable[[O], bool] = False  # it takes a body that can stand, always or with these options
    alone_against_house: bool = False  # though several play each other
    homebrew: BaseModel | None = None  # what a DM made it from, of which every table keeps a copy
    variant_of: "Contest[O, S] | None" = None

    @property
    def original(self) -> "Contest[O, S]":
        """The one whose stage and rigs it has."""
        return self.variant_of or self

    def seating(self, count: int) -> "Contest[O, S]":
        """As it is played by this many."""
        return self._alone if count == 1 and self.alone_against_house else self

    @cached_property
    def _alone(self) -> "Contest[O, S]":
        return replace(self, against_house=True, alone_against_house=False)

    @property
    def seat_range(self) -> str:
        least, most = self.seats
        return str(least) if least == most else f"{least}–{most}"

    def check_seats(self, count: int) -> None:
        if not self.seats[0] <= count <= self.seats[1]:
            raise IllegalError(f"{self.name} seats {self.seat_range}, not {count}.")

    def notices(self, characters: Sequence[Character], options: O) -> list[Notice]:
        notices = self.advise(characters, options) if self.advise else []
        stake = options.stake_each(len(characters))
        bodily = self.bodily(options) if callable(self.bodily) else self.bodily
        for character in characters:
            if bodily and not character.hp:
                notices.append(
                    Notice(f"{character.name} is at 0 HP, and in no state for this.", Gravity.ENTRY)
                )
            if character.drunkenness == MOST_DRUNKENNESS:
                notices.append(Notice(f"{character.name} has passed out drunk.", Gravity.ENTRY))
            if character.purse_cp < stake:
                short = f"{character.name} has only {coins(character.purse_cp)}, and goes all in."
                notices.append((Tip if character.npc else Notice)(short, Gravity.WARNING))
        return notices


AnyContest: TypeAlias = Contest[Any, Any]
