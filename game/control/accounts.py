"""What everyone has won and lost at a table. None of it is secret."""

from dataclasses import dataclass, field
from typing import Self

from rules.engine import Effect, Seat, Table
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
        bettors += [who for who in table.handed if isinstance(who, Onlooker)]
        return cls(
            {seat: table.net(seat) for seat in [*table.seats, None]},
            {seat: table.lasting(seat) for seat in table.seats},
            {who: table.net(who) for who in bettors},
            {seat: table.handed[seat] for seat in table.seats},
        )
