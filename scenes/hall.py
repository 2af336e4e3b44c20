"""The hall: every contest, by family."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.campaign.campaign import Header
from game.campaign.party import sample_members
from game.campaign.records import Record, contest_name
from game.campaign.sitting import Sitting
from game.homebrew.files import SUFFIX
from game.homebrew.library import every_contest
from game.window.app import App
from rules.engine import AnyContest, Family, listed
from rules.registry import CONTESTS
from scenes.destinations import destinations
from scenes.hall_filter import FilterForm, Wish
from scenes.homebrew.menus import contest_menu, ways_to_start
from scenes.homebrew.sentences import RUBRIC
from scenes.homebrew.sharing import add_from
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Menu
from scenes.kit.dice import die_sprite
from scenes.kit.field import TextField
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.screen import Screen
from scenes.kit.scroller import Scroller
from scenes.kit.tokens import token
from scenes.kit.widgets import PAGE, Button, button, foot_bar, key_label, keycap, title_bar
from scenes.ledger.paper import SEPIA, sheet
from scenes.party.importing import receive
from scenes.phones.switch import invite_phones
from scenes.posters import PosterPainter, subject_of_poster
from scenes.seating import own_colour
from scenes.settings import KeyReference, SettingsScreen
from scenes.setup import SetupScreen
from scenes.table.screen import TableScreen
from scenes.table.unplayable import asking_before_a_refund
from scenes.tournament.screen import tournament_screen

_ROWS_IN_SIGHT = 3
_PARTY_PITCH = 96


class Hall(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.family = Family.TAVERN
        self.wish = Wish()
        self._search = TextField(longest=40, label="Search")
        self._scroller = Scroller()
        self._painter = PosterPainter()

    def reopen(self) -> None:
        """Goes back to the table at which the game last stopped."""
        if (table_id := self.app.campaign.read(Header).at_table) is not None:
            self.app.campaign.amend(Header, at_table=None)
            self.resume(table_id)

    def resume(self, table_id: int) -> None:
        with asking_before_a_refund(self.app):
            sitting = Sitting.reopen(self.app.campaign, table_id)
            if sitting.notes.tournament:
                self.app.push(tournament_screen(self.app))
            self.app.push(TableScreen(self.app, sitting))

    def dropped(self, path: Path) -> None:
        if path.suffix.lower() == SUFFIX:
            add_from(self.app, path)
            self._show(Family.HOMEBREW)
        else:
            receive(self.app, path)

    @property
    def animating(self) -> bool:
        return self._painter.busy

    def update(self, seconds: float) -> None:
        self.stale |= self._painter.paint_a_little()

    def draw(self, c: Canvas) -> None:
        app = self.app
        tabs, room = PAGE.inset(0, -6).cut_top(58, 14)
        self._draw_tabs(c, tabs)
        contests = self._on_show()
        across, height = (3, 372) if len(contests) <= 6 else (4, 254)
        self._painter.begin()
        cards = list(self._scroller.rows(c, room, contests, height, 12, across))
        for contest, box in cards:
            if contest:
                self._draw_card(c, box, contest)
            else:
                self._draw_invitation(c, box)
        if cards:
            c.hotkey("space", partial(self._take_up, c.rect(cards[0][1]).center))
        if cards and self._search.text.strip() and self.controls.focus is self._search and contests[0]:
            c.hotkey("return", partial(self._set_up, contests[0]))
        if not contests:
            c.text("No contest fits all of that.", room, theme.INK, 36, Face.BOLD, "centre", shadow=True)
        links = [
            Button("Invite phones", partial(invite_phones, app), "i", lit=app.phones is not None),
            Button("Keys", lambda: app.push(KeyReference(app)), "f1"),
            Button("Settings", lambda: app.push(SettingsScreen(app)), "s"),
            Button("Quit", app.quit, "ctrl+q"),
        ]
        name = app.campaign.read(Header).name + " · with the sample party" * bool(
            sample_members(app.campaign)
        )
        c.text(name, title_bar(c, "Felt & Flagon", links), theme.MUTED)
        below = len(contests) - self._scroller.first * across - len(cards)
        more = [Button(f"{below} more below", self._turn_the_page, "page down", lit=True)] if below else []
        self._draw_party(c, foot_bar(c, [*more, *destinations(app), *self._suspended()]))

    def _draw_party(self, c: Canvas, room: Box) -> None:
        """As many of them as the buttons leave room for."""
        party = [(key, member) for key, member in self.app.campaign.roster.active().items() if not member.npc]
        for place, (key, member) in enumerate(party[: int(max(0, room.w) // _PARTY_PITCH)]):
            centre = room.x + (place + 0.5) * _PARTY_PITCH, room.centre[1]
            token(c, centre, 44, member, own_colour(self.app, key, member))

    def _turn_the_page(self) -> None:
        self._scroller.first += _ROWS_IN_SIGHT

    def _take_up(self, first_card: object) -> None:
        """Presses whatever has the focus, or else gives it to the first card."""
        if focused := self.controls.focused:
            focused.action()
        else:
            self.focus(first_card)

    def _set_up(self, contest: AnyContest) -> None:
        """A search is over once it has found something, and the hall's keys are keys again."""
        if self._search.text or self.controls.focus is self._search:
            self._search.set("")
            self.focus(None)
        self.app.push(SetupScreen(self.app, contest))

    def _on_show(self) -> Sequence[AnyContest | None]:
        """None is the invitation to invent one."""
        if self._searching:
            return self.wish.among(every_contest(self.app.campaign), self._search.text)
        if self.family is Family.HOMEBREW:
            return [None, *(each for each in every_contest(self.app.campaign) if each.homebrew)]
        return [contest for contest in CONTESTS.values() if contest.family is self.family]

    @property
    def _searching(self) -> bool:
        return bool(self._search.text.strip()) or self.wish != Wish()

    def _draw_tabs(self, c: Canvas, room: Box) -> None:
        filters, room = room.cut_right(170, 10)
        search, room = room.cut_right(290, 20)
        for number, (family, box) in enumerate(zip(Family, room.columns(len(Family), 8), strict=True), 1):
            lit = family is self.family and not self._searching
            button(c, box, Button(family.title(), partial(self._show, family), str(number), lit=lit))
        self._search.hint = f"Search  ({key_label('/')})"
        self._search.draw(c, search)
        c.hotkey("/", partial(self.focus, self._search))
        c.hotkey("escape", partial(self._show, self.family))
        form = partial(FilterForm, self.app, self.wish)
        button(c, filters, Button("Filter", lambda: self.app.push(form()), "f", lit=self.wish != Wish()))

    def _show(self, family: Family) -> None:
        self.family, self.wish, self._scroller.first = family, Wish(), 0
        self._search.set("")
        self.focus(None)

    def _draw_card(self, c: Canvas, box: Box, contest: AnyContest) -> None:
        hot = c.control(box, partial(self._set_up, contest), contest.name)
        c.halo(box.moved(0, 0 if hot else 4), theme.GOLD if hot else theme.BLACK, reach=16, alpha=0.7)
        c.fill(box, (theme.WALNUT, theme.SOOT), radius=12)
        pitch, picture = box.inset(3).cut_bottom(74 if box.h < 300 else 104)
        self._painter.draw(c, picture, subject_of_poster(contest))
        c.shade(picture.cut_bottom(86)[0], theme.SOOT, 0.96)
        c.text(contest.name, picture.cut_bottom(44)[0].inset(12, 0), theme.GOLD, 33, Face.TITLE, shadow=True)
        c.text(contest.pitch, pitch.inset(12, 3), theme.INK, 26 if box.h < 300 else 30, wraps=True)
        facts = f"{contest.seat_range} {'seat' if contest.seats[1] == 1 else 'seats'}"
        if self._searching:
            facts = f"{contest.family.title()} · {facts}"
        tag = Box(picture.right - c.measure(facts, 26) - 26, picture.y + 6, c.measure(facts, 26) + 20, 36)
        c.fill(tag, theme.SOOT, radius=9, alpha=0.82)
        c.text(facts, tag, theme.INK, 26, align="centre")
        c.fill(box, None, radius=12, edge=theme.GOLD if hot else theme.BRASS, line=3)
        if contest.homebrew:
            self._offer_to_edit(c, Box(picture.x + 6, picture.y + 6, 96, 42), contest, hot)

    def _offer_to_edit(self, c: Canvas, box: Box, contest: AnyContest, card_is_hot: bool) -> None:
        def edit() -> None:
            self.app.push(contest_menu(self.app, contest))

        hot = c.control(box, edit, f"Edit {contest.name}")
        c.fill(box, theme.SOOT, radius=9, edge=theme.GOLD if hot else theme.BRASS, alpha=0.9)
        c.text("Edit…", box, theme.GOLD if hot else theme.INK, 26, Face.BOLD, "centre")
        if card_is_hot:
            c.hotkey("e", edit)

    def _draw_invitation(self, c: Canvas, box: Box) -> None:
        hot = c.control(box, lambda: self.app.push(ways_to_start(self.app)), "Invent a contest", "n")
        if hot:
            c.halo(box, theme.GOLD, reach=16, alpha=0.7)
        room = sheet(c, box).inset(0, -6)
        title, room = room.cut_top(52, 2)
        c.text("Invent a contest", keycap(c, title, "n", SEPIA), RUBRIC, 34, Face.TITLE)
        advice, room = room.cut_bottom(70)
        for sides, x, colour in ((20, 0.5, 0), (6, 0.24, 1), (8, 0.76, 2)):
            size = c.length(room.h * (0.95 if sides == 20 else 0.62))
            c.place(die_sprite(sides, sides, theme.SEAT_COLOURS[colour], "", size), room.at(x, 0.5))
        c.text("Pick a pattern and fill in the blanks, or drop a file here.", advice, SEPIA, 26, wraps=True)

    def _suspended(self) -> list[Button]:
        records = reversed(self.app.campaign.records.unfinished())
        tables = [Button(self._describe(record), partial(self.resume, record.id)) for record in records]
        if not tables:
            return []
        choose = partial(Menu, self.app, "Open tables", tables)
        action = tables[0].action if len(tables) == 1 else lambda: self.app.push(choose())
        return [
            Button(
                "Resume" if len(tables) == 1 else f"{len(tables)} open tables",
                action,
                "space",
                main=True,
            )
        ]

    def _describe(self, record: Record) -> str:
        names = [self.app.campaign.roster[seat].name for seat in record.seats]
        return f"{contest_name(record)}: {listed(names)}"
