"""A contest for a crowd: everyone at one table, or in heats of nearly equal size."""

from collections.abc import Sequence

from rules.engine.figures import ceil_div
from rules.engine.outcome import tiers
from rules.tournaments.bouts import Bout, Draw, Entrant, Format, Key, Scorebook


def heats(leg: int, order: Sequence[Entrant], seats: int, book: Scorebook) -> Draw:
    """Those who take the same place in their heats share a place. A tie stands."""
    count = ceil_div(len(order), seats)
    bouts = [_heat(Key(leg, 0, number), tuple(order[number::count]), book) for number in range(count)]
    behind = {
        entrant: sum(map(len, bout.places[:place]))
        for bout in bouts
        for place, tier in enumerate(bout.places)
        for entrant in tier
    }
    return Draw(Format.HEATS, [bouts], tiers({entrant: -behind.get(entrant, seats) for entrant in order}))


def _heat(key: Key, drawn: tuple[Entrant, ...], book: Scorebook) -> Bout:
    if places := book.results.get(key):
        return Bout(key, tuple(one for one in drawn if any(one in tier for tier in places)), places, True)
    present = tuple(entrant for entrant in drawn if entrant not in book.withdrawn)
    if len(present) > 1:
        return Bout(key, present)
    last = present[0] if present else max(drawn, key=book.withdrawn.index)
    return Bout(key, (last,), ((last,),))
