"""Proclaiming a tournament: who enters, what they play, and what they play for."""

from collections.abc import Callable
from functools import partial
from math import ceil

from pydantic import Field

from game.campaign.steward import MOST_LEGS, Steward, festival_format
from game.campaign.tournament import Billing, is_a_duel, usual_title
from game.homebrew.library import every_contest
from game.window.app import App
from rules.engine import AnyContest, Family, Options
from rules.engine.options import Money
from rules.money import GP, coins
from rules.tournaments import FEWEST_ENTRANTS, MOST_ENTRANTS, Format, Split, prizes
from scenes.entry import admit
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.field import TextField
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.screen import Screen
from scenes.kit.widgets import PAGE, Button, button, chooser, foot_bar, panel, title_bar
from scenes.options_form import OptionsForm
from scenes.picker import Picker
from scenes.tournament.board import cup
from scenes.tournament.choosing import Item, ItemOptions
from scenes.tournament.entry_list import EntryList

KNOCKOUT, ROUND_ROBIN, FESTIVAL = KINDS = ("Knockout", "Round robin", "Festival")
_LONGEST_NAME = 40


class Terms(Options):
    buy_in: Money = Field(5 * GP, title="Buy-in")
    added: Money = Field(0, title="House adds")
    split: Split = Field(Split.TOP_TWO, title="Prizes for")


