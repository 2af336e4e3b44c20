"""A short game night in a real window, from an empty data folder."""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress

import pytest

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


@pytest.fixture
def desktop(home):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield Desktop(f":{server.stdout.readline().strip()}", home / "campaigns" / "campaign-1.flagon")
        server.terminate()


class Desktop:
    def __init__(self, display, campaign):
        self.environment = {key: value for key, value in os.environ.items() if not key.startswith("SDL_")}
        self.environment |= {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
        self.campaign = campaign

    def xdotool(self, *words):
        subprocess.run(
            ["xdotool", *map(str, words)], env=self.environment, check=True, capture_output=True, timeout=20
        )

    @contextmanager
    def game(self):
        """Runs the game, and then kills it without warning."""
        with subprocess.Popen(
            [sys.executable, "-m", "game"], env=self.environment, stderr=subprocess.PIPE
        ) as game:
            try:
                yield
                assert game.poll() is None
            finally:
                game.kill()
            assert b"Traceback" not in game.stderr.read()

    def saved(self, query):
        with (
            suppress(sqlite3.Error),
            closing(sqlite3.connect(f"{self.campaign.as_uri()}?mode=ro", uri=True)) as db,
        ):
            return db.execute(query).fetchone()[0]

    def repeat(self, *words, until):
        for _ in range(250):
            if self.saved(until):
                return
            self.xdotool(*words)
            time.sleep(0.15)
        pytest.fail(f"never came true: {until}")


def test_play_by_mouse_get_killed_resume_by_keyboard_and_take_the_recap(desktop):
    first_card, main_button = ("mousemove", 220, 270, "click", 1), ("mousemove", 1100, 645, "click", 1)
    skip_the_welcome = "mousemove", 1048, 566, "click", 1, "sleep", 0.5
    with desktop.game():
        desktop.repeat("mousemove", 640, 360, until="SELECT count(*) FROM characters")
        desktop.repeat(*skip_the_welcome, *first_card, *main_button, until="SELECT count(*) FROM journal")
    first_throw = desktop.saved("SELECT entry FROM journal")
    with desktop.game():
        desktop.repeat("key", "space", until="SELECT count(facts) FROM tables")
    assert desktop.saved("SELECT entry FROM journal WHERE table_id = 1 AND step = 0") == first_throw
    assert desktop.saved("SELECT sum(amount) = 0 FROM ledger WHERE table_id = 1")
    recap = subprocess.run(
        [sys.executable, "-m", "game", "recap"], capture_output=True, text=True, check=True
    )
    assert "Hessa" in recap.stdout
