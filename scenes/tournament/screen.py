"""A tournament in progress: its draw, its standings, and the way to each bout."""

from collections.abc import Iterator, Sequence
from functools import partial
from time import perf_counter

from game.campaign import cheats
from game.campaign.steward import Steward
from game.campaign.tournament import Tournaments
from game.campaign.undrawn import npc_bouts, resolve_npc_bouts
from game.window.app import App
from game.window.sounds import Sound
from rules.engine import Notice
from rules.engine.stakes import described
from rules.errors import UserError
from rules.money import coins
from rules.tournaments import Bout, Draw, Entrant, Format, Key
from scenes.bets.champion import champion_bets
from scenes.entry import admit, worse_for_wear
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Menu, Question
from scenes.kit.geometry import Box
from scenes.kit.scenery import Scenery
from scenes.kit.screen import Screen
from scenes.kit.scroller import Scroller
from scenes.kit.widgets import PAGE, Button, button, foot_bar, link_row, stepper, title_bar
from scenes.seating import own_colour
from scenes.stakes.ceremony import Ceremony
from scenes.stakes.forms import PrizeForm
from scenes.table.screen import TableScreen
from scenes.table.unplayable import asking_before_a_refund
from scenes.tournament.arranging import Arranging
from scenes.tournament.board import Board, current_round
from scenes.tournament.bracket import draw_bracket
from scenes.tournament.fixtures import cards_across, draw_fixtures
from scenes.tournament.setup import TournamentSetup
from scenes.tournament.standings import draw_standings

_WORK_SECONDS = 0.02  # of each frame, while NPCs play unwatched
_CHEER_SECONDS = 4.5


def tournament_screen(app: App) -> Screen:
    """The one being held, or else the form for a new one."""
    return TournamentScreen(app) if app.campaign.read(Tournaments).current else _setup(app)


def _setup(app: App) -> Screen:
    return TournamentSetup(app, lambda: app.replace(TournamentScreen(app)))


class TournamentScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.steward = Steward(app.campaign, asks_the_dm=True)
        self.board = Board(app, self.steward.standing(), self.open_bout)
        self.scenery = Scenery.FAIRGROUND if self.board.tournament.is_festival else Scenery.TAVERN
        self.on_standings = self.board.progress.champion is not None
        self._resolving: Iterator[bool] | None = None
        self._cheer = 1.0
        self._cards, self._table = Scroller(), Scroller()
        self._show_leg(len(self.board.progress.draws) - 1)

    def uncovered(self) -> None:
        self._resolving = None  # its table may have been played on meanwhile
        self._reread()

    @property
    def animating(self) -> bool:
        return self._resolving is not None or self._cheer < 1

    def update(self, seconds: float) -> None:
        if self._cheer < 1:
            self._cheer, self.stale = min(1, self._cheer + seconds / _CHEER_SECONDS), True
        if work := self._resolving:
            with asking_before_a_refund(self.app):
                try:
                    self._work_for_a_moment(work)
                except UserError:
                    self.uncovered()
                    raise

    def draw(self, c: Canvas) -> None:
        board, draw = self.board, self._draw
        tabs, room = PAGE.inset(0, -8).cut_top(54, 12)
        self._draw_tabs(c, tabs)
        if self.on_standings:
            draw_standings(c, room, board, self._table, self._cheer)
        elif draw.format is Format.KNOCKOUT:
            draw_bracket(c, room, board, draw, self._round, self._widen)
        else:
            draw_fixtures(c, room, board, draw, self._cards)
        links = [
            Button("Withdraw", self._choose_leaver if board.progress.may_withdraw else None, "w"),
            Button("Call it off", None if board.tournament.paid else self._ask_to_call_off, "c"),
            Button("Hall", self.app.pop, "escape"),
        ]
        room = title_bar(c, board.tournament.title, links, 1150)
        if (prize := board.tournament.prize) and (board.tournament.paid or not prize.sealed):
            c.text(f"For {described(prize)}", room, theme.MUTED, 28)
        foot_bar(c, *self._what_next())

    def open_bout(self, key: Key) -> None:
        bouts = [bout for bout in self.board.progress.ready if bout.key == key]
        admit(self.app, self._notices(bouts), partial(self._sit_down, key))

    def _notices(self, bouts: Sequence[Bout]) -> Iterator[Notice]:
        """Everyone was admitted at the draw, but may since have passed out or fallen."""
        for bout in bouts:
            if not self.board.standing.open_table(bout.key):
                billing = self.board.tournament.billing(bout.key.leg)
                characters = [self.app.campaign.roster[entrant] for entrant in bout.seated]
                yield from worse_for_wear(billing.rules, characters, billing.settings)
                yield from cheats.objections(self.app.campaign, bout.seated)

    def _sit_down(self, key: Key) -> None:
        with asking_before_a_refund(self.app):
            self.app.push(TableScreen(self.app, self.steward.seat(key, self.app.rng)))

    @property
    def _draw(self) -> Draw:
        return self.board.progress.draws[self._leg]

    def _work_for_a_moment(self, work: Iterator[bool]) -> None:
        deadline = perf_counter() + _WORK_SECONDS
        for table_finished in work:
            if table_finished:
                self._reread()
            if table_finished or perf_counter() > deadline:
                return
        self.uncovered()

    def _reread(self) -> None:
        before, self.stale = self.board.progress, True
        self.board = Board(self.app, self.steward.standing(), self.open_bout)
        now = self.board.progress
        if now != before:
            self._show_leg(len(now.draws) - 1)
        if now.champion != before.champion:
            self.on_standings = now.champion is not None
            if self.on_standings:
                self._cheer = float(self.app.settings.reduced_motion)
                self.app.audio.play(Sound.FANFARE)

    def _show_leg(self, leg: int) -> None:
        self._leg = leg % len(self.board.progress.draws)
        draw, upcoming = self._draw, self.board.next
        self._round = current_round(draw)
        self._cards.first = draw.bouts.index(upcoming) // cards_across(draw) if upcoming in draw.bouts else 0

    def _widen(self, level: int) -> None:
        self._round = level

    def _draw_tabs(self, c: Canvas, room: Box) -> None:
        for number, label in enumerate(("The draw", "Standings")):
            box, room = room.cut_left(250, 8)
            turn = partial(setattr, self, "on_standings", bool(number))
            button(c, box, Button(label, turn, str(number + 1), lit=self.on_standings == bool(number)))
        tournament = self.board.tournament
        if not self.on_standings and (tournament.is_festival or len(self.board.progress.draws) > 1):
            legs, name = len(tournament.legs), tournament.billing(self._leg).rules.name
            which = f"Contest {self._leg + 1} of {legs}" if self._leg < legs else "Play-off"
            box, room = room.cut_right(760, 10)
            stepper(c, box, f"{which}: {name}", lambda step: self._show_leg(self._leg + step), "‹›")
        links = []
        if tournament.may_arrange(self._leg):
            links.append(Button("Arrange", self._arrange, "r"))
        if tournament.takes_bets or tournament.bets:
            links.append(Button("Bets", self._show_bets, "b"))
        if not tournament.paid:
            prize = tournament.prize
            label = "Prize" if not prize else "A sealed prize" if prize.sealed else "The prize"
            form = partial(PrizeForm, self.app, prize, self.steward.put_up)
            links.append(Button(label, lambda: self.app.push(form()), "p", lit=prize is not None))
        link_row(c, room, links)

    def _arrange(self) -> None:
        self.board.tournament.require_no_bets_on_the_draw()
        self.app.push(Arranging(self.app, self.steward, self.board, self._leg))

    def _show_bets(self) -> None:
        self.app.push(champion_bets(self.app, self.steward))

    def _what_next(self) -> tuple[Sequence[Button], str]:
        board = self.board
        if self._resolving:
            stop = Button("Stop", self.uncovered, "space", main=True)
            return [stop], "The NPCs are throwing their dice in the back room…"
        if bout := board.next:
            state = board.state(bout)
            verb = {"Under way": "Resume the bout", "Replay": "Replay the draw"}.get(state, "Play the bout")
            return [
                Button("Resolve NPC bouts", self._resolve if board.for_npcs else None, "n"),
                Button(verb, partial(self.open_bout, bout.key), "space", main=True),
            ], board.describe(bout)
        assert board.progress.champion is not None
        text = f"{board.name(board.progress.champion)} is the champion."
        if board.tournament.paid:
            again = Button("Hold another", lambda: self.app.replace(_setup(self.app)), "a")
            return [again, Button("Hall", self.app.pop, "space", main=True)], text
        award = Button("Award the prizes", self._award, "space", main=True)
        return [award], f"{text} Once the prizes are awarded, no result can be undone."

    def _resolve(self) -> None:
        def begin() -> None:
            self._resolving = resolve_npc_bouts(self.steward, self.app.rng)

        admit(self.app, self._notices(npc_bouts(self.app.campaign, self.board.standing)), begin)

    def _award(self) -> None:
        self.steward.award()
        self.app.audio.play(Sound.COINS if self.board.tournament.pot else Sound.CHEER)
        self._reread()
        tournament, champion = self.board.tournament, self.board.progress.champion
        if tournament.bets:
            self._show_bets()
        if (prize := tournament.prize) and champion is not None:
            winner = self.app.campaign.roster[champion]
            colour = own_colour(self.app, champion, winner)
            self.app.push(Ceremony(self.app, winner, colour, described(prize), sealed=prize.sealed))

    def _choose_leaver(self) -> None:
        entrants = sorted(self.board.progress.may_withdraw)
        items = [Button(self.board.name(one), partial(self._ask_to_withdraw, one)) for one in entrants]
        self.app.push(Menu(self.app, "Who withdraws?", items))

    def _ask_to_withdraw(self, entrant: Entrant) -> None:
        def withdraw() -> None:
            self.steward.withdraw(entrant)
            self._reread()

        text = f"{self.board.name(entrant)} forfeits every bout still to play, and cannot come back."
        text += " Their buy-in stays in the pot." * bool(self.board.tournament.buy_in)
        self.app.push(
            Question(self.app, "Withdraw?", text, Button("Withdraw", withdraw, "return", main=True))
        )

    def _ask_to_call_off(self) -> None:
        def call_off() -> None:
            self.steward.call_off()
            self.app.pop()

        buy_in = self.board.tournament.buy_in
        text = "There will be no champion, and any bout under way is abandoned."
        text += f" Everyone gets back their {coins(buy_in)}." * bool(buy_in)
        text += " Bets on the champion are returned." * bool(self.board.tournament.bets)
        confirm = Button("Call it off", call_off, "return", main=True)
        self.app.push(Question(self.app, "Call it off?", text, confirm, refusal="Play on"))
