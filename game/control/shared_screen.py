"""Whose eyes are on the one screen that the whole table shares."""

from game.control.controller import Controller
from game.control.viewpoint import Viewpoint
from game.settings import Settings
from rules.engine import Decision, Seat
from rules.engine.pieces import ALL_SEEING, PUBLIC, Viewer


class SharedScreen:
    def __init__(self, controller: Controller, settings: Settings) -> None:
        self._controller = controller
        self._settings = settings
        self.peeker: Seat | None = None
        self.on_paper = False  # secret picks are entered openly, until the last of them is in

    @property
    def room(self) -> Viewer:
        """What may be shown when everyone is looking."""
        return ALL_SEEING if self._settings.open_hands else PUBLIC

    @property
    def viewer(self) -> Viewer:
        return self.room if self.peeker is None or self._settings.open_hands else self.peeker

    @property
    def seen(self) -> Viewpoint:
        return self._controller.seen_by(self.viewer)

    def goes_by_itself(self) -> bool:
        """Nothing moves while somebody is looking at a hand."""
        return self.peeker is None and self._controller.goes_by_itself()

    def catch_up(self) -> None:
        request = self.seen.request()
        self.on_paper &= isinstance(request, Decision) and request.secret
