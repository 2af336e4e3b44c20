"""The cards that fill a slot in."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.window.app import App
from rules.engine.figures import ceil_div
from rules.homebrew.definition import Definition
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Action
from scenes.kit.dialog import Dialog, TextPrompt
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button, button, keycap
from scenes.posters import PosterPainter


class ValuePrompt(TextPrompt):
    """One click on a usual value, or any value typed. What is refused stays to be mended."""

    def __init__(
        self,
        app: App,
        title: str,
        advice: str,
        usual: Mapping[str, object],
        current: object,
        accept: Callable[[object], object],
    ) -> None:
        super().__init__(app, title, advice, lambda text: accept(text.strip()) if text.strip() else None)
        self._usual, self._current, self._take = usual, current, accept
        self._words = [label for label in usual if len(label) > 8]
        self._figures = [label for label in usual if label not in self._words]
        self._across = 10 if max(map(len, self._figures), default=0) < 4 else 6
        self.field.hint = "Or type another"
        self.size = (
            1240,
            (316 if advice else 270) + 72 * (bool(self._words) + ceil_div(len(self._figures), self._across)),
        )

    def draw_body(self, c: Canvas, room: Box) -> None:
        typed, room = room.cut_bottom(120 if self._advice else 74, 6)
        super().draw_body(c, typed)
        cells = []
        if self._words:
            row, room = room.cut_top(62, 10)
            cells += row.columns(len(self._words), 10)
        cells += room.grid(len(self._figures), self._across, 10, 62) if self._figures else []
        for label, box in zip([*self._words, *self._figures], cells, strict=True):
            value = self._usual[label]
            button(c, box, Button(label, partial(self._choose, value), lit=value == self._current))

    def _choose(self, value: object) -> None:
        self._take(value)
        self.app.dismiss(self)


class Pictured(NamedTuple):
    name: str
    about: str
    definition: Definition
    choose: Action
    chosen: bool = False


class PosterChoice(Dialog):
    """One of up to nine, each shown by its poster."""

    def __init__(
        self, app: App, title: str, choices: Sequence[Pictured], others: Sequence[Button] = ()
    ) -> None:
        super().__init__(app)
        self.title, self._choices, self._others = title, choices, others
        self._painter = PosterPainter()
        self._across = 2 if len(choices) in (2, 4) else 3
        rows = ceil_div(len(choices), self._across)
        self.size = (570 * self._across + 50, 180 + rows * (340 if choices[0].about else 258))

    @property
    def animating(self) -> bool:
        return self._painter.busy

    def update(self, seconds: float) -> None:
        self.stale |= self._painter.paint_a_little()

    def buttons(self) -> Sequence[Button]:
        others = [each._replace(action=each.action and self.closing(each.action)) for each in self._others]
        return [*others, Button("Cancel", self.close, "escape")]

    def draw_body(self, c: Canvas, room: Box) -> None:
        self._painter.begin()
        boxes = room.grid(len(self._choices), self._across, 16)
        for number, (choice, box) in enumerate(zip(self._choices, boxes, strict=True), 1):
            hot = c.control(box, self.closing(choice.choose), choice.name, str(number))
            c.halo(box, theme.GOLD if hot or choice.chosen else theme.BLACK, reach=14, alpha=0.7)
            c.fill(box, (theme.WALNUT, theme.SOOT), radius=12)
            about, picture = box.inset(3).cut_bottom(54 if choice.about else 0)
            self._painter.draw(c, picture, choice.definition)
            c.shade(picture.cut_bottom(110)[0], theme.SOOT, 1)
            name = keycap(c, picture.cut_bottom(50)[0].inset(12, 0), str(number), theme.INK)
            c.text(choice.name, name, theme.GOLD, 34, Face.TITLE, shadow=True)
            c.text(choice.about, about.inset(12, 3), theme.INK, 28, wraps=True)
            c.fill(box, None, radius=12, edge=theme.GOLD if hot or choice.chosen else theme.BRASS, line=3)
