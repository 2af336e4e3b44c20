"""A way to fix a contest. It moves only what is behind the DM's screen, so the felt stays honest."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from rules.character import Line, Name
from rules.engine.pieces import Seat

MOST_RIGS = 6


class Rig(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Name
    seat: Seat | None = Field(None, ge=0, description="Whom it is for or against. None is the House's side.")
    favours: bool = True
    twice: bool = Field(
        False, description="Dice under the cup are thrown twice, and the rig picks the throw."
    )
    sway: int = Field(0, ge=0, le=30, description="What it is worth on a roll.")
    rolls: tuple[Literal["check", "save", "attack", "plain"], ...] = ("check", "save", "attack", "plain")
    runner: Line = Field("", description="The one House roll that it touches, by purpose, such as a horse's.")
    found_by: Literal["watch", "inspect"] = "inspect"
    dc: int = Field(15, ge=1, le=40, description="To find it that way. The other way is 5 harder.")
    clue: Line = "Something about this game is not straight."

    @property
    def culprit(self) -> Seat | None:
        """Who answers for it: the seat that it favours, or else the House."""
        return self.seat if self.favours else None

    def told(self, names: Sequence[str]) -> str:
        """`Loaded dice, for the House`."""
        if self.runner:
            return f"{self.name}: {self.runner} runs {'fast' if self.favours else 'slow'}"
        whom = "the House" if self.seat is None else names[self.seat]
        return f"{self.name}, {'for' if self.favours else 'against'} {whom}"

    def dc_to(self, how: str) -> int:
        return self.dc + 5 * (how != self.found_by)
