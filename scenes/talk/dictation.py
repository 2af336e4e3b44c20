"""The DM puts words in an NPC's mouth."""

from collections.abc import Sequence
from functools import partial

from game.window.app import App
from rules.character import Character
from rules.engine import Seat
from scenes.kit.dialog import Menu, TextPrompt
from scenes.kit.widgets import Button
from scenes.talk.patter import Patter

SPEAK_KEY = "f8"


def ask_for_a_line(app: App, patter: Patter, characters: Sequence[Character]) -> None:
    """It asks whose only if there is a choice."""

    def ask(seat: Seat) -> None:
        advice = "It shows in a bubble, and changes nothing."
        app.push(TextPrompt(app, f"{characters[seat].name} says", advice, partial(patter.dictate, seat)))

    seats = [seat for seat, each in enumerate(characters) if each.npc] or list(range(len(characters)))
    if len(seats) == 1:
        ask(seats[0])
    else:
        app.push(
            Menu(app, "Who speaks?", [Button(characters[s].name, partial(ask, s), str(s + 1)) for s in seats])
        )
