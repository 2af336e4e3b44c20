"""The ledger: what the evening came to, and taking it home."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from game.campaign.evening import Evening
from game.campaign.recap import Recap
from game.campaign.recap_formats import RecapFormat
from game.window.app import App
from game.window.sounds import Sound
from rules.money import coins
from scenes.kit import clipboard
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Question
from scenes.kit.file_browser import FileBrowser, file_name
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.screen import Screen
from scenes.kit.widgets import PAGE, Button, button, foot_bar, stepper, title_bar
from scenes.ledger.night import NightPage, save_night_picture
from scenes.ledger.pages import ContestsPage, PursesPage, RecapsPage
from scenes.ledger.paper import FAINT, SEPIA, sheet

_TABS = ("Purses", "Recaps", "Contests", "The night")


class LedgerScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab = 0
        self._open(app.campaign.evening)

    def draw(self, c: Canvas) -> None:
        tabs, room = PAGE.inset(0, -8).cut_top(54, 12)
        self._draw_tabs(c, tabs)
        if self.recap.takings or (self.tab == 2 and not self._blank):
            self._pages[self.tab].draw(c, room)
        else:
            self._draw_blank(c, room)
        title_bar(c, "The Ledger", [Button("Hall", self.app.pop, "escape")])
        may_settle = not (self._blank or self.evening.settlement)
        foot_bar(
            c,
            [
                Button("Copy as text", self._copy, "c"),
                Button("Save Markdown", partial(self._choose_file, RecapFormat.MARKDOWN), "d"),
                Button("Save CSV", partial(self._choose_file, RecapFormat.CSV), "v"),
                Button("Save picture", self._choose_picture if self.recap.takings else None, "p"),
                Button("Mark as settled", self._ask_to_settle if may_settle else None, "s", main=True),
            ],
            f"{coins(self._in_pots)} {'was' if self.evening.settlement else 'is'} still in open pots."
            * bool(self._in_pots),
        )

    @property
    def _in_pots(self) -> int:
        return sum(each.in_pots for each in self.recap.takings)

    def _open(self, number: int) -> None:
        self.evening = Evening(self.app.campaign, number)
        self.recap = Recap.of(self.evening)
        self._blank = not (self.recap.takings or self.evening.contests(0, 1))
        self._pages = (
            PursesPage(self.app, self.evening, self.recap),
            RecapsPage(self.app, self.evening, self.recap),
            ContestsPage(self.app, self.evening),
            NightPage(self.recap),
        )

    def _step(self, evenings: int) -> None:
        self._open(max(1, min(self.app.campaign.evening, self.evening.number + evenings)))

    def _draw_tabs(self, c: Canvas, room: Box) -> None:
        for tab, label in enumerate(_TABS):
            box, room = room.cut_left(230, 8)
            button(
                c, box, Button(label, partial(setattr, self, "tab", tab), str(tab + 1), lit=tab == self.tab)
            )
        stepper(c, room.cut_right(800)[0], self.recap.heading, self._step, "‹›")
        c.hotkey("[", partial(self._step, -1))
        c.hotkey("]", partial(self._step, 1))

    def _draw_blank(self, c: Canvas, room: Box) -> None:
        picture, words = sheet(c, Box.around(room.centre, 1100, 620)).cut_top(340, 20)
        c.art("ledger/quill", picture.centre, 260, shadow=4)
        heading, advice = words.cut_top(70)
        c.text("A clean page", heading, SEPIA, 52, Face.TITLE, "centre")
        text = "Every coin, bruise and souvenir of the evening is written here, ready to take home."
        c.text(text, advice.inset(120, 10), FAINT, 30, align="centre", wraps=True)

    def _copy(self) -> None:
        clipboard.copy(RecapFormat.TEXT.render(self.recap))
        self.say("The recap is on the clipboard.")

    def _choose_file(self, form: RecapFormat) -> None:
        self._ask_where("Save the recap", form.suffix, partial(form.save, self.recap))

    def _choose_picture(self) -> None:
        save = partial(save_night_picture, self.recap, colour_blind=self.app.settings.colour_blind)
        self._ask_where("Save the picture of the night", ".png", save)

    def _ask_where(self, title: str, suffix: str, write: Callable[[Path], None]) -> None:
        def save(path: Path) -> None:
            write(path)
            self.say(f"Saved {path}")

        name = file_name(f"{self.recap.campaign}, evening {self.evening.number}", suffix)
        self.app.push(FileBrowser(self.app, title, save, suffixes=[suffix], save_as=name))

    def _ask_to_settle(self) -> None:
        text = "Do this once everyone has copied their recap on to their sheet. A new evening begins from"
        text += " nothing, and this one stays here to be read."
        if self._in_pots:
            text += (
                f"\n{coins(self._in_pots)} is in open pots. Whatever comes of it counts in the new evening."
            )
        settle = Button("Settle", self._settle, "return", main=True)
        self.app.push(Question(self.app, "Mark as settled?", text, settle))

    def _settle(self) -> None:
        self.evening.settle(date.today())
        self.app.audio.play(Sound.THUD)
        self._open(self.evening.number)
        self.say(f"Settled. Evening {self.app.campaign.evening} has begun.")
