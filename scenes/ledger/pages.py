"""The ledger's three pages, each for one evening."""

from functools import partial

from game.campaign.evening import Evening
from game.campaign.recap import Recap, Takings, contest_name
from game.campaign.records import Record
from game.window.app import App
from rules.engine import listed
from rules.money import coins, signed_coins
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.scroller import Scroller
from scenes.kit.tokens import token
from scenes.kit.widgets import chooser, panel
from scenes.ledger.chart import Series, draw_chart, draw_sparkline, marker
from scenes.ledger.group_portrait import company_colours
from scenes.ledger.paper import FAINT, RULING, SEPIA, balance_ink, sheet
from scenes.seating import own_colour

_LIST_WIDTH = 600
_VIEWS = ("In each purse", "Up or down")


def _purses(evening: Evening, each: Takings) -> list[int]:
    """Through the evening; or in a straight line, where that would show a hidden purse or a secret sum."""
    purses = evening.purses(each.character_id, each.opening)
    if evening.closing_purse(each.character_id) != each.closing:
        return [
            each.opening + (each.closing - each.opening) * n // (len(purses) - 1) for n in range(len(purses))
        ]
    return purses


class PursesPage:
    """The chart shows whoever is in sight on the list, which is also its key."""

    def __init__(self, app: App, evening: Evening, recap: Recap) -> None:
        self._evening, self._takings = evening, recap.takings
        self._colours = company_colours(recap, app.settings.colour_blind)
        self._scroller = Scroller()
        self.view = _VIEWS[1]
        self.picked: int | None = None

    def draw(self, c: Canvas, room: Box) -> None:
        key, room = room.cut_right(_LIST_WIDTH, 18)
        views, key = panel(c, key).cut_top(54, 10)
        chooser(c, views, _VIEWS, self.view, partial(setattr, self, "view"), str)
        shown = {}
        for index, row in self._scroller.rows(c, key, range(len(self._takings)), 81, 5):
            shown[index] = self._series(index)
            self._draw_key(c, row, index, shown[index])
        picked = None if self.picked is None else shown.get(self.picked)
        draw_chart(c, sheet(c, room), list(shown.values()), picked, self.view == _VIEWS[1])

    def _series(self, index: int) -> Series:
        each = self._takings[index]
        purses = _purses(self._evening, each)
        base = each.opening if self.view == _VIEWS[1] else 0
        return Series(each.character, self._colours[index], index, [n - base for n in purses])

    def _draw_key(self, c: Canvas, row: Box, index: int, series: Series) -> None:
        each, picked = self._takings[index], index == self.picked
        hot = c.control(row, partial(setattr, self, "picked", None if picked else index), each.character.name)
        c.fill(
            row, (62, 42, 26) if picked else theme.SOOT, radius=10, edge=theme.GOLD if hot or picked else None
        )
        sample, row = row.inset(10, 5).cut_left(50, 12)
        c.line(sample.at(0, 0.5), sample.at(1, 0.5), series.colour, 5)
        marker(c, sample.centre, 13, series)
        name, sums = row.rows(2)
        c.text(each.character.name, name, theme.INK, 28, Face.BOLD)
        ink = theme.GOOD if each.net > 0 else theme.BAD if each.net else theme.MUTED
        width = c.text(signed_coins(each.net), sums.cut_left(sums.w * 0.38)[0], ink, 26, Face.BOLD)
        held = f"{coins(each.in_pots)} in open pots" if each.in_pots else f"{coins(each.closing)} in hand"
        held *= bool(each.in_pots) or not each.purse_is_hidden
        c.text(held, sums.cut_left(width + 12)[1], theme.MUTED, 26, align="right")