class TournamentSetup(Screen):
    def __init__(self, app: App, on_begin: Callable[[], object]) -> None:
        super().__init__(app)
        self._on_begin = on_begin
        self.kind = KNOCKOUT
        self.entries = EntryList(app)
        self.terms = OptionsForm(app, Terms, {})
        self._name = TextField(longest=_LONGEST_NAME, label="The event’s name")
        self._contests = every_contest(app.campaign)
        self._duels = [contest for contest in self._contests if is_a_duel(contest)]
        self._single = Item(app, self._duels[0])
        fair = [contest for contest in self._duels if contest.family is Family.CARNIVAL]
        self._festival = [
            Item(app, contest) for contest in [*fair, *(each for each in self._duels if each not in fair)][:3]
        ]

    @property
    def programme(self) -> list[Item]:
        return self._festival if self.kind == FESTIVAL else [self._single]

    @property
    def _format(self) -> Format:
        return Format.ROUND_ROBIN if self.kind == ROUND_ROBIN else Format.KNOCKOUT

    def draw(self, c: Canvas) -> None:
        entrants, rest = PAGE.cut_left(680, 16)
        purse, programme = rest.cut_right(520, 16)
        count = len(self.entries.characters)
        self.entries.draw(c, panel(c, entrants, f"Entrants: {count}"))
        kinds, room = panel(c, programme, "Programme").cut_top(54, 14)
        chooser(c, kinds, KINDS, self.kind, partial(setattr, self, "kind"), str)
        (self._draw_festival if self.kind == FESTIVAL else self._draw_single)(c, room)
        self._draw_prizes(c, panel(c, purse, "Prizes"), count)
        title_bar(c, "Hold a tournament", [Button("Hall", self.app.pop, "escape")])
        possible = count >= FEWEST_ENTRANTS and (self.kind != FESTIVAL or len(self._festival) > 1)
        begin = Button("Make the draw", self._begin if possible else None, "space", main=True)
        foot_bar(c, [begin], self._summary(count))

    def _draw_single(self, c: Canvas, room: Box) -> None:
        picture, room = room.cut_top(400 if len(self._single.contest.options.model_fields) <= 3 else 260, 14)
        choose = partial(self._pick, self._duels, lambda item: setattr(self, "_single", item))
        hot = c.control(picture, choose, "Contest")
        self._single.draw_poster(c, picture, hot)
        change, room = room.cut_top(58, 14)
        button(c, change, Button(f"{self._single.contest.name}…", choose, "c"))
        self._single.form.draw(c, room)

    def _draw_festival(self, c: Canvas, room: Box) -> None:
        foot, room = room.cut_bottom(56, 10)
        for item, row in zip(self._festival, room.rows(len(self._festival), 8, 150), strict=True):
            remove, row = row.cut_right(50, 6)
            hot = c.control(row, partial(self._edit, item), item.contest.name)
            c.fill(row, theme.SOOT, radius=10, edge=theme.GOLD if hot else theme.EDGE)
            picture, words = row.cut_left(150, 14)
            item.draw_poster(c, picture, hot)
            name, how = Box.around(words.centre, words.w, 80).rows(2)
            c.text(item.contest.name, name, theme.INK, 28, Face.BOLD)
            c.text(self._how(item.contest), how, theme.MUTED, 26)
            button(c, Box.around(remove.centre, 50), Button("×", partial(self._festival.remove, item)))
        contests = [contest for contest in self._contests if contest.seats[0] <= 2 <= contest.seats[1]]
        add = partial(self._pick, contests, self._festival.append)
        button(c, foot, Button("Add a contest", add if len(self._festival) < MOST_LEGS else None, "c"))

    def _draw_prizes(self, c: Canvas, room: Box, count: int) -> None:
        terms = self.terms.options
        assert isinstance(terms, Terms)
        pot = terms.buy_in * count + terms.added
        own_buy_in = max((item.own_buy_in for item in self.programme), default=0)
        stand, room = room.cut_top(222 if own_buy_in else 286, 14)
        cup(c, stand, pot)
        name, room = room.cut_top(54, 10)
        contest_ids = [item.contest.id for item in self.programme or [self._single]]
        self._name.hint = usual_title(contest_ids, self._format)
        self._name.draw(c, name, centred=True)
        if own_buy_in:
            offer, room = room.cut_top(54, 10)
            take = partial(self.terms.reset, terms.settings() | {"buy_in": own_buy_in})
            label = f"The usual buy-in: {coins(own_buy_in)}"
            button(c, offer, Button(label, take, "b", lit=terms.buy_in == own_buy_in))
        form, room = room.cut_top(186, 14)
        self.terms.draw(c, form)
        paid = prizes(pot, terms.split, ((1,), (2,), (3,)))
        lines = [("The pot", pot), *zip(("First", "Second", "Third"), paid.values(), strict=False)]
        for (label, copper), row in zip(lines, room.rows(4), strict=False):
            c.line(row.at(0, 0), row.at(1, 0), theme.EDGE, 1)
            c.text(label, row, theme.MUTED, 26)
            c.text(coins(copper), row.cut_left(110)[1], theme.GOLD, 30, Face.BOLD, "right")

    def _how(self, contest: AnyContest) -> str:
        if festival_format(contest) is Format.KNOCKOUT:
            return "A knockout"
        heats = ceil(len(self.entries.characters) / contest.seats[1])
        return f"In {heats} heats" if heats > 1 else "All at one table"

    def _summary(self, count: int) -> str:
        if count < FEWEST_ENTRANTS:
            return f"It takes {FEWEST_ENTRANTS} to {MOST_ENTRANTS} entrants."
        if self.kind == FESTIVAL:
            if len(self._festival) < 2:
                return "A festival needs two contests or more."
            return "Everyone plays every contest, and scores a point for each rival who finishes behind them."
        if self.kind == ROUND_ROBIN:
            return f"Everyone meets everyone: {count * (count - 1) // 2} bouts. Draws are replayed."
        byes = 2 ** (count - 1).bit_length() - count
        with_byes = f", with {byes} {'bye' if byes == 1 else 'byes'} drawn by lot" * bool(byes)
        return f"One loss and you are out: {count - 1} bouts{with_byes}. Draws are replayed."

    def _edit(self, item: Item) -> None:
        self.app.push(ItemOptions(self.app, item))

    def _pick(self, contests: list[AnyContest], take: Callable[[Item], object]) -> None:
        self.app.push(
            Picker(
                self.app,
                "Which contest?",
                contests,
                lambda contest: contest.name,
                lambda contest: take(Item(self.app, contest)),
            )
        )

    def _begin(self) -> None:
        self.terms.checked()
        characters = self.entries.characters
        pairs = list(zip(characters, [*characters[1:], characters[0]], strict=True))
        notices = [
            notice
            for item in self.programme
            for pair in pairs
            for notice in item.contest.notices(pair, item.form.checked())
        ]
        admit(self.app, notices, self._proclaim)

    def _proclaim(self) -> None:
        terms = self.terms.options
        assert isinstance(terms, Terms)
        with self.app.campaign.file.transaction():
            Steward(self.app.campaign).proclaim(
                self.entries.enrol(terms.buy_in),
                [Billing.of(item.contest, item.form.options.settings()) for item in self.programme],
                self.app.rng,
                duels=self._format,
                name=self._name.text,
                **dict(terms),
            )
        self._on_begin()
