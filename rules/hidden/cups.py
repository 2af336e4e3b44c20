"""Dealing under the cup, with a cheat's cover in the same throw, and hands that lie under real cups."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.cheating import sleight
from rules.engine import (
    Attempt,
    Choose,
    Die,
    Option,
    Play,
    Result,
    Seat,
    Table,
    ask,
    dice,
    listed,
    roll_together,
)
from rules.engine.requests import notation
from rules.engine.sealed import sealed
from rules.hands import Deal, gather


class Cup(NamedTuple):
    """What one seat's cup holds after a throw."""

    dice: list[Die]
    sealed: list[Result]


def cover(seat: Seat, *spares: int) -> list[Attempt]:
    """A cheat's roll, and the dice that a cheat would use."""
    return [sealed(sleight(seat)), *[sealed(dice(seat, "spare", *spares))] * bool(spares)]


def on_the_felt(table: Table, deal: Deal) -> list[Seat]:
    """The contenders whose dice the game holds."""
    return [seat for seat in deal.contenders(table.playing) if seat not in deal.own_cups]


def shake(
    table: Table,
    deal: Deal,
    sides: Mapping[Seat, Sequence[int]],
    prompt: str,
    beneath: Mapping[Seat, Sequence[Attempt]] | None = None,
) -> Play[dict[Seat, Cup]]:
    """One throw for every cup on the felt. Players with cups of their own are told what to throw."""
    yield from throw_your_own(table, {seat: each for seat, each in sides.items() if seat in deal.own_cups})
    hands = {seat: dice(seat, "hand", *each, private=True) for seat, each in sides.items() if each}
    seats = [seat for seat in sides if seat not in deal.own_cups]
    extra = beneath or {}
    attempts = [each for seat in seats for each in (hands.get(seat), *extra.get(seat, ())) if each]
    cups = {seat: Cup([], []) for seat in seats}
    for result in (yield from roll_together(table, attempts, prompt)):
        assert result.attempt.seat is not None
        cup = cups[result.attempt.seat]
        if result.attempt.sealed:
            cup.sealed.append(result)
        else:
            cup.dice.extend(result.dice)
    table.sums = []  # these dice are not added up
    return cups


def deal_under_cups(
    table: Table,
    deal: Deal,
    sides: Mapping[Seat, Sequence[int]],
    prompt: str,
    beneath: Mapping[Seat, Sequence[Attempt]] | None = None,
) -> Play[dict[Seat, Cup]]:
    """The same, after which every seat takes up all that it threw."""
    cups = yield from shake(table, deal, sides, prompt, beneath)
    for seat, each in sides.items():
        if seat in cups:
            deal.hands[seat].take(cups[seat].dice)
        else:
            deal.hands[seat].seeming += each
    if any(sides.values()) or beneath:
        gather(table, "The cups are down.")
    return cups


def throw_your_own(table: Table, sides: Mapping[Seat, Sequence[int]]) -> Play[None]:
    throws: dict[str, list[Seat]] = {}
    for seat, each in sides.items():
        if each:
            throws.setdefault(notation([Die("", one, seat) for one in each]), []).append(seat)
    if throws:
        alike = len(throws) == 1 and all(sides.values())
        orders = [what if alike else f"{what} for {table.names(who)}" for what, who in throws.items()]
        prompt = f"Under your own cups: {listed(orders)}."
        yield from ask(Choose(None, prompt, [Option("thrown", "Thrown")], topic="own_cups"))
        table.throws += 1


def throw_in_the_open(
    table: Table, deal: Deal, sides: Mapping[Seat, Sequence[int]], prompt: str
) -> Play[None]:
    """The last dice of each hand. Those under real cups are entered in the same breath."""
    own = {seat: deal.hands[seat].seeming for seat in deal.contenders(table.playing) if seat in deal.own_cups}
    open_dice = [dice(seat, "hand", *each) for seat, each in sides.items() if each]
    thrown = yield from roll_together(table, open_dice, prompt)
    yield from _enter(table, deal, own, thrown)
    for result in thrown:
        assert result.attempt.seat is not None
        deal.hands[result.attempt.seat].take(result.dice)
        deal.hands[result.attempt.seat].open += result.dice
    if thrown or own:
        gather(table, "")


def _enter(
    table: Table, deal: Deal, own: Mapping[Seat, Sequence[int]], lying: Sequence[Result]
) -> Play[None]:
    attempts = [dice(seat, "own cup", *each) for seat, each in own.items() if each]
    staying = [die for result in lying for die in result.dice]
    for result in (yield from roll_together(table, attempts, "Lift your cups.", staying, typed=True)):
        assert result.attempt.seat is not None
        deal.hands[result.attempt.seat].hold(result.dice)
