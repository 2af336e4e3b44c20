"""One of many, all in sight at once."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from game.window.app import App
from rules.engine.figures import ceil_div
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.geometry import Box
from scenes.kit.scroller import Scroller
from scenes.kit.widgets import Button, button

T = TypeVar("T")
_ACROSS = 4


class Picker(Dialog, Generic[T]):
    """In alphabetical order. A letter goes to the next that begins with it."""

    def __init__(
        self,
        app: App,
        title: str,
        items: Sequence[T],
        label: Callable[[T], str],
        choose: Callable[[T], object],
    ) -> None:
        super().__init__(app)
        self.title = title
        choices = [Button(label(item), self.closing(partial(choose, item))) for item in items]
        self._choices = sorted(choices, key=lambda spec: spec.label.casefold())
        self._scroller = Scroller()
        self._on_show: dict[object, int] = {}  # by where each is drawn
        self._sought: int | None = None
        self.size = (1700, 232 + 72 * min(10, ceil_div(len(items), _ACROSS)))

    def draw_body(self, c: Canvas, room: Box) -> None:
        advice, room = room.cut_bottom(36, 6)
        c.text("Click one, or press its first letter and then Enter.", advice, theme.MUTED, 26)
        self._on_show = {}
        for index, box in self._scroller.rows(c, room, range(len(self._choices)), 62, 10, _ACROSS):
            self._on_show[place := c.rect(box).center] = index
            if index == self._sought:
                self.controls.focus, self._sought = place, None
            button(c, box, self._choices[index])
        for initial in {spec.label[0].lower() for spec in self._choices}:
            c.hotkey(initial, partial(self._go_to, initial))
        if focused := self.controls.focused:
            c.hotkey("space", focused.action)

    def _go_to(self, initial: str) -> None:
        matches = [index for index, spec in enumerate(self._choices) if spec.label[0].lower() == initial]
        now = self._on_show.get(self.controls.focus)
        self._sought = matches[(matches.index(now) + 1) % len(matches) if now in matches else 0]
        if self._sought not in self._on_show.values():
            self._scroller.first = self._sought // _ACROSS
