"""The record of a contest: how it was set up, and every answer and amendment since."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, JsonValue

from rules.character import Character, Line
from rules.engine import editions
from rules.engine.deeds import Deed
from rules.engine.effects import Effect
from rules.engine.habits import Habit
from rules.engine.pieces import Seat, roll_of
from rules.engine.requests import Answer
from rules.engine.rigs import Rig
from rules.money import MOST_COPPER


class Setup(BaseModel):
    """A snapshot of all that the rules read, so that later edits cannot change a replay."""

    model_config = ConfigDict(frozen=True)

    contest: str
    characters: tuple[Character, ...]
    options: dict[str, JsonValue] = {}
    tables: dict[str, JsonValue] = {}
    seed: int = Field(0, description="Seeds what NPCs suggest, and never a die.")
    edition: int = Field(editions.FIRST, ge=editions.FIRST)
    habits: dict[Seat, Habit] = Field({}, description="Earlier this evening. Only suggestions read it.")
    screened: bool = Field(False, description="The DM's screen is up.")
    rigs: tuple[Rig, ...] = ()
    homebrew: dict[str, JsonValue] | None = Field(None, description="The contest's own file, if it has one.")

    @cached_property
    def parsed(self) -> dict[str, Any]:
        """Validated options and tables, shared by every game played from this snapshot."""
        return {}


@dataclass(slots=True)
class Thrown:
    faces: dict[str, int]
    typed: tuple[str, ...] = ()
    carried: bool = False  # these dice already lay there when the DM overruled the roll
    type: Literal["thrown"] = "thrown"


@dataclass(slots=True)
class Decided:
    answer: Answer
    type: Literal["decided"] = "decided"
    asked: str = field(default="", kw_only=True, compare=False)  # `Decision.identity`, which a match fills in


@dataclass(slots=True)
class Accepted:
    """A seat takes up an offer while it looks. Nobody else knows, so it is no step for an undo to stop at."""

    offer: str
    type: Literal["accepted"] = "accepted"


@dataclass(slots=True)
class Overrule:
    """The DM changes a roll that is pending or past. Play goes on from that roll."""

    roll: str
    edge: Literal[-1, 0, 1] = 0
    bonus: Annotated[int, Field(ge=-99, le=99)] = 0
    faces: dict[str, int] = field(default_factory=dict)
    again: bool = False
    type: Literal["overrule"] = "overrule"
    quiet: bool = field(default=False, kw_only=True)  # the table is not told


@dataclass(slots=True)
class Adjust:
    """The DM changes a purse, hit points, a condition or a boon."""

    seat: Seat
    effect: Effect
    type: Literal["adjust"] = "adjust"
    quiet: bool = field(default=False, kw_only=True)


@dataclass(slots=True)
class Refresh:
    """A fresh read of what a character carries, which changed away from this table."""

    seat: Seat
    carried: dict[str, JsonValue]
    type: Literal["refresh"] = "refresh"


@dataclass(slots=True)
class Concede:
    seat: Seat
    type: Literal["concede"] = "concede"


@dataclass(slots=True)
class Stop:
    """The DM calls a winner, or abandons the contest with a refund."""

    winner: Seat | None = None
    type: Literal["stop"] = "stop"


@dataclass(slots=True)
class Disclose:
    """The DM tells the table who has been cheating."""

    type: Literal["disclose"] = "disclose"


@dataclass(slots=True)
class Reopen:
    """The DM lets a choice be made again, though the dice after it have been seen. Undo keeps this."""

    side_bets: bool = False  # it is those that may be made again
    type: Literal["reopen"] = "reopen"


@dataclass(slots=True)
class Claim:
    """A winner takes up the contest's prize."""

    seat: Seat
    type: Literal["claim"] = "claim"


@dataclass(frozen=True, slots=True)
class Onlooker:
    """Someone with no seat, by their id in the campaign; or, with none, the House."""

    id: int | None
    name: str


@dataclass(slots=True)
class Watcher:
    """An onlooker who takes a hand, with their sheet as it then was."""

    id: int
    character: Character


@dataclass(slots=True)
class Act:
    """Somebody does something to a seat, while the contest waits."""

    doer: Seat | Watcher
    target: Seat
    deed: Deed
    quietly: bool = False
    type: Literal["act"] = "act"


@dataclass(slots=True)
class Screening:
    """The DM puts the screen up, or takes it down, and with it every rig."""

    up: bool
    type: Literal["screening"] = "screening"


