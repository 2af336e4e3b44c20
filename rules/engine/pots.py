"""Sharing out the pot, side pots included."""

from collections.abc import Mapping, Sequence

from rules.engine.pieces import Seat
from rules.engine.table import Table
from rules.money import coins


def shares(staked: Mapping[Seat | None, int], ranks: Sequence[Sequence[Seat]]) -> dict[Seat | None, int]:
    """Who takes what. Nobody wins more from a rival than they put in themselves.

    Each layer of the pot goes to the best rank with a seat in it, the odd copper to the first of them.
    A layer with no ranked seat in it goes back.
    """
    paid = dict.fromkeys(staked, 0)
    pots: dict[tuple[Seat | None, ...], int] = {}
    below = 0
    for level in sorted(set(staked.values())):
        payers = [seat for seat, copper in staked.items() if copper >= level]
        tiers = ([seat for seat in sorted(rank) if seat in payers] for rank in ranks)
        takers = tuple(next((tier for tier in tiers if tier), payers))
        pots[takers] = pots.get(takers, 0) + (level - below) * len(payers)
        below = level
    for takers, copper in pots.items():
        each, odd = divmod(copper, len(takers))
        for seat in takers:
            paid[seat] += each
        paid[takers[0]] += odd
    return paid


def pay_out(table: Table, ranks: Sequence[Sequence[Seat]], rake_percent: int = 0) -> None:
    """Empties the pot. The House's rake is rounded its own way."""
    for seat, copper in shares(table.staked, ranks).items():
        table.pay(seat, copper * (100 - rake_percent) // 100)
    table.pay(None, table.pot)


def refund(table: Table) -> None:
    for seat, copper in table.staked.items():
        copper = min(copper, table.pot)
        table.pay(seat, copper, f"{table.name(seat)} takes back {coins(copper)}.")
