"""A table as one viewer sees it: all that a screen or a policy ever gets."""

from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from rules.character import Character
from rules.engine.attempts import Result
from rules.engine.events import Event
from rules.engine.outcome import Outcome
from rules.engine.pieces import Die, Seat, Viewer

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

    @property
    def seats(self) -> range:
        return range(len(self.characters))

    def name(self, seat: Seat | None) -> str:
        return self.house if seat is None else self.characters[seat].name


class Beat(NamedTuple, Generic[S]):
    """An event, and the table just after it."""

    event: Event
    view: View[S]
