"""Class and species features."""

from functools import partial

from rules.abilities import Training
from rules.features import LUCK_POINTS, Feature
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.party.editor import SheetEditor
from scenes.party.parts import pip, tile

_EFFECTS = {
    Feature.JACK_OF_ALL_TRADES: "Half proficiency if untrained",
    Feature.RELIABLE_TALENT: "At least 10 on trained checks",
    Feature.HALFLING_LUCK: "Rerolls a 1 on the d20",
    Feature.DWARVEN_RESILIENCE: "Advantage on saves against drink",
    Feature.POISON_IMMUNITY: "Never fails against drink",
    Feature.EXTRA_ATTACK: "Two blows a turn in a fight",
    Feature.MARTIAL_ARTS: "Dexterity and a die for fists",
    Feature.UNARMORED_DEFENSE: "A better AC in the pit",
    Feature.SHARPSHOOTER: "No penalty at long range",
    Feature.RAGE: "Can rage: switch it on in Tonight",
    Feature.LUCKY: f"Another d20, {LUCK_POINTS} times a rest",
}


def draw(c: Canvas, room: Box, editor: SheetEditor) -> None:
    for feature, cell in zip(Feature, room.grid(len(Feature), 2, 12), strict=True):
        has = feature in editor.sheet.features
        tile(c, cell, feature.label, partial(editor.toggle, "features", feature), has)
        mark, words = cell.inset(10).cut_left(48, 8)
        pip(c, mark.centre, Training.PROFICIENT if has else Training.NONE)
        name, effect = words.rows(2)
        c.text(feature.label, name, theme.GOLD if has else theme.INK, 30, Face.BOLD)
        c.text(_EFFECTS[feature], effect, theme.INK if has else theme.MUTED, 26)
