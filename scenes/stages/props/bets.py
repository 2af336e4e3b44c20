"""Coins on the spots of a game against the House."""

from typing import Any

from rules.carnival.stall import Bets, BetsPlaced
from rules.engine import Seat, View, Wager
from rules.money import coins
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.tokens import coin_stack, coins_high
from scenes.kit.tween import ease_out
from scenes.stages.moment import Moment


def stakes_on(now: Moment[Any], bets: Bets, key: str) -> dict[Seat, int]:
    """What each seat has on a spot, counting the bets that are still being laid out."""
    stakes = {seat: placed[key] for seat, placed in bets.items() if key in placed}
    if (
        isinstance(now.request, Wager)
        and now.request.seat is not None
        and (spot := now.spots.get(key))
        and spot.chosen
    ):
        stakes[now.request.seat] = spot.chosen
    return stakes


def punter_status(view: View[Any], seat: Seat) -> str:
    """For a game whose state has `bets` and `returns`."""
    if seat not in view.state.bets:
        return "Yet to bet"
    return f"Back: {coins(view.state.returns(seat))}" if view.outcome else f"Bet {coins(view.staked[seat])}"


def draw_stakes(c: Canvas, box: Box, now: Moment[Any], stakes: dict[Seat, int], coin: float = 54) -> None:
    """A stack for each seat, on a mat of its colour, with its token."""
    placed = now.during(BetsPlaced)
    for (seat, copper), cell in zip(
        stakes.items(), box.columns(len(stakes), 0, widest=coin * 1.4), strict=True
    ):
        width = min(coin, cell.w * 1.05)
        x, y = cell.centre[0], cell.bottom - 12
        drop = 60 * (1 - ease_out(now.t)) if placed and placed.seat == seat else 0
        c.fill(Box.around((x, y + 2), width * 1.25, width * 0.6), now.colour(seat), radius=width * 0.3)
        coin_stack(c, (x, y - drop), coins_high(copper, 6) + 1, width)
        now.token(c, seat, (x + width * 0.34, y + 4), width * 0.3)
