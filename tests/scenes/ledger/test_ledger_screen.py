import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.campaign.sitting import Sitting
from rules.engine import Asset, Effect
from rules.engine.journal import Adjust, Stop
from rules.features import Boon
from rules.registry import CONTESTS
from scenes.kit import clipboard
from scenes.ledger.chart import gridlines
from scenes.rehearsal import rehearsal
from tests.scenes.long_names import user_with_long_names
from tests.scenes.user import User, text_faults


def sit(app, seats=(1, 2), stake=12_345):
    return Sitting.begin(app.campaign, CONTESTS["arm-wrestling"], seats, {"stake": stake})


def test_a_busy_evening_fits_on_every_page():
    with user_with_long_names(12) as user:
        user.press("l")
        assert "A clean page" in user.words
        for n in range(24):
            sit(user.app, (1 + n % 12, 1 + (n * 5 + 1) % 12)).add(Stop(n % 2))
        table = sit(user.app)
        for effect in (Effect(Asset.HP, -3), Effect(Asset.DRUNKENNESS, 1), Effect(Asset.BOON, 1, Boon.LUCKY)):
            table.add(Adjust(0, effect))
        for n in range(9):
            table.add(Adjust(0, Effect(Asset.SOUVENIR, 1, f"a stuffed owlbear with {n} glass eyes")))
        user.press("escape", "l")
        assert "246 gp 9 sp is still in open pots" in user.words
        for label in ("In each purse", "Bartholomew", "page down", "Recaps", "page down", "Contests", "23."):
            user.click(label)
            assert not text_faults(user.app)
        assert "The DM calls it for" in user.words


def test_the_longest_label_is_whole_on_a_television():
    with rehearsal((1920, 1080)) as app:
        sit(app)
        app.frame([], 0)
        (user := User(app)).press("l", "2")
        assert "In open pots" in user.words
        assert not text_faults(app)


@pytest.mark.parametrize("key", "123")
def test_an_evening_in_which_no_coin_moved_still_has_its_pages(user, key):
    sit(user.app, stake=0).add(Stop(0))
    user.press("l", key)
    assert "Hessa" in user.words


def test_settling_starts_a_clean_page_and_keeps_the_old_one(user):
    sit(user.app, stake=300).add(Stop(0))
    user.press("l", "s", "escape")
    assert user.app.campaign.evening == 1
    user.press("s", "return", "s")
    assert user.app.campaign.evening == 2
    user.press("]")
    assert "A clean page" in user.words
    user.click("‹")
    assert "+3 gp" in user.words


def test_the_recap_can_be_copied_and_saved(user, tmp_path, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    sit(user.app, stake=300).add(Stop(0))
    user.press("l", "c")
    assert "For Hessa\n  Net gold      +3 gp" in copied[0]
    for key, name, expected in (("d", "night.md", "## Hessa"), ("v", "night.csv", '"Hessa",24000,24300,300')):
        user.press(key)
        user.app.top.field.set(str(tmp_path / name))
        user.press("return")
        assert expected in (tmp_path / name).read_text("utf-8")
        assert "Saved" in user.words


@given(st.integers(-(10**12), 10**12), st.integers(0, 10**12))
def test_gridlines_are_few_and_take_in_both_ends(low, spread):
    grid = gridlines(low, low + spread)
    assert 2 <= len(grid) <= 7
    assert grid[0] <= low <= low + spread <= grid[-1]
