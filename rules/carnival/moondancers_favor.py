"""Moondancer's Favor: seven or twelve on two dice, or double the bet for a third."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import product
from random import Random
from typing import Literal

from pydantic import Field

from rules.carnival.souvenirs import SOUVENIR_RULE, SOUVENIRS, souvenir
from rules.carnival.stall import percent, settle
from rules.character import Character
from rules.engine import (
    Answer,
    Contest,
    Decision,
    Event,
    Family,
    HouseRule,
    Money,
    Notice,
    Options,
    Outcome,
    Play,
    Result,
    Seat,
    Table,
    Tip,
    View,
    confirm,
    dice,
    roll_together,
    stake_field,
)
from rules.engine.events import Routine
from rules.money import GP, coins

FAVOURED = (7, 12)
_FACES = range(1, 7)


class MoonOptions(Options):
    stake: Money = stake_field(25 * GP, "What each player bets, and pays again if they want a third die.")
    payout: Literal["5:2", "1:1"] = Field(
        "5:2", title="Payout", description="What a winner gains: 5 coins for every 2 bet, or 1 for 1."
    )

    @property
    def odds(self) -> Fraction:
        return Fraction(self.payout.replace(":", "/"))


@dataclass
class Dance:
    options: MoonOptions
    faces: list[int] = field(default_factory=list)
    bets: dict[Seat, int] = field(default_factory=dict)
    doubled: dict[Seat, bool] = field(default_factory=dict)  # for those who have decided

    @property
    def total(self) -> int:
        return sum(self.faces)

    def favours(self, seat: Seat) -> bool:
        return self.total in FAVOURED and (len(self.faces) == 2 or self.doubled.get(seat, False))

    def winnings(self, seat: Seat) -> int:
        """With the bet itself."""
        return int(self.bets[seat] * (1 + self.options.odds))

    def returns(self, seat: Seat) -> int:
        return self.winnings(seat) if self.favours(seat) else 0


class Danced(Event):
    """The total moves along the moons."""


def saving_faces(total: int) -> list[int]:
    return [face for face in _FACES if total + face in FAVOURED]


def worth_of_doubling(total: int, odds: Fraction) -> Fraction:
    """In buy-ins. Walking away is worth -1."""
    chance = Fraction(len(saving_faces(total)), len(_FACES))
    return 2 * (chance * odds - (1 - chance))


def house_edge(odds: Fraction) -> Fraction:
    """As a share of the buy-in, against the best play."""
    totals = [sum(pair) for pair in product(_FACES, repeat=2)]
    worths = (
        odds if total in FAVOURED else max(Fraction(-1), worth_of_doubling(total, odds)) for total in totals
    )
    return -Fraction(sum(worths), len(totals))


def play(table: Table, dance: Dance) -> Play[Outcome]:
    for seat in table.seats:
        dance.bets[seat] = table.stake(seat, dance.options.stake)
    yield from _throw(table, dance, (6, 6), "Two dice for the table. Seven or twelve wins.")
    if dance.total not in FAVOURED:
        for seat in table.seats:
            yield from _offer_third_die(table, dance, seat)
        if any(dance.doubled[seat] for seat in table.playing):
            yield from _throw(table, dance, (6,), f"The third die must show {_needed(dance)}.")
    favoured = [seat for seat in table.playing if dance.favours(seat)]
    reason = f"The dice make {dance.total}, and the Moondancer {'smiles' if favoured else 'turns away'}."
    return settle(table, dance.returns, reason, favoured)


def cut_short(table: Table, dance: Dance, outcome: Outcome) -> Outcome:
    """A winner whom the DM calls is paid at the stall's odds."""
    winners = outcome.winners
    return settle(table, lambda seat: dance.winnings(seat) * (seat in winners), outcome.reason, winners)


def _fortune(dance: Dance, throw: Result, seat: Seat) -> float:
    """A first throw that misses is worth whatever can still be made of it."""
    after = replace(dance, faces=[*dance.faces, *throw.faces])
    if dance.faces or after.favours(seat):
        return after.returns(seat) - dance.bets[seat]
    return float(dance.bets[seat] * max(Fraction(-1), worth_of_doubling(after.total, dance.options.odds)))


def _throw(table: Table, dance: Dance, sides: tuple[int, ...], prompt: str) -> Play[None]:
    attempt = dice(None, "third die" if dance.faces else "throw", *sides)
    (result,) = yield from roll_together(table, [attempt], prompt, list(table.felt))
    dance.faces += result.faces
    table.tell(Danced(f"The dice make {dance.total}, and it takes 7 or 12 to win."))


def _offer_third_die(table: Table, dance: Dance, seat: Seat) -> Play[None]:
    name, bet = table.name(seat), dance.bets[seat]
    if table[seat].purse_cp < bet:
        dance.doubled[seat] = False
        table.tell(Routine(f"{name} cannot afford to double."))
        return
    prompt = f"{name}: double for a third die? It must show {_needed(dance)}."
    hint = f"Pay {coins(bet)} more for the chance, or walk away and lose your bet."
    dance.doubled[seat] = yield from confirm(seat, prompt, "Double", "Walk away", topic="double", hint=hint)
    if dance.doubled[seat]:
        dance.bets[seat] += table.stake(seat, bet, "")
    deed = f"doubles to {coins(dance.bets[seat])}" if dance.doubled[seat] else "walks away"
    table.tell(Routine(f"{name} {deed}."))


def _needed(dance: Dance) -> str:
    return " or ".join(map(str, saving_faces(dance.total)))


def policy(view: View[Dance], decision: Decision, rng: Random) -> Answer:
    return "yes" if worth_of_doubling(view.state.total, view.state.options.odds) > -1 else "no"


def advise(characters: Sequence[Character], options: MoonOptions) -> list[Notice]:
    return [Tip(f"House edge: {percent(house_edge(options.odds))} of the buy-in, with the best play.")]


MOONDANCERS_FAVOR = Contest(
    id="moondancers-favor",
    name="Moondancer's Favor",
    family=Family.CARNIVAL,
    pitch="Seven or twelve wins. Double the bet for a third die.",
    seats=(1, 8),
    minutes=1,
    rules=(
        "Everyone buys in, and two dice are thrown for the whole table. A total of 7 or 12 wins.",
        "If they miss, anyone who can afford it may double their bet, once, to add a third die.",
        "They win if it brings the total to 7 or 12.",
        HouseRule("One third die serves all who doubled."),
        HouseRule("A winner takes back the whole bet, and is paid 5 to 2 on it, or evens at a meaner stall."),
        SOUVENIR_RULE,
    ),
    options=MoonOptions,
    start=lambda table, options: Dance(options),
    play=play,
    policy=policy,
    advise=advise,
    fortune=_fortune,
    cut_short=cut_short,
    tables=(SOUVENIRS,),
    prize=souvenir,
    against_house=True,
)
