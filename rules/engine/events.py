"""Things that happened. A contest subclasses `Event` for whatever its stage animates."""

from dataclasses import dataclass, field
from typing import ClassVar

from rules.engine.attempts import Result
from rules.engine.pieces import Seat


@dataclass
class Event:
    """One line of the log; an empty text is only for the stage."""

    text: str = ""
    seat: Seat | None = None
    private_to: Seat | None = field(default=None, kw_only=True)
    brief: str = field(default="", init=False)  # for the bulletin, where the text is too long
    routine: ClassVar[bool] = False  # it decides nothing, so the last result stays up beside it

    def lines(self) -> list[str]:
        return [self.text] if self.text else []


class Routine(Event):
    """A line that decides nothing, and that no stage animates."""

    routine = True


@dataclass(kw_only=True)
class Summed(Event):
    """Rolls have been committed. Each comes with its roller's name."""

    results: list[tuple[str, Result]]

    def lines(self) -> list[str]:
        return [f"{name}, {result.attempt.title}: {result}" for name, result in self.results]


@dataclass(kw_only=True)
class CoinsMoved(Event):
    """Copper went from the pot to the seat, or the other way if negative."""

    copper: int
    routine = True


class Revealed(Event):
    """A secret became public. Undoing past one asks the DM first."""


class Covert(Event):
    """A private deed that the DM may choose to disclose."""


@dataclass(kw_only=True)
class Unseen(Covert):
    """The seat has cheated."""

    sleight: int


@dataclass(kw_only=True)
class Caught(Revealed):
    """The seat, or the House, is found out. An onlooker who does it has a name, and no seat."""

    witness: Seat | None
    onlooker: str = ""


@dataclass(kw_only=True)
class Disclosed(Revealed):
    """The DM tells of the seat's covert deed or, with no seat, that there has been none."""

    deed: str


class Ruled(Event):
    """An act of the DM's."""


class Ended(Event):
    """The contest is decided, and about to be paid."""
