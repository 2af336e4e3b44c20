"""Crown and Anchor: coins on six squares, and three dice for the whole table."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from math import comb
from typing import Literal

from pydantic import Field

from rules.carnival.souvenirs import SOUVENIR_RULE, SOUVENIRS, souvenir
from rules.carnival.stall import Bets, settle, take_bets
from rules.character import Character
from rules.engine import (
    Contest,
    Event,
    Family,
    Gravity,
    HouseRule,
    Money,
    Notice,
    Option,
    Options,
    Outcome,
    Play,
    Result,
    Seat,
    Table,
    Tip,
    dice,
    listed,
    roll,
    stake_field,
)

SQUARES = tuple(
    Option(str(face), name)
    for face, name in enumerate(("Heart", "Spade", "Diamond", "Club", "Anchor", "Crown"), 1)
)
_TERMS = {
    "plus_stake": "Three dice are thrown. You win your bet again for each that shows your symbol.",
    "multiplier": "Three dice are thrown. Your bet comes back once for each that shows your symbol.",
}


class ClothOptions(Options):
    stake: Money = stake_field(
        description="What one click bets on a square, which you can change as you play."
    )
    payout: Literal["plus_stake", "multiplier"] = Field(
        "plus_stake",
        title="Payout",
        description="Whether a winner gets their bet back as well as their winnings.",
    )

    def times_back(self, hits: int) -> int:
        """What a square returns for each coin on it, that coin included."""
        return hits + (hits > 0 and self.payout == "plus_stake")


@dataclass
class Cloth:
    options: ClothOptions
    bets: Bets = field(default_factory=dict)
    faces: list[int] = field(default_factory=list)

    def matches(self, square: str) -> int:
        return self.faces.count(int(square))

    def returns(self, seat: Seat) -> int:
        bets = self.bets[seat]
        return sum(copper * self.options.times_back(self.matches(key)) for key, copper in bets.items())


class SquaresCalled(Event):
    """The dice are down, and their squares light up."""


def play(table: Table, cloth: Cloth) -> Play[Outcome]:
    yield from take_bets(table, cloth.bets, SQUARES, cloth.options.stake, _TERMS[cloth.options.payout])
    throw = yield from roll(table, dice(None, "throw", 6, 6, 6), "No more bets! Three dice for the table.")
    cloth.faces = throw.faces
    table.tell(SquaresCalled())
    called = listed([SQUARES[face - 1].label for face in sorted(cloth.faces)])
    return settle(table, cloth.returns, f"The dice show {called}.")


def _fortune(cloth: Cloth, throw: Result, seat: Seat) -> float:
    return replace(cloth, faces=throw.faces).returns(seat)


def _advise(characters: Sequence[Character], options: ClothOptions) -> list[Notice]:
    back = sum(
        Fraction(comb(3, hits) * 5 ** (3 - hits), 6**3) * options.times_back(hits) for hits in range(4)
    )
    notices: list[Notice] = [Tip(f"House edge: {float(100 * (1 - back)):.3g}% of every coin staked.")]
    if options.payout == "multiplier":
        notices.append(Notice("One matching die only gives the stake back.", Gravity.WARNING))
    return notices


CROWN_AND_ANCHOR = Contest(
    id="crown-and-anchor",
    name="Crown and Anchor",
    family=Family.CARNIVAL,
    pitch="Cover the squares; three dice pay up to three to one.",
    seats=(1, 8),
    minutes=1,
    rules=(
        "Put any stakes on any of the six squares.",
        "The House throws three dice, once, for everybody.",
        HouseRule("A square that comes up returns its stake, plus as much again for each die that shows it."),
        "With the multiplier payout, it returns only the stake times the dice that show it.",
        "The House sweeps up the rest.",
        SOUVENIR_RULE,
    ),
    options=ClothOptions,
    start=lambda table, options: Cloth(options),
    play=play,
    advise=_advise,
    fortune=_fortune,
    tables=(SOUVENIRS,),
    prize=souvenir,
    against_house=True,
)
