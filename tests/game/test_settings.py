import codecs
import json
import os

import pytest

from game.campaign import shelf
from game.settings import Pace, Settings, load_settings

CHOSEN = Settings(campaign="campaign-2", pace=Pace.QUICK, volume=3, muted=True)
TEXT = CHOSEN.model_dump_json(indent=1)


@pytest.fixture
def file(home):
    """Beside three campaigns, of which the third was saved last."""
    for number, name in enumerate("ABC", 1):
        os.utime(shelf.create(name), (number * 1e6, number * 1e6))
    return home / "settings.json"


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        codecs.BOM_UTF16_LE + TEXT.replace("\n", "\r\n").encode("utf-16-le"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    ],
    ids=["plain", "marked", "utf-16", "utf-16-be"],
)
def test_every_encoding_of_notepad_is_read(file, data):
    file.write_bytes(data)
    assert load_settings() == (CHOSEN, "")
    CHOSEN.save()
    assert not list(file.parent.glob("*.damaged-*"))


@pytest.mark.parametrize(
    ("text", "lost", "told"),
    [
        (TEXT.replace(": 3", ": 11"), {"volume": 7}, "volume cannot be 11"),
        (TEXT.replace(": 3", ": NaN"), {"volume": 7}, "volume cannot be NaN"),
        (TEXT.replace('"quick"', "[1]"), {"pace": Pace.NORMAL}, "pace cannot be [1]"),
        (TEXT.replace("volume", "volme"), {"volume": 7}, '"volme" is not a setting'),
        (TEXT.replace("\n}", ",\n}"), {}, "not a JSON object"),
        (TEXT.replace("true", "True").replace('"', "'"), {}, "not a JSON object"),
        (TEXT[: TEXT.index("muted")], {"muted": False}, "not a JSON object"),
        (TEXT.replace("campaign-2", "../x"), {"campaign": "campaign-3"}, "campaign-3, which was saved last"),
    ],
    ids=range(8),
)
def test_a_fault_costs_only_its_own_setting_and_is_told_and_kept(file, text, lost, told):
    file.write_text(text)
    settings, notice = load_settings()
    assert dict(settings) == dict(Settings.load()) == dict(CHOSEN) | lost
    assert told in notice
    assert file.read_text() == text
    settings.save()
    assert file.with_suffix(".damaged-1").read_text() == text
    assert load_settings() == (settings, "")


@pytest.mark.parametrize("data", [b"", b"\xff\xfe\x00", b"[]", b"[" * 100_000, None], ids=range(5))
def test_with_nothing_readable_the_latest_campaign_is_used_and_named(file, data):
    file.mkdir() if data is None else file.write_bytes(data)
    settings, notice = load_settings()
    assert settings.campaign == "campaign-3"
    assert "campaign-3, which was saved last" in notice
    settings.save()
    assert file.with_suffix(".damaged-1").exists()


def test_a_lost_file_or_a_lost_campaign_is_mentioned(file):
    assert "campaign-1 is used" in load_settings()[1]
    file.write_text(json.dumps({"campaign": "campaign-7"}))
    assert "campaign-7 is not here" in load_settings()[1]


def test_a_first_launch_has_nothing_to_tell():
    assert load_settings() == (Settings(), "")
    shelf.open_current(Settings()).close()
    assert load_settings() == (Settings(), "")
