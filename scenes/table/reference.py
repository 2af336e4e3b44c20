"""A stage's reference card, opened over the table."""

from game.window.app import App
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.geometry import Box
from scenes.stages.stage import Reference

REFERENCE_KEY = "x"


class ReferenceCard(Dialog):
    def __init__(self, app: App, reference: Reference) -> None:
        super().__init__(app)
        self.title, self.size, self._reference = reference.title, reference.size, reference

    def draw_body(self, c: Canvas, room: Box) -> None:
        c.hotkey(REFERENCE_KEY, self.close)
        self._reference.draw(c, room)
