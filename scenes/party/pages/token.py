"""Their token and their dice."""

from functools import partial
from pathlib import Path

from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dice import DICE_STYLES
from scenes.kit.file_browser import FileBrowser
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.tokens import EMBLEMS, medallion
from scenes.kit.widgets import Button, button
from scenes.party.editor import SheetEditor
from scenes.party.parts import dice_tray, section, tile
from scenes.party.portrait import PICTURES, portrait_from


def draw(c: Canvas, room: Box, editor: SheetEditor) -> None:
    box, room = section(c, room, "Emblem, for small tokens", 300)
    _draw_tokens(c, box, editor)
    _draw_dice(c, section(c, room, "Dice", room.h - 44)[0], editor)


def take_portrait(editor: SheetEditor, path: Path) -> None:
    editor.change(portrait=portrait_from(path))


def _draw_tokens(c: Canvas, room: Box, editor: SheetEditor) -> None:
    sheet, emblems = editor.sheet, ("", *EMBLEMS)
    row, room = room.cut_bottom(54, 8)
    for emblem, cell in zip(emblems, room.grid(len(emblems), 9, 8), strict=True):
        look = {"emblem": emblem, "portrait": ""}
        lit = emblem == sheet.emblem and not sheet.portrait
        tile(c, cell, emblem.title() or "Initial", partial(editor.change, **look), lit)
        medallion(c, cell.centre, 41, sheet.model_copy(update=look), editor.colour)
    browse = partial(
        FileBrowser, editor.app, "Choose a portrait", partial(take_portrait, editor), suffixes=PICTURES
    )
    choose, remove = row.columns(2, 8)
    button(
        c,
        choose,
        Button("Portrait from a file…", lambda: editor.app.push(browse()), lit=bool(sheet.portrait)),
    )
    button(
        c,
        remove,
        Button("Remove the portrait", partial(editor.change, portrait="") if sheet.portrait else None),
    )


def _draw_dice(c: Canvas, room: Box, editor: SheetEditor) -> None:
    chosen = editor.sheet.dice_style if editor.sheet.dice_style in DICE_STYLES else DICE_STYLES[0]
    for style, cell in zip(DICE_STYLES, room.columns(len(DICE_STYLES), 8), strict=True):
        tile(c, cell, style.title(), partial(editor.change, dice_style=style), style == chosen)
        caption, felt = cell.inset(8, 6).cut_bottom(34, 2)
        dice_tray(c, felt, editor.colour, style, (20,), 120)
        c.text(style.title(), caption, theme.INK if style == chosen else theme.MUTED, 26, Face.BOLD, "centre")
