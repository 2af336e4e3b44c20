"""Sharing out the pot, side pots included."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

from rules.engine import editions
from rules.engine.figures import ceil_div
from rules.engine.outcome import Outcome
from rules.engine.pieces import Seat, SidePot
from rules.engine.table import Table
from rules.money import coins


def side_pots(
    staked: Mapping[Seat | None, int], heads: Mapping[Seat | None, int], carried: Sequence[SidePot]
) -> list[SidePot]:
    """Those carried over, and then the newer stakes in layers. A crowd pays into each once for every head."""
    fresh = {seat: copper - sum(pot.get(seat, 0) for pot in carried) for seat, copper in staked.items()}
    depths = {seat: ceil_div(copper, heads.get(seat, 1)) for seat, copper in fresh.items()}

    def paid_by(seat: Seat | None, level: int) -> int:
        return min(fresh[seat], level * heads.get(seat, 1))

    layers = [
        {seat: paid_by(seat, level) - paid_by(seat, below) for seat in fresh if depths[seat] >= level}
        for below, level in pairwise(sorted({0, *depths.values()}))
    ]
    return [*carried, *layers]


def shares(
    staked: Mapping[Seat | None, int],
    ranks: Sequence[Sequence[Seat]],
    heads: Mapping[Seat | None, int] | None = None,
    carried: Sequence[SidePot] = (),
    rake_percent: int = 0,
    *,
    unclaimed_to_winner: bool = False,
) -> dict[Seat | None, int]:
    """Who takes what. Nobody wins more from a rival than they put in themselves.

    Each pot goes to the best rank with a seat in it, the odd copper to the first of them.
    A pot with no ranked seat in it, or that nobody matched, goes back, unless the first of those is to go to
    the winner. The rake is rounded the House's way.
    """
    paid = Counter(dict.fromkeys(staked, 0))
    won: Counter[tuple[Seat, ...]] = Counter()
    for pot in side_pots(staked, heads or {}, carried):
        tiers = (tuple(seat for seat in sorted(rank) if seat in pot) for rank in ranks)
        winner = tuple(sorted(ranks[0])) if unclaimed_to_winner and ranks else None
        if len(pot) > 1 and (takers := next(filter(None, tiers), winner)):
            won[takers] += sum(pot.values())
        else:
            paid.update(pot)
    for takers, copper in won.items():
        each, odd = divmod(copper * (100 - rake_percent) // 100, len(takers))
        for seat in takers:
            paid[seat] += each
        paid[takers[0]] += odd
    return dict(paid)


def empty_the_pot(table: Table, outcome: Outcome, undecided: Sequence[Seat]) -> None:
    """Of whatever the contest has left in it. Against the House, a winner is paid evens."""
    if not table.pot:
        return
    if outcome.void or (outcome.drawn and not outcome.winners):
        refund(table, drawn=not outcome.void)
    elif not table.against_house:
        pay_out(table, outcome.ranks)
    else:
        for seat in outcome.winners:
            table.pay(seat, min(table.staked[seat], table.pot))
            table.house_pays(seat, table.staked[seat])
        refund(table, undecided)
        table.pay(None, table.pot)


def pay_out(table: Table, ranks: Sequence[Sequence[Seat]]) -> None:
    """Empties the pot."""
    if strict := table.edition >= editions.SECOND:
        ranks = [*ranks[:1], *([seat for seat in rank if seat not in table.out_of_the_pot] for rank in ranks)]
    terms = table.heads, table.carried, table.rake_percent
    for seat, copper in shares(table.staked, ranks, *terms, unclaimed_to_winner=strict).items():
        table.pay(seat, copper)
    table.pay(None, table.pot)


def refund(table: Table, seats: Sequence[Seat] | None = None, drawn: bool = False) -> None:
    """Gives these seats their stakes back, or else everyone. In a draw, those who conceded lose theirs."""
    forfeits = drawn and table.edition >= editions.SECOND
    leavers = [seat for seat in table.seats if forfeits and seat not in table.playing]
    for seat in table.staked if seats is None else seats:
        if seat not in leavers:
            copper = min(table.staked[seat], table.pot)
            table.pay(seat, copper, f"{table.name(seat)} takes back {coins(copper)}.")
    for leaver in leavers:
        lost = min(table.staked[leaver], table.pot)
        matched: dict[Seat | None, int] = {seat: min(table.staked[seat], lost) for seat in table.playing}
        takers = [seat for seat in table.playing if seat not in table.out_of_the_pot]
        for seat, copper in shares({**matched, leaver: lost}, [takers]).items():
            table.pay(seat, copper - matched.get(seat, 0))
