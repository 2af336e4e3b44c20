"""All that a device may say."""

from typing import Annotated, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from rules.errors import MalformedError, explain
from rules.money import MOST_IN_A_PURSE

_Word = Annotated[str, Field(max_length=200)]
_Count = Annotated[int, Field(ge=0, le=MOST_IN_A_PURSE)]
_Share = Annotated[float, Field(ge=0, le=1)]
_Slope = Annotated[float, Field(ge=-1, le=1)]


class _Said(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, allow_inf_nan=False)


class Hello(_Said):
    """A browser keeps a token for each campaign that has admitted it."""

    type: Literal["hello"]
    tokens: tuple[_Word, ...] = Field((), max_length=8)


class Ping(_Said):
    type: Literal["ping"]


class Join(_Said):
    type: Literal["join"]
    character: _Count | None  # None asks for the DM's screen


class Leave(_Said):
    """Stops waiting at the door, or gives a seat up."""

    type: Literal["leave"]


class Move(_Said):
    """Its ticket came with whatever it answers, and is good once."""

    ticket: _Word


class Decide(Move):
    type: Literal["decide"]
    answer: _Word | _Count | tuple[_Word, ...] | dict[_Word, _Count]


class TakeSuggestion(Move):
    type: Literal["suggested"]


class Accept(Move):
    type: Literal["accept"]
    offer: _Word


class Flick(Move):
    """Where the hand let go, which way and how hard. A tap has no direction."""

    type: Literal["flick"]
    across: _Share = 0.5
    direction: tuple[_Slope, _Slope] | None = None
    force: _Share = 0.5


class TypeFaces(Move):
    type: Literal["faces"]
    faces: dict[_Word, _Count] = Field(min_length=1)


class Perform(Move):
    type: Literal["perform"]
    action: _Word
    values: dict[_Word, _Word] = {}


Message: TypeAlias = (
    Hello | Ping | Join | Leave | Decide | TakeSuggestion | Accept | Flick | TypeFaces | Perform
)
_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def read_message(text: str) -> Message:
    try:
        return _MESSAGE.validate_json(text)
    except ValidationError as error:
        raise MalformedError(f"The game cannot read that message ({explain(error)[:200]}).") from None
