"""Waiting for a seat that answers on its own screen."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.engine import Decision, Seat, listed
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button
from scenes.stages.moment import Moment, Spot
from scenes.table.host import Host
from scenes.table.prompts.hints import under_the_prompt
from scenes.table.prompts.prompt import Prompt

_MOST_NAMED = 3
_PHONE_WIDTH = 50


class OrOnAPhone(Prompt):
    """The usual prompt, unless a device has the question. A device may come or go at any moment."""

    def __init__(self, host: Host, usual: Prompt) -> None:
        super().__init__(host, "")
        self._usual = usual

    def text(self) -> str:
        return self._current.text()

    def buttons(self) -> Sequence[Button]:
        return self._current.buttons()

    def news(self) -> str:
        return self._current.news()

    def spots(self) -> Mapping[str, Spot]:
        return self._current.spots()

    def draw_options(self, c: Canvas, room: Box, now: Moment[Any]) -> bool:
        return self._current.draw_options(c, room, now)

    def draw_in_bar(self, c: Canvas, room: Box, now: Moment[Any]) -> Box:
        return self._current.draw_in_bar(c, room, now)

    @property
    def _current(self) -> Prompt:
        asked = self.host.screen.left_to_a_device()
        return _Waiting(self.host, asked) if asked else self._usual


class _Waiting(Prompt):
    """Space does nothing here, so that whoever taps it along never answers for somebody else."""

    def __init__(self, host: Host, asked: Decision) -> None:
        super().__init__(host, "")
        elsewhere = host.screen.elsewhere
        self._asked, self._asleep = asked, elsewhere.asleep
        at_once, alone = asked.seat in elsewhere.together, [] if asked.seat is None else [asked.seat]
        self._seats: Sequence[Seat] = elsewhere.together if at_once else alone
        self._awaited: Sequence[Seat] = elsewhere.undecided if at_once else alone

    def text(self) -> str:
        if not self._seats:
            return self._asked.prompt
        if self.host.table.is_npc(self._asked.seat):
            return "Waiting for the DM."
        names = [self.host.playback.view.name(seat) for seat in self._awaited]
        who = listed(names) if 0 < len(names) <= _MOST_NAMED else f"{len(names)} players"
        if self._asleep.intersection(self._awaited):
            return f"Waiting for {who}. {'That' if len(names) == 1 else 'A'} phone is asleep."
        return f"Waiting for {who}."

    def buttons(self) -> Sequence[Button]:
        label = "Stop waiting" if self._asked.seat in {*self._seats} - {*self._awaited} else "Answer here"
        return [Button(label, self._answer_here, "return")]

    def draw_in_bar(self, c: Canvas, room: Box, now: Moment[Any]) -> Box:
        for seat in self._seats:
            box, room = room.cut_left(_PHONE_WIDTH, 10)
            awaited = seat in self._awaited
            if awaited and seat not in self._asleep:
                c.glow(box.inset(-26, -14), theme.GOLD, 0.55)
            lit = theme.SOOT if awaited and seat in self._asleep else theme.darker(now.colour(seat), 0.25)
            c.art("phones/phone", box.centre, _PHONE_WIDTH - 4, tint=lit, shadow=3)
            now.token(c, seat, box.centre, 17)
            if not awaited:
                c.art("phones/tick", box.at(0.86, 0.84), 30, shadow=2)
        question = self._asked.prompt if len(self._seats) == 1 else ""
        return under_the_prompt(c, room.cut_left(10)[1], self.text(), [question])

    def _answer_here(self) -> None:
        self.host.screen.answer_here()
        self.host.rest()
