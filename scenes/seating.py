"""Choosing who plays, and in which seat."""

from collections.abc import Callable, Sequence
from functools import partial

from game.campaign.party import recruit
from game.presets import npc_presets
from game.window.app import App
from rules.character import Character
from rules.engine.strangers import Stranger
from rules.money import brief_coins
from rules.presets import NpcPreset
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
    if isinstance(character, Stranger):
        room, under = room.rows(2) if note and box.h >= 66 else (room, None)
        if under:
            c.text(note, under, theme.MUTED, 26)
    elif note and box.h >= 66:
        room, under = room.rows(2)
        crowded = (
            c.measure(f"{character.name} {brief_coins(character.purse_cp)}", 26, Face.BOLD) > room.w - 52
        )
        if crowded:
            under = purse(c, under, character.purse_cp, 26)
        else:
            room = purse(c, room, character.purse_cp, 26)
        c.text(note, under, theme.MUTED, 26)
    else:
        room = purse(c, room, character.purse_cp, 26)
    c.text(character.name, room, theme.INK, 28, Face.BOLD)


def describe(character: Character) -> str:
    if character.npc:
        return "NPC"
    return f"Level {character.level} {character.class_name}".strip()


def own_colour(app: App, character_id: int, character: Character) -> Colour:
    """Their colour away from any table."""
    return theme.seat_colours([character], app.settings.colour_blind, [character_id])[0]


class CharacterPicker(Dialog):
    size = (1800, 900)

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
        self._members, self._presets = app.campaign.roster.active(), npc_presets()
        self._scroller = Scroller()

    def buttons(self) -> Sequence[Button]:
        extras = [spec._replace(action=spec.action and self.closing(spec.action)) for spec in self._extras]
        return [*extras, Button("Cancel", self.close, "escape")]

    def draw_body(self, c: Canvas, room: Box) -> None:
        newcomers, room = room.cut_right(520, 28)
        members = list(self._members.items())
        for (character_id, character), box in self._scroller.rows(c, room, members, 86, 10, across=2):
            hot = c.control(box, self.closing(partial(self._choose, character_id)), character.name)
            note = "Seated" if character_id in self._seated else describe(character)
            colour = own_colour(self.app, character_id, character)
            character_row(c, box, self.app.campaign.in_public(character), colour, note, hot)
        self._draw_newcomers(c, newcomers)

    def _draw_newcomers(self, c: Canvas, room: Box) -> None:
        c.line((room.x - 14, room.y), (room.x - 14, room.bottom), theme.EDGE)
        head, room = room.cut_top(40, 6)
        c.text("Or a new NPC", head, theme.GOLD, 28, Face.TITLE)
        cells = room.grid(len(self._presets), 2, 6)
        for number, (preset, box) in enumerate(zip(self._presets, cells, strict=True)):
            hot = c.control(box, partial(_enrol, self, preset, self._choose), preset.label)
            c.fill(
                box, (72, 48, 34) if hot else theme.SOOT, radius=10, edge=theme.GOLD if hot else theme.EDGE
            )
            medal, words = box.inset(6).cut_left(48, 8)
            token(c, medal.centre, 23, preset.character, _preset_colour(c, number))
            c.text(preset.label, words, theme.INK, 26)


class NpcPicker(Dialog):
    """One click enrols someone new, and hands their id to `choose`."""

    title = "Who walks in?"
    size = (1760, 940)

    def __init__(self, app: App, choose: Callable[[int], object]) -> None:
        super().__init__(app)
        self._choose = choose
        self._presets = [(number, each, each.character) for number, each in enumerate(npc_presets())]
        self._scroller = Scroller()

    def buttons(self) -> Sequence[Button]:
        return [Button("Cancel", self.close, "escape")]

    def draw_body(self, c: Canvas, room: Box) -> None:
        for (number, preset, typical), box in self._scroller.rows(c, room, self._presets, 138, 12, across=4):
            hot = c.control(box, partial(_enrol, self, preset, self._choose), preset.label)
            colour = _preset_colour(c, number)
            wash = theme.mix(theme.WALNUT, colour, 0.35 if hot else 0.16)
            c.fill(box, (wash, theme.SOOT), radius=12, edge=theme.GOLD if hot else theme.EDGE)
            medal, words = box.inset(12).cut_left(104, 14)
            token(c, medal.centre, 50, typical, colour)
            label, nature, means = words.rows(3)
            c.text(preset.label, label, theme.GOLD, 30, Face.TITLE)
            c.text(f"Level {typical.level}", nature, theme.INK, 26)
            c.text("{:,}–{:,} gp".format(*preset.purse_gp), means, theme.MUTED, 26)


def _enrol(picker: Dialog, preset: NpcPreset, choose: Callable[[int], object]) -> None:
    character_id = recruit(picker.app.campaign, preset, picker.app.rng)
    picker.close()
    choose(character_id)


def _preset_colour(c: Canvas, number: int) -> Colour:
    return theme.palette(c.settings.colour_blind)[(number + number // 8) % 8]
