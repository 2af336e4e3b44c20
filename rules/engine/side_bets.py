"""Onlookers' bets on a seat. Both sides' coins are held apart from the pot until the end."""

from collections.abc import Collection, Iterable

from rules.character import Character
from rules.engine.effects import Asset, Effect
from rules.engine.events import Event
from rules.engine.journal import Onlooker, SideBet
from rules.engine.outcome import Outcome
from rules.engine.pieces import Seat
from rules.engine.table import Table
from rules.errors import IllegalError
from rules.money import coins

_LONGEST_ODDS = 99


class SideBetPlaced(Event):
    """Both sides have put their coins up."""


def fair_cover(stake: int, chance: float) -> int:
    """What the other side puts up at exactly this chance, rounded their way. Screens use `called_price`."""
    odds = (1 - chance) / chance if chance else _LONGEST_ODDS
    return int(stake * max(1 / _LONGEST_ODDS, min(_LONGEST_ODDS, odds)) + 1e-9)


def require_the_means(punter: Character, copper: int) -> None:
    if punter.purse_cp < copper:
        raise IllegalError(f"{punter.name} would need {coins(copper)}, and has {coins(punter.purse_cp)}.")


def require_two_sides(backer: object, layer: object, stake: int, cover: int) -> None:
    if backer == layer:
        raise IllegalError("Nobody can bet against themselves.")
    if stake <= 0 or cover <= 0:
        raise IllegalError("Each side of a bet must put up at least a copper.")


def place(table: Table, bet: SideBet) -> None:
    if table.throws:
        raise IllegalError("Side bets close once the dice have been thrown.")
    require_two_sides(bet.backer, bet.layer, bet.stake, bet.cover)
    table.side_bets.append(bet)
    _move(table, [(bet.backer, -bet.stake), (bet.layer, -bet.cover)])
    backs = f"{bet.backer.name} puts {coins(bet.stake)} on {table.name(bet.seat)}"
    table.tell(SideBetPlaced(f"Side bet: {backs}, against {coins(bet.cover)} from {bet.layer.name}."))


def settle(table: Table, outcome: Outcome, undecided: Collection[Seat] = ()) -> None:
    for bet in table.side_bets:
        if outcome.drawn or outcome.void or bet.seat in undecided:
            _move(table, [(bet.backer, bet.stake), (bet.layer, bet.cover)])
            table.tell(Event(f"Side bet: {bet.backer.name} and {bet.layer.name} take their coins back."))
            continue
        backed = bet.seat in outcome.winners
        winner, loser, won = (
            (bet.backer, bet.layer, bet.cover) if backed else (bet.layer, bet.backer, bet.stake)
        )
        _move(table, [(winner, bet.stake + bet.cover)])
        table.tell(Event(f"Side bet: {loser.name} pays {coins(won)} to {winner.name}."))


def _move(table: Table, moves: Iterable[tuple[Onlooker, int]]) -> None:
    table.effects += [(onlooker, Effect(Asset.MONEY, copper)) for onlooker, copper in moves]
