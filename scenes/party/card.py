"""A character at a glance, beside their sheet."""

from rules.character import Character
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.theme import Colour
from scenes.kit.tokens import purse
from scenes.kit.widgets import meter
from scenes.party.parts import banner, dice_tray


def character_card(c: Canvas, room: Box, sheet: Character, colour: Colour) -> None:
    hanging, room = room.cut_top(266, 0)
    banner(c, hanging.at(0.5, 0), 196, sheet, colour)
    for mug in range(sheet.drunkenness):
        at = hanging.right - 26 - 12 * (mug % 2), hanging.bottom - 28 - 34 * mug
        c.art("tankard", at, 52, angle=12 * (-1) ** mug, shadow=3)
    name, room = room.cut_top(100, 0)
    c.text(sheet.name, name.inset(-8, 0), theme.GOLD, 38, Face.TITLE, "centre", wraps=True, shadow=True)
    numbers, room = room.cut_top(36, 2)
    armour, health = numbers.cut_right(82, 6)
    c.text(f"{sheet.hp}/{sheet.max_hp} HP", health, theme.INK, 26, Face.BOLD)
    c.text(f"AC {sheet.armor_class}", armour, theme.INK, 26, Face.BOLD, "right")
    bar, room = room.cut_top(18, 6)
    meter(c, bar, sheet.hp / sheet.max_hp, (200, 44, 56))
    means, room = room.cut_top(42, 6)
    purse(c, means, sheet.purse_cp)
    dice_tray(c, room, colour, sheet.dice_style, (6, 20, 8), 62)
