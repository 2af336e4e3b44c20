"""A form for any contest's options, made from their model."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from pydantic.fields import FieldInfo

from game.campaign.campaign import Header
from game.window.app import App
from rules.abilities import Ability, Skill
from rules.engine import Options
from rules.engine.options import HIDDEN, MONEY, EachSeat, choices_of
from rules.errors import UserError
from rules.money import coins, names_a_thing
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.field import TextField
from scenes.kit.geometry import Box
from scenes.kit.scroller import Scroller
from scenes.kit.widgets import Button, button, chooser, labelled, stepper
from scenes.picker import Picker

_USUAL_STAKES = (0, 1, 10, 50, 100, 200, 500, 1000, 2500, 5000, 10_000, 25_000, 50_000, 100_000)
_MOST_TO_STEP_THROUGH = 6
_MOST_THAT_MATTER = 3
_FINER_POINTS = ("throws", "limit", "dealer", "real_cups", "crowd", "skills", "theme")
_ROW, _EXPLANATION = 54, 96


def spelled(value: object) -> str:
    """`best_of_5` as `Best of 5`, and `dex,,athletics` as `Dexterity, usual, Athletics`."""
    subjects: list[Ability | Skill] = [*Ability, *Skill]
    labels = {str(each): each.label for each in subjects}
    if len(picks := str(value).split(",")) > 1 and all(pick in labels for pick in picks if pick):
        return ", ".join(labels.get(pick, "usual") for pick in picks)
    text = str(value).replace("_", " ")
    return labels.get(str(value), text[:1].upper() + text[1:])


def _each_seat(field: FieldInfo) -> EachSeat | None:
    return next((mark for mark in field.metadata if isinstance(mark, EachSeat)), None)


class _SeatChoices(Dialog):
    def __init__(
        self,
        app: App,
        title: str,
        mark: EachSeat,
        names: Sequence[str],
        text: str,
        keep: Callable[[str], None],
    ) -> None:
        super().__init__(app)
        self.title, self.size = title, (1300, 210 + 68 * len(names))
        self._names, self._choices, self._keep = names, ("", *mark.choices), keep
        self._picks = [mark.pick(text, seat) for seat in range(len(names))]

    def buttons(self) -> Sequence[Button]:
        return [Button("Done", self.close, "space", main=True)]

    def draw_body(self, c: Canvas, room: Box) -> None:
        for seat, row in enumerate(room.rows(len(self._names), 10, tallest=58)):
            name, box = row.cut_left(340, 12)
            c.text(self._names[seat], name, theme.INK, 30)
            choose = partial(self._choose, seat)
            chooser(c, box, self._choices, self._picks[seat], choose, lambda pick: spelled(pick or "usual"))

    def _choose(self, seat: int, pick: str) -> None:
        self._picks[seat] = pick
        self._keep(",".join(self._picks))


class OptionsForm:
    def __init__(
        self,
        app: App,
        model: type[Options],
        settings: Mapping[str, Any],
        list_key: str = "o",
        *,
        folds: bool = False,
    ) -> None:
        """`list_key` opens a long list of choices."""
        self._app, self._model, self._list_key = app, model, list_key
        self._folds, self.unfolded = folds, False
        self._scroller = Scroller()
        self._stepped: set[str] = set()
        self._fields = {
            key: TextField(
                hint="" if MONEY in field.metadata else "Optional",
                longest=60,
                on_change=partial(self._typed, key),
                label=field.title or key,
            )
            for key, field in model.model_fields.items()
            if MONEY in field.metadata
            or not (field.annotation is int or choices_of(field) or _each_seat(field))
        }
        self.options = model()
        with suppress(UserError):
            self.options = model.parse(settings)
        self._show()

    @property
    def first_field(self) -> TextField | None:
        return next(iter(self._fields.values()), None)

    def reset(self, settings: Mapping[str, Any]) -> None:
        self.options = self._model.parse(settings)
        self._show()

    def take_a_thing(self, key: str) -> str:
        """The words in an amount's box, if they name a thing. They are then no mistake."""
        words = self._fields[key].text.strip() if key in self._problems else ""
        if names_a_thing(words):
            del self._problems[key]
            return words
        return ""

    def checked(self) -> Options:
        """The options, unless something typed is wrong."""
        for problem in self._problems.values():
            raise problem
        return self.options

    def draw(self, c: Canvas, room: Box, seated: Sequence[str] = ("Seat 1", "Seat 2")) -> None:
        """Each option is explained under its row, or if there is no room for that, when it is pointed at."""
        fields, keys = self._model.model_fields, self._on_show()
        if not fields:
            c.text("Nothing to set.", room.cut_top(54)[0], theme.MUTED)
        if self._folds and (self.unfolded or len(keys) < len(fields)):
            fold, room = room.cut_bottom(_ROW, 8)
            label = "Fewer options" if self.unfolded else f"More options ({len(fields) - len(keys)})"
            button(c, fold, Button(label, lambda: setattr(self, "unfolded", not self.unfolded), "x"))
        roomy = len(keys) * (_ROW + _EXPLANATION + 6) <= room.h + 6
        strip, room = (None, room) if roomy or room.h < 4 * _ROW else room.cut_bottom(_EXPLANATION, 6)
        pointed_at = ""
        for key, row in self._scroller.rows(c, room, keys, _ROW + _EXPLANATION * roomy, 6 if roomy else 10):
            row, under = row.cut_top(_ROW)
            drawn = len(c.controls.offered)
            self._draw_option(c, labelled(c, row, fields[key].title or key), key, seated)
            places = [control.place for control in c.controls.offered[drawn:]]
            if c.controls.hover in places or (c.controls.focus in places and not pointed_at):
                pointed_at = fields[key].description or ""
            if roomy:
                c.text(fields[key].description or "", under, theme.MUTED, 26, wraps=True)
        if strip:
            advice = pointed_at or "Point at an option to see what it does."
            c.text(advice, strip, theme.INK if pointed_at else theme.MUTED, 26, wraps=True)

    def _on_show(self) -> list[str]:
        """Folded, they are the few that matter, and any other that has been changed."""
        keys = list(self._model.model_fields)
        if self.unfolded or not self._folds or len(keys) <= _MOST_THAT_MATTER:
            return keys
        usual, chosen = self._model().settings(), self.options.settings()
        matter = [key for key in keys if key not in _FINER_POINTS][:_MOST_THAT_MATTER]
        return [key for key in keys if key in matter or usual[key] != chosen[key] or key in self._problems]

    def _draw_option(self, c: Canvas, box: Box, key: str, seated: Sequence[str]) -> None:
        field, value = self._model.model_fields[key], self.options.settings()[key]
        title, keep = field.title or key, partial(self._set, key)
        if key in self._fields:
            self._draw_typed(c, box, key, MONEY in field.metadata)
        elif mark := _each_seat(field):
            own = sum(bool(mark.pick(value, seat)) for seat in range(len(seated)))
            card = partial(_SeatChoices, self._app, title, mark, seated, value, keep)
            label = f"{own} of {len(seated)} seats…" if own else "None…"
            button(c, box, Button(label, partial(self._open, card), "o"))
        elif len(choices := choices_of(field)) > _MOST_TO_STEP_THROUGH:
            picker = partial(Picker, self._app, title, choices, spelled, keep)
            button(c, box, Button(f"{spelled(value)}…", partial(self._open, picker), self._list_key))
        elif choices:
            chooser(c, box, choices, value, keep, spelled)
        else:
            stepper(c, box, "Hidden" if self._hides(key) else str(value), partial(self._step, key))

    def _hides(self, key: str) -> bool:
        """A difficulty is behind the DM's screen, until they change it."""
        secret = HIDDEN in self._model.model_fields[key].metadata and key not in self._stepped
        return secret and self._app.campaign.read(Header).screened

    def _open(self, dialog: Callable[[], Dialog]) -> None:
        self._app.push(dialog())

    def _draw_typed(self, c: Canvas, box: Box, key: str, is_money: bool) -> None:
        if is_money:
            less, box = box.cut_left(54, 6)
            more, box = box.cut_right(54, 6)
            button(c, less, Button("−", partial(self._step_money, key, -1), repeats=True))
            button(c, more, Button("+", partial(self._step_money, key, 1), repeats=True))
        self._fields[key].draw(c, box, wrong=key in self._problems)

    def _show(self) -> None:
        self._problems: dict[str, UserError] = {}
        for key, field in self._fields.items():
            value = getattr(self.options, key)
            field.set(coins(value) if isinstance(value, int) else value)

    def _set(self, key: str, value: object) -> None:
        self.options = self._model.parse(self.options.settings() | {key: value})
        self._problems.pop(key, None)

    def _typed(self, key: str, text: str) -> None:
        try:
            self._set(key, text)
        except UserError as error:
            self._problems[key] = error

    def _step(self, key: str, step: int) -> None:
        value = getattr(self.options, key)
        self._stepped.add(key)
        with suppress(UserError):  # it stops at its bounds
            self._set(key, value + step)

    def _step_money(self, key: str, way: int) -> None:
        now = getattr(self.options, key)
        copper = next((usual for usual in _USUAL_STAKES[::way] if (usual - now) * way > 0), now)
        self._set(key, copper)
        self._fields[key].set(coins(copper))
