"""A contest's options. The set-up form, `--set` and the rules card all come from its model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Annotated, Any, Literal, Self, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainSerializer, ValidationError
from pydantic.fields import FieldInfo

from rules.errors import MalformedError, explain
from rules.money import GP, MOST_COPPER, coins, parse_coins


def _copper(amount: object) -> object:
    try:
        return parse_coins(amount) if isinstance(amount, str) else amount
    except MalformedError as error:
        raise ValueError(str(error)) from None


def _compact(copper: int) -> str:
    return "".join(coins(copper).replace(",", "").split())


MONEY = PlainSerializer(_compact)
Money = Annotated[int, Field(ge=0, le=MOST_COPPER), BeforeValidator(_copper), MONEY]
HIDDEN = "behind the screen"
Difficulty = Annotated[int, HIDDEN]
"""A DC, or the House's bonus, which is not shown while the DM's screen is up."""
Switch = Annotated[bool, PlainSerializer(lambda on: "on" if on else "off")]


@dataclass(frozen=True)
class EachSeat:
    """Marks a text option that holds one of these choices, or a blank, for each seat in order: `a,,b`."""

    choices: tuple[str, ...]

    def tidy(self, text: object) -> str:
        picks = [pick.strip() for pick in str(text).split(",")]
        if wrong := [pick for pick in picks if pick and pick not in self.choices]:
            raise ValueError(f"“{wrong[0][:30]}” is not one of {', '.join(self.choices)}")
        return ",".join(picks).rstrip(",")

    @staticmethod
    def pick(text: str, seat: int) -> str:
        return "".join(text.split(",")[seat : seat + 1])


class Options(BaseModel):
    """Give every field a `title` and a one-sentence `description`, and every number its bounds."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def parse(cls, settings: Mapping[str, Any]) -> Self:
        if unknown := [key for key in settings if key not in cls.model_fields]:
            known = ", ".join(cls.model_fields) or "none"
            raise MalformedError(f"There is no option “{unknown[0]}” here. The options are: {known}.")
        try:
            return cls.model_validate(settings)
        except ValidationError as error:
            raise MalformedError(explain(error)) from None

    def settings(self) -> dict[str, Any]:
        """Every option, as `--set` would spell it."""
        return self.model_dump(mode="json")

    def for_a_rematch(self, seats: int) -> Self:
        return self

    def for_simulation(self) -> Self:
        """Without whatever needs people at a real table."""
        return self

    def stake_each(self, seats: int) -> int:
        """What one seat needs in its purse to sit down."""
        return int(getattr(self, "stake", 0))


def choices_of(field: FieldInfo) -> Sequence[Any]:
    """Every value that an option can take, if they can be listed."""
    kind = field.annotation
    if kind is bool:
        return ("off", "on")
    if get_origin(kind) is Literal:
        return get_args(kind)
    parts = get_args(kind) or (kind,)
    return [
        member.value for part in parts if isinstance(part, type) and issubclass(part, Enum) for member in part
    ]


def stake_field(
    copper: int = GP, description: str = "What each player puts in the pot, or zero to play for honour."
) -> Any:
    return Field(copper, title="Stake", description=description)


class Staked(Options):
    stake: Money = stake_field()
