"""Set-up: who sits, what is at stake, and how to play."""

from collections.abc import Sequence
from functools import partial

from game.campaign import cheats
from game.campaign.campaign import Header, HouseRules
from game.campaign.sitting import Sitting
from game.setups import make_setup
from game.window.app import App
from rules.character import Character
from rules.engine import AnyContest, Gravity, Notice, Tip
from rules.engine.journal import Setup
from rules.homebrew.variant import Variant
from scenes.cast.line_up import line_up
from scenes.cast.person import Person
from scenes.cast.stance import AKIMBO
from scenes.chess_chart import chart_buttons
from scenes.entry import admit, on_their_feet
from scenes.homebrew.trial import practise
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Menu, Reader
from scenes.kit.geometry import Box
from scenes.kit.screen import Screen
from scenes.kit.scroller import Scroller
from scenes.kit.widgets import PAGE, Button, button, foot_bar, panel, title_bar
from scenes.learning.how_to_play import HowToPlay
from scenes.odds_panel import RivalFinder, SetupOdds
from scenes.options_form import OptionsForm
from scenes.posters import poster, subject_of_poster
from scenes.rules_card import rules_card
from scenes.seating import CharacterPicker, character_row, describe
from scenes.stages.registry import stage_of
from scenes.stakes.forms import ThingForm
from scenes.stakes.loans import LoanForm
from scenes.table.screen import TableScreen
from scenes.table.understudy import Understudy

_INKS = {Gravity.NOTE: theme.INK, Gravity.WARNING: theme.GOLD, Gravity.ENTRY: theme.BAD}
_LEAST_LINE_UP = 150


