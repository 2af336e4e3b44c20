"""A trial game: the real table, on a copy of the campaign that is thrown away afterwards."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from game.campaign.sitting import Sitting
from game.homebrew.trial import throwaway_copy
from game.window.app import App
from rules.character import Character
from rules.engine import AnyContest
from rules.errors import UserError
from rules.homebrew.reading import Brew
from rules.registry import brewed
from scenes.kit.canvas import Canvas
from scenes.kit.screen import Screen
from scenes.table.screen import TableScreen


def try_out(app: App, brew: Brew, characters: Sequence[Character]) -> None:
    practise(app, brewed(brew.written()), characters)


def practise(
    app: App, contest: AnyContest, characters: Sequence[Character], settings: Mapping[str, Any] | None = None
) -> None:
    app.push(_UnderATrial(app))
    table = TableScreen(app, Sitting.begin(app.campaign, contest, app.campaign.admit(characters), settings))
    app.push(table)
    table.say("This is only practice. No purse, wound or record is kept.")


class _UnderATrial(Screen):
    """It lies beneath the table and any rematch, and gives the real campaign back once they have gone."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._real, self._tidying = app.campaign, ExitStack()
        app.campaign = self._tidying.enter_context(throwaway_copy(app.campaign))

    @property
    def animating(self) -> bool:
        return True

    def update(self, seconds: float) -> None:
        self.app.dismiss(self)

    def draw(self, c: Canvas) -> None:
        """It is on show for a frame at most."""

    def dropped(self, path: Path) -> None:
        raise UserError("Nothing is kept from a trial game. Leave it, and then drop that file again.")

    def closed(self) -> None:
        self.app.campaign = self._real
        self._tidying.close()
