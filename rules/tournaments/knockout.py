"""Single elimination. The byes all fall in the first round, to those drawn first."""

from collections.abc import Sequence

from rules.engine.outcome import tiers
from rules.tournaments.bouts import Bout, Draw, Entrant, Format, Key, Scorebook


def knockout(leg: int, order: Sequence[Entrant], book: Scorebook) -> Draw:
    depth = (len(order) - 1).bit_length()
    seeds = _seeding(depth)
    opening = []
    for number, (high, low) in enumerate(zip(seeds[::2], seeds[1::2], strict=True)):
        key = Key(leg, 0, number)
        bye = Bout(key, (order[high],), ((order[high],),))
        opening.append(book.duel(key, order[high], order[low]) if low < len(order) else bye)
    rounds = [opening]
    for level in range(1, depth):
        pairs = enumerate(zip(rounds[-1][::2], rounds[-1][1::2], strict=True))
        rounds.append([book.duel(Key(leg, level, n), a.winner, b.winner) for n, (a, b) in pairs])
    fell_in = {
        loser: level for level, bouts in enumerate(rounds) for bout in bouts for (loser,) in bout.places[1:]
    }
    return Draw(Format.KNOCKOUT, rounds, tiers({entrant: fell_in.get(entrant, depth) for entrant in order}))


def _seeding(depth: int) -> list[int]:
    """Seeds down the bracket, first against last, which spreads the byes evenly."""
    if depth == 0:
        return [0]
    return [seed for high in _seeding(depth - 1) for seed in (high, 2**depth - 1 - high)]