class RecapsPage:
    def __init__(self, app: App, evening: Evening, recap: Recap) -> None:
        self._app, self._evening, self._takings = app, evening, recap.takings
        self._scroller = Scroller()
        self._details = [Scroller() for _ in recap.takings]

    def draw(self, c: Canvas, room: Box) -> None:
        across = min(3, max(2, len(self._takings)))
        for index, box in self._scroller.rows(c, room, range(len(self._takings)), room.h, 16, across):
            self._draw_card(c, sheet(c, box), self._takings[index], self._details[index])

    def _draw_card(self, c: Canvas, room: Box, each: Takings, scroller: Scroller) -> None:
        head, room = room.cut_top(112, 14)
        token(
            c,
            (head.x + 44, head.y + 52),
            44,
            each.character,
            own_colour(self._app, each.character_id, each.character),
        )
        name, net = head.cut_left(102)[1].cut_top(50)
        c.text(each.character.name, name, SEPIA, 36, Face.BOLD)
        c.text(
            signed_coins(each.net) if each.net else "Broke even",
            net.inset(0, 4),
            balance_ink(each.net),
            42,
            Face.BOLD,
        )
        c.line(head.at(0, 1), head.at(1, 1), FAINT, 2)
        margin = max((c.measure(label, 26, Face.BOLD) for label, _ in each.details()), default=0) + 16
        lines = [
            (label * (row == 0), line)
            for label, text in each.details()
            for row, line in enumerate(c.wrapped(text, room.w - margin - 40, 26))
        ]
        pitch = 38 * c.settings.text_size.factor
        if (spare := room.h - len(lines) * pitch - 24) > 130:
            self._draw_fortunes(c, room.cut_bottom(min(spare, 300))[0], each)
        for (label, line), row in scroller.rows(c, room, lines, pitch):
            if label and row.y > room.y:
                c.line(row.at(0, 0), row.at(1, 0), RULING, 1)
            heading, row = row.cut_left(margin)
            c.text(label, heading, FAINT, 26, Face.BOLD)
            c.text(line, row, SEPIA, 26)

    def _draw_fortunes(self, c: Canvas, room: Box, each: Takings) -> None:
        """Their purse's ups and downs, beside the pen or the seal."""
        corner, room = room.cut_right(116, 16)
        art = "ledger/seal" if self._evening.settlement else "ledger/quill"
        c.art(art, corner.at(0.5, 1), corner.w, anchor=(0.5, 1), shadow=3)
        colour = own_colour(self._app, each.character_id, each.character)
        purses = _purses(self._evening, each)
        draw_sparkline(c, room.inset(10, 14), Series(each.character, colour, 0, purses))


class ContestsPage:
    """Only the rows on show are read from the file."""

    def __init__(self, app: App, evening: Evening) -> None:
        self._app, self._evening = app, evening
        self._count = evening.contest_count()
        self._picked = 0
        self._list, self._log = Scroller(), Scroller()

    def draw(self, c: Canvas, room: Box) -> None:
        side, room = room.cut_left(760, 18)
        side = panel(
            c, side, f"{self._count:,} {'contest' if self._count == 1 else 'contests'}, the latest first"
        )
        rows = list(self._list.rows(c, side, range(self._count), 82, 6))
        for (index, row), record in zip(
            rows, self._evening.contests(self._list.first, len(rows)), strict=True
        ):
            self._draw_row(c, row, index, record)
        room = sheet(c, room)
        for record in self._evening.contests(self._picked, 1):
            self._draw_log(c, room, record)

    def _pick(self, index: int) -> None:
        self._picked, self._log.first = index, 0

    def _draw_row(self, c: Canvas, row: Box, index: int, record: Record) -> None:
        picked, number = index == self._picked, f"{self._count - index:,}"
        hot = c.control(row, partial(self._pick, index), f"{number}. {contest_name(record)}")
        c.fill(
            row, (62, 42, 26) if picked else theme.SOOT, radius=10, edge=theme.GOLD if hot or picked else None
        )
        title, verdict = row.inset(14, 5).rows(2)
        for place, key in enumerate(reversed(record.seats)):
            character = self._app.campaign.roster[key]
            centre = title.right - 18 - 24 * place, title.centre[1] + 2
            token(c, centre, 18, character, own_colour(self._app, key, character))
        c.text(f"{number}. {contest_name(record)}", title.cut_right(210)[1], theme.GOLD, 28, Face.BOLD)
        c.text(self._verdict(record), verdict, theme.INK, 26)

    def _draw_log(self, c: Canvas, room: Box, record: Record) -> None:
        head, room = room.cut_top(56, 12)
        c.text(contest_name(record), head, SEPIA, 40, Face.TITLE)
        c.line(head.at(0, 1), head.at(1, 1), FAINT, 2)
        seated = [
            (listed([self._app.campaign.roster[key].name for key in record.seats]) + " sat down.", FAINT)
        ]
        if record.facts:
            log = [(line, SEPIA) for line in record.facts.log or [record.facts.reason]]
        else:
            log = [("This table is still open. Its log is written here when it ends.", SEPIA)]
        self._log.prose(c, room, [*seated, *log])

    def _verdict(self, record: Record) -> str:
        if not (facts := record.facts):
            return "Still open"
        if facts.void or facts.drawn:
            return "No contest" if facts.void else "A draw"
        if len(facts.winners) == 1:
            return f"{self._app.campaign.roster[record.seats[facts.winners[0]]].name} won"
        return f"{len(facts.winners)} winners" if facts.winners else "The House won"
