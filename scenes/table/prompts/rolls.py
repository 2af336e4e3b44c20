"""Asking for dice: thrown on the felt, or typed from a player's own."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from rules.engine import Die, Kind, Result, Roll
from rules.engine.cupping import is_the_dms
from rules.engine.journal import Overrule
from rules.engine.pieces import SEALED, roll_of
from rules.engine.requests import notation
from rules.errors import MalformedError, UserError
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.field import TextField
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.scroller import Scroller
from scenes.kit.widgets import Button, button
from scenes.table.host import Host
from scenes.table.prompts.prompt import Prompt


def roll_prompt(host: Host, roll: Roll) -> Prompt:
    if not (dice := host.screen.seen.to_throw()):
        keep = Button("Go on", host.throw, "space", main=True)
        return Prompt(
            host, f"{roll.prompt} The dice lie as thrown before.", [*_typing_over(host, roll), keep]
        )
    typable = [die for die in dice if die.private_to != SEALED]
    real = host.table.dice_to_call_out
    called = [die for die in dice if die.id in real]
    form = partial(
        FacesForm, host, "Your own dice", typable if roll.typed else called or typable, host.type_dice
    )
    if roll.typed or called:
        enter = Button("Enter the dice", lambda: host.app.push(form()), "space", main=True)
        return Prompt(host, roll.prompt, [Button("Throw them here", host.throw, "t"), enter])
    own = [Button("Type dice", lambda: host.app.push(form()), "t")] * bool(typable)
    in_the_open = [die for die in dice if not is_the_dms(die)]
    label = f"Throw {notation(in_the_open)}" if in_the_open else "Shake the cup"
    label = "Shake the cups" if any(die.private_to == SEALED for die in in_the_open) else label
    return Prompt(host, roll.prompt, [*own, Button(label, host.throw, "space", main=True)])


def _typing_over(host: Host, roll: Roll) -> list[Button]:
    """For a throw made by mistake. It is a ruling, and logged as one."""

    def overrule(faces: dict[str, int]) -> None:
        for name in dict.fromkeys(map(roll_of, faces)):
            host.add(Overrule(name, faces={die: face for die, face in faces.items() if roll_of(die) == name}))

    shown = [die for die in roll.dice if die.private_to is None]
    form = partial(FacesForm, host, "Replace the throw", shown, overrule)
    return [Button("Type over them", lambda: host.app.push(form()), "t")] * bool(shown and roll.revisable)


def _face_behind(total: str, dice: Sequence[Die], pending: Sequence[Result]) -> str:
    """A total gives the face of the one die that counts. A d20 that was dropped is taken to show the same."""
    result = next((each for each in pending if each.id == dice[0].roll), None)
    one_counts = result and (len(dice) == 1 or result.attempt.kind is not Kind.PLAIN)
    if not (result and one_counts and len(result.all_dice) == len(result.dice) == len(dice)):
        raise MalformedError("A total will not do where dice are added together. Type the faces.")
    if not re.fullmatch(r"-?[0-9]{1,4}", total := total.strip().replace("−", "-")):
        raise MalformedError(f"“{total[:30]}” is not a total.")
    added = sum(term.value for term in result.terms)
    if not 1 <= (face := int(total) - added) <= dice[0].sides:
        raise MalformedError(f"This roll totals {1 + added} to {dice[0].sides + added}, not {total}.")
    return " ".join([str(face)] * len(dice))


def _read_faces(text: str, dice: Sequence[Die]) -> dict[str, int]:
    words = re.findall(r"[^\s,;+]+", text)
    for word in words:
        if not (word.isascii() and word.isdigit()):
            raise MalformedError(f"“{word}” is not a number. Type each face, with spaces between.")
    if len(words) != len(dice):
        raise MalformedError(
            f"{notation(dice)} needs {len(dice)} {'face' if len(dice) == 1 else 'faces'}, not {len(words)}."
        )
    faces = {
        die.id: 10 if (die.sides, int(word)) == (10, 0) else int(word)
        for die, word in zip(dice, words, strict=True)
    }
    for die in dice:
        die.require_face(faces[die.id])
    return faces


class FacesForm(Dialog):
    """A line for each roll, by keyboard or keypad. `accept` gets the lines that were not left empty."""

    def __init__(
        self, host: Host, title: str, dice: Sequence[Die], accept: Callable[[dict[str, int]], object]
    ) -> None:
        super().__init__(host.app)
        self.title, self._host, self._accept = title, host, accept
        rolls = [
            [die for die in dice if die.roll == roll] for roll in dict.fromkeys(die.roll for die in dice)
        ]
        self._lines = [(TextField(hint=_order(each)), each) for each in rolls]
        self._scroller = Scroller()
        self.size = (1200, 400 + 66 * min(8, len(rolls)))
        self.focus(self._lines[0][0])

    def buttons(self) -> Sequence[Button]:
        return [
            Button("Clear", self._clear),
            Button("Cancel", self.close, "escape"),
            Button("Use these", self._submit, "return", main=True),
        ]

    def draw_body(self, c: Canvas, room: Box) -> None:
        advice, room = room.cut_top(40, 10)
        words = "Type or click the faces, or a total as =17."
        c.text(words + " An empty line is thrown here." * (len(self._lines) > 1), advice, theme.MUTED, 26)
        pad, room = room.cut_bottom(136, 12)
        now = self._host.moment()
        for (field, dice), row in self._scroller.rows(c, room, self._lines, 56, 10):
            name, row = row.cut_left(420, 12)
            roller, ink = now.roller(dice[0])
            c.text(roller, name, ink, 30, Face.BOLD)
            field.draw(c, row, masked=dice[0].private_to is not None)
        if short := [(field, dice) for field, dice in self._lines if len(field.text.split()) < len(dice)]:
            field, dice = next((line for line in short if line[0] is self.controls.focus), short[0])
            for face, box in enumerate(pad.grid(dice[len(field.text.split())].sides, 10, 8, 64), 1):
                button(
                    c,
                    box,
                    Button(str(face), partial(field.set, f"{field.text} {face}".lstrip()), repeats=True),
                )

    def _clear(self) -> None:
        for field, _ in self._lines:
            field.set("")

    def _submit(self) -> None:
        faces: dict[str, int] = {}
        pending = [roll.result for roll in self._host.screen.seen.rolls(1) if roll.pending]
        for field, dice in self._lines:
            try:
                text = field.text.strip()
                text = _face_behind(text[1:], dice, pending) if text.startswith("=") else text
                faces |= _read_faces(text, dice) if text else {}
            except UserError as error:
                self.focus(field)
                raise MalformedError(f"{self._host.moment().roller(dice[0])[0]}: {error}") from None
        if not faces:
            raise MalformedError("Type at least one roll, or cancel.")
        self._accept(faces)
        self.app.dismiss(self)


def _order(dice: Sequence[Die]) -> str:
    alike = len({die.sides for die in dice}) == 1
    return notation(dice) if alike else ", then ".join(f"d{die.sides}" for die in dice[:4])
