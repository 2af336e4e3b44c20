"""The form on which anyone backs a runner, against a friend or the House."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from pydantic import Field

from game.window.app import App
from game.worker import Task
from rules.engine import Options
from rules.engine.journal import Onlooker, SideBet
from rules.engine.options import Money
from rules.engine.prices import EVENS, Price, called_price, parse_price
from rules.engine.side_bets import require_the_means
from rules.engine.simulation import Odds
from rules.errors import IllegalError, UserError
from rules.money import GP, coins
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.field import TextField
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.scroller import Scroller
from scenes.kit.widgets import Button, button, chooser, labelled, panel
from scenes.options_form import OptionsForm

_HOUSE = Onlooker(None, "the House")


class _Stake(Options):
    stake: Money = Field(GP, title="Stake")


class BettingSlip(Dialog):
    """The runners are named by their place in the odds."""

    size = (1500, 880)
    terms_of_play = ""
    enough_games = 500

    def __init__(
        self, app: App, punters: Sequence[Onlooker], runners: Mapping[int, str], odds: Task[Odds] | None
    ) -> None:
        """With no odds, as behind the DM's screen, bets are at evens or at a price that is typed."""
        super().__init__(app)
        self._punters, self._runners, self._odds = punters, runners, odds
        self._backer, self._layer, self._runner = punters[0], _HOUSE, next(iter(runners))
        self._at_true_odds = False
        self._typed = TextField(hint="Or type them: 3 to 1", longest=30, label="Your own odds")
        self._stake = OptionsForm(app, _Stake, {})
        self._scroller = Scroller()

    @abstractmethod
    def placed(self) -> Sequence[str]: ...

    @abstractmethod
    def place(self, bet: SideBet) -> None: ...

    @property
    def animating(self) -> bool:
        return self._odds is not None and self._odds.running

    def update(self, seconds: float) -> None:
        self.stale |= self._odds is not None and self._odds.poll()

    def closed(self) -> None:
        if self._odds:
            self._odds.cancel()

    def buttons(self) -> Sequence[Button]:
        return [
            Button("Done", self.close, "escape"),
            Button("Place the bet", self._submit, "space", main=True),
        ]

    def draw_body(self, c: Canvas, room: Box) -> None:
        form, room = room.cut_top(400, 14)
        *rows, price, stake, terms = form.rows(6, 10)
        questions: list[tuple[str, str, Sequence[Any], Any]] = [
            ("Who bets", "_backer", self._punters, lambda who: who.name),
            ("On", "_runner", list(self._runners), self._runners.get),
            ("Against", "_layer", [_HOUSE, *self._punters], lambda who: who.name),
        ]
        for (label, name, choices, spell), row in zip(questions, rows, strict=True):
            chooser(
                c, labelled(c, row, label), choices, getattr(self, name), partial(setattr, self, name), spell
            )
        self._draw_price(c, labelled(c, price, "At"))
        c.hotkey("return", self._submit)
        self._stake.draw(c, stake)
        c.text(self._terms(), terms, theme.GOLD, 30, Face.BOLD, "centre")
        lines = [*((bet, theme.INK) for bet in self.placed()), (self.terms_of_play, theme.MUTED)]
        self._scroller.prose(c, panel(c, room), lines, bullets=True)

    def _draw_price(self, c: Canvas, room: Box) -> None:
        evens, room = room.cut_left(260, 6)
        typed, true = room.cut_right(400, 6)
        label = f"The true odds: {self._true_price}" if self._true_price else "Working out the odds…"
        for box, words, at_true_odds in ((evens, "Evens", False), (true, label, True))[
            : 1 + bool(self._odds)
        ]:
            lit = not self._typed.text.strip() and at_true_odds == self._at_true_odds
            button(c, box, Button(words, partial(self._quote, at_true_odds), lit=lit))
        self._typed.draw(c, typed if self._odds else room)

    def _quote(self, at_true_odds: bool) -> None:
        self._at_true_odds = at_true_odds
        self._typed.set("")

    @property
    def _true_price(self) -> Price | None:
        """Among the games that are decided, since a draw returns the bet."""
        odds = self._odds and self._odds.latest
        if not odds or odds.games < self.enough_games:
            return None
        return called_price(odds.wins[self._runner] / max(1, odds.games - odds.draws))

    def _bet(self) -> SideBet:
        terms = self._stake.checked()
        assert isinstance(terms, _Stake)
        quoted = self._true_price if self._at_true_odds else EVENS
        if not (price := parse_price(self._typed.text) if self._typed.text.strip() else quoted):
            raise IllegalError("The odds are still being worked out.")
        return SideBet(self._backer, self._layer, self._runner, terms.stake, price.cover(terms.stake))

    def _terms(self) -> str:
        try:
            bet = self._bet()
        except UserError as error:
            return str(error)
        return f"{bet.backer.name} risks {coins(bet.stake)} to win {coins(bet.cover)}."

    def _submit(self) -> None:
        bet = self._bet()
        for who, copper in ((bet.backer, bet.stake), (bet.layer, bet.cover)):
            if who.id is not None:
                require_the_means(self.app.campaign.roster[who.id], copper)
        self.place(bet)
