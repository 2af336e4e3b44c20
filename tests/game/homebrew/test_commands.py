import json
import re
from contextlib import closing
from pathlib import Path

import pytest

from game.campaign.shelf import open_current
from game.homebrew import library
from game.settings import Settings
from rules.homebrew.writing import as_text
from tests.game.cli.test_commands import flagon as flagon
from tests.rules.homebrew.brewing import SCORING, define

SURE_THING = define({"roll": "d4", "success": {"points": 1}}, end={"points": 1}, name="Zoë’s Gift")
VARIANT = 'format = 1\nname = "Cups"\nbased_on = "shell-game"\nrigs = ["palmed-pea"]\n[options]\nstake = 5\n'


def first_seat(flagon, contest):
    return json.loads(flagon("odds", contest, "--games", 20, "--json")[1])["seats"][0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_stands_for_a_contest(flagon, tmp_path, encoding):
    (path := tmp_path / "gift.toml").write_text(as_text(SURE_THING), encoding=encoding)
    assert flagon("odds", path, "--games", 20, "--set", "stake=2")[1].splitlines() == [
        "Zoë’s Gift: 20 games, 1.0 throws each, 0.0% drawn",
        "  Hessa  wins 100.0%  +2 gp a game, on 2 gp staked",
    ]


def test_so_does_the_name_of_an_example_or_of_the_campaigns_own(flagon):
    with closing(open_current(Settings())) as campaign:
        library.keep(campaign, SURE_THING)
        assert first_seat(flagon, "zoë's gift")["win"] == 1
    assert first_seat(flagon, "axe-throwing")["staked_cp"] == 100
    assert [each["name"] for each in json.loads(flagon("homebrew", "--json")[1])][:2] == [
        "Zoë’s Gift",
        "Axe Throwing",
    ]


def test_the_odds_of_a_variant_count_its_rig(flagon, tmp_path):
    (path := tmp_path / "cups.toml").write_text(VARIANT)
    assert first_seat(flagon, path)["net_cp"] == -500


def test_homebrew_saves_a_contest_and_warns_of_a_flaw(flagon, tmp_path):
    assert "- A hit is 2 points." in flagon("homebrew", "Axe Throwing", "--out", tmp_path / "axes.toml")[1]
    assert flagon("homebrew", tmp_path / "axes.toml", "--json") == flagon(
        "homebrew", "axe-throwing", "--json"
    )
    (path := tmp_path / "endless.toml").write_text(as_text(define(SCORING, end={"strikes": 1})))
    assert "Warning: It can never end" in flagon("homebrew", path)[1]


@pytest.mark.parametrize("command", [["odds"], ["play"], ["homebrew"], ["screenshot", "--out", "never.png"]])
@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "cups.toml: there is no such file."),
        (b"\x89PNG\0\0\1\0\0\0\0\1", "cups.toml: it is not plain text."),
        (
            VARIANT.replace("shell-game", "shel-game"),
            "cups.toml, based_on: there is no contest “shel-game”. Did you mean “shell-game”?",
        ),
        (
            VARIANT.replace("stake", "steak"),
            "cups.toml, options: there is no option “steak”. Did you mean “stake”?",
        ),
        (VARIANT.replace("palmed-pea", "pea"), "cups.toml, rigs: Shell Game has no rig “pea”."),
    ],
)
def test_a_bad_file_gets_one_message(flagon, tmp_path, command, content, message):
    if content:
        (tmp_path / "cups.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    code, out, err = flagon(*command, tmp_path / "cups.toml")
    assert (code, out, len(err.splitlines())) == (2, "", 1)
    assert message in err


def test_the_manuals_files_are_sound(flagon, tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "homebrew.md").read_text(encoding="utf-8")
    files = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert len(files) == 2
    for text in files:
        (path := tmp_path / "manual.toml").write_text(text, encoding="utf-8")
        assert json.loads(flagon("homebrew", path, "--json")[1])["warnings"] == []


def test_playing_a_file_sits_down_to_it_and_adds_it_to_the_campaign(flagon, tmp_path, monkeypatch, app):
    monkeypatch.setattr("scenes.launch.launch", lambda first, phones: first(app.top))
    (path := tmp_path / "gift.toml").write_text(as_text(SURE_THING), encoding="utf-8")
    assert not flagon("play", path)[0]
    assert app.top.host.table.contest.name == library.own_contests(app.campaign)[0].name == SURE_THING.name


def test_a_file_can_be_played_for_a_screenshot(flagon, tmp_path):
    (path := tmp_path / "gift.toml").write_text(as_text(SURE_THING), encoding="utf-8")
    flagon(
        "screenshot", path, "--at", "end", "--players", 1, "--size", "640x360", "--out", tmp_path / "end.png"
    )
    assert (tmp_path / "end.png").read_bytes().startswith(b"\x89PNG")
