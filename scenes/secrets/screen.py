"""Behind the DM's screen: NPCs' hands and tempers, who is cheating, the rigs and the true odds."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.campaign.campaign import Header
from game.control.secrets import SeatSecrets
from game.forecast import forecast
from game.worker import Task
from rules.engine import Seat, listed
from rules.engine.journal import Rigging
from rules.engine.pieces import DM
from rules.engine.rigs import Rig
from rules.engine.simulation import Odds
from rules.money import coins, signed_coins
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Action
from scenes.kit.dialog import Dialog
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.scroller import Scroller
from scenes.kit.widgets import Button, button, panel
from scenes.odds_panel import odds_bar
from scenes.secrets.art import dm_screen
from scenes.secrets.rigging import RigForm
from scenes.table.dm_panel import DmPanel
from scenes.table.host import Host

SCREEN_KEY = "f6"
_GAMES = 2000


class DmScreen(Dialog):
    """It opens on a curtain, and goes back to it when the window loses the focus."""

    dimming = 0.94

    def __init__(self, host: Host, leave: Action) -> None:
        super().__init__(host.app)
        self._host, self._leave, self._table = host, leave, host.table
        self._seen = host.table.seen_by(DM)
        self._odds: Task[Odds] | None = None
        self._log = Scroller(10**9)
        self._draw_the_curtain(True)

    @property
    def animating(self) -> bool:
        return self._odds is not None and self._odds.running

    def update(self, seconds: float) -> None:
        self.stale |= self._odds is not None and self._odds.poll()

    def uncovered(self) -> None:
        super().uncovered()
        self.closed()
        self._host.skip()
        self._secrets, self._odds = self._seen.secrets(), None
        if not self._table.outcome and (position := self._seen.position()):
            self._odds = self.app.worker.start(forecast, position.setup, position.journal, _GAMES)

    def closed(self) -> None:
        if self._odds:
            self._odds.cancel()

    def intercept(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._draw_the_curtain(True)
        return False

    def buttons(self) -> Sequence[Button]:
        if self._curtained:
            look = Button("Look", partial(self._draw_the_curtain, False), "space", main=True)
            return [Button("Cancel", self.close, "escape"), look]
        up = self.app.campaign.read(Header).screened
        return [
            Button(
                f"The screen is {'up' if up else 'down'}", partial(self._put_the_screen, not up), "s", lit=up
            ),
            Button("Rule quietly…", lambda: self.app.push(DmPanel(self._host, self._leave, quiet=True)), "q"),
            Button("Rig the game…", lambda: self.app.push(RigForm(self._host, self._rig)), "r"),
            Button("Back to the table", self.close, "space", main=True),
        ]

    def draw_body(self, c: Canvas, room: Box) -> None:
        c.hotkey(SCREEN_KEY, self.close)
        if self._curtained:
            warning, whose = dm_screen(c, room).rows(2)
            c.text("Everyone else, look away", warning, theme.GOLD, 56, Face.TITLE, "centre")
            c.text("For the eyes of the DM", whose, theme.INK, 32, align="centre")
            return
        seats, room = room.cut_left(960, 16)
        rigs, log = room.cut_top(96 + 54 * max(1, len(self._secrets.rigs)), 16)
        self._draw_seats(c, panel(c, seats, "The table, and the true odds"))
        self._draw_rigs(c, panel(c, rigs, "Rigs"))
        lines = [(line, theme.INK) for line in self._secrets.log] or [("Nothing yet.", theme.MUTED)]
        self._log.prose(c, panel(c, log, "What the table was not told"), lines, bullets=True)

    def _draw_the_curtain(self, drawn: bool) -> None:
        self._curtained, self.stale = drawn, True
        height = max(760, min(1020, 330 + 110 * len(self._table.characters)))
        self.title, self.size = ("", (1300, 720)) if drawn else ("Behind the screen", (1860, height))

    def _draw_seats(self, c: Canvas, room: Box) -> None:
        bar, room = room.cut_top(44, 12)
        if odds := self._odds and self._odds.latest:
            odds_bar(c, bar, odds, self._host.moment().cast.colours)
        else:
            c.text("Working out the odds…" if self._odds else "No odds to give.", bar, theme.MUTED, 26)
        seats = self._secrets.seats
        for seat, row in enumerate(room.rows(len(seats), 6, tallest=104)):
            self._draw_seat(c, row, seat, seats[seat], odds or None)

    def _draw_seat(self, c: Canvas, row: Box, seat: Seat, known: SeatSecrets, odds: Odds | None) -> None:
        now, character = self._host.moment(), known.character
        c.fill(row, theme.SOOT, radius=12, edge=theme.BAD if known.cheated else theme.EDGE)
        face, room = row.inset(10, 4).cut_left(72, 8)
        now.token(c, seat, face.centre, min(34, face.h / 2))
        hand, room = room.cut_right(min(340, 56 * len(known.hand)), 8)
        for die, place in zip(known.hand, hand.columns(len(known.hand)), strict=True):
            now.die(c, die, place.centre, round(min(52, place.w)))
        top, bottom = room.rows(2)
        name, chance = top.cut_right(330, 8)[::-1]
        c.text(character.name, name, theme.INK, 28, Face.BOLD)
        if odds:
            gain = signed_coins(round(odds.net[seat] / odds.games))
            c.text(f"{odds.win(seat):.0%} · avg {gain}", chance, theme.GOLD, 26, align="right")
        facts = ["has cheated"] * known.cheated
        facts += [f"knows about {listed([now.name(each) for each in known.knows_of])}"] * bool(known.knows_of)
        facts += [character.temperament.value, coins(character.purse_cp)] * character.npc
        facts += [each.name for each in character.influences if each.unseen]
        c.text(" · ".join(facts), bottom, theme.BAD if known.cheated else theme.MUTED, 26)

    def _draw_rigs(self, c: Canvas, room: Box) -> None:
        if not (rigs := self._secrets.rigs):
            c.text("The game is honest.", room, theme.MUTED)
        for number, (rig, row) in enumerate(zip(rigs, room.rows(len(rigs), 6), strict=True), 1):
            remove, words = row.cut_right(190, 10)
            c.text(rig.told([each.name for each in self._table.characters]), words, theme.INK, 28, Face.BOLD)
            button(c, remove, Button("Take off", partial(self._rig, rig, off=True), str(number)))

    def _put_the_screen(self, up: bool) -> None:
        self.app.campaign.amend(Header, screened=up)
        if self._table.follow_the_switch(even_if_over=True):
            self._host.rest()
        self.uncovered()

    def _rig(self, rig: Rig, off: bool = False) -> None:
        if not off:
            self._put_the_screen(True)
        self._host.add(Rigging(rig, off))
        self.uncovered()
