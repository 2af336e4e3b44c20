"""Output that is redirected where the system's encoding is not UTF-8, as on Windows."""

import io
import json
import sys

import pytest

from game.cli.encoding import lossless
from game.cli.main import main
from tests.support import BRUTE

NAME = "Jörg Жук 李"


@pytest.fixture
def flagon(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    weakling = BRUTE.changed(name=NAME, abilities=dict.fromkeys(BRUTE.abilities, 1))
    (tmp_path / "sheet.json").write_text(weakling.model_dump_json(), encoding="utf-8")

    def run(words, encoding="cp1252"):
        streams = [io.TextIOWrapper(io.BytesIO(), encoding, write_through=True) for _ in range(2)]
        with monkeypatch.context() as patch, pytest.raises(SystemExit):
            patch.setattr(sys, "argv", ["flagon", *words.split()])
            patch.setattr(sys, "stdout", streams[0])
            patch.setattr(sys, "stderr", streams[1])
            main()
        return [stream.buffer.getvalue() for stream in streams]

    return run


ODDS = "odds arm-wrestling --seat sheet.json --seat ogre --games 20 --seed 1"


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "cp932", "ascii"])
def test_a_loss_keeps_its_sign_and_a_name_its_letters(flagon, encoding):
    [line] = [line for line in flagon(ODDS, encoding)[0].decode().splitlines() if NAME in line]
    assert " -1 gp a game" in line


def test_unicode_output_keeps_its_typography(flagon):
    assert " −1 gp a game" in flagon(ODDS, "utf-8")[0].decode()


@pytest.mark.parametrize("words", ["sheet sheet.json", "import sheet.json"])
def test_names_are_printed_whole(flagon, words):
    assert NAME in flagon(words)[0].decode()


@pytest.mark.parametrize("words", ["odds Жук", "Жук", "roll Жук", "sheet Жук.json"])
def test_a_mistake_is_quoted_whole(flagon, words):
    assert "Жук" in flagon(words)[1].decode()


def test_an_encoding_that_was_asked_for_is_kept_and_loses_nothing(flagon, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    printed = flagon(ODDS)[0].decode("cp1252")
    assert r"Jörg \u0416\u0443\u043a \u674e" in printed
    assert " -1 gp" in printed


@pytest.mark.parametrize("asked_for", ["", "cp1252"])
def test_json_is_valid_in_any_encoding(flagon, monkeypatch, asked_for):
    monkeypatch.setenv("PYTHONIOENCODING", asked_for)
    assert json.loads(flagon(f"{ODDS} --json")[0].decode("ascii"))["seats"][0]["name"] == NAME
    assert "Darts: 20’s" in [game["name"] for game in json.loads(flagon("games --json")[0].decode("ascii"))]


def test_plain_punctuation_neither_breaks_a_csv_cell_nor_makes_it_a_formula(monkeypatch):
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    stream = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    lossless(stream).write('"−1+1","“Red” −2"')
    assert stream.buffer.getvalue().decode() == '"−1+1","\'Red\' -2"'
