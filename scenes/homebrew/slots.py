"""The kinds of slot, each tied to one place in the contest's file."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.homebrew.editing import Place
from game.window.app import App, Scene
from rules.engine.figures import typeset
from rules.errors import UserError
from rules.homebrew.definition import LONGEST_LINE
from rules.money import GP, SP, coins
from scenes.homebrew.prompts import ValuePrompt
from scenes.homebrew.sentences import Slot
from scenes.kit.controls import Action
from scenes.kit.dialog import Menu, TextPrompt
from scenes.kit.widgets import Button
from scenes.picker import Picker

_USUAL_AMOUNTS = (0, SP, 2 * SP, 5 * SP, *(gold * GP for gold in (1, 2, 5, 10, 20, 50, 100, 500)))
_LONGEST_SHOWN = 58


class Slots(NamedTuple):
    app: App
    put: Callable[[Place, object], object]

    def opening(self, name: str, text: str, card: Callable[[], Scene], *, faint: bool = False) -> Slot:
        return Slot(name, text, lambda: self.app.push(card()), faint=faint)

    def number(
        self,
        name: str,
        place: Place,
        value: object,
        usual: Iterable[int | str],
        text: str = "",
        others: Mapping[str, object] | None = None,
        advice: str = "",
    ) -> Slot:
        """`others` are values that are not figures, by their labels."""

        def step(way: int) -> None:
            assert isinstance(value, int)
            with suppress(UserError):  # it stops at its bounds
                self.put(place, value + way)

        values = {**(others or {}), **{typeset(each): each for each in usual}}
        card = partial(ValuePrompt, self.app, name, advice, values, value, partial(self.put, place))
        return self.opening(name, text or typeset(value), card)._replace(
            step=step if isinstance(value, int) else None
        )

    def money(self, name: str, place: Place, copper: int, advice: str = "") -> Slot:
        values = {coins(each) if each else "Nothing": coins(each) for each in _USUAL_AMOUNTS}
        card = partial(ValuePrompt, self.app, name, advice, values, coins(copper), partial(self.put, place))
        return self.opening(name, coins(copper) if copper else "nothing", card)

    def choice(self, name: str, place: Place, text: str, values: Mapping[str, object]) -> Slot:
        def choose(label: str) -> None:
            self.put(place, values[label])

        if len(values) <= 9:
            return self.menu(name, text, {label: partial(choose, label) for label in values})
        return self.opening(name, text, partial(Picker, self.app, name, list(values), str, choose))

    def switch(self, name: str, place: Place, text: str, other: object) -> Slot:
        """With only two values there is nothing to ask."""
        return Slot(name, text, partial(self.put, place, other))

    def words(
        self, name: str, place: Place, text: str, blank: str, advice: str, longest: int = LONGEST_LINE
    ) -> Slot:
        def card() -> TextPrompt:
            prompt = TextPrompt(
                self.app, name, advice, lambda typed: self.put(place, typed.strip() or None), text
            )
            prompt.field.longest = longest
            return prompt

        shown = text if len(text) <= _LONGEST_SHOWN else f"{text[: _LONGEST_SHOWN - 1]}…"
        return self.opening(name, shown or blank, card, faint=not text)

    def menu(self, name: str, text: str, actions: Mapping[str, Action], *, faint: bool = False) -> Slot:
        items = [
            Button(label, action, str(key) * (key < 10))
            for key, (label, action) in enumerate(actions.items(), 1)
        ]
        return self.opening(name, text, partial(Menu, self.app, name, items), faint=faint)

    def more(self, name: str, additions: Sequence[tuple[str, Place, object, object]]) -> list[Slot]:
        """Each addition is a label, a place, the value to put there, and whether it is on offer."""
        offers: dict[str, Action] = {
            label: partial(self.put, place, value) for label, place, value, offered in additions if offered
        }
        return [self.menu(name, "+ more", offers, faint=True)] if offers else []
