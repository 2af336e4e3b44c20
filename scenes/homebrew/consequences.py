"""Choosing what follows from a roll."""

from collections.abc import Callable, Sequence
from functools import partial

from game.homebrew.editing import Place
from game.window.app import App
from rules.homebrew.amounts import TOTAL
from rules.homebrew.card import counted, in_brief
from rules.homebrew.definition import NOTHING, Consequence
from rules.homebrew.reading import read_section
from scenes.homebrew.sentences import Page, Paragraph, Phrase
from scenes.homebrew.slots import Slots
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button, button
from scenes.ledger.paper import sheet

_USUAL = {
    "1 point": ("1", Consequence(points=1)),
    "2 points": ("2", Consequence(points=2)),
    "3 points": ("3", Consequence(points=3)),
    "1d6 points": ("6", Consequence(points="1d6")),
    "The total rolled": ("t", Consequence(points=TOTAL)),
    "Lose a point": ("l", Consequence(points=-1)),
    "A strike": ("s", Consequence(strikes=1)),
    "Nothing": ("0", NOTHING),
    "Advantage next": ("a", Consequence(next="advantage")),
    "Disadvantage next": ("d", Consequence(next="disadvantage")),
    "1d4 damage": ("h", Consequence(damage="1d4")),
    "Drunkenness": ("k", Consequence(drunkenness=1)),
}
_DICE = ("1d4", "1d6", "1d8", "1d10", "2d6", "3d6")


class ConsequenceForm(Dialog):
    """One press for the usual things, and sentences for several at once."""

    size = (1560, 690)

    def __init__(
        self, app: App, title: str, follows: Consequence, accept: Callable[[object], object], removable: bool
    ) -> None:
        super().__init__(app)
        self.title, self._follows, self._accept, self._removable = title, follows, accept, removable
        self._page = Page()

    def buttons(self) -> Sequence[Button]:
        remove = Button("Take this rule out", self.closing(partial(self._accept, None)), "delete")
        done = Button("Done", partial(self._choose, self._follows), "space", main=True)
        return [*[remove] * self._removable, Button("Cancel", self.close, "escape"), done]

    def draw_body(self, c: Canvas, room: Box) -> None:
        usual, room = room.cut_top(216, 22)
        for (label, (key, follows)), box in zip(_USUAL.items(), usual.grid(len(_USUAL), 4, 12), strict=True):
            choose = partial(self._choose, follows.model_copy(update={"say": self._follows.say}))
            button(c, box, Button(label, choose, key, lit=in_brief(follows) == in_brief(self._follows)))
        self._page.draw(c, sheet(c, room).inset(0, 8), self._paragraphs())

    def _paragraphs(self) -> list[Paragraph]:
        slots, follows = Slots(self.app, self._put), self._follows
        points = (
            "the total in points" if follows.points == TOTAL else counted(follows.points or "no", "point")
        )
        strikes = in_brief(Consequence(strikes=follows.strikes), "no strikes")
        drink = in_brief(Consequence(drunkenness=follows.drunkenness), "no drunkenness")
        edges = {"No change": None, "Advantage": "advantage", "Disadvantage": "disadvantage"}
        scores: list[Phrase] = [
            "They get",
            slots.number(
                "Points",
                ("points",),
                follows.points,
                (*range(-3, 9), *_DICE),
                points,
                {"The total rolled": TOTAL},
            ),
            "and",
            slots.number("Strikes", ("strikes",), follows.strikes, range(-2, 4), strikes),
            ", with",
            slots.choice("Their next d20", ("next",), follows.next or "no change", edges),
            "on their next d20.",
        ]
        lasting: list[Phrase] = [
            "They take",
            slots.number(
                "Damage", ("damage",), follows.damage, (*range(6), *_DICE), f"{follows.damage or 'no'} damage"
            ),
            "and",
            slots.number("Drunkenness", ("drunkenness",), follows.drunkenness, range(5), drink),
            ", which outlast the contest.",
        ]
        line = slots.words(
            "A line for the table", ("say",), follows.say, "+ a line", "{name} is whoever rolled."
        )
        return [Paragraph("Or mix", [scores, lasting]), Paragraph("Say", [["The table hears", line]])]

    def _put(self, place: Place, value: object) -> None:
        keys = {
            key: each
            for key, each in (self._follows.written() | {str(place[0]): value}).items()
            if each is not None
        }
        self._follows = read_section(Consequence, keys)

    def _choose(self, follows: Consequence) -> None:
        self._accept(follows.written())
        self.app.dismiss(self)
