"""Showing events one at a time, so that nothing is told before its moment."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from game.window.audio import Audio
from game.window.sounds import Sound
from rules.engine import CoinsMoved, Ended, Event, Locked, Revealed, Summed, View
from rules.engine.acts import ActSettled
from rules.engine.events import Ruled
from rules.engine.stakes import Pledged, Presented
from rules.engine.view import Beat
from scenes.kit.tween import span
from scenes.stages.stage import Cue, Stage
from scenes.table.occasion import Acclaimed, with_any_acclaim

_USUAL_CUES: dict[type[Event], Cue] = {
    Summed: Cue(0.55),
    CoinsMoved: Cue(0.32, Sound.COINS, 0.6),
    Locked: Cue(0.3, Sound.TICK),
    Revealed: Cue(0.8, Sound.CARD),
    ActSettled: Cue(1.8, Sound.TICK),
    Pledged: Cue(0.9, Sound.THUD),
    Presented: Cue(0.5, Sound.COINS),
    Ruled: Cue(0.3, Sound.TICK),
    Ended: Cue(1.2, Sound.CHEER),
    Acclaimed: Cue(2.4, Sound.COINS, 0.45),
    Event: Cue(0),
}


class Playback:
    def __init__(
        self,
        stage: Stage[Any],
        audio: Audio,
        view: View[Any],
        on_event: Callable[[Event, View[Any], View[Any]], None] | None = None,
    ) -> None:
        """`on_event` hears of each as it is shown or skipped, with the views before and after it."""
        self._on_event, self._heard = on_event, True
        self._cues = _USUAL_CUES | dict(stage.cues)
        self._audio = audio
        self._waiting: deque[Beat[Any]] = deque()
        self._elapsed = 0.0
        self._events_begun = 0
        self.event: Event | None = None
        self.view = self.before = view
        self.on_the_felt = view  # ahead of `view` through a cue's lead
        self.news = ""  # the latest line of the log that has been shown

    @property
    def playing(self) -> bool:
        return self.event is not None

    @property
    def t(self) -> float:
        return span(self._elapsed, 0, self._cue.seconds or 1) if self.event else 1

    @property
    def seconds(self) -> float:
        """How long the event in hand takes."""
        return self._cue.lead + self._cue.seconds

    @property
    def chapter(self) -> tuple[int, bool]:
        """Changes whenever the words might: with each event, and as its lead ends."""
        return self._events_begun, self._elapsed > 0

    def move_on(self) -> None:
        self._next()

    def play(self, beats: Iterable[Beat[Any]]) -> None:
        self._waiting.extend(with_any_acclaim(list(beats)))
        if not self.event:
            self._next()

    def rest_on(self, view: View[Any], news: str) -> None:
        self._hear()
        while self._waiting:
            self._next()
            self._hear()
        self.event, self.view, self.before, self.news = None, view, view, news
        self.on_the_felt = view

    def advance(self, seconds: float) -> None:
        """Stops at the end of the last event, and leaves `event` as None."""
        while self.event:
            cue, began = self._cue, self._elapsed
            self._elapsed += seconds
            if cue.sound and began <= cue.at * cue.seconds < self._elapsed and seconds < 1:
                self._audio.play(cue.sound)
            self._tell()
            if (seconds := self._elapsed - cue.seconds) < 0:
                return
            self._next()

    @property
    def _cue(self) -> Cue:
        return next(self._cues[kind] for kind in type(self.event).__mro__ if kind in self._cues)

    def _next(self) -> None:
        self.before = self.view
        self._events_begun += 1
        self.event, self.on_the_felt = self._waiting.popleft() if self._waiting else (None, self.view)
        self._elapsed, self._heard = -self._cue.lead if self.event else 0, False
        self._tell()

    def _tell(self) -> None:
        if self._elapsed < 0:
            return
        self._hear()
        if self.event and not isinstance(self.event, Summed):
            self.news = self.event.text or self.news

    def _hear(self) -> None:
        self.view = self.on_the_felt
        if self.event and self._on_event and not self._heard:
            self._heard = True
            self._on_event(self.event, self.before, self.view)