class SetupScreen(Screen):
    def __init__(self, app: App, contest: AnyContest, seats: Sequence[int] = ()) -> None:
        super().__init__(app)
        self.contest = contest
        self.scenery = stage_of(contest).scenery
        self.seats = list(seats) or usual_seats(app, contest)
        self.form = OptionsForm(
            app, contest.options, app.campaign.read(HouseRules).options.get(contest.id, {}), folds=True
        )
        self.odds = SetupOdds(app)
        self._lesson, self._notices = HowToPlay(contest, self._screened), Scroller()

    @property
    def animating(self) -> bool:
        return self.odds.running or self._lesson.busy

    def update(self, seconds: float) -> None:
        self.stale |= self.odds.poll() | self._lesson.paint_a_little()

    def closed(self) -> None:
        self.odds.stop()

    def draw(self, c: Canvas) -> None:
        characters = [self.app.campaign.roster[character_id] for character_id in self.seats]
        setup = self._setup(characters)
        if self.app.top is self:  # a dialog over this screen may need the worker
            self.odds.follow(None if self._screened else setup)
        if setup:
            Understudy.of(self.app).learn(self.app, self.contest, self.seats, setup.options)
        notices = self._notices_for(characters)
        seats, rest = PAGE.cut_left(574, 16)
        middle, lesson = rest.cut_left(566, 16)
        self._draw_seats(c, panel(c, seats, f"Seats ({self.contest.seat_range})"), characters)
        crowded_out = bool(notices) and self.form.unfolded  # or an option would scroll away as it was set
        if notices:
            told, middle = (lesson, middle) if crowded_out else middle.cut_bottom(230, 16)
            lines = [(notice.text, _INKS[notice.gravity]) for notice in notices]
            self._notices.prose(c, panel(c, told, "Before you begin"), lines, bullets=True)
        spare = middle.h - 170 - 156 * max(1, len(self.contest.options.model_fields))
        if spare > 150:
            picture, middle = middle.cut_top(min(spare, 260) - 16, 16)
            inner = c.rect(picture.inset(2))
            c.stamp(poster(subject_of_poster(self.contest), inner.size), inner.topleft)
            c.fill(picture, None, radius=6, edge=theme.BRASS, line=3)
        self._draw_options(c, panel(c, middle, "Stake and options"))
        if not crowded_out:
            self._lesson.draw(c, panel(c, lesson, "How to play"))
        links = [Button("Full rules", self._read_rules, "f1"), Button("Back", self.app.pop, "escape")]
        title_bar(c, self.contest.name, links)
        practice = Button("Practice", partial(self._practise, characters) if setup else None, "t")
        begin = Button("Begin", partial(self._begin, notices), "space", main=True)
        buttons = [*self._loan_button(characters), *self._rival_button(setup), practice, begin]
        foot_bar(c, buttons, self.contest.pitch)

    def _read_rules(self) -> None:
        card = rules_card(self.contest, self.form.options, self._screened)
        self.app.push(Reader(self.app, self.contest.name, card))

    def _practise(self, characters: Sequence[Character]) -> None:
        practise(self.app, self.contest, characters, self.form.checked().settings())

    def _with_the_whole_party(self) -> list[int]:
        """Any NPCs who are seated keep their places, as far as there is room."""
        members = self.app.campaign.roster.active()
        members = members if self.contest.for_the_fallen else on_their_feet(members)
        party = [key for key, each in members.items() if not each.npc]
        if len(party) > self.contest.seats[1] or set(party) <= set(self.seats):
            return []
        return list(dict.fromkeys([*party, *self.seats]))[: self.contest.seats[1]]

    def _setup(self, characters: Sequence[Character]) -> Setup | None:
        if len(characters) < self.contest.seats[0]:
            return None
        tables = self.app.campaign.read(HouseRules).tables
        return make_setup(self.contest, characters, self.form.options.settings(), house_tables=tables)

    def _notices_for(self, characters: Sequence[Character]) -> list[Notice]:
        if len(characters) < self.contest.seats[0]:
            return [Notice(f"This needs {self.contest.seats[0]} seats filled.", Gravity.WARNING)]
        notices = [*self.contest.notices(characters, self.form.options), *self.odds.notices()]
        aloud = [notice for notice in notices if not (self._screened and isinstance(notice, Tip))]
        return [*cheats.objections(self.app.campaign, self.seats), *aloud]

    @property
    def _screened(self) -> bool:
        """Or about to be: the odds of a contest that comes rigged would give it away."""
        rigged = isinstance(self.contest.homebrew, Variant) and bool(self.contest.homebrew.rigs)
        return rigged or self.app.campaign.read(Header).screened

    def _loan_button(self, characters: Sequence[Character]) -> list[Button]:
        stake = self.form.options.stake_each(len(characters))
        purses = {
            key: each.purse_cp for key, each in zip(self.seats, characters, strict=True) if not each.npc
        }
        if not (short := [key for key, purse in purses.items() if purse < stake]):
            return []
        form = partial(LoanForm, self.app, short, stake - purses[short[0]])
        return [Button("Borrow the stake", lambda: self.app.push(form()), "b")]

    def _rival_button(self, setup: Setup | None) -> list[Button]:
        if not setup or self.contest.seating(len(self.seats)).against_house or self._screened:
            return []
        finder = partial(RivalFinder, self.app, setup, partial(self.seat, len(self.seats) - 1))
        return [Button("Find a fair rival", lambda: self.app.push(finder()), "f")]

    def _draw_seats(self, c: Canvas, room: Box, characters: Sequence[Character]) -> None:
        colours = theme.seat_colours(characters, self.app.settings.colour_blind, self.seats)
        forecast, room = room.cut_bottom(116, 8)
        if self._screened:
            c.text("The odds are behind the DM’s screen.", forecast, theme.MUTED, 26, align="centre")
        else:
            self.odds.draw(c, forecast, colours)
        more = len(characters) < self.contest.seats[1]
        rows = room.rows(len(characters) + more, 6, tallest=92)
        for seat, (character, row) in enumerate(zip(characters, rows, strict=False)):
            if len(characters) > self.contest.seats[0]:
                remove, row = row.cut_right(50, 6)
                button(c, remove, Button("×", partial(self.seats.pop, seat)))
            hot = c.control(row, partial(self._pick, seat), character.name, str(seat + 1))
            note = self.odds.note(seat) or describe(character)
            character_row(c, row, self.app.campaign.in_public(character), colours[seat], note, hot)
        if more:
            add = Button("Add a seat", partial(self._pick, len(characters)), "a")
            specs = [add]
            if everyone := self._with_the_whole_party():
                specs.append(Button("Whole party", partial(setattr, self, "seats", everyone), "w"))
            for spec, box in zip(specs, rows[-1]._replace(h=60).columns(len(specs), 8), strict=True):
                button(c, box, spec)
        spare = room.cut_top(rows[-1].y + (60 if more else rows[-1].h) - room.y, 12)[1].inset(0, 10)
        if characters and spare.h >= _LEAST_LINE_UP:
            people = [
                Person.of(each, colour, "intent").worn_as(each)
                for each, colour in zip(characters, colours, strict=True)
            ]
            c.glow(spare.inset(-20, -10), theme.GOLD, 0.16)
            line_up(c, spare, people, [AKIMBO] * len(people), 340)

    def _draw_options(self, c: Canvas, room: Box) -> None:
        foot, room = room.cut_bottom(54, 10)
        self.form.draw(c, room, [self.app.campaign.roster[seat].name for seat in self.seats])
        presets = [
            Button(name, partial(self.form.reset, each)) for name, each in self.contest.presets.items()
        ]
        specs = [Button("Rules as written", self._restore_rules)]
        specs += chart_buttons(self.app, self.contest)
        if presets:
            specs.append(Button("Presets…", lambda: self.app.push(Menu(self.app, "Presets", presets)), "p"))
        for spec, box in zip(specs, foot.columns(len(specs), 8), strict=True):
            button(c, box, spec)

    def _restore_rules(self) -> None:
        campaign, own = self.app.campaign, {table.name for table in self.contest.tables}
        house = campaign.read(HouseRules)
        house.options.pop(self.contest.id, None)
        campaign.write(
            HouseRules(options=house.options, tables={k: v for k, v in house.tables.items() if k not in own})
        )
        self.form.reset({})

    def _pick(self, seat: int) -> None:
        self.app.push(
            CharacterPicker(self.app, f"Who takes seat {seat + 1}?", partial(self.seat, seat), self.seats)
        )

    def seat(self, seat: int, character_id: int) -> None:
        """Someone who is seated already swaps places."""
        if character_id not in self.seats:
            self.seats[seat : seat + 1] = [character_id]
        elif seat < len(self.seats):
            self.seats[self.seats.index(character_id)], self.seats[seat] = self.seats[seat], character_id

    def _begin(self, notices: Sequence[Notice]) -> None:
        """A stake such as “my horse” is played for in place of coins."""
        if thing := self.form.take_a_thing("stake"):
            self.form.reset(self.form.checked().settings() | {"stake": 0})
        self.form.checked()
        admit(self.app, notices, partial(self._sit_down, thing))

    def _sit_down(self, thing: str = "") -> None:
        campaign, settings = self.app.campaign, self.form.options.settings()
        with campaign.file.transaction():
            if not thing:
                usual = campaign.read(HouseRules).options | {self.contest.id: settings}
                campaign.amend(HouseRules, options=usual)
            table = TableScreen(self.app, Sitting.begin(campaign, self.contest, self.seats, settings))
        self.app.replace(table)
        if thing:
            self.app.push(ThingForm(table.host, None, thing))


def usual_seats(app: App, contest: AnyContest) -> list[int]:
    """Whoever played last, if they fit; or else an adventurer against a regular."""
    members = app.campaign.roster.active()
    if not contest.for_the_fallen and len(able := on_their_feet(members)) >= contest.seats[0]:
        members = able
    disgraced = cheats.in_disgrace(app.campaign)
    if (
        len(honest := {key: each for key, each in members.items() if key not in disgraced})
        >= contest.seats[0]
    ):
        members = honest
    last = record.seats if (record := app.campaign.records.latest_contest()) else ()
    party = [key for key, member in members.items() if not member.npc]
    npcs = [key for key, member in members.items() if member.npc]
    seats = [key for key in last if key in members and (key in party or not contest.against_house)]
    queue = dict.fromkeys([*seats, *(() if set(seats) & set(party) else party[:1]), *npcs, *party])
    return list(queue)[: max(contest.seats[0], min(len(seats), contest.seats[1]))]
