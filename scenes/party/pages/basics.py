"""Who they are, their scores and saves, and their means."""

from functools import partial

from rules.abilities import Ability
from rules.character import Standing, Temperament
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button, button, chooser
from scenes.options_form import spelled
from scenes.party import entries
from scenes.party.editor import SheetEditor
from scenes.party.parts import chip, score_shield, split

_WHO = {entries.NAME: 5, entries.CLASS: 3.6, entries.LEVEL: 1}
_NUMBERS = {
    entries.MAX_HP: 1.2,
    entries.ARMOUR: 0.9,
    entries.UNARMOURED: 2.1,
    entries.PROFICIENCY: 1.6,
    entries.PURSE: 3.6,
}


def draw(c: Canvas, room: Box, editor: SheetEditor) -> None:
    sheet = editor.sheet
    who, room = room.cut_top(90, 12)
    scores, room = room.cut_top(180, 4)
    saves, room = room.cut_top(100, 6)
    numbers, room = room.cut_top(90, 16)
    _draw_entries(c, who, editor, _WHO)
    for ability, cell in zip(Ability, scores.columns(6, 12), strict=True):
        place = score_shield(c, cell, ability, sheet.modifier(ability))
        editor.draw_entry(c, place, entries.score(ability), centred=True)
    for ability, cell in zip(Ability, saves.columns(6, 12), strict=True):
        trained, total = cell.inset(8, 0).rows(2, 4)
        toggle = partial(editor.toggle, "saves", ability)
        chip(c, trained, "Save", ability in sheet.saves, toggle, f"{ability.label} save")
        editor.draw_entry(c, total, entries.save_total(ability), centred=True)
    _draw_entries(c, numbers, editor, _NUMBERS)
    *rows, last = room.rows(3, 8)
    standing, played = map(partial(_labelled, c), rows, ("Standing", "Played by"))
    chooser(c, standing, list(Standing), sheet.standing, editor.setter("standing"), spelled)
    chooser(
        c,
        played,
        (False, True),
        sheet.npc,
        editor.setter("npc"),
        lambda npc: "The DM, as an NPC" if npc else "A player",
    )
    if not sheet.npc:
        return
    temper = _labelled(c, last, "Temper")
    if not editor.unveiled:
        button(c, temper, Button("The DM’s secret: show it", editor.unveil))
    else:
        chooser(c, temper, list(Temperament), sheet.temperament, editor.setter("temperament"), spelled)


def _draw_entries(c: Canvas, row: Box, editor: SheetEditor, shares: dict[entries.Entry, float]) -> None:
    for entry, box in zip(shares, split(row, *shares.values()), strict=True):
        editor.draw_captioned(c, box, entry)


def _labelled(c: Canvas, row: Box, label: str) -> Box:
    caption, rest = row.cut_left(136, 6)
    c.text(label, caption.inset(4, 0), theme.MUTED, 26)
    return rest
