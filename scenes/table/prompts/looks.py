"""The private moment: calling a seat up, and what it is offered behind the curtain."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from rules.engine import Decision
from rules.engine.figures import ceil_div
from rules.hidden.looks import LOOK
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button, button
from scenes.stages.moment import Moment, Spot
from scenes.table.host import Host
from scenes.table.prompts.prompt import Prompt

_OFFER_KEYS = "asdghjklz"
_VELVET = ((104, 22, 34), (52, 10, 18))


class CallUp(Prompt):
    """The same for everyone, whatever they hold and whatever they mean to do."""

    def __init__(self, host: Host, decision: Decision) -> None:
        assert decision.seat is not None
        super().__init__(host, "Hold Space to look, and let go to hide. Or tap it, and take your time.")
        self._decision, self._seat = decision, decision.seat

    def buttons(self) -> Sequence[Button]:
        host, look = self.host, Button("Look", self.host.look, "space", main=True)
        if self._decision.topic == LOOK and host.table.hurrying:
            return [Button("All play fair", host.table.forswear_cheating, "n"), look]
        return (
            [look] if self._decision.secret else [Button("Play blind", host.screen.waive_the_look, "n"), look]
        )

    def draw_options(self, c: Canvas, room: Box, now: Moment[Any]) -> bool:
        room = _drapes(c, room)
        words = f"{now.name(self._seat)}, come and look"
        away, call = room.cut_right(520, 20)
        face, call = call.cut_left(110)
        now.token(c, self._seat, face.centre, 40)
        c.text(words, call, theme.GOLD, 52, Face.TITLE, shadow=True)
        c.text("Everyone else, look away", away, theme.INK, 38, Face.BOLD, "right", shadow=True)
        return True


class BehindTheCurtain(Prompt):
    """A question's own prompt, with whatever its seat is told and offered in private."""

    def __init__(self, host: Host, question: Prompt, decision: Decision) -> None:
        super().__init__(host, "")
        self._question, self._decision = question, decision

    def text(self) -> str:
        return self._question.text()

    def buttons(self) -> Sequence[Button]:
        return self._question.buttons()

    def spots(self) -> Mapping[str, Spot]:
        return self._question.spots()

    def draw_in_bar(self, c: Canvas, room: Box, now: Moment[Any]) -> Box:
        return self._question.draw_in_bar(c, room, now)

    def draw_options(self, c: Canvas, room: Box, now: Moment[Any]) -> bool:
        decision, offers = self._decision, self._decision.offers
        if self._question.draw_options(c, room, now):
            return True
        assert decision.seat is not None
        face, room = _drapes(c, room).cut_left(96)
        now.token(c, decision.seat, face.centre, 38)
        across = len(offers) if len(offers) <= 3 else ceil_div(len(offers), 2)
        row, words = room.cut_right(min(room.w - 400, across * (430 if len(offers) <= 3 else 330)), 14)
        told = decision.aside or decision.offers_hint
        heading, aside = words.inset(0, 3).cut_top(32) if told else (words, words)
        c.text(
            f"For {now.name(decision.seat)} alone",
            heading,
            theme.GOLD,
            26 if told else 36,
            Face.BOLD,
        )
        size, face_of_type = (32, Face.BOLD) if decision.aside else (28, Face.BODY)
        c.text(told, aside, theme.INK, size, face_of_type, wraps=True)
        boxes = row.inset(0, 16 if len(offers) <= 3 else 5).grid(len(offers), across, 6) if offers else ()
        for offer, key, box in zip(offers, _OFFER_KEYS, boxes, strict=False):
            button(c, box, Button(offer.label, partial(self.host.accept, offer.key), key))
        return True


def _drapes(c: Canvas, box: Box) -> Box:
    """A band of velvet, and the room on it."""
    c.fill(box, _VELVET, radius=12)
    with c.clipped(box.inset(3)):
        for flip, x in ((False, box.x), (True, box.right)):
            c.art("curtain", (x, box.y), 80, anchor=(0, 0), flip=flip)
    c.fill(box, None, radius=12, edge=theme.GOLD, line=3)
    return box.inset(76, 0)
