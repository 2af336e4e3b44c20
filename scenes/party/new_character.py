"""A whole sheet from a class, a name, a level and six scores."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from game.campaign import party
from game.presets import class_presets
from game.window.app import App
from rules.abilities import Ability
from rules.character import Character
from rules.errors import UserError
from rules.money import coins
from rules.presets import ClassPreset
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.field import TextField
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.tokens import medallion
from scenes.kit.widgets import Button, button
from scenes.party import entries
from scenes.party.entries import blaming, signed
from scenes.party.parts import score_shield, tile

_FIRST_CLASS = "Fighter"
_TOP_LEVEL, _TOP_SCORE = 20, 30


class NewCharacter(Dialog):
    title = "A new character"
    size = (1640, 960)

    def __init__(self, app: App, added: Callable[[int], object]) -> None:
        super().__init__(app)
        self._added, self._presets = added, class_presets()
        self._own_scores: set[Ability] = set()
        self._name = TextField(longest=60, label="Name")
        self._level = TextField("1", label="Level")
        self._scores = {
            ability: TextField(on_change=partial(self._typed, ability), label=ability.label)
            for ability in Ability
        }
        self._choose(next(preset for preset in self._presets if preset.label == _FIRST_CLASS))

    def buttons(self) -> Sequence[Button]:
        return [Button("Cancel", self.close, "escape"), Button("Add", self._add, "return", main=True)]

    def draw_body(self, c: Canvas, room: Box) -> None:
        classes, room = room.cut_top(290, 14)
        row, room = room.cut_top(186, 4)
        nudges, room = room.cut_top(42, 12)
        sheet, problems = self._read()
        self._draw_classes(c, classes)
        who, scores = row.cut_left(560, 24)
        name, level = who.rows(2, 2)
        for field, box in ((self._name, name), (self._level, level._replace(w=130))):
            line, caption = box.cut_bottom(56)
            c.text(field.label, caption.inset(4, 0), theme.MUTED, 26)
            field.draw(c, line, wrong=field in problems and bool(field.text))
        for (ability, field), cell in zip(self._scores.items(), scores.columns(6, 8), strict=True):
            place = score_shield(c, cell, ability, None if field in problems else sheet.modifier(ability))
            field.draw(c, place, wrong=field in problems, centred=True)
        self._draw_nudges(c, Box(who.x + 140, who.bottom - 56, 130, 56), self._level, _TOP_LEVEL)
        for field, cell in zip(
            self._scores.values(), nudges.cut_right(scores.w)[0].columns(6, 8), strict=True
        ):
            self._draw_nudges(c, cell.inset(22, 0), field, _TOP_SCORE)
        c.fill(room, (14, 9, 7), radius=12, edge=theme.EDGE, line=1)
        if told := [str(problem) for field, problem in problems.items() if field.text]:
            c.text(told[0], room.inset(24), theme.BAD, 30, align="centre", wraps=True)
        else:
            _draw_outcome(c, room.inset(24, 12), sheet)

    def _draw_nudges(self, c: Canvas, room: Box, field: TextField, most: int) -> None:
        for sign, step, box in zip("−+", (-1, 1), room.columns(2, 6), strict=True):
            button(c, box, Button(sign, partial(self._nudge, field, step, most), repeats=True))

    def _nudge(self, field: TextField, step: int, most: int) -> None:
        now = int(field.text) if field.text.strip().isdecimal() else 1
        field.set(str(max(1, min(most, now + step))))
        self._own_scores |= {ability for ability, score in self._scores.items() if score is field}

    def _draw_classes(self, c: Canvas, room: Box) -> None:
        palette = theme.palette(c.settings.colour_blind)
        cells = room.grid(len(self._presets), 7, 10)
        for number, (preset, cell) in enumerate(zip(self._presets, cells, strict=True)):
            lit, colour = preset is self._preset, palette[number % len(palette)]
            tile(c, cell, preset.label, partial(self._choose, preset), lit)
            caption, picture = cell.inset(6).cut_bottom(36)
            medallion(
                c,
                picture.centre,
                45 if lit else 40,
                Character(name=preset.label, emblem=preset.emblem),
                colour,
            )
            c.text(preset.label, caption, theme.GOLD if lit else theme.INK, 28, Face.BOLD, "centre")

    def _choose(self, preset: ClassPreset) -> None:
        self._preset = preset
        taken = {member.name.casefold() for member in self.app.campaign.roster.active().values()}
        names = (f"{preset.label} {number}" if number > 1 else preset.label for number in count(1))
        self._name.hint = next(name for name in names if name.casefold() not in taken)
        for ability in set(Ability) - self._own_scores:
            self._scores[ability].set(str(preset.scores.get(ability, 10)))
        self.focus(self._name)

    def _typed(self, ability: Ability, _: str) -> None:
        self._own_scores.add(ability)

    def _read(self) -> tuple[Character, dict[TextField, UserError]]:
        """The sheet from whatever is right so far, and what is wrong with the rest."""
        boxes = {self._name: entries.NAME, self._level: entries.LEVEL}
        boxes |= {field: entries.score(ability) for ability, field in self._scores.items()}
        sheet, problems = self._preset.make(self._preset.label), {}
        for field, entry in boxes.items():
            try:
                with blaming(entry.label):
                    sheet = sheet.changed(**entry.read(sheet, field.text or field.hint))
            except UserError as error:
                problems[field] = error
        return self._preset.make(sheet.name, sheet.level, sheet.abilities), problems

    def _add(self) -> None:
        sheet, problems = self._read()
        for field, problem in problems.items():
            self.focus(field)
            raise problem
        character_id = party.welcome(self.app.campaign, sheet)
        self.close()
        self._added(character_id)


def _draw_outcome(c: Canvas, room: Box, sheet: Character) -> None:
    """What the class fills in."""
    saves = " and ".join(ability.short for ability in sheet.saves) or "no"
    means = f"{sheet.max_hp} HP, AC {sheet.armor_class}, {saves} saves, and {coins(sheet.purse_cp)}"
    lines = {
        "Starts with": means,
        "Skills": ", ".join(f"{skill.label} {signed(sheet.skill_total(skill))}" for skill in sheet.skills),
        "Trained in": ", ".join(
            [*sheet.weapons, *sheet.instruments, *(game.label.lower() for game in sheet.games)]
        ),
        "Features": ", ".join(feature.label for feature in sheet.features),
    }
    for (label, text), row in zip(lines.items(), room.rows(len(lines)), strict=True):
        caption, words = row.cut_left(190, 10)
        c.text(label, caption, theme.GOLD, 28, Face.BOLD)
        c.text(text or "None", words, theme.INK if text else theme.MUTED)
