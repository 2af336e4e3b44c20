"""Odd sums are shown as coins, whole, and without crowding out what is beside them."""

import re

import pytest

from game.presets import sample_company
from scenes.screenshots import Point, staged
from tests.scenes.user import WINDOW, text_faults

WITH_CHANGE = [each.changed(purse_cp=each.purse_cp + 88) for each in sample_company()]


@pytest.mark.parametrize(
    ("name", "players"),
    [("setup", None), ("dm", None), ("party", None), ("ledger", None), ("high-dice", 8), ("horse-racing", 3)],
)
def test_no_screen_shows_decimal_gold_or_cuts_an_amount_short(name, players):
    stake = {"stake": "12gp 3sp 4cp"} if players else None
    with staged(name, WINDOW, Point.END, players, 1, stake, WITH_CHANGE) as app:
        app.top.render(app.surface)
        words = " ".join(mark.text for mark in app.top.controls.lettered)
        assert re.search(r"[0-9] ?sp? [0-9] ?cp?\b", words)
        assert not re.search(r"\.[0-9]+ gp", words)
        assert not text_faults(app)
