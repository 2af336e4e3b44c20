"""Each seat's chance from here, in contests that have no secrets for it to give away."""

from game.campaign.sitting import Sitting
from game.control.viewpoint import Viewpoint
from game.forecast import forecast
from game.window.app import App
from game.worker import Task
from rules.engine.simulation import Odds

_GAMES = 600
_SHOWN_AFTER = 100


class LiveOdds:
    def __init__(self, app: App, sitting: Sitting) -> None:
        self.odds: Odds | None = None
        self._app, self._seen = app, Viewpoint(sitting)
        self._has_secrets = sitting.contest.secrets
        self._task: Task[Odds] | None = None

    @property
    def running(self) -> bool:
        return self._task is not None and self._task.running

    def refresh(self) -> None:
        """Call this only when the screen has caught up with the rules, or the bar would spoil a throw."""
        self.stop()
        wanted = self._app.settings.live_odds and not self._has_secrets and not self._seen.view().outcome
        if wanted and (position := self._seen.position()):
            self._task = self._app.worker.start(forecast, position.setup, position.journal, _GAMES)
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
