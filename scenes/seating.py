"""Choosing who plays, and in which seat."""

from collections.abc import Callable, Sequence
from functools import partial

from game.window.app import App
from rules.character import Character
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.scroller import Scroller
from scenes.kit.theme import Colour
from scenes.kit.tokens import purse, token
from scenes.kit.widgets import Button


def character_row(
    c: Canvas, box: Box, character: Character, colour: Colour, note: str = "", lit: bool = False
) -> None:
    """A token, a name and a purse, over a note if there is room for one."""
    c.fill(box, (52, 34, 24) if lit else theme.SOOT, radius=12, edge=theme.GOLD if lit else theme.EDGE)
    radius = min(30, box.h * 0.4)
    token(c, (box.x + radius + 12, box.centre[1]), radius, character, colour)
    room = box.inset(12, 3).cut_left(2 * radius + 12)[1]
    if note and box.h >= 66:
        room, under = room.rows(2)
        c.text(note, under, theme.MUTED, 26)
    c.text(character.name, purse(c, room, character.purse_cp, 26), theme.INK, 28, Face.BOLD)


def describe(character: Character) -> str:
    if character.npc:
        return f"NPC · {character.temperament}"
    return f"Level {character.level} {character.class_name}".strip()


def own_colour(app: App, character_id: int, character: Character) -> Colour:
    """Their colour away from any table."""
    return theme.palette(app.settings.colour_blind)[
        character_id % 8 if character.colour is None else character.colour
    ]


class CharacterPicker(Dialog):
    size = (1600, 860)

    def __init__(
        self,
        app: App,
        title: str,
        choose: Callable[[int], object],
        seated: Sequence[int] = (),
        extras: Sequence[Button] = (),
    ) -> None:
        super().__init__(app)
        self.title, self._choose, self._seated, self._extras = title, choose, seated, extras
        self._members = list(app.campaign.roster.active().items())
        self._scroller = Scroller()

    def buttons(self) -> Sequence[Button]:
        extras = [spec._replace(action=spec.action and self.closing(spec.action)) for spec in self._extras]
        return [*extras, Button("Cancel", self.close, "escape")]

    def draw_body(self, c: Canvas, room: Box) -> None:
        for (character_id, character), box in self._scroller.rows(c, room, self._members, 84, 10, across=3):
            hot = c.control(box, self.closing(partial(self._choose, character_id)), character.name)
            note = "Seated" if character_id in self._seated else describe(character)
            character_row(c, box, character, own_colour(self.app, character_id, character), note, hot)
