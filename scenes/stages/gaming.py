"""The felt of a betting game: hands to the left, then the pot, then room to throw."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import ClassVar, TypeVar

from game.window.sounds import Sound
from rules.betting import MOST_RAISES, Checked, Dropped
from rules.engine import CoinsMoved, Event, Seat, View
from rules.engine.figures import ceil_div
from rules.hands import Deal, Dealt, Hand, Shown
from rules.money import coins
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dice.seated import RAIL_DEPTH
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.tokens import coin_stack, coins_high
from scenes.stages.layout import AREA, SHORT_SUM, Layout, whole
from scenes.stages.moment import Moment
from scenes.stages.props.furniture import CHALK, plaque, slate
from scenes.stages.stage import Cue, Stage

D = TypeVar("D", bound=Deal)

HANDS = Box(40, 38, 1030, 632)
POT = (1188, 226)
_THROWING = Box(1086, 34, 728, 640)
_TERMS = Box.around((POT[0], 458), 208, 176)
_POT_WIDTH = 214
_LEAST_SUMS = 3
_PILES = ((-2, -12), (-46, -2), (44, 0), (-20, 18), (26, 20))


class GamingStage(Stage[D]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        CoinsMoved: Cue(0.45, Sound.COINS, 0.6),
        Checked: Cue(0.4, Sound.THUD, 0.3),
        Dropped: Cue(0.6, Sound.WHOOSH),
        Dealt: Cue(0.5, Sound.CLACK, 0.6),
        Shown: Cue(1.0, Sound.WHOOSH, -0.45, lead=0.5),
    }
    pot = POT
    seal: ClassVar[str]  # printed on the cloth where the dice fall
    open_dice: ClassVar[bool] = False  # a hand's last dice may be thrown in the open
    headroom: ClassVar[float] = 0  # what the stage's own art takes from the top of the felt

    @abstractmethod
    def draw_hands(self, c: Canvas, now: Moment[D]) -> None: ...

    @abstractmethod
    def worth(self, hand: Hand) -> str:
        """A shown hand, in a word or two."""

    def open_rolls(self, view: View[D]) -> int:
        """The most sums that one throw makes public."""
        return 1 if view.state.options.cheating else len(view.seats)

    def layout(self, view: View[D]) -> Layout:
        room = _THROWING.cut_top(self.headroom)[1]
        sums, tray = room.cut_bottom(max(_LEAST_SUMS, self.open_rolls(view)) * SHORT_SUM + 22)
        tray = (tray if self.adds_up else room).cut_top(RAIL_DEPTH)[1]
        cups = room.cut_left(_POT_WIDTH)[1].inset(0, 6).moved(AREA.x, AREA.y)
        return whole(tray.cut_left(_POT_WIDTH)[1], sums.inset(6))._replace(
            cups=cups, open_dice=self.open_dice
        )

    def draw(self, c: Canvas, now: Moment[D]) -> None:
        c.art(f"gaming/{self.seal}", (1546, 354), 470, alpha=0.26)
        _draw_pot(c, now)
        if now.state.has_rounds and not (self.adds_up and len(now.view.sums) >= _LEAST_SUMS):
            _draw_terms(c, now)
        self.draw_hands(c, now)

    def spotlight(self, view: View[D], stage: Box) -> Box:
        return HANDS.cut_top(self.headroom)[1]

    def status(self, view: View[D], seat: Seat) -> str:
        deal = view.state
        if seat in deal.out:
            return deal.exit_label(seat)
        if deal.hands[seat].shown:
            return self.worth(deal.hands[seat])
        return f"In for {coins(view.staked[seat])}" if view.staked[seat] else ""

    def caption(self, c: Canvas, box: Box, now: Moment[D], seat: Seat, otherwise: str = "") -> None:
        """What the seat last said, or what its hand turned out to be."""
        deal, hand = now.state, now.state.hands[seat]
        shown = hand.shown and not (
            now.during(Shown) and now.event and now.event.seat == seat and now.t < 0.5
        )
        said = deal.said.get(seat, "")
        if (
            said
            and deal.put_in.get(seat)
            and c.measure(longer := f"{said} · {coins(deal.put_in[seat])}") + 40 < box.w
        ):
            said = longer
        text = deal.exit_label(seat) or (self.worth(hand) if shown else said) or otherwise
        best = bool(shown) and hand.worth == max(each.worth for each in deal.hands)
        if text:
            width = min(box.w, c.measure(text, 28) + 40)
            ink = theme.MUTED if seat in deal.out else theme.GOLD if best else theme.INK
            plaque(c, Box.around(box.centre, width, box.h), text, ink, lit=best)


def _draw_pot(c: Canvas, now: Moment[D]) -> None:
    x, y = POT
    copper = (
        now.before if now.progress(CoinsMoved) < 0.7 and now.view.pot > now.before.pot else now.view
    ).pot
    c.glow(Box.around(POT, 300, 240), theme.GOLD, 0.16)
    c.art("gaming/dish", POT, 204, shadow=8)
    stakes = ceil_div(copper, max(1, now.state.options.stake))
    count = stakes if stakes < 12 else 12 + 3 * coins_high(stakes * 8, 11)
    for index, (dx, dy) in enumerate(_PILES):
        coin_stack(c, (x + dx, y + dy), (count + len(_PILES) - 1 - index) // len(_PILES), 50)
    if copper:
        plaque(c, Box.around((x, y + 102), 196, 46), coins(copper), theme.GOLD, 30)


def _draw_terms(c: Canvas, now: Moment[D]) -> None:
    """The limit and the raises that are left, or else the side pots, which an all-in seat cannot win."""
    deal = now.state
    if deal.side_pots and now.view.pot:
        heading = "Side pot" if len(deal.side_pots) == 1 else f"{len(deal.side_pots)} side pots"
        lines = [heading, coins(sum(deal.side_pots))]
    else:
        lines = ["Limit", coins(deal.options.stake * deal.options.limit)]
    *rows, last = slate(c, _TERMS).inset(-8, 0).rows(3)
    for line, row, ink in zip(lines, rows, (CHALK, theme.GOLD), strict=True):
        c.text(line, row, ink, 30, Face.BOLD, "centre")
    pips, label = last.cut_right(24 * MOST_RAISES + 4)
    c.text("Raises", label.inset(4, 0), CHALK, 26)
    for number, pip in enumerate(pips.columns(MOST_RAISES), 1):
        c.disc(pip.centre, 9, theme.GOLD if deal.bets > number else None, edge=CHALK)
