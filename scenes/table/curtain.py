"""The moment for everyone else to look away, before one seat sees its secrets."""

from collections.abc import Sequence
from functools import partial

from rules.engine import Decision, Seat
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button, button
from scenes.table.host import Host

PEEK_KEY = "v"
_SEATS_ACROSS = 4


def _likely_peeker(host: Host) -> Seat:
    """Whoever must decide, but a player before an NPC, whose hand nobody should see by a slip."""
    seats = list(host.table.playing)
    if isinstance(request := host.request, Decision) and request.seat is not None:
        seats.insert(0, request.seat)
    return min(seats, key=host.table.is_npc, default=0)


class Curtain(Dialog):
    """Holding the key shows the hand until it is let go. A click shows it until "Hide" or the next move."""

    dimming = 0.94

    def __init__(self, host: Host) -> None:
        super().__init__(host.app)
        self._host = host
        self._more_room = 66 * (len(host.table.characters) > _SEATS_ACROSS)
        self.size = (1300, 500 + self._more_room)
        self._seat = _likely_peeker(host)

    def buttons(self) -> Sequence[Button]:
        show = self.closing(partial(self._host.peek, self._seat))
        return [
            Button("Cancel", self.close, "escape"),
            Button("Show until I hide", show, "space"),
            Button("Hold to peek", show, PEEK_KEY, main=True),
        ]

    def draw_backdrop(self, c: Canvas) -> None:
        super().draw_backdrop(c)
        window = c.window
        for flip, x in ((False, window.x), (True, window.right)):
            c.art("curtain", (x, window.y), window.h * 0.5, anchor=(0, 0), flip=flip)

    def draw_body(self, c: Canvas, room: Box) -> None:
        now = self._host.moment()
        seats, room = room.cut_bottom(58 + self._more_room, 10)
        face, room = room.cut_top(150)
        now.token(c, self._seat, face.centre, 62)
        warning, whose = room.rows(2)
        c.text("Everyone else, look away", warning, theme.GOLD, 56, Face.TITLE, "centre")
        c.text(f"For the eyes of {now.name(self._seat)}", whose, theme.INK, 32, align="centre")
        count = len(now.view.seats)
        for seat, box in enumerate(seats.grid(count, min(_SEATS_ACROSS, count), 8, 58)):
            button(
                c,
                box,
                Button(
                    now.name(seat),
                    partial(setattr, self, "_seat", seat),
                    str(seat + 1),
                    lit=seat == self._seat,
                ),
            )
