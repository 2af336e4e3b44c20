"""Onlookers back a seat, against each other or the House."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pydantic import Field

from game.forecast import forecast
from rules.engine import Options
from rules.engine.journal import Onlooker, SideBet
from rules.engine.options import Money
from rules.engine.side_bets import SideBetPlaced, fair_cover
from rules.errors import IllegalError, UserError
from rules.money import GP, coins
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.scroller import Scroller
from scenes.kit.widgets import Button, chooser, labelled, panel
from scenes.options_form import OptionsForm
from scenes.table.host import Host

_HOUSE = Onlooker(None, "the House")
_ENOUGH_GAMES = 500


class _Stake(Options):
    stake: Money = Field(GP, title="Stake")


class SideBetsDialog(Dialog):
    title = "Side bets"
    size = (1500, 880)

    def __init__(self, host: Host) -> None:
        super().__init__(host.app)
        self._host = host
        members = host.app.campaign.roster.active()
        self._onlookers = [
            Onlooker(key, one.name) for key, one in members.items() if key not in host.table.character_ids
        ]
        if not self._onlookers:
            raise IllegalError("Everyone is playing, so there is nobody to bet on the side.")
        self._backer, self._layer, self._seat, self._evens = (
            self._onlookers[0],
            _HOUSE,
            host.table.playing[0],
            True,
        )
        self._stake = OptionsForm(host.app, _Stake, {})
        self._placed = Scroller()
        if not (position := host.screen.seen.position()):
            raise IllegalError("Side bets close once the dice have been thrown.")
        self._odds = host.app.worker.start(forecast, position.setup, position.journal, games=3000)

    @property
    def animating(self) -> bool:
        return self._odds.running

    def update(self, seconds: float) -> None:
        self.stale |= self._odds.poll()

    def closed(self) -> None:
        self._odds.cancel()

    def buttons(self) -> Sequence[Button]:
        return [
            Button("Done", self.close, "escape"),
            Button("Place the bet", self._place, "space", main=True),
        ]

    def draw_body(self, c: Canvas, room: Box) -> None:
        view = self._host.playback.view
        form, room = room.cut_top(400, 14)
        *rows, terms = form.rows(6, 10)
        questions: list[tuple[str, str, Sequence[Any], Any]] = [
            ("Who bets", "_backer", self._onlookers, lambda who: who.name),
            ("On", "_seat", view.playing, view.name),
            ("Against", "_layer", [_HOUSE, *self._onlookers], lambda who: who.name),
            ("At", "_evens", (True, False), lambda evens: "Evens" if evens else self._odds_label()),
        ]
        for (label, name, choices, spell), row in zip(questions, rows, strict=False):
            chooser(
                c, labelled(c, row, label), choices, getattr(self, name), partial(setattr, self, name), spell
            )
        c.hotkey("return", self._place)
        self._stake.draw(c, rows[-1])
        c.text(self._terms(), terms, theme.GOLD, 30, Face.BOLD, "centre")
        placed = [(bet.text, theme.INK) for bet in self._host.screen.seen.events(SideBetPlaced)]
        advice = [("A draw, or an abandoned contest, returns every side bet.", theme.MUTED)]
        self._placed.prose(c, panel(c, room), placed + advice, bullets=True)

    @property
    def _chance(self) -> float | None:
        """Among the games that are decided, since a draw returns the bet."""
        odds = self._odds.latest
        if not odds or odds.games < _ENOUGH_GAMES:
            return None
        return odds.wins[self._seat] / max(1, odds.games - odds.draws)

    def _odds_label(self) -> str:
        if self._chance is None:
            return "Working out the odds…"
        return f"The true odds: {fair_cover(100, self._chance) / 100:g} to 1"

    def _bet(self) -> SideBet:
        terms = self._stake.checked()
        assert isinstance(terms, _Stake)
        stake = terms.stake
        if self._evens:
            return SideBet(self._backer, self._layer, self._seat, stake, stake)
        if self._chance is None:
            raise IllegalError("The odds are still being worked out.")
        return SideBet(self._backer, self._layer, self._seat, stake, fair_cover(stake, self._chance))

    def _terms(self) -> str:
        try:
            bet = self._bet()
        except UserError as error:
            return str(error)
        return f"{bet.backer.name} risks {coins(bet.stake)} to win {coins(bet.cover)}."

    def _place(self) -> None:
        bet = self._bet()
        for who, copper in ((bet.backer, bet.stake), (bet.layer, bet.cover)):
            if who.id is not None and (purse := self.app.campaign.roster[who.id].purse_cp) < copper:
                raise IllegalError(f"{who.name} would need {coins(copper)}, and has {coins(purse)}.")
        self._host.add(bet)
        self._host.skip()
