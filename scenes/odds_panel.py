"""The odds at set-up, and the search for a fair rival."""

from collections.abc import Callable, Sequence
from functools import partial

from game.forecast import Rival, find_rival, forecast
from game.presets import npc_presets
from game.setups import for_odds
from game.window.app import App
from game.worker import Task
from rules.engine import Gravity, Notice
from rules.engine.journal import Setup
from rules.engine.simulation import Odds
from rules.money import signed_coins
from rules.registry import contest_of
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.theme import Colour
from scenes.kit.widgets import Button, chooser, meter
from scenes.seating import character_row

_SECONDS_A_PRESS = 7
_SURE_AFTER = 2000


class SetupOdds:
    """Follows a set-up as it changes."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._setup: Setup | None = None
        self._task: Task[Odds] | None = None

    @property
    def running(self) -> bool:
        return self._task is not None and self._task.running

    @property
    def odds(self) -> Odds | None:
        return self._task.latest if self._task else None

    def follow(self, setup: Setup | None) -> None:
        interrupted = self._task is not None and not (self._task.running or self._task.done)
        if setup != self._setup or interrupted:
            self.stop()
            self._setup = setup
            self._task = self._app.worker.start(forecast, for_odds(setup)) if setup else None

    def poll(self) -> bool:
        return self._task is not None and self._task.poll()

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def note(self, seat: int) -> str:
        if not (odds := self.odds):
            return ""
        net = round(odds.net[seat] / odds.games)
        money = f" · avg {signed_coins(net)}" if odds.staked[seat] or net else ""
        return f"Wins {odds.win(seat):.0%}{money}"

    def notices(self) -> list[Notice]:
        if not (self._setup and (odds := self.odds)) or odds.games < _SURE_AFTER:
            return []
        return [
            Notice(f"{character.name} won none of {odds.games:,} trial games.", Gravity.WARNING)
            for character, wins in zip(self._setup.characters, odds.wins, strict=True)
            if not wins
        ]

    def draw(self, c: Canvas, room: Box, colours: Sequence[Colour]) -> None:
        bar, words = room.cut_top(40, 6)
        if not (odds := self.odds):
            c.text("Working out the odds…" if self.running else "", room, theme.MUTED, 26, align="centre")
            return
        odds_bar(c, bar, odds, colours)
        presses = odds.presses / odds.games
        length = (
            f"About {minutes_for(presses)} min, {presses:.0f} key {'presses' if presses >= 1.5 else 'press'}"
        )
        drawn = f"{odds.draws / odds.games:.0%} drawn, in {odds.games:,} trial games"
        c.text(f"{length}\n{drawn}", words, theme.MUTED, 26, align="centre", wraps=True)


def minutes_for(presses: float) -> int:
    return max(1, round(presses * _SECONDS_A_PRESS / 60))


def odds_bar(c: Canvas, box: Box, odds: Odds, colours: Sequence[Colour]) -> None:
    """Each seat's share, in seat order. What is left over is a draw, or the House's."""
    c.fill(box, theme.SOOT, radius=8, edge=theme.EDGE)
    room, whole = box.inset(3), max(odds.games, sum(odds.wins))
    width = room.w
    for seat, colour in enumerate(colours):
        share, room = room.cut_left(round(width * odds.wins[seat] / whole))
        c.fill(
            share.inset(1, 0), (theme.darker(colour, 0.3), theme.darker(colour, 0.55)), radius=5, edge=colour
        )
        if share.w > c.measure("100%", 26, Face.BOLD):
            c.text(f"{odds.win(seat):.0%}", share, theme.WHITE, 26, Face.BOLD, "centre")


class RivalFinder(Dialog):
    title = "Find a fair rival"
    size = (1240, 620)

    def __init__(self, app: App, setup: Setup, seat_them: Callable[[int], object]) -> None:
        super().__init__(app)
        self._setup, self._seat_them = setup, seat_them
        self._search(50)

    @property
    def animating(self) -> bool:
        return self._task.running

    def update(self, seconds: float) -> None:
        self.stale |= self._task.poll()

    def closed(self) -> None:
        self._task.cancel()

    def buttons(self) -> Sequence[Button]:
        rival = self._task.latest if self._task.done else None
        accept = rival and self.closing(partial(self._enrol, rival))
        return [Button("Cancel", self.close, "escape"), Button("Seat them", accept, "space", main=True)]

    def draw_body(self, c: Canvas, room: Box) -> None:
        question, choices, progress, found, verdict = room.rows(5, 12)
        name, helps = self._setup.characters[0].name, contest_of(self._setup).abilities
        c.text(f"How often should {name} win?", question, theme.INK, 32, Face.BOLD)
        chooser(c, choices, range(10, 100, 10), self._percent, self._search, "{}%".format)
        rival = self._task.latest
        meter(c, progress.inset(0, 22), rival.searched if rival else 0)
        if rival:
            scores = ", ".join(f"{a.short} {rival.character.abilities[a]}" for a in helps)
            character_row(c, found, rival.character, theme.SEAT_COLOURS[-1], scores)
            near = abs(rival.chance * 100 - self._percent) <= 6 or not self._task.done
            caveat = "" if near else " That is as near as this contest allows."
            c.text(f"{name} wins {rival.chance:.0%} of the time.{caveat}", verdict, theme.GOLD, wraps=True)

    def _search(self, percent: int) -> None:
        self._percent = percent
        self._task = self.app.worker.start(find_rival, self._setup, percent / 100)

    def _enrol(self, rival: Rival) -> None:
        campaign = self.app.campaign
        preset = next(preset for preset in npc_presets() if preset.label == rival.character.name)
        person = preset.make(self.app.rng, [member.name for member in campaign.roster.active().values()])
        self._seat_them(campaign.enrol(person.changed(abilities=rival.character.abilities)))
