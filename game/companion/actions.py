"""Anything that a guest may do out of turn: a card with blanks to fill in, and what then happens."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, TypeAlias

from game.companion.pages import ActionCard, Blank
from game.companion.window import BigScreen
from rules.engine import Seat
from rules.engine.journal import Entry
from rules.errors import IllegalError, MalformedError

Values: TypeAlias = Mapping[str, str]


class Action(NamedTuple):
    card: ActionCard
    do: Callable[[Values], object]

    def perform(self, given: Values) -> None:
        values = {blank.key: given.get(blank.key, blank.value) for blank in self.card.blanks}
        for blank in self.card.blanks:
            if blank.options and values[blank.key] not in dict(blank.options):
                raise IllegalError(f"{blank.label}: that is not one of the choices now.")
        self.do(values)


def action(group: str, label: str, do: Callable[[Values], object], *blanks: Blank, **details: Any) -> Action:
    details.setdefault("key", f"{group}/{label}")
    return Action(ActionCard(group=group, label=label, blanks=list(blanks), **details), do)


def entering(host: BigScreen, entry: Callable[[Values], Entry]) -> Callable[[Values], None]:
    def enter(values: Values) -> None:
        made = entry(values)
        host.step(lambda room: host.table.amend(room, made))

    return enter


def one_of(key: str, label: str, options: Iterable[tuple[object, str]], first: object = None) -> Blank:
    spelled = [(str(value), words) for value, words in options]
    return Blank(key=key, label=label, options=spelled, value=spelled[0][0] if first is None else str(first))


def a_seat(host: BigScreen, label: str, seats: Iterable[Seat], first: Seat | None = None) -> Blank:
    characters = host.table.characters
    return one_of("seat", label, [(seat, characters[seat].name) for seat in seats], first)


def whole_number(text: str, least: int, most: int) -> int:
    cleaned = text.strip().replace("−", "-")
    if not (cleaned.isascii() and cleaned[cleaned[:1] in "+-" :].isdigit() and least <= int(cleaned) <= most):
        raise MalformedError(f"“{text[:30]}” is not a whole number from {least} to {most}.")
    return int(cleaned)
