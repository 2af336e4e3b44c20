"""The code to scan, who is asking to join, and who is in."""

from collections.abc import Sequence
from functools import partial

import pygame
import segno

from game.companion.addresses import LOOPBACK, Adapter, is_loopback
from game.companion.door import THE_DM, Device, Joiner
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog, Menu, Reader
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.pictures import remembered
from scenes.kit.scroller import Scroller
from scenes.kit.widgets import Button, button, panel
from scenes.phones.knock import draw_phone, what_it_gets
from scenes.phones.service import Phones
from scenes.phones.switch import switch_phones_off

_PATIENCE_SECONDS = 25
_PAPER = (250, 241, 218)
_STEPS = (
    "Join this computer’s Wi-Fi.",
    "Scan the code, and tap your character.",
    "The DM lets you in, here.",
)
_CAUSES = (
    "Another network: the phone must be on the same Wi-Fi as this computer, and not on mobile data or a VPN.",
    "A guest network, as in a café or a shop, keeps its devices apart. Put everyone on one phone’s hotspot.",
    "The firewall: allow this game, or Python, to take connections. On Windows, mark the network as private.",
    "Another address: this computer may have several, and only one is on the Wi-Fi.",
    "The address starts with http://, and not https://.",
)


class Invitation(Dialog):
    title = "Invite phones"
    size = (1760, 1000)

    def __init__(self, phones: Phones) -> None:
        super().__init__(phones.app)
        self._phones, self._door = phones, phones.desk.door
        self._door.refused.clear()
        self._scroller = Scroller()
        self._opened = self.app.clock
        self._drawn: object = None
        served = [each.host for each in phones.server.addresses]
        adapters = [each.host for each in phones.adapters()]
        given = [host for host in served if host in adapters or (is_loopback(host) and phones.pinned)]
        self.address = phones.serve([*given, *adapters, LOOPBACK][0])

    @property
    def animating(self) -> bool:
        return self._drawn != self._state or self.app.clock - self._opened <= _PATIENCE_SECONDS

    def update(self, seconds: float) -> None:
        self.stale |= self._drawn != self._state

    def buttons(self) -> Sequence[Button]:
        return [
            Button("Switch phones off", self.closing(partial(switch_phones_off, self.app)), "o"),
            Button("Open the DM’s screen", self._phones.open_the_dms_screen, "d"),
            Button("Other addresses", self._offer_addresses, "a"),
            Button("Can’t connect?", self._explain, "f1", lit=self._nobody_came),
            Button("Done", self.close, "space", main=True),
        ]

    def draw_body(self, c: Canvas, room: Box) -> None:
        self._drawn = self._state
        code, room = room.cut_left(680, 30)
        self._draw_code(c, code)
        steps, room = room.cut_top(196, 12)
        self._draw_steps(c, steps)
        room = panel(c, room)
        devices = sorted(self._door.devices, key=lambda device: device not in self._door.present)
        rows: list[Joiner | Device] = [*self._door.joiners.values(), *devices]
        if not rows:
            picture, words = room.inset(60, 30).cut_top(280)
            c.glow(Box.around(picture.centre, 520, 340), theme.GOLD, 0.22)
            for step, colour in zip((-1, 1, 0), theme.palette(self.app.settings.colour_blind), strict=False):
                at = picture.centre[0] + 110 * step, picture.centre[1] + 16 * abs(step)
                c.art("phones/phone", at, 130, tint=theme.darker(colour, 0.25), angle=14 * step, shadow=8)
            c.art("icon", picture.centre, 92, shadow=3)
            text = "Nobody has joined yet. Anyone without a phone plays on this screen, as ever."
            c.text(text, words, theme.MUTED, 32, align="centre", wraps=True)
        for row, box in self._scroller.rows(c, room, rows, 80, 8):
            if isinstance(row, Joiner):
                self._draw_joiner(c, box, row, first=row is rows[0])
            else:
                self._draw_device(c, box, row)

    @property
    def _state(self) -> object:
        return self._phones.changes, self._nobody_came

    @property
    def _nobody_came(self) -> bool:
        others = [peer for peer in list(self._phones.server.visitors) if not is_loopback(peer)]
        waited = self.app.clock - self._opened > _PATIENCE_SECONDS
        return waited and not (others or self._door.inside or self._door.joiners)

    def _draw_code(self, c: Canvas, room: Box) -> None:
        address, room = room.cut_bottom(104, 10)
        card = Box.around(room.centre, min(room.w, room.h))
        c.halo(card, theme.GOLD, radius=22, reach=26, alpha=0.35)
        c.fill(card, ((250, 222, 140), (143, 95, 22)), radius=22, edge=theme.SOOT)
        c.fill(card.inset(12), _PAPER, radius=12, edge=theme.EDGE, line=3)
        c.place(_code(self.address.url, c.length(card.w - 40)), card.centre)
        lead, typed = address.cut_top(36)
        c.text("or type into a browser", lead, theme.MUTED, 28, align="centre")
        c.text(str(self.address), typed, theme.GOLD, 56, Face.BOLD, "centre")

    def _draw_steps(self, c: Canvas, room: Box) -> None:
        if trouble := self._trouble():
            c.fill(room, ((96, 44, 26), (64, 26, 16)), radius=14, edge=theme.GOLD)
            c.text(trouble, room.inset(24, 10), theme.INK, 30, wraps=True)
            return
        for number, (step, row) in enumerate(zip(_STEPS, room.rows(3, 4), strict=True), 1):
            mark, words = row.cut_left(60, 16)
            c.art("token", mark.centre, 54, tint=theme.BAIZE, shadow=3)
            c.text(str(number), mark, theme.INK, 30, Face.BOLD, "centre")
            c.text(step, words, theme.INK, 36, Face.BOLD)

    def _trouble(self) -> str:
        if is_loopback(self.address.host):
            advice = (
                "Choose one under “Other addresses”."
                if self._phones.adapters()
                else "Join a Wi-Fi network first."
            )
            return f"Only this computer can reach this address, and no phone can. {advice}"
        causes = "The phones may be on another network or a guest network, or the firewall may be in the way."
        return f"No phone has reached this computer. {causes} Try “Other addresses” too." * self._nobody_came

    def _draw_joiner(self, c: Canvas, box: Box, joiner: Joiner, first: bool) -> None:
        c.fill(box, ((112, 76, 30), (76, 48, 20)), radius=12, edge=theme.GOLD)
        admit, room = box.inset(10).cut_right(190, 8)
        refuse, room = room.cut_right(120, 8)
        button(c, admit, Button("Let in", partial(self._door.admit, joiner), "y" * first, main=True))
        button(c, refuse, Button("No", partial(self._door.refuse, joiner), "n" * first))
        line = f"“{joiner.sign}”. {what_it_gets(self._door, joiner)}"
        self._draw_owner(c, room, joiner.character, line, theme.INK, awake=True)

    def _draw_device(self, c: Canvas, box: Box, device: Device) -> None:
        c.fill(box, theme.SOOT, radius=12, edge=theme.EDGE)
        out, room = box.inset(10).cut_right(190, 8)
        button(c, out, Button("Turn out", partial(self._door.turn_out, device)))
        awake = device in self._door.inside.values()
        state = (
            "Connected" if awake else "Asleep, or away" if device in self._door.present else "Not here yet"
        )
        state += ", in this computer’s browser" * device.local
        self._draw_owner(c, room, device.character, state, theme.GOOD if awake else theme.MUTED, awake)

    def _draw_owner(
        self, c: Canvas, room: Box, character: int | None, line: str, ink: theme.Colour, awake: bool
    ) -> None:
        picture, room = room.cut_left(50, 12)
        draw_phone(c, self.app, picture.centre, 41, character, awake)
        name, state = room.inset(0, -6).rows(2)
        c.text(
            THE_DM if character is None else self.app.campaign.roster[character].name,
            name,
            theme.INK,
            30,
            Face.BOLD,
        )
        c.text(line, state, ink, 26)

    def _offer_addresses(self) -> None:
        adapters = [*self._phones.adapters(), Adapter(LOOPBACK, "this computer only")]
        items = [
            Button(
                f"{each.host}  ({each.name})",
                partial(self._move_to, each.host),
                lit=each.host == self.address.host,
            )
            for each in adapters
        ]
        self.app.push(Menu(self.app, "This computer’s addresses", items))

    def _move_to(self, host: str) -> None:
        self.address, self._opened = self._phones.serve(host), self.app.clock

    def _explain(self) -> None:
        self.app.push(
            Reader(self.app, "Why a phone may not connect", [(cause, theme.INK) for cause in _CAUSES])
        )


@remembered
def _code(url: str, most_pixels: int) -> pygame.Surface:
    """With a whole number of pixels to a module, so that its edges are sharp."""
    rows = list(segno.make_qr(url, error="m").matrix_iter(border=3))
    picture = pygame.Surface((len(rows), len(rows)), depth=32)
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            picture.set_at((x, y), theme.SOOT if dark else _PAPER)
    return pygame.transform.scale_by(picture, max(1, most_pixels // len(rows)))
