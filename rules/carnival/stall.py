"""What carnival games against the House have in common."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from rules.engine import Event, Option, Outcome, Play, Seat, Table, wager
from rules.engine.figures import typeset
from rules.money import coins

Bets = dict[Seat, dict[str, int]]
"""Each seat's copper on each spot."""


class BetsPlaced(Event):
    """The seat's coins go down on their spots."""

    routine = True


def take_bets(table: Table, bets: Bets, spots: Sequence[Option], chip: int, hint: str = "") -> Play[None]:
    labels = {spot.key: spot.label for spot in spots}
    for seat in table.seats:
        bets[seat] = placed = yield from wager(table, seat, spots, chip, hint)
        where = ", ".join(f"{coins(copper)} on {labels[key]}" for key, copper in placed.items())
        table.stake(seat, sum(placed.values()), "")
        table.tell(BetsPlaced(f"{table.name(seat)} bets {where or 'nothing'}.", seat))


def settle(
    table: Table, returns: Callable[[Seat], int], reason: str, winners: Sequence[Seat] | None = None
) -> Outcome:
    """Pays each seat what comes back to it, stake included, and sweeps the rest to the House.

    The winners are those who end ahead, unless they are named, as they must be to win for honour alone.
    """
    back = {seat: returns(seat) if seat in table.playing else 0 for seat in table.seats}
    for seat, copper in back.items():
        from_pot = min(copper, table.staked[seat])
        table.pay(seat, from_pot, f"{table.name(seat)} takes back {coins(from_pot)}.")
        table.house_pays(seat, copper - from_pot)
    table.pay(None, table.pot)
    if winners is not None:
        return Outcome(tuple(winners), reason)
    return Outcome.against_house({seat: back[seat] - table.staked[seat] for seat in back}, reason)


def percent(share: Fraction) -> str:
    return typeset(f"{float(share):.1%}".replace(".0%", "%"))
