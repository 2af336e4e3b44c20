"""What both editors share: the name, the rules and chances beside it, undo, and the ways out."""

from abc import abstractmethod
from contextlib import suppress
from functools import partial
from typing import Generic

from game.homebrew import library
from game.homebrew.editing import B, Place, edited, renamed
from game.window.app import App
from rules.engine import AnyContest
from rules.errors import UserError
from rules.homebrew.definition import LONGEST_NAME
from rules.homebrew.flaws import warnings_about
from rules.registry import brewed
from scenes.homebrew.chances import ChancesStrip
from scenes.homebrew.sentences import RUBRIC, Page
from scenes.homebrew.sharing import share
from scenes.homebrew.slots import Slots
from scenes.homebrew.trial import try_out
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Question
from scenes.kit.field import TextField
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.screen import Screen
from scenes.kit.scroller import Scroller
from scenes.kit.widgets import PAGE, Button, foot_bar, panel, title_bar
from scenes.ledger.paper import sheet
from scenes.setup import SetupScreen

_SIDE, _PICTURE, _CHANCES = 640, 424, 142


class Workbench(Screen, Generic[B]):
    def __init__(self, app: App, brew: B, kept: bool = False) -> None:
        """`kept` says that the campaign has it already, under this name."""
        super().__init__(app)
        self.brew: B = brew
        self._saved: B = brew
        self._kept_as = brew.name if kept else ""
        self._history: list[B] = []
        self._name = TextField(brew.name, brew.name, LONGEST_NAME, label="Name")
        self._page, self._rules = Page(), Scroller()
        self._chances = ChancesStrip(app)
        self._slots = Slots(app, self.put)

    @abstractmethod
    def draw_sheet(self, c: Canvas, room: Box) -> None:
        """Under the name."""

    @abstractmethod
    def draw_picture(self, c: Canvas, box: Box, contest: AnyContest) -> None: ...

    def tools(self) -> list[Button]:
        return []

    def put(self, place: Place, value: object) -> None:
        self.become(edited(self.brew, place, value))

    def become(self, brew: B) -> None:
        brewed(brew.written())
        if brew != self.brew:
            self._history.append(self.brew)
            self.brew = brew

    def finished(self) -> B:
        """Fit to be saved or played."""
        return self._as_named()

    def _as_named(self) -> B:
        return edited(self.brew, ("name",), self._name.text.strip() or self._name.hint)

    @property
    def animating(self) -> bool:
        return self._chances.running

    def update(self, seconds: float) -> None:
        self.stale |= self._chances.poll()

    def closed(self) -> None:
        """Work is not lost when the game is shut, though it never replaces what was saved."""
        self._chances.stop()
        with suppress(UserError):
            if (brew := self._as_named()) != self._saved:
                library.keep(
                    self.app.campaign, renamed(brew, library.free_name(self.app.campaign, brew.name))
                )

    def draw(self, c: Canvas) -> None:
        contest: AnyContest = brewed(self.brew.written())
        if self.app.top is self:  # a dialog over this screen may need the worker
            self._chances.follow(contest)
        side, main = PAGE.cut_right(_SIDE, 18)
        chances, main = main.cut_bottom(_CHANCES, 16)
        name, room = sheet(c, main).cut_top(62, 8)
        self._draw_name(c, name)
        self.draw_sheet(c, room)
        self._chances.draw(c, panel(c, chances).inset(0, -4), contest)
        picture, rules = side.cut_top(_PICTURE, 16)
        c.halo(picture.moved(2, 4), theme.BLACK, reach=14)
        self.draw_picture(c, picture.inset(2), contest)
        c.fill(picture, None, radius=6, edge=theme.BRASS, line=3)
        warnings: list[str] = warnings_about(contest) or self._chances.warnings()
        lines = [*((each, theme.BAD) for each in warnings), *((rule, theme.INK) for rule in contest.rules)]
        self._rules.prose(c, panel(c, rules, "The rules card"), lines, bullets=True)
        undo = Button("Undo", self.undo if self._history else None, "ctrl+z")
        title_bar(c, "Homebrew", [undo, Button("Hall", self._leave, "escape")])
        buttons = [
            *self.tools(),
            Button("Trial game", partial(self._try_out, contest), "g"),
            Button("Share…", lambda: share(self.app, self.finished()), "e"),
            Button("Save", self._save_and_leave, "s"),
            Button("Save and play", self._play, "space", main=True),
        ]
        advice = (
            "Type a name, and press Enter."
            if self.controls.focus is self._name
            else "Click a red word to change it."
        )
        c.text(
            warnings[0] if warnings else advice,
            foot_bar(c, buttons),
            theme.BAD if warnings else theme.MUTED,
            26,
            wraps=True,
        )

    def _draw_name(self, c: Canvas, box: Box) -> None:
        if self.controls.focus is self._name:
            self._name.draw(c, box.inset(box.w / 5, 0), centred=True)
            return
        name = self._name.text.strip() or self._name.hint
        title = Box.around(box.centre, min(box.w, c.measure(name, 52, Face.TITLE) + 48), box.h)
        if c.control(title, self.ask_for_a_name, "Name"):
            c.fill(title, None, radius=10, edge=RUBRIC)
        c.text(name, title.inset(16, 0), RUBRIC, 52, Face.TITLE, "centre")
        for end, near in ((box.x + 40, title.x - 8), (box.right - 40, title.right + 8)):
            if abs(end - near) > 40 and title.w < box.w - 160:
                y = box.centre[1]
                c.polygon([(end, y), (near, y - 2.5), (near, y + 2.5)], theme.BRASS)
                c.polygon([(near - 9, y), (near, y - 9), (near + 9, y), (near, y + 9)], RUBRIC)

    def ask_for_a_name(self) -> None:
        self.focus(self._name)

    def undo(self) -> None:
        self.brew = self._history.pop()

    def _try_out(self, contest: AnyContest) -> None:
        try_out(self.app, self.finished(), self._chances.company.seated(self._chances.seats(contest)))

    def _save(self) -> AnyContest:
        contest = library.keep(self.app.campaign, brew := self.finished(), self._kept_as)
        self._saved, self._kept_as = brew, brew.name
        return contest

    def _save_and_leave(self) -> None:
        self._save()
        self.app.dismiss(self)

    def _play(self) -> None:
        self.app.replace(SetupScreen(self.app, self._save()))

    def _leave(self) -> None:
        brew: B = self._as_named()

        def discard() -> None:
            self._saved = brew
            self.app.dismiss(self)

        if brew == self._saved:
            discard()
            return
        ways = (
            Button("Throw them away", discard, "d"),
            Button("Save", self._save_and_leave, "space", main=True),
        )
        self.app.push(
            Question(self.app, "Save it?", f"The changes to {brew.name} have not been saved.", *ways)
        )
