"""What everyone has won and lost at a table. It leaves out what was paid under the table."""

from dataclasses import dataclass, field
from typing import Self

from rules.engine import Asset, Effect, Seat, Table
from rules.engine.journal import Onlooker


@dataclass(frozen=True)
class Accounts:
    nets: dict[Seat | None, int]  # in copper; None is the House
    lasting: dict[Seat, list[Effect]]
    onlookers: dict[Onlooker, int]
    bribes: dict[Seat | None, int] = field(default_factory=dict)  # the part of each net that was not won

    @classmethod
    def of(cls, table: Table) -> Self:
        bettors = [who for bet in table.side_bets for who in (bet.backer, bet.layer) if who.id is not None]
        cuts = table.unseen
        bettors += [
            who for who, sum_ in table.handed.items() if isinstance(who, Onlooker) and sum_ != cuts[who]
        ]
        return cls(
            {seat: table.net(seat) - cuts[seat] for seat in [*table.seats, None]},
            {seat: _in_sight(table, seat) for seat in table.seats},
            {who: table.net(who) - cuts[who] for who in bettors},
            {seat: table.handed[seat] - cuts[seat] for seat in [*table.seats, None]},
        )


def _in_sight(table: Table, seat: Seat) -> list[Effect]:
    return [each for each in table.lasting(seat) if not (table.hides(seat) and each.asset is Asset.BOON)]
