"""A table as one viewer sees it: all that a screen or a policy ever gets."""

from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, TypeVar

from rules.character import Character
from rules.engine.attempts import Result
from rules.engine.events import Event
from rules.engine.journal import Pledge, Prize
from rules.engine.outcome import Outcome
from rules.engine.pieces import Die, Seat, Viewer
from rules.engine.strangers import Stranger

S = TypeVar("S")


@dataclass(slots=True)
class View(Generic[S]):
    viewer: Viewer
    state: S
    characters: tuple[Character, ...]
    house: str
    playing: tuple[Seat, ...]
    pot: int
    staked: dict[Seat | None, int]
    felt: list[Die]
    sums: list[Result]
    outcome: Outcome | None
    set_aside: tuple[list[Die], list[Result]] | None = None  # the contest's felt and sums, during an act
    screened: bool = False
    caught: tuple[Seat | None, ...] = ()
    pledges: tuple[Pledge, ...] = ()
    prize: Prize | None = None

    def hides(self, seat: Seat) -> bool:
        """Whether the viewer is kept from this seat's scores and purse."""
        return isinstance(self.characters[seat], Stranger)

    def about(self, seat: Seat, figures: str, instead: str = "") -> str:
        """Words that quote a seat's sheet, unless it is hidden."""
        return instead if self.hides(seat) else figures

    def aloud(self, figures: str, instead: str = "") -> str:
        """Words that give away a DC or the odds, unless the DM's screen is up."""
        return instead if self.screened else figures

    def of_the_contest(self) -> "View[S]":
        """As if no act had the felt."""
        return replace(self, felt=self.set_aside[0], sums=self.set_aside[1]) if self.set_aside else self

    @property
    def seats(self) -> range:
        return range(len(self.characters))

    def name(self, seat: Seat | None) -> str:
        return self.house if seat is None else self.characters[seat].name


class Beat(NamedTuple, Generic[S]):
    """An event, and the table just after it."""

    event: Event
    view: View[S]
