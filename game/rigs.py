"""The rigs on offer, and which of them mean anything at a table."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Literal

from pydantic import BaseModel, TypeAdapter

from assets import read_data
from rules.character import Character
from rules.engine import AnyContest, Seat
from rules.engine.rigs import Rig
from rules.errors import MalformedError
from rules.homebrew.variant import Variant

MOST_EDGE = 10


class Trick(BaseModel):
    """A rig, before it is aimed."""

    key: str
    about: str
    contests: tuple[str, ...] = ()  # or else any
    takes: Literal["runner", "amount"] | None = None
    rig: Rig

    def aimed(self, seat: Seat | None, favours: bool, runner: str = "", amount: int = 2) -> Rig:
        aim: dict[str, object] = {"seat": seat, "favours": favours}
        if self.takes == "runner":
            aim |= {"seat": None, "runner": runner}
        elif self.takes == "amount":
            aim |= {"sway": amount, "name": f"{self.rig.name} of {amount}"}
        return Rig.model_validate(dict(self.rig) | aim)


@cache
def _every_trick() -> tuple[Trick, ...]:
    return TypeAdapter(tuple[Trick, ...]).validate_python(read_data("rigs"))


def tricks_for(contest: AnyContest) -> list[Trick]:
    """A bonus means nothing where the dice count by their faces."""
    contest = contest.original
    suits = [each for each in _every_trick() if contest.id in each.contests or not each.contests]
    adds_up = bool(contest.abilities) or contest.family == "duels"
    return [each for each in suits if each.rig.twice or (contest.abilities or (adds_up and each.takes))]


def own_rigs(contest: AnyContest, characters: Sequence[Character]) -> tuple[Rig, ...]:
    """Those that a variant was saved with, so far as they can work on these seats."""
    rigs = []
    for spec in contest.homebrew.rigs if isinstance(contest.homebrew, Variant) else ():
        with suppress(MalformedError):
            rigs.append(read_rig(contest, characters, spec))
    return tuple(rigs)


def check_own_rigs(contest: AnyContest) -> None:
    full_table = [Character(name="Anyone", npc=True)] * contest.seats[1]
    for spec in contest.homebrew.rigs if isinstance(contest.homebrew, Variant) else ():
        try:
            read_rig(contest.original, full_table, spec)
        except MalformedError as error:
            raise MalformedError(f"rigs: {error}") from None


def read_rig(contest: AnyContest, characters: Sequence[Character], spec: str) -> Rig:
    """`NAME[:WHO[:for|against|±N]]`. WHO is a seat from 1, `house`, or a horse."""
    name, who, way = [*spec.lower().replace("_", "-").replace("−", "-").split(":", 2), "", ""][:3]
    tricks = {each.key: each for each in tricks_for(contest)}
    if not (trick := tricks.get(name.replace(" ", "-"))):
        raise MalformedError(f"{contest.name} has no rig “{name[:40]}”. Its rigs are: {', '.join(tricks)}.")
    favours, amount = _read_way(trick, way)
    if trick.takes == "runner":
        runners = {runner.lower().replace(" ", "-"): runner for runner in contest.runners}
        if not (runner := runners.get(who.replace(" ", "-") or next(iter(runners)))):
            raise MalformedError(f"There is no horse “{who[:40]}”. They are: {', '.join(runners)}.")
        return trick.aimed(None, favours, runner)
    seats: dict[str, Seat | None] = {str(seat + 1): seat for seat in range(len(characters))}
    seats |= {"": None, "house": None}
    if who not in seats:
        raise MalformedError(f"“{who[:40]}” must be “house”, or a seat from 1 to {len(characters)}.")
    if trick.rig.twice and not (contest.against_house or any(each.npc for each in characters)):
        raise MalformedError(f"{trick.rig.name} need an NPC to throw them: players throw in the open.")
    return trick.aimed(seats[who], favours, amount=amount)


def _read_way(trick: Trick, way: str) -> tuple[bool, int]:
    if way in ("", "for", "against"):
        return way != "against", trick.rig.sway
    with suppress(ValueError):
        if trick.takes == "amount" and 1 <= abs(amount := int(way)) <= MOST_EDGE:
            return amount > 0, abs(amount)
    numbers = f", or a number from -{MOST_EDGE} to {MOST_EDGE} other than 0" * (trick.takes == "amount")
    raise MalformedError(f"“{way[:40]}” must be “for” or “against”{numbers}.")
