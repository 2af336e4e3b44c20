"""Every ancestry, outfit and expression on one screen, for `flagon screenshot cast`."""

from itertools import cycle
from typing import get_args

from game.presets import casting
from rules.character import Character
from rules.people.looks import Looks, choices
from scenes.cast.person import Expression, Person, face, figure
from scenes.cast.stance import AKIMBO, STANDING
from scenes.kit import theme
from scenes.kit.canvas import SCREEN, Canvas
from scenes.kit.geometry import Box
from scenes.kit.screen import Screen

_CAPTION = 34
_OUTFITS_ACROSS = 12
_OF_MIDDLING_SIZE = ("human", "elf", "dwarf", "human", "tiefling", "orc", "catfolk")


class ContactSheet(Screen):
    def draw(self, c: Canvas) -> None:
        c.hotkey("escape", self.app.pop)
        c.fill(SCREEN, (theme.WALNUT, theme.SOOT), alpha=0.7)
        top, room = SCREEN.inset(14, 6).cut_top(300)
        ancestries, outfits = choices("ancestry"), choices("outfit")
        for number, (ancestry, cell) in enumerate(zip(ancestries, top.columns(len(ancestries)), strict=True)):
            who = _someone(c, number, Looks(ancestry=ancestry, outfit=outfits[number], headwear="none"))
            figure(c, _captioned(c, cell, ancestry).at(0.5, 0.98), 180, who, STANDING)
        moods, room = room.cut_bottom(136)
        cells = room.grid(len(outfits), _OUTFITS_ACROSS)
        for number, (outfit, ancestry, cell) in enumerate(zip(outfits, cycle(_OF_MIDDLING_SIZE), cells)):
            who = _someone(c, number, Looks(ancestry=ancestry, outfit=outfit))
            figure(c, _captioned(c, cell, outfit).at(0.5, 0.98), 128, who, AKIMBO)
        expressions = get_args(Expression)
        for number, (expression, cell) in enumerate(
            zip(expressions, moods.columns(len(expressions)), strict=True)
        ):
            who = _someone(
                c, number, Looks(ancestry=ancestries[number], headwear="none", beard="none", marks=())
            )
            face(
                c, _captioned(c, cell, expression).at(0.5, 0.6), 68, Person(who.looks, who.colour, expression)
            )


def _someone(c: Canvas, number: int, looks: Looks) -> Person:
    features = ("masculine", "feminine")[number % 2]
    sheet = Character(name=f"{looks.outfit} {number}", looks=looks.model_copy(update={"features": features}))
    palette = theme.palette(c.settings.colour_blind)
    return Person(casting().appearance(sheet), palette[number % len(palette)])


def _captioned(c: Canvas, cell: Box, key: str) -> Box:
    caption, room = cell.cut_bottom(_CAPTION)
    c.text(key.replace("_", " ").capitalize(), caption, theme.INK, 26, align="centre")
    return room
