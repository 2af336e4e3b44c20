"""The real screens with no window, on a campaign of their own: for screenshots, the bench and tests."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import pygame

from game.campaign.campaign import Campaign
from game.campaign.sitting import Sitting
from game.presets import sample_company
from game.settings import Settings
from game.window.app import App
from game.worker import InlineWorker
from rules.character import Character
from rules.engine import AnyContest
from scenes.hall import Hall
from scenes.table.screen import TableScreen

FRAME = 1 / 60


@contextmanager
def rehearsal(size: tuple[int, int], seed: int = 0, company: Sequence[Character] = ()) -> Iterator[App]:
    """An app at the hall."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    with TemporaryDirectory() as folder:
        app = App(pygame.display.set_mode(size, depth=32), Settings(muted=True), Random(seed))
        app.worker = InlineWorker()
        app.campaign = Campaign.open(Path(folder) / "rehearsal.flagon", founders=company or sample_company())
        app.campaign.file.skip_syncing()
        try:
            app.push(Hall(app))
            yield app
        finally:
            app.quit()
            app.campaign.file.close(back_up=False)


def sit_down(
    app: App, contest: AnyContest, players: int, settings: Mapping[str, Any] | None = None
) -> TableScreen:
    seats = sorted(app.campaign.roster.active())[:players]
    table = TableScreen(app, Sitting.begin(app.campaign, contest, seats, settings, app.rng.getrandbits(32)))
    app.push(table)
    app.frame([], 0)
    table.host.skip()
    return table


def play_steps(table: TableScreen, steps: int) -> int:
    """Throws on the real felt and takes every suggestion. Returns how many steps there were to take."""
    for step in range(steps):
        if table.host.table.finished:
            return step
        table.host.go_on()
        table.host.skip()
    return steps


def settle(app: App, most_frames: int = 60) -> None:
    """Runs frames until the picture stops changing."""
    for _ in range(most_frames):
        app.frame([], 0.1)
        app.top.advance(5)
        if not app.top.restless:
            return
