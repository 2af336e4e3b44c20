"""What they are trained in."""

from functools import partial

from rules.abilities import BoardGame, GamingSet, Skill, Training
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.party import entries
from scenes.party.editor import SheetEditor
from scenes.party.parts import chip, pip, section, split


def draw_skills(c: Canvas, room: Box, editor: SheetEditor) -> None:
    sheet = editor.sheet
    legend, room = room.cut_bottom(44, 10)
    cells = [cell for column in room.columns(2, 28) for cell in column.rows(9, 9)]
    for skill, cell in zip(Skill, cells, strict=True):
        total, name = cell.cut_right(88, 6)
        after = chip(c, name, skill.label, sheet.training(skill), partial(editor.train, skill))
        extra = sheet.skill_bonuses.get(skill)
        note = f"{skill.ability.short} {entries.signed(extra)}" if extra else skill.ability.short
        c.text(note, after, theme.GOLD if extra else theme.MUTED, 26, align="right")
        editor.draw_entry(c, total, entries.skill_total(skill), centred=True)
    for training, cell in zip(Training, legend.columns(4, widest=210), strict=True):
        mark, words = cell.cut_left(42, 6)
        pip(c, mark.centre, training)
        c.text("Untrained" if training is Training.NONE else training.title(), words, theme.MUTED, 26)


def draw_pastimes(c: Canvas, room: Box, editor: SheetEditor) -> None:
    sheet = editor.sheet
    box, room = section(c, room, "Gaming sets", 128, 22)
    for game, cell in zip(GamingSet, box.grid(len(GamingSet), 3, 8), strict=True):
        chip(c, cell, game.label, sheet.training(game), partial(editor.train, game))
    box, room = section(c, room, "Board games", 196, 22)
    for board, cell in zip(BoardGame, box.grid(len(BoardGame), 3, 8), strict=True):
        toggle = partial(editor.toggle, "board_games", board)
        chip(c, cell, board.label, board in sheet.board_games, toggle, f"Board game: {board.label}")
    box, room = section(c, room, "Weapons", 60, 22)
    *cells, others = split(box, 1.3, 1.95, 1.6, 1.5, 3.2, gap=8)
    for weapon, cell in zip(entries.CONTEST_WEAPONS, cells, strict=True):
        chip(c, cell, weapon.title(), weapon in sheet.weapons, partial(editor.toggle, "weapons", weapon))
    editor.draw_entry(c, others, entries.OTHER_WEAPONS)
    for entry, column in zip((entries.INSTRUMENTS, entries.BOARD), room.columns(2, 24), strict=True):
        editor.draw_entry(c, section(c, column, entry.label, 60)[0], entry)
