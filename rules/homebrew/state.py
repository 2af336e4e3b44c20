"""A homebrew contest in play, and the events that its stage acts out."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.engine import Event, Seat, Staked
from rules.homebrew.definition import Definition, Step


@dataclass
class Contestant:
    points: int = 0
    strikes: int = 0
    out: bool = False
    last_round: int = 0  # in which they went out
    last_roll: int = 0
    fee: int = 0  # the copper that they paid to enter
    successes: int = 0
    failures: int = 0
    bold: bool = False  # the attempt in hand, or else the last one
    advantage: bool = False  # on their next d20 test
    disadvantage: bool = False
    # Where a step lets them press on. All four start afresh with each such step.
    unbanked: int = 0
    presses: int = 0
    stopped: bool = False
    bust: bool = False


@dataclass
class Proceedings:
    definition: Definition
    options: Staked
    contestants: list[Contestant]
    round: int = 1
    step: int = 0  # its place in `definition.steps`
    playing_on: bool = False  # level leaders are being parted

    @property
    def current_step(self) -> Step:
        return self.definition.steps[self.step]

    def still_in(self, playing: Iterable[Seat]) -> list[Seat]:
        return [seat for seat in playing if not self.contestants[seat].out]


@dataclass(kw_only=True)
class Attempted(Event):
    """The seat has rolled, and all that follows has been counted."""

    step: int
    success: bool | None  # None when rivals are all level
    natural: int = 0  # 20 or 1, if the table knows that the d20 showed it
    bold: bool = False
    points: int = 0  # gained, banked or not
    strikes: int = 0


class WentOut(Event):
    """The seat takes no further part."""


@dataclass(kw_only=True)
class Banked(Event):
    """The seat stops, and keeps these points."""

    points: int


@dataclass(kw_only=True)
class Busted(Event):
    """The seat pressed on too far, and loses these unbanked points."""

    points: int
