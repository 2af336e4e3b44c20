"""What they carry from one contest to the next: wounds, drink, boons, effects and winnings."""

from functools import partial

from rules.features import Boon
from rules.money import coins
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Menu
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button, button, chooser, stepper
from scenes.party import entries
from scenes.party.editor import SheetEditor
from scenes.party.parts import chip, section, split, tile
from scenes.stakes.loans import LoanForm

DRINK = {
    "Sober": "A clear head.",
    "Tipsy": "Disadvantage on checks and attacks.",
    "Drunk": "Disadvantage on checks, attacks, and saves other than Constitution. Fearless.",
    "Reeling": "As drunk, and falls over at more than half speed.",
    "Out cold": "Passed out. The DM must waive this before they can play.",
}
_SWITCHED = (Boon.RAGE, Boon.GUIDANCE, Boon.BLESS, Boon.HEROIC_INSPIRATION)
_BARDIC_DICE = (6, 8, 10, 12)


def draw(c: Canvas, room: Box, editor: SheetEditor) -> None:
    sheet = editor.sheet
    box, room = section(c, room, "Drunkenness", 160, 6)
    _draw_drink(c, box, editor)
    box, room = section(c, room, "Boons", 54, 10)
    for boon, cell in zip(_SWITCHED, split(box, 1, 1.2, 1, 1.9, gap=8), strict=True):
        held = bool(sheet.holds(boon))
        chip(c, cell, boon.label, held, partial(editor.give, boon, int(not held)))
    box, room = room.cut_top(92, 14)
    bardic, die, lucky, health = split(box, 2.5, 3.6, 2.1, 1.5, gap=20)
    for boon, cell in ((Boon.BARDIC_INSPIRATION, bardic), (Boon.LUCKY, lucky)):
        stepper(c, _captioned(c, cell, boon.label), str(sheet.holds(boon)), partial(_step, editor, boon))
    place = _captioned(c, die, "Bardic die")
    chooser(c, place, _BARDIC_DICE, sheet.bardic_die, editor.setter("bardic_die"), "d{}".format)
    editor.draw_captioned(c, health, entries.HIT_POINTS)
    if sheet.influences:
        box, room = section(c, room, "Until a rest", 54, 10)
        for influence, cell in zip(
            sheet.influences, box.columns(len(sheet.influences), 8, widest=420), strict=True
        ):
            chip(c, cell, influence.label, True, partial(editor.lift, influence))
    _draw_belongings(c, section(c, room, "Winnings, debts and souvenirs", room.h - 44)[0], editor)


def _draw_belongings(c: Canvas, shelf: Box, editor: SheetEditor) -> None:
    sheet, app = editor.sheet, editor.app
    deeds = [Button("Pay a debt…", lambda: app.push(LoanForm(app, [editor.id])))] * any(
        copper > 0 for copper in sheet.debts.values()
    )
    partings = [Button(thing, partial(editor.part_with, thing)) for thing in dict.fromkeys(sheet.things)]
    deeds += [Button("Part with…", lambda: app.push(Menu(app, "Part with what?", partings)))] * bool(partings)
    column, shelf = shelf.cut_right(240, 10) if deeds else (shelf, shelf)
    for spec, box in zip(deeds, column.rows(len(deeds), 6, tallest=54), strict=True):
        button(c, box, spec)
    c.fill(shelf, (14, 9, 7), radius=11, edge=theme.EDGE, line=1)
    lines = [(thing, theme.GOLD) for thing in reversed(sheet.things)]
    lines += [
        (f"Owes {name} {coins(copper)}", theme.BAD)
        if copper > 0
        else (f"Is owed {coins(-copper)} by {name}", theme.GOOD)
        for name, copper in sheet.debts.items()
    ]
    lines += [(line, theme.INK) for line in reversed(sheet.souvenirs)]
    if lines:
        editor.scroller.prose(
            c, shelf.inset(18, 8), [(line[:1].upper() + line[1:], ink) for line, ink in lines], bullets=True
        )
    else:
        c.text(
            "None yet. Winners at the carnival take a souvenir home.", shelf, theme.MUTED, 26, align="centre"
        )


def _draw_drink(c: Canvas, room: Box, editor: SheetEditor) -> None:
    effect, row = room.cut_bottom(38, 4)
    for level, (name, cell) in enumerate(zip(DRINK, row.columns(len(DRINK), 8), strict=True)):
        lit = level == editor.sheet.drunkenness
        tile(c, cell, name, partial(editor.change, drunkenness=level), lit)
        caption, table = cell.inset(6).cut_bottom(34)
        c.text(name, caption, theme.INK if lit else theme.MUTED, 26, Face.BOLD, "centre")
        if not level:
            c.art("tankard", table.centre, 58, alpha=0.2)
        for mug, place in enumerate(table.columns(level, widest=38)):
            lean = (level - 1) * 7 * (-1) ** mug
            c.art("tankard", place.centre, 58, angle=lean, shadow=3)
    c.text(list(DRINK.values())[editor.sheet.drunkenness], effect, theme.INK, 26, align="centre")


def _captioned(c: Canvas, box: Box, caption: str) -> Box:
    line, above = box.cut_bottom(54)
    c.text(caption, above.inset(4, 0), theme.MUTED, 26)
    return line


def _step(editor: SheetEditor, boon: Boon, way: int) -> None:
    editor.give(boon, editor.sheet.holds(boon) + way)