@dataclass(slots=True)
class Rigging:
    """The DM fixes the contest, or takes a rig off. Nobody else knows, so an undo passes over it."""

    rig: Rig
    off: bool = False
    type: Literal["rigging"] = "rigging"


@dataclass(slots=True)
class Probe:
    """Somebody watches closely, or inspects the gear."""

    doer: Seat | Watcher
    how: Literal["watch", "inspect"]
    type: Literal["probe"] = "probe"


@dataclass(slots=True)
class Accuse:
    doer: Seat | Watcher
    accused: Seat | None
    type: Literal["accuse"] = "accuse"


@dataclass(slots=True)
class Repay:
    """What a cheat has taken this evening, and from whom. It follows the ruling that calls for it."""

    culprit: Seat | None
    losses: tuple[tuple[Seat | Onlooker, int], ...]
    things: tuple[tuple[Seat | Onlooker, str], ...] = ()
    type: Literal["repay"] = "repay"


@dataclass(slots=True)
class Pledge:
    """A seat stakes a thing or a favour. The others match any worth that it is given."""

    seat: Seat
    thing: Line
    worth: Annotated[int, Field(ge=0, le=MOST_COPPER)] = 0
    type: Literal["pledge"] = "pledge"


@dataclass(frozen=True, slots=True)
class Prize:
    """What the House puts up. One with no thing and no coins withdraws the last."""

    thing: Line = ""
    copper: Annotated[int, Field(ge=0, le=MOST_COPPER)] = 0
    sealed: bool = False
    type: Literal["prize"] = "prize"


@dataclass(slots=True)
class Loan:
    """Coins against an IOU or, if negative, paid back."""

    borrower: Seat
    lender: Seat | Watcher | None
    copper: Annotated[int, Field(ge=-MOST_COPPER, le=MOST_COPPER)]
    type: Literal["loan"] = "loan"


@dataclass(slots=True)
class SideBet:
    """The backer puts a stake on a seat, and the layer covers it."""

    backer: Onlooker
    layer: Onlooker
    seat: Seat
    stake: int
    cover: int
    type: Literal["side_bet"] = "side_bet"


Entry: TypeAlias = Annotated[
    Thrown
    | Decided
    | Accepted
    | Overrule
    | Adjust
    | Refresh
    | Concede
    | Stop
    | Disclose
    | Reopen
    | Claim
    | SideBet
    | Act
    | Screening
    | Rigging
    | Probe
    | Accuse
    | Repay
    | Pledge
    | Prize
    | Loan,
    Field(discriminator="type"),
]

_OUTLASTS_UNDO = (Reopen, Screening, Rigging)
_OUTLASTS_OVERRULING = (Overrule, Adjust, Pledge, Prize, Loan, *_OUTLASTS_UNDO)


def in_force(journal: Sequence[Entry]) -> list[Entry]:
    """The entries that count: overruling a past roll sets aside the play that followed it."""
    entries: list[Entry] = []
    for entry in journal:
        if isinstance(entry, Overrule):
            cut = next((i for i, old in enumerate(entries) if _throws(old, entry.roll)), len(entries))
            entries[cut:] = [old for old in entries[cut:] if isinstance(old, _OUTLASTS_OVERRULING)]
        entries.append(entry)
    return entries


def last_step(journal: Sequence[Entry]) -> Entry | None:
    """The last thing that anybody did, and that an undo would take back."""
    return next((entry for entry in reversed(journal) if _is_a_step(entry)), None)


def steps_in(journal: Sequence[Entry]) -> int:
    return sum(map(_is_a_step, journal))


def before_last_step(journal: Sequence[Entry]) -> list[Entry]:
    """The journal without the last thing that anybody did."""
    cut = next((place for place in reversed(range(len(journal))) if _is_a_step(journal[place])), 0)
    return [*journal[:cut], *(entry for entry in journal[cut:] if isinstance(entry, _OUTLASTS_UNDO))]


def _is_a_step(entry: Entry) -> bool:
    return not (
        isinstance(entry, (Refresh, Accepted, Repay, *_OUTLASTS_UNDO))
        or (isinstance(entry, Thrown) and entry.carried)
    )


def _throws(entry: Entry, roll: str) -> bool:
    return isinstance(entry, Thrown) and any(roll_of(die) == roll for die in entry.faces)
