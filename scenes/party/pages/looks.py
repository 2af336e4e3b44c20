"""Their figure, a picker for each part of it, and their colour."""

from functools import partial
from typing import Any

from game.presets import appearance, casting
from rules.people.looks import MOST_MARKS, Appearance, Looks, choices
from scenes.cast.person import Person, figure
from scenes.cast.stance import AKIMBO
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button, button, stepper
from scenes.party.editor import SheetEditor
from scenes.party.pages.token import take_portrait
from scenes.party.parts import section, tile

__all__ = ["draw", "take_portrait"]

_PARTS = [part for part in Appearance._fields if part != "marks"]
_NO_MARK = "none"


def draw(c: Canvas, room: Box, editor: SheetEditor) -> None:
    looks = appearance(editor.sheet)
    box, room = section(c, room, "Colour", 68)
    _draw_colours(c, box, editor)
    mirror, pickers = room.cut_left(380, 18)
    shuffle, mirror = mirror.cut_bottom(54, 10)
    _draw_figure(c, mirror, Person(looks, editor.colour))
    button(c, shuffle, Button("Shuffle", partial(_shuffle, editor), "s"))
    marks = [*looks.marks, *[_NO_MARK] * MOST_MARKS]
    steps = [(part, getattr(looks, part), partial(_step, editor, part)) for part in _PARTS]
    steps += [("mark", marks[place], partial(_step_mark, editor, place)) for place in range(MOST_MARKS)]
    for (part, choice, step), cell in zip(steps, pickers.grid(len(steps), 2, 10), strict=True):
        line, caption = cell.cut_bottom(54)
        c.text(_label(part), caption.inset(4, 0), theme.MUTED, 26)
        stepper(c, line, _label(choice), step, "‹›")


def _draw_figure(c: Canvas, room: Box, who: Person) -> None:
    c.fill(room, (theme.darker(who.colour, 0.8), theme.WALNUT), radius=14, edge=theme.EDGE)
    with c.clipped(room.inset(2)):
        c.glow(Box.around(room.at(0.5, 0.55), room.w * 1.3, room.h), theme.GOLD, 0.3)
        figure(c, room.at(0.5, 0.94), who.fitting(400), who, AKIMBO)


def _draw_colours(c: Canvas, room: Box, editor: SheetEditor) -> None:
    palette = theme.palette(c.settings.colour_blind)
    for index, (colour, cell) in enumerate(zip(palette, room.columns(len(palette), 8), strict=True)):
        lit = colour == editor.colour
        tile(c, cell, f"Colour {index + 1}", partial(editor.change, colour=index), lit)
        c.art("token", cell.centre, 56, tint=colour, shadow=2)
        if lit:
            c.disc(cell.centre, 9, theme.INK, edge=theme.SOOT)


def _label(key: str) -> str:
    return key.replace("middle_", "middle-").replace("_", " ").capitalize()


def _step(editor: SheetEditor, part: str, by: int) -> None:
    looks, options = appearance(editor.sheet), choices(part)
    choice = options[(options.index(getattr(looks, part)) + by) % len(options)]
    _keep(editor, casting().reborn(looks, choice) if part == "ancestry" else looks._replace(**{part: choice}))


def _step_mark(editor: SheetEditor, place: int, by: int) -> None:
    looks = appearance(editor.sheet)
    marks: list[Any] = [*looks.marks, *[_NO_MARK] * MOST_MARKS][:MOST_MARKS]
    options = [_NO_MARK, *(mark for mark in choices("marks") if mark == marks[place] or mark not in marks)]
    marks[place] = options[(options.index(marks[place]) + by) % len(options)]
    _keep(editor, looks._replace(marks=tuple(mark for mark in marks if mark != _NO_MARK)))


def _shuffle(editor: SheetEditor) -> None:
    """They stay of the same ancestry, features and calling."""
    now = appearance(editor.sheet)
    sheet = editor.sheet.changed(looks=Looks(ancestry=now.ancestry, features=now.features, outfit=now.outfit))
    _keep(editor, casting().appearance(sheet, editor.app.rng.randrange(1, 2**32)))


def _keep(editor: SheetEditor, looks: Appearance) -> None:
    """All of it, so that no part shifts with a later change of name or scores."""
    editor.change(looks=looks._asdict())
