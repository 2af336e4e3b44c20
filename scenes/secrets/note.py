"""A note that the DM slips to one character. From across the room, every note looks the same."""

from collections.abc import Sequence
from functools import partial

from rules.engine import Decision
from rules.engine.suspicion import NOTE
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button
from scenes.ledger.paper import FAINT, SEPIA, sheet
from scenes.table.host import Host
from scenes.table.prompts.prompt import Prompt

_OFFER_KEYS = "as"


def is_a_note(request: object) -> bool:
    return isinstance(request, Decision) and request.topic == NOTE


def note_prompt(host: Host, note: Decision) -> Prompt:
    read = Button("Read it", lambda: host.app.push(NoteCard(host, note)), "space", main=True)
    return Prompt(host, f"{note.prompt} Everyone else, look away.", [read])


class NoteCard(Dialog):
    size = (1300, 620)
    dimming = 0.94

    def __init__(self, host: Host, note: Decision) -> None:
        super().__init__(host.app)
        assert note.eyes is not None
        self._host, self._seen = host, host.table.seen_by(note.eyes)
        self._reread()

    def buttons(self) -> Sequence[Button]:
        offers = [
            Button(offer.label, partial(self._take, offer.key), key)
            for offer, key in zip(self._note.offers, _OFFER_KEYS, strict=False)
        ]
        done = self.closing(partial(self._host.decide, self._note.passive()))
        return [*offers, Button("Keep quiet" if offers else "Fold it up", done, "space", main=True)]

    def draw_body(self, c: Canvas, room: Box) -> None:
        seal, words = sheet(c, room).cut_right(170, 20)
        heading, words = words.cut_top(50, 10)
        c.text("For your eyes alone", heading, FAINT, 34, Face.TITLE)
        c.text(self._note.aside, words, SEPIA, 48, Face.BOLD, wraps=True)
        c.art("secrets/seal", seal.at(0.5, 0.75), 150, angle=-12, shadow=4)

    def _reread(self) -> None:
        note = self._seen.request()
        assert isinstance(note, Decision)
        self._note = note

    def _take(self, offer: str) -> None:
        self._host.accept(offer)
        if is_a_note(self._seen.request()):
            self._reread()
        else:
            self.app.dismiss(self)
