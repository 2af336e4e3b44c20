"""Class and species features."""

from functools import partial

from rules.abilities import Training
from rules.character import Character
from rules.combat import attacks_a_turn, martial_arts_die
from rules.features import LUCK_POINTS, Feature
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.widgets import chooser
from scenes.party.editor import SheetEditor
from scenes.party.parts import pip, tile

_EFFECTS = {
    Feature.RELIABLE_TALENT: "At least 10 on trained checks",
    Feature.HALFLING_LUCK: "Rerolls a 1 on the d20",
    Feature.DWARVEN_RESILIENCE: "Advantage on saves against drink",
    Feature.POISON_IMMUNITY: "Never fails against drink",
    Feature.UNARMORED_DEFENSE: "A better AC in the pit",
    Feature.SHARPSHOOTER: "No penalty at long range",
    Feature.RAGE: "Can rage: switch it on in Tonight",
    Feature.LUCKY: f"Another d20, {LUCK_POINTS} times a rest",
}


def draw(c: Canvas, room: Box, editor: SheetEditor) -> None:
    *cells, last = room.grid(len(Feature) + 1, 2, 12)
    effects = _EFFECTS | _own_effects(editor.sheet)
    for feature, cell in zip(Feature, cells, strict=True):
        has = feature in editor.sheet.features
        tile(c, cell, feature.label, partial(editor.toggle, "features", feature), has)
        mark, words = cell.inset(10).cut_left(48, 8)
        pip(c, mark.centre, Training.PROFICIENT if has else Training.NONE)
        name, effect = words.rows(2)
        c.text(feature.label, name, theme.GOLD if has else theme.INK, 30, Face.BOLD)
        c.text(effects[feature], effect, theme.INK if has else theme.MUTED, 26)
    choice = Box.around(last.centre, last.w, 62)
    chooser(c, choice, (2014, 2024), editor.sheet.edition, editor.setter("edition"), "{} rules".format)


def _own_effects(sheet: Character) -> dict[Feature, str]:
    """Those that go by edition or class level."""
    blows = len(attacks_a_turn(sheet.model_copy(update={"features": (Feature.EXTRA_ATTACK,)})))
    untrained = "Half bonus to untrained skills" if sheet.edition == 2024 else "Half proficiency if untrained"
    return {
        Feature.JACK_OF_ALL_TRADES: untrained,
        Feature.EXTRA_ATTACK: f"{('Two', 'Three', 'Four')[blows - 2]} blows a turn in a fight",
        Feature.MARTIAL_ARTS: f"Dexterity and a d{martial_arts_die(sheet)} for fists",
    }
