import json
import os
import subprocess
import sys

import pygame
import pytest

from game.cli.main import main
from rules.registry import CONTESTS
from tests.support import BRUTE


@pytest.fixture
def flagon(monkeypatch, capsys):
    def run(*words):
        monkeypatch.setattr(sys, "argv", ["flagon", *map(str, words)])
        with pytest.raises(SystemExit) as stop:
            main()
        return (stop.value.code, *capsys.readouterr())

    return run


def test_games_lists_every_contest_with_its_defaults(flagon):
    listing = {entry["id"]: entry for entry in json.loads(flagon("games", "--json")[1])}
    assert list(listing) == list(CONTESTS)
    assert listing["darts-20s"] == {
        "id": "darts-20s",
        "name": "Darts: 20’s",
        "family": "tavern",
        "seats": [2, 8],
        "options": {"stake": "1gp", "ac": 10, "throws": "auto"},
    }


def test_odds_seats_files_and_presets_and_repeats_with_a_seed(flagon, tmp_path, home):
    (sheet := tmp_path / "brute.json").write_text(BRUTE.changed(purse_cp=0).model_dump_json())
    words = (
        "odds",
        "arm-wrestling",
        "--seat",
        sheet,
        "--seat",
        "ogre",
        "--set",
        "stake=2gp",
        "--games",
        150,
        "--seed",
        1,
        "--json",
    )
    code, out, err = flagon(*words)
    report = json.loads(out)
    assert (code, err, flagon(*words)[1]) == (0, "", out)
    assert list(report) == ["games", "draw", "mean_throws", "seats"]
    assert [(seat["name"], seat["staked_cp"]) for seat in report["seats"]] == [("Brute", 200), ("Ogre", 200)]
    assert report["seats"][0]["net_cp"] == pytest.approx((2 * report["seats"][0]["win"] - 1) * 200)
    assert not home.exists()


def test_screenshot_draws_at_the_size_asked_for(flagon, tmp_path):
    assert flagon("screenshot", "shambles", "--out", tmp_path / "s.png", "--size", "800x600")[0] == 0
    assert pygame.image.load(tmp_path / "s.png").get_size() == (800, 600)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("odds shamble", "Did you mean shambles?"),
        ("odds shambles --seat nobody", "“nobody” is not a file"),
        ("odds shambles --seat ogre", "seats 2, not 1"),
        ("odds shambles --set edge", "key=value"),
        ("odds shambles --set egde=first", "no option “egde”"),
        ("odds shambles --set edge=third", "edge"),
        ("odds shambles --set stake=-1", "negative"),
        ("odds darts-20s --set ac=99", "ac: Input should be less than or equal to 30"),
        ("odds shambles --games 0", "--games"),
        ("play shambles --set match=forever", "match"),
        ("screenshot nowhere --out x.png", "other screens are: hall"),
        ("screenshot hall --out x.png --size big", "--size"),
        ("screenshot shambles --out x.png --players 5", "seats 2, not 5"),
        ("screenshot keys --out no/such/folder.png --size 640x360", "Cannot write"),
    ],
)
def test_a_mistake_is_named_on_standard_error(flagon, words, cause):
    code, out, err = flagon(*words.split())
    assert (code, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize("words", ["recap", "odds high-dice --seat ogre --seat ogre --games 1 --json"])
def test_an_ignored_setting_is_told_on_standard_error(flagon, home, words):
    home.mkdir()
    (home / "settings.json").write_text('{"volume": 11}')
    code, out, err = flagon(*words.split())
    assert (code, err.count("volume cannot be 11")) == (0, 1)
    assert "volume" not in out


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_game_says_so():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {key: value for key, value in os.environ.items() if key not in hidden}
    run = subprocess.run(
        [sys.executable, "-m", "game"], env=environment, capture_output=True, text=True, timeout=60
    )
    assert run.returncode == 2
    assert "needs a display" in run.stderr
