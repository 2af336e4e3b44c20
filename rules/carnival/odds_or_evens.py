"""Odds or Evens: one calls, and the other casts the bones to prove them wrong."""

from dataclasses import dataclass, replace

from rules.carnival.souvenirs import SOUVENIR_RULE, SOUVENIRS, souvenir
from rules.engine import (
    POT_RULE,
    Choose,
    Contest,
    Event,
    Family,
    Option,
    Outcome,
    Play,
    Result,
    Seat,
    Staked,
    Table,
    ask,
    dice,
    roll,
)

THROWER, CALLER = 0, 1
ODDS, EVENS = CALLS = Option("odds", "Odds"), Option("evens", "Evens")


@dataclass
class Toss:
    options: Staked
    call: str = ""
    total: int = 0

    @property
    def parity(self) -> str:
        return (ODDS if self.total % 2 else EVENS).key


class Called(Event):
    """The caller takes one side, and leaves the thrower the other."""


class PairedOff(Event):
    """The total is counted out two by two."""


def play(table: Table, toss: Toss) -> Play[Outcome]:
    table.ante(toss.options.stake)
    thrower, caller = table.name(THROWER), table.name(CALLER)
    prompt, hint = (
        f"{caller}, call it: odds or evens?",
        "Four bones are added up. Call the total right, and you win.",
    )
    toss.call = yield from ask(Choose(CALLER, prompt, CALLS, topic="call", hint=hint))
    table.tell(Called(f"{caller} calls {toss.call}.", CALLER))
    prompt = f"{thrower} casts the bones, and wins unless they come up {toss.call}."
    toss.total = (yield from roll(table, dice(THROWER, "cast", 4, 4, 4, 4), prompt)).total
    table.tell(PairedOff())
    right = toss.call == toss.parity
    reason = (
        f"The bones make {toss.total}: {toss.parity}. {caller} called it {'right' if right else 'wrong'}."
    )
    return Outcome.win(CALLER if right else THROWER, reason)


def _fortune(toss: Toss, cast: Result, seat: Seat) -> float:
    return (replace(toss, total=cast.total).parity == toss.call) == (seat == CALLER)


ODDS_OR_EVENS = Contest(
    id="odds-or-evens",
    name="Odds or Evens",
    family=Family.CARNIVAL,
    pitch="They call it. You cast four bones to prove them wrong.",
    seats=(2, 2),
    minutes=1,
    rules=(
        "The second seat calls odds or evens.",
        "The first seat casts four bones, which are d4s, and adds them up.",
        "The thrower wins if the call was wrong, and the caller if it was right.",
        POT_RULE,
        SOUVENIR_RULE,
    ),
    options=Staked,
    start=lambda table, options: Toss(options),
    play=play,
    fortune=_fortune,
    tables=(SOUVENIRS,),
    prize=souvenir,
)
