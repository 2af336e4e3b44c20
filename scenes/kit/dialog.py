"""Cards that open over another screen."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

import pygame

from game.window.app import App
from scenes.kit import theme
from scenes.kit.canvas import SCREEN, Canvas
from scenes.kit.controls import Action
from scenes.kit.field import TextField
from scenes.kit.geometry import Box
from scenes.kit.screen import Screen
from scenes.kit.scroller import Scroller
from scenes.kit.theme import Colour
from scenes.kit.widgets import Button, button, button_row, panel


class Dialog(Screen):
    """A subclass gives a title and a size, and writes `draw_body`. Esc closes it."""

    title = ""
    size = (1100.0, 420.0)
    centre = SCREEN.centre
    dimming = 0.6

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._beneath: pygame.Surface | None = None

    @abstractmethod
    def draw_body(self, c: Canvas, room: Box) -> None: ...

    def buttons(self) -> Sequence[Button]:
        return [Button("Close", self.close, "escape")]

    def close(self) -> None:
        self.app.pop()

    def closing(self, action: Action) -> Action:
        """An action that closes the dialog first."""

        def act() -> None:
            self.app.pop()
            action()

        return act

    def uncovered(self) -> None:
        """Also call this when the screen beneath has changed."""
        super().uncovered()
        self._beneath = None

    def draw_backdrop(self, c: Canvas) -> None:
        if self._beneath and self._beneath.get_size() == c.size:
            c.stamp(self._beneath)
            return
        under = self.app.scenes[self.app.scenes.index(self) - 1]
        if isinstance(under, Screen) and under is not self:
            under.paint(c.surface)
            under.draw_live(c.surface)
        else:
            super().draw_backdrop(c)
        c.surface.fill(theme.darker(theme.WHITE, self.dimming), special_flags=pygame.BLEND_RGB_MULT)
        self._beneath = c.surface.copy()

    def draw(self, c: Canvas) -> None:
        c.hotkey("escape", self.close)
        foot, room = (
            panel(c, Box.around(self.centre, *self.size), self.title, lit=True).inset(8, 4).cut_bottom(68, 18)
        )
        self.draw_body(c, room)
        button_row(c, foot, self.buttons())


class Question(Dialog):
    """A message, and ways on from it. Each of them closes it."""

    def __init__(self, app: App, title: str, text: str, *answers: Button, refusal: str = "Cancel") -> None:
        super().__init__(app)
        self.title, self._text, self._answers, self._refusal = title, text, answers, refusal
        self.size = (1200, 290 + 44 * (len(text) // 60 + text.count("\n")))

    def buttons(self) -> Sequence[Button]:
        answers = [spec._replace(action=spec.action and self.closing(spec.action)) for spec in self._answers]
        return [Button(self._refusal, self.close, "escape"), *answers]

    def draw_body(self, c: Canvas, room: Box) -> None:
        c.text(self._text, room, theme.INK, 30, wraps=True)


class Menu(Dialog):
    """A column of things to do. Each of them closes it."""

    def __init__(self, app: App, title: str, items: Sequence[Button]) -> None:
        super().__init__(app)
        self.title, self._items = title, items
        self._scroller = Scroller()
        self.size = (900, 182 + 72 * min(len(items), 11))

    def draw_body(self, c: Canvas, room: Box) -> None:
        for item, box in self._scroller.rows(c, room, self._items, 62, 10):
            button(c, box, item._replace(action=item.action and self.closing(item.action)))


class Reader(Dialog):
    """Paragraphs to scroll through."""

    def __init__(
        self, app: App, title: str, paragraphs: Sequence[tuple[str, Colour]], *, from_end: bool = False
    ) -> None:
        super().__init__(app)
        self.title, self._paragraphs = title, paragraphs
        lines = sum(1 + len(text) // 80 for text, _ in paragraphs)
        self.size = (1400, min(900, 220 + 35 * max(3, lines) * app.settings.text_size.factor))
        self._scroller = Scroller(10**9 if from_end else 0)

    def draw_body(self, c: Canvas, room: Box) -> None:
        self._scroller.prose(c, room, self._paragraphs, bullets=True)


class TextPrompt(Dialog):
    """Asks for one line. If `accept` raises a `UserError`, the dialog stays, and the text with it."""

    size = (1100, 380)

    def __init__(
        self, app: App, title: str, advice: str, accept: Callable[[str], object], text: str = ""
    ) -> None:
        super().__init__(app)
        self.title, self._advice, self._accept = title, advice, accept
        self.field = TextField(text)
        self.focus(self.field)

    def buttons(self) -> Sequence[Button]:
        return [Button("Cancel", self.close, "escape"), Button("Done", self.submit, "return", main=True)]

    def draw_body(self, c: Canvas, room: Box) -> None:
        line, room = room.cut_bottom(64, 10)
        c.text(self._advice, room, theme.MUTED, wraps=True)
        self.field.draw(c, line)

    def submit(self) -> None:
        self._accept(self.field.text)
        self.app.dismiss(self)
