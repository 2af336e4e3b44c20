"""Choosing a tournament's entrants, from the campaign and from strangers who drop in."""

from functools import partial

from game.presets import npc_presets
from game.window.app import App
from rules.character import Character
from rules.errors import IllegalError
from rules.tournaments import MOST_ENTRANTS
from scenes.entry import on_their_feet
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.scroller import Scroller
from scenes.kit.tokens import token
from scenes.kit.widgets import Button, button
from scenes.seating import own_colour
from scenes.tournament.board import tick

_FULL_FIELDS = (4, 8, 16, MOST_ENTRANTS)


class EntryList:
    """Strangers have negative keys, and join the campaign only if the tournament begins."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._members = app.campaign.roster.active()
        self._entered = set(list(on_their_feet(self._members))[:8])
        self._scroller = Scroller()

    @property
    def characters(self) -> list[Character]:
        return [member for key, member in self._members.items() if key in self._entered]

    def enrol(self, buy_in: int) -> list[int]:
        """Everyone's id. Strangers bring the buy-in with them, on top of their purse."""
        return [
            key if key > 0 else self._app.campaign.enrol(member.changed(purse_cp=member.purse_cp + buy_in))
            for key, member in self._members.items()
            if key in self._entered
        ]

    def draw(self, c: Canvas, room: Box) -> None:
        foot, room = room.cut_bottom(118, 10)
        for (key, member), row in self._scroller.rows(c, room, list(self._members.items()), 56, 5):
            entered = key in self._entered
            hot = c.control(row, partial(self._toggle, key), member.name, repeats=True)
            c.fill(row, (62, 42, 26) if entered else theme.SOOT, radius=10, edge=theme.GOLD if hot else None)
            box = Box.around((row.x + 26, row.centre[1]), 30)
            c.fill(box, theme.SOOT, radius=6, edge=theme.BRASS)
            if entered:
                tick(c, box.centre)
            token(c, (row.x + 74, row.centre[1]), 23, member, own_colour(self._app, key, member))
            kind, name = row.cut_left(108)[1].cut_right(66)
            c.text(member.name, name, theme.INK if entered else theme.FADED)
            c.text("NPC" * member.npc, kind, theme.FADED, 26)
        full = next((size for size in _FULL_FIELDS if size > len(self._entered)), 0)
        specs = [
            Button("Everyone", lambda: self._entered.update(self._waiting()), "e"),
            Button("Nobody", self._entered.clear, "n"),
            Button("Add a stranger", self._add_stranger if full else None, "s", repeats=True),
            Button(f"Fill to {full or MOST_ENTRANTS}", partial(self._fill, full) if full else None, "f"),
        ]
        for spec, box in zip(specs, foot.grid(4, 2, 8), strict=True):
            button(c, box, spec)

    def _waiting(self) -> list[int]:
        return [key for key in self._members if key not in self._entered][
            : MOST_ENTRANTS - len(self._entered)
        ]

    def _toggle(self, key: int) -> None:
        if key not in self._entered and len(self._entered) == MOST_ENTRANTS:
            raise IllegalError(f"There is room for {MOST_ENTRANTS} entrants at most.")
        self._entered ^= {key}

    def _add_stranger(self) -> None:
        rng, key = self._app.rng, -1 - len(self._members)
        names = [member.name for member in self._members.values()]
        self._members[key] = rng.choice(npc_presets()).make(rng, names)
        self._entered.add(key)
        self._scroller.first = len(self._members)

    def _fill(self, size: int) -> None:
        while len(self._entered) < size:
            self._add_stranger()
