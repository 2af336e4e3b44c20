"""Tune it: say how a contest should go, and it finds the number."""

from collections.abc import Callable, Sequence
from functools import partial

from game.homebrew.chances import Company
from game.homebrew.editing import Place
from game.homebrew.tuning import Goal, Tuned, tune
from game.window.app import App
from rules.homebrew.card import counted
from rules.homebrew.contest import contest_from
from rules.homebrew.definition import Definition
from rules.homebrew.reading import read_section
from scenes.homebrew.sentences import Page, Paragraph, Phrase
from scenes.homebrew.slots import Slots
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button, button, meter
from scenes.ledger.paper import sheet

_CHANCES = {
    "one time in ten": 1 / 10,
    "one time in six": 1 / 6,
    "one time in four": 1 / 4,
    "one time in three": 1 / 3,
    "half the time": 1 / 2,
    "two times in three": 2 / 3,
    "three times in four": 3 / 4,
    "nine times in ten": 9 / 10,
}


class TuneIt(Dialog):
    title = "Tune it"
    size = (1440, 640)

    def __init__(
        self,
        app: App,
        definition: Definition,
        company: Company,
        alone: bool,
        accept: Callable[[Definition, bool], object],
    ) -> None:
        """`accept` is also told whether it was tuned for playing alone."""
        super().__init__(app)
        self._definition, self._company, self._accept = definition, company, accept
        self._by_length, self._alone = not company.party, alone
        self._member, self._chance, self._rounds = 0, "one time in three", 5
        self._page = Page()
        self._search()

    @property
    def animating(self) -> bool:
        return self._task.running

    def update(self, seconds: float) -> None:
        self.stale |= self._task.poll()

    def closed(self) -> None:
        self._task.cancel()

    def buttons(self) -> Sequence[Button]:
        tuned = self._task.latest if self._task.done else None
        use = self.closing(partial(self._use, tuned)) if tuned and tuned.change else None
        return [Button("Cancel", self.close, "escape"), Button("Make it so", use, "space", main=True)]

    def draw_body(self, c: Canvas, room: Box) -> None:
        tabs, room = room.cut_top(60, 18)
        odds, length = tabs.columns(2, 12)
        by_odds = partial(self._put, ("by_length",), False) if self._company.party else None
        button(c, odds, Button("Somebody’s chance", by_odds, "1", lit=not self._by_length))
        button(
            c,
            length,
            Button("Its length", partial(self._put, ("by_length",), True), "2", lit=self._by_length),
        )
        wish, room = room.cut_top(164, 22)
        self._page.draw(c, sheet(c, wish).inset(10, -4), [Paragraph("", [self._wish()])])
        progress, room = room.cut_top(24, 14)
        tuned = self._task.latest
        meter(c, progress, tuned.searched if tuned else 0)
        change, result = room.rows(2)
        if not (tuned and self._task.done):
            c.text("Playing it over and over…", room, theme.MUTED, 30, align="centre")
            return
        c.text(tuned.change or "Leave it as it is.", change, theme.GOLD, 40, Face.BOLD, "centre")
        c.text(self._result(tuned), result, theme.INK, 30, align="centre", wraps=True)

    @property
    def _names(self) -> list[str]:
        return [each.name for each in self._company.party.values()]

    @property
    def _seats(self) -> int:
        return self._company.seats_at(contest_from(self._definition), self._alone)

    @property
    def _goal(self) -> Goal:
        return Goal(None, self._rounds) if self._by_length else Goal(self._member, _CHANCES[self._chance])

    def _wish(self) -> list[Phrase]:
        slots, (least, most) = Slots(self.app, self._put), self._definition.seats
        wish: list[Phrase]
        if self._by_length:
            lengths = {counted(each, "round"): each for each in (1, 2, 3, 4, 5, 6, 8, 10, 15)}
            wish = [
                "It should last about",
                slots.choice("How long", ("rounds",), counted(self._rounds, "round"), lengths),
            ]
        else:
            members = {name: member for member, name in enumerate(self._names)}
            often = {each.capitalize(): each for each in _CHANCES}
            wish = [slots.choice("Who", ("member",), self._names[self._member], members), "should win about"]
            wish.append(slots.choice("How often", ("chance",), self._chance, often))
        if least == 1 < most:
            how = "alone" if self._alone else "against the party"
            wish += [", playing", slots.switch("Against whom", ("alone",), how, not self._alone)]
        return [*wish, "."]

    def _result(self, tuned: Tuned) -> str:
        caveat = " That is as near as one number can bring it." * (self._goal.miss(tuned.found) > 1)
        if self._by_length:
            return f"It lasts {tuned.found:.1f} rounds on average.{caveat}"
        advice = " Among rivals, the skill counts for more." * bool(caveat and self._seats > 1)
        return f"{self._names[self._member]} wins {tuned.found:.0%} of the time.{caveat}{advice}"

    def _put(self, place: Place, value: object) -> None:
        setattr(self, f"_{place[0]}", value)
        self._search()

    def _search(self) -> None:
        self._task = self.app.worker.start(
            tune, self._definition.written(), self._company, self._seats, self._goal
        )

    def _use(self, tuned: Tuned) -> None:
        self._accept(read_section(Definition, tuned.document), self._alone)
