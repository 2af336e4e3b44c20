"""Each party member's chance, and the likely length, as a contest is edited."""

from typing import Any

from game.homebrew.chances import Company, Showing, weigh
from game.window.app import App
from game.worker import Task
from rules.engine import AnyContest
from rules.homebrew.card import counted
from rules.homebrew.definition import MOST_ROUNDS
from rules.registry import written_down
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.tokens import token
from scenes.kit.widgets import Button, link_row, meter
from scenes.odds_panel import minutes_for

_WORDS = ("name", "pitch", "scene", "prop", "backdrop")  # which change no odds


class ChancesStrip:
    def __init__(self, app: App) -> None:
        self._app = app
        self.company = Company.of(app.campaign)
        self.alone = False
        self._asked: tuple[dict[str, Any], int] | None = None
        self._task: Task[Showing] | None = None

    @property
    def running(self) -> bool:
        return self._task is not None and self._task.running

    @property
    def showing(self) -> Showing | None:
        return self._task.latest if self._task else None

    def seats(self, contest: AnyContest) -> int:
        return self.company.seats_at(contest, self.alone and contest.seats[0] == 1)

    def follow(self, contest: AnyContest) -> None:
        document = written_down(contest) or {}
        asked = {key: value for key, value in document.items() if key not in _WORDS}, self.seats(contest)
        interrupted = self._task is not None and not (self._task.running or self._task.done)
        if asked != self._asked or interrupted:
            self._asked = asked
            self._task = self._app.worker.start(weigh, document, self.company, asked[1])

    def poll(self) -> bool:
        return self._task is not None and self._task.poll()

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def warnings(self) -> list[str]:
        showing = self.showing
        if not showing or showing.endless * 20 < showing.games:
            return []
        return [
            f"{showing.endless / showing.games:.0%} of trial games ran to the limit of {MOST_ROUNDS} rounds."
        ]

    def draw(self, c: Canvas, room: Box, contest: AnyContest) -> None:
        head, room = room.cut_top(38, 8)
        seats, showing, party = self.seats(contest), self.showing, self.company.party
        if contest.seats[0] == 1 < contest.seats[1]:
            flip = Button(
                "Together" if seats == 1 else "Alone", lambda: setattr(self, "alone", seats > 1), "a"
            )
            head = link_row(c, head, [flip])
        how = "alone" if seats == 1 else "together" if seats == len(party) else f"{seats} at a time"
        width = c.text(f"Who wins, {how}", head, theme.GOLD, 28, Face.TITLE)
        c.text(_length(showing), head.cut_left(width, 30)[1], theme.INK, 28, align="centre")
        colours = theme.seat_colours(list(party.values()), self._app.settings.colour_blind, list(party))
        for member, (character, cell) in enumerate(
            zip(party.values(), room.columns(len(party), 18, 300), strict=True)
        ):
            face, cell = cell.cut_left(min(cell.h, cell.w * 0.42), 8)
            token(c, face.centre, face.w / 2, character, colours[member])
            bar, words = cell.cut_bottom(20, 2)
            chance = showing.chance(member) if showing else 0
            width = c.text(f"{chance:.0%}" if showing else "…", words, theme.INK, 30, Face.BOLD, "right")
            if words.w - width > 70:
                c.text(character.name, words.cut_right(width, 8)[1], theme.lighter(colours[member]), 26)
            meter(c, bar, chance, colours[member])


def _length(showing: Showing | None) -> str:
    if not showing:
        return "Trying it out…"
    rounds = f"{counted(round(showing.mean_rounds), 'round')}, " * bool(showing.rounds)
    drawn = f" · {showing.draws / showing.games:.0%} drawn" * (showing.draws * 200 >= showing.games)
    return f"About {rounds}{minutes_for(showing.presses / showing.games)} min{drawn}"
