"""A phone asks to join while the invitation is not on show."""

from collections.abc import Sequence
from functools import partial

from game.companion.door import Door, Joiner
from game.window.app import App
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point
from scenes.kit.tokens import token
from scenes.kit.widgets import Button
from scenes.seating import own_colour

_VELVET = (104, 22, 34)


def draw_phone(
    c: Canvas, app: App, centre: Point, width: float, character: int | None, awake: bool = True
) -> None:
    """With its owner's medallion, or the DM's crown."""
    sheet = None if character is None else app.campaign.roster[character]
    colour = own_colour(app, character, sheet) if sheet and character is not None else _VELVET
    c.art("phones/phone", centre, width, tint=theme.darker(colour, 0.25) if awake else theme.SOOT, shadow=3)
    if sheet:
        token(c, centre, width * 0.37, sheet, colour)
    else:
        c.art("emblems/crown", centre, width * 0.64, shadow=1)


def what_it_gets(door: Door, joiner: Joiner) -> str:
    if joiner.character is None:
        return "It will see every secret."
    taken = any(device.character == joiner.character for device in door.devices)
    return "It replaces their other phone." if taken else "It will see their hand."


class Knock(Dialog):
    """Space lets nobody in, since somebody may be tapping it along."""

    title = "A phone asks to join"
    size = (1200, 480)

    def __init__(self, app: App, door: Door, joiner: Joiner) -> None:
        super().__init__(app)
        self._door, self._joiner = door, joiner

    @property
    def animating(self) -> bool:
        return self._door.joiners.get(self._joiner.line) != self._joiner

    def update(self, seconds: float) -> None:
        if self.animating:
            self.app.dismiss(self)

    def close(self) -> None:
        self._door.refuse(self._joiner)
        super().close()

    def buttons(self) -> Sequence[Button]:
        admit = self.closing(partial(self._door.admit, self._joiner))
        return [Button("No", self.close, "escape"), Button("Let them in", admit, "y", main=True)]

    def draw_body(self, c: Canvas, room: Box) -> None:
        picture, room = room.cut_left(220, 20)
        c.glow(picture.inset(-30, -10), theme.GOLD, 0.4)
        draw_phone(c, self.app, picture.centre, 140, self._joiner.character)
        name, sign, warning = room.inset(0, 16).rows(3)
        c.text(self._joiner.name, name, theme.GOLD, 60, Face.TITLE)
        c.text(f"Their phone says “{self._joiner.sign}”.", sign, theme.INK, 38, Face.BOLD)
        c.text(what_it_gets(self._door, self._joiner), warning, theme.MUTED, 32)
