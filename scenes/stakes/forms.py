"""Forms for staking a thing, and for putting up a prize."""

from collections.abc import Callable, Sequence
from functools import partial

from game.window.app import App
from rules.character import one_line
from rules.engine import Seat
from rules.engine.journal import Pledge, Prize
from rules.errors import MalformedError
from rules.money import coins, parse_coins
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.field import TextField
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button, button, chooser, labelled
from scenes.stakes.art import chest, parcel
from scenes.table.host import Host

_LONGEST = 60
_MOST_OFFERED = 3


def _copper(field: TextField) -> int:
    return parse_coins(field.text) if field.text.strip() else 0


class ThingForm(Dialog):
    title = "Stake a thing or a favour"
    size = (1500, 600)

    def __init__(self, host: Host, seat: Seat | None = None, words: str = "") -> None:
        super().__init__(host.app)
        self._host, table = host, host.table
        self._seat = min(table.playing, key=lambda each: (each != seat, each not in table.awaited()))
        self._thing = TextField(words, "Such as: my horse", _LONGEST, label="The thing")
        self._worth = TextField(hint="Optional, such as 75 gp", longest=30, label="Its worth")
        self.focus(self._worth if words else self._thing)

    def buttons(self) -> Sequence[Button]:
        return [Button("Cancel", self.close, "escape"), Button("Stake it", self._submit, "return", main=True)]

    def draw_body(self, c: Canvas, room: Box) -> None:
        table, now = self._host.table, self._host.moment()
        picture, room = room.cut_right(220, 20)
        parcel(c, picture.at(0.5, 0.42), 190, now.colour(self._seat))
        who, thing, worth, own, note = room.rows(5, 12)
        chooser(
            c,
            labelled(c, who, "Who stakes"),
            table.playing,
            self._seat,
            partial(setattr, self, "_seat"),
            now.name,
        )
        self._thing.draw(c, labelled(c, thing, "What"))
        self._worth.draw(c, labelled(c, worth, "Worth"))
        held = list(dict.fromkeys(table.characters[self._seat].things))[-_MOST_OFFERED:]
        for name, box in zip(
            held, labelled(c, own, "Won before" * bool(held)).columns(len(held), 8), strict=True
        ):
            button(c, box, Button(name, partial(self._thing.set, name), lit=name == self._thing.text))
        who_matches = "The House matches" if table.contest.against_house else "Everyone else matches"
        terms = f"{who_matches} any worth in coin. A tie or a refund returns it all."
        c.text(terms, note if held else own, theme.MUTED, 26, wraps=True)

    def _submit(self) -> None:
        self._host.add(Pledge(self._seat, one_line(self._thing.text), _copper(self._worth)))
        self.app.dismiss(self)


class PrizeForm(Dialog):
    """A sealed prize is typed blind, and is never shown here again."""

    title = "Put up a prize"
    size = (1500, 540)

    def __init__(self, app: App, prize: Prize | None, accept: Callable[[Prize], object]) -> None:
        super().__init__(app)
        self._accept, self._standing = accept, prize is not None
        shown = prize if prize and not prize.sealed else Prize()
        self._sealed = bool(prize and prize.sealed)
        self._thing = TextField(shown.thing, "Such as: a silver tankard", _LONGEST, label="The prize")
        self._coins = TextField(coins(shown.copper) * bool(shown.copper), "Optional", 30, label="Coins")
        self.focus(self._thing)

    def buttons(self) -> Sequence[Button]:
        withdraw = Button("Withdraw the prize", partial(self._put_up, Prize()))
        return [
            *[withdraw] * self._standing,
            Button("Cancel", self.close, "escape"),
            Button("Put it up", self._submit, "return", main=True),
        ]

    def draw_body(self, c: Canvas, room: Box) -> None:
        picture, room = room.cut_right(300, 20)
        chest(c, picture.at(0.5, 0.8), 270, sealed=self._sealed)
        told, thing, purse, note = room.rows(4, 12)
        ways = {False: "Announced", True: "Sealed until it is won"}
        seal = partial(setattr, self, "_sealed")
        chooser(c, labelled(c, told, "It is"), list(ways), self._sealed, seal, ways.__getitem__)
        self._thing.draw(c, labelled(c, thing, "A thing"), masked=self._sealed)
        self._coins.draw(c, labelled(c, purse, "And coins"), masked=self._sealed)
        c.text("The House puts it up, on top of the pot.", note, theme.MUTED, 26)

    def _submit(self) -> None:
        try:
            prize = Prize(one_line(self._thing.text), _copper(self._coins), self._sealed)
        except MalformedError:
            if self._sealed:
                raise MalformedError("The coins are not an amount, such as 25 gp.") from None
            raise
        if not (prize.thing or prize.copper):
            raise MalformedError("Name a thing, or some coins.")
        self._put_up(prize)

    def _put_up(self, prize: Prize) -> None:
        self._accept(prize)
        self.app.dismiss(self)
