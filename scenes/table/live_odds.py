"""Each seat's chance from here, in contests that have no secrets for it to give away."""

from game.campaign.sitting import Sitting
from game.forecast import forecast
from game.window.app import App
from game.worker import Task
from rules.engine.simulation import Odds

_GAMES = 600
_SHOWN_AFTER = 100


class LiveOdds:
    def __init__(self, app: App, sitting: Sitting) -> None:
        self.odds: Odds | None = None
        self._app, self._sitting = app, sitting
        self._task: Task[Odds] | None = None

    @property
    def running(self) -> bool:
        return self._task is not None and self._task.running

    def refresh(self) -> None:
        """Call this only when the screen has caught up with the rules, or the bar would spoil a throw."""
        match = self._sitting.match
        self.stop()
        if self._app.settings.live_odds and match.outcome is None and not match.contest.secrets:
            self._task = self._app.worker.start(forecast, match.setup, list(match.journal), _GAMES)
        else:
            self.odds = None

    def poll(self) -> bool:
        if self._task and self._task.poll() and (odds := self._task.latest) and odds.games >= _SHOWN_AFTER:
            self.odds = odds
            return True
        return False

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
