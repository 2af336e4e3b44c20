"""Asking for a sum of money."""

from collections.abc import Callable, Sequence
from functools import partial

from game.window.app import App
from rules.money import coins, names_a_thing, parse_coins
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import TextPrompt
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button, button


class AmountPrompt(TextPrompt):
    """One click on a usual amount, or any amount typed."""

    size = (1100, 450)

    def __init__(
        self, app: App, title: str, advice: str, accept: Callable[[int], object], usual: Sequence[int]
    ) -> None:
        super().__init__(app, title, advice, lambda text: accept(parse_coins(text)))
        self.field.hint = "Such as 5, 25 sp or 3gp 5sp"
        self._usual = usual
        self._take_words: Callable[[str], object] | None = None

    def take_words_too(self, take: Callable[[str], object]) -> None:
        self._take_words, self.field.hint = take, "Such as 5, 25 sp, or my horse"

    def submit(self) -> None:
        if self._take_words and names_a_thing(self.field.text):
            self.app.dismiss(self)
            self._take_words(self.field.text.strip())
        else:
            super().submit()

    def draw_body(self, c: Canvas, room: Box) -> None:
        row, room = room.cut_bottom(64, 14)
        super().draw_body(c, room)
        for copper, box in zip(self._usual, row.columns(len(self._usual), 10), strict=True):
            button(c, box, Button(coins(copper), partial(self._choose, copper)))

    def _choose(self, copper: int) -> None:
        self.field.set(coins(copper))
        self.submit()
