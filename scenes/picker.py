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
        self._choices = sorted(choices, key=lambda spec: spec.label)
        self._scroller = Scroller()
        self.size = (1700, 232 + 72 * min(10, ceil_div(len(items), _ACROSS)))

    def draw_body(self, c: Canvas, room: Box) -> None:
        advice, room = room.cut_bottom(36, 6)
        c.text("Click one, or press its first letter and then Enter.", advice, theme.MUTED, 26)
        for spec, box in self._scroller.rows(c, room, self._choices, 62, 10, _ACROSS):
            button(c, box, spec)
            c.hotkey(spec.label[0].lower(), partial(self._go_to, spec.label[0]))
        if focused := self.controls.focused:
            c.hotkey("space", focused.action)

    def _go_to(self, initial: str) -> None:
        labels = [spec.label for spec in self._choices if spec.label[0] == initial]
        places = [control.place for control in self.controls.visible if control.label in labels]
        after = places.index(self.controls.focus) + 1 if self.controls.focus in places else 0
        self.focus(places[after % len(places)])
