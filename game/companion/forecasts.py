"""Odds for devices, from a worker of their own, so that the big screen's are never cut short."""

from game.control.viewpoint import Position
from game.forecast import forecast
from game.worker import Task, Worker
from rules.engine.simulation import Odds

_GAMES = 1000
_ROUGH_GAMES = 100


class Forecasts:
    """Each purpose has one position at a time, and they take turns at the worker."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._positions: dict[str, Position] = {}
        self._waiting: list[str] = []
        self._latest: dict[str, Odds] = {}
        self._task: Task[Odds] | None = None  # for the first that is waiting

    @property
    def running(self) -> bool:
        return bool(self._waiting)

    def odds(self, purpose: str, position: Position, roughly: bool = False) -> Odds | None:
        """None until they have been worked out. Rough ones come sooner, and may be a moment out of date."""
        if self._positions.get(purpose) != position:
            self._positions[purpose] = position
            if self._waiting[:1] == [purpose]:
                self._task = None
            self._waiting = list(dict.fromkeys([*self._waiting, purpose]))
        return self._latest.get(purpose) if roughly or purpose not in self._waiting else None

    def poll(self) -> bool:
        """Says whether there is news."""
        if not self._waiting:
            return False
        purpose = self._waiting[0]
        if not self._task:
            self._task = self._worker.start(forecast, *self._positions[purpose], _GAMES)
        if not (task := self._task).poll():
            return False
        if task.latest and task.latest.games >= _ROUGH_GAMES:
            self._latest[purpose] = task.latest
        elif task.done:
            self._latest.pop(purpose, None)
        if task.done:
            self._waiting, self._task = self._waiting[1:], None
        return True

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._positions, self._waiting, self._latest, self._task = {}, [], {}, None
