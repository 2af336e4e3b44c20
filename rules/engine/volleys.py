"""Whether seats that shoot at the same mark throw their dice in turn, or all at once."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, TypeAlias

from pydantic import Field

from rules.engine import editions
from rules.engine.pieces import Seat
from rules.engine.table import Table

Throws: TypeAlias = Literal["auto", "together", "in_turn"]
_A_CROWD = 4


def throws_field(what: str = "a round") -> Any:
    description = f"Throw one by one, or {what} at once; auto does that from {_A_CROWD} seats."
    return Field("auto", title="Throws", description=description)


def thrown_together(table: Table, throws: Throws) -> bool:
    wanted = len(table.seats) >= _A_CROWD if throws == "auto" else throws == "together"
    return wanted and table.edition >= editions.SECOND


def volleys(table: Table, seats: Sequence[Seat], together: bool) -> Iterator[list[Seat]]:
    """Who is in each throw of a round, leaving out anyone who has conceded by then."""
    for volley in [seats] if together else [[seat] for seat in seats]:
        if throwers := [seat for seat in volley if seat in table.playing]:
            yield throwers
