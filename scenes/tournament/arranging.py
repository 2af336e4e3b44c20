"""Changing a draw before it is played: by swapping names, by form, or by lot."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from game.campaign.steward import Steward
from game.campaign.tipster import Prospectus, seeding
from game.window.app import App
from rules.tournaments import Bout, Entrant, Scorebook
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button
from scenes.tournament.board import Board

_MOST_ACROSS, _FEW_NAMES = 4, 16
_LINE, _GAP = 56, 14


class Arranging(Dialog):
    title = "Arrange the draw"

    def __init__(self, app: App, steward: Steward, board: Board, leg: int) -> None:
        super().__init__(app)
        self._steward, self._board, self._leg = steward, board, leg
        self._order = list(board.tournament.legs[leg].order)
        self._held: Entrant | None = None
        self._form = app.worker.start(seeding, Prospectus.of(app.campaign, board.tournament), leg)
        bouts = self._opening()
        self._lines = max(2, *(len(bout.entrants) for bout in bouts))
        self._across = 2 if len(bouts) * self._lines <= _FEW_NAMES else min(len(bouts), _MOST_ACROSS)
        rows = ceil(len(bouts) / self._across)
        self.size = (
            1800 if self._across > 2 else 1500,
            min(1040, 240 + rows * (self._lines * _LINE + 8 + _GAP)),
        )

    @property
    def animating(self) -> bool:
        return self._form.running

    def update(self, seconds: float) -> None:
        self._form.poll()

    def closed(self) -> None:
        self._form.cancel()

    def buttons(self) -> Sequence[Button]:
        seeds = self._form.latest if self._form.done else None
        return [
            Button("Draw lots again", self._draw_lots, "l", repeats=True),
            Button("Seed by form", partial(self._take, seeds) if seeds else None, "s"),
            Button("Cancel", self.close, "escape"),
            Button("Keep this draw", self._keep, "space", main=True),
        ]

    def draw_body(self, c: Canvas, room: Box) -> None:
        advice, room = room.cut_top(40, 10)
        held = self._held is not None and f"Who changes places with {self._board.name(self._held)}?"
        usual = "Pick two names to swap them. Seeding keeps the strongest apart until last."
        c.text(held or usual, advice, theme.GOLD if held else theme.MUTED, 26)
        bouts = self._opening()
        down = ceil(len(bouts) / self._across)
        cards = [card for column in room.columns(self._across, _GAP) for card in column.rows(down, _GAP)]
        for bout, card in zip(bouts, cards, strict=False):
            c.fill(card, (theme.WALNUT, theme.SOOT), radius=10, edge=theme.BRASS)
            rows = card.inset(4).rows(self._lines)
            for entrant, row in zip(bout.seated, rows, strict=False):
                self._draw_name(c, row, bout, entrant)
            if not bout.seated[1:]:
                c.text("a bye", rows[1].cut_left(min(rows[1].h, 64) + 10)[1], theme.FADED, 26)

    def _draw_name(self, c: Canvas, row: Box, bout: Bout, entrant: Entrant) -> None:
        hot = c.control(row, partial(self._pick, entrant), self._board.name(entrant))
        if hot or entrant == self._held:
            c.fill(row, (84, 58, 24) if entrant == self._held else None, radius=8, edge=theme.GOLD)
        self._board.plate(c, row, Bout(bout.key, bout.entrants), entrant)

    def _opening(self) -> Sequence[Bout]:
        leg = self._board.tournament.legs[self._leg]._replace(order=tuple(self._order))
        return leg.draw(self._leg, Scorebook()).rounds[0]

    def _pick(self, entrant: Entrant) -> None:
        if self._held is None:
            self._held = entrant
        else:
            swapped = {self._held: entrant, entrant: self._held}
            self._take([swapped.get(each, each) for each in self._order])

    def _draw_lots(self) -> None:
        self._take(self.app.rng.sample(self._order, len(self._order)))

    def _take(self, order: Sequence[Entrant]) -> None:
        self._order, self._held = list(order), None

    def _keep(self) -> None:
        self._steward.arrange(self._leg, self._order)
        self.close()
