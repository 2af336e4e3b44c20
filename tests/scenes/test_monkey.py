"""Random clicks, keys, undos and resizes. `FLAGON_MONKEY=200000` makes this the long run."""

import os
from random import Random

import pygame
import pytest

from game.homebrew.library import every_contest
from game.settings import Pace
from game.worker import InlineWorker
from scenes.hall import Hall
from scenes.learning.welcome import welcome_a_newcomer
from scenes.rehearsal import rehearsal
from scenes.setup import SetupScreen
from tests.scenes.user import User

INPUTS_A_RUN = 400
RUNS = int(os.environ.get("FLAGON_MONKEY", "1600")) // INPUTS_A_RUN
KEYS = [
    *"1234567890abcdefghijklmnopqrstuvwxyz/",
    *(f"f{n}" for n in range(1, 9)),
    "up",
    "down",
    "left",
    "right",
]
KEYS += ["space"] * 25 + [
    "backspace",
    "return",
    "escape",
    "tab",
    "delete",
    "page down",
    "ctrl+a",
    "ctrl+z",
] * 2
WORDS = [
    "",
    "0",
    "3",
    "17",
    "-1",
    "9" * 30,
    "2.5 gp",
    "4d6+2",
    "3d6!",
    "d%",
    "=1+1",
    "<b>*x*",
    "Ωλ Жж é\u0301",
    "\u200b",
]
SIZES = [(480, 270), (480, 270), (320, 480), (700, 200), (64, 36)]


class SlowWorker(InlineWorker):
    """Answers one poll in twelve, so that the time goes on input and not on odds."""

    polls = 0

    def reports(self):
        self.polls += 1
        return super().reports() if self.polls % 12 == 0 else iter(())


def blunder(user, rng):
    app, chance = user.app, rng.random()
    controls = [control for control in app.top.controls.visible if not control.label.startswith("Quit")]
    if chance < 0.36 and controls:
        user.click_at(rng.choice(controls).rect.center, pause=rng.choice([0, 0.5, 0.5]))
    elif chance < 0.8:
        user.press(rng.choice(KEYS))
    elif chance < 0.84:
        user.type(rng.choice(WORDS))
    elif chance < 0.995:
        kind = rng.choice(
            [pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL]
        )
        position = tuple(rng.randrange(side) for side in app.surface.get_size())
        user.send((kind, {"pos": position, "button": 1, "y": rng.choice([-1, 1])}), seconds=0.1)
    else:
        app.surface = pygame.Surface(rng.choice(SIZES), depth=32)
        user.wait(0.1)


def find_the_hall(user):
    """Wherever the monkey has got to, Esc, H, Y (“leave anyway”) and throwing an edit away lead home."""
    for key in ["escape", "h", "y", "escape", "y", "escape", "h"] * 8:
        if isinstance(user.app.top, Hall):
            return True
        if "Throw them away" in [control.label for control in user.app.top.controls.visible]:
            user.press("d")
        user.press(key)
    return False


@pytest.mark.parametrize("seed", range(RUNS))
def test_nothing_crashes_and_there_is_always_a_way_on(seed, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("scenes.kit.file_browser.FileBrowser.intercept", refuse_to_browse)
    rng = Random(seed)
    with rehearsal(SIZES[0], seed) as app:
        app.quit, quit_for_real = (lambda: None), app.quit
        app.settings.pace = rng.choice(list(Pace))
        app.worker, user = SlowWorker(), User(app)
        if seed % 6 == 0:
            welcome_a_newcomer(app)
        for step in range(INPUTS_A_RUN):
            if step % 100 == 0 and seed % 3:
                assert find_the_hall(user)
                app.push(SetupScreen(app, rng.choice(list(every_contest(app.campaign)))))
                user.wait(0)
                user.press("space")
            blunder(user, rng)
            if (
                app.top.restless and not app.top.controls.offered
            ):  # a practice game takes a frame to clear away
                user.wait(0)
            assert app.top.controls.offered
        assert find_the_hall(user)
        app.quit = quit_for_real


def refuse_to_browse(browser, event):
    """The monkey must not wander the real disk, saving files."""
    browser.close()
    return True
