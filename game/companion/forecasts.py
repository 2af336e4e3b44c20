"""Odds for devices, from a worker of their own, so that the big screen's are never cut short."""

from collections.abc import Hashable

from game.control.viewpoint import Position
from game.forecast import forecast
from game.worker import Task, Worker
from rules.engine.simulation import Odds

_GAMES = 1000


class Forecasts:
    """Each purpose has one position at a time, and they take turns at the worker."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._wanted: dict[Hashable, Position] = {}
        self._known: dict[Hashable, Odds | None] = {}
        self._running: tuple[Hashable, Task[Odds]] | None = None

    @property
    def running(self) -> bool:
        return self._running is not None or self._wanted.keys() != self._known.keys()

    def odds(self, purpose: Hashable, position: Position) -> Odds | None:
        """None until they have been worked out."""
        if self._wanted.get(purpose) != position:
            self._wanted[purpose] = position
            self._known.pop(purpose, None)
            if self._running and self._running[0] == purpose:
                self._running = None
        return self._known.get(purpose)

    def poll(self) -> bool:
        """Says whether there is news."""
        if self._running:
            purpose, task = self._running
            task.poll()
            if task.done:
                self._known[purpose], self._running = task.latest, None
            return task.done
        for purpose, position in self._wanted.items():
            if purpose not in self._known:
                self._running = (
                    purpose,
                    self._worker.start(forecast, position.setup, position.journal, _GAMES),
                )
                break
        return False

    def stop(self) -> None:
        if self._running:
            self._running[1].cancel()
        self._wanted, self._known, self._running = {}, {}, None
