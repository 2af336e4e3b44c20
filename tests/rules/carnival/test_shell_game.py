from fractions import Fraction
from itertools import product

import pytest

from rules.carnival.shell_game import SHELL_GAME, ShellOptions, chance
from rules.engine import Gravity
from tests.support import BRUTE, SHARP, YEOMAN, assert_win_rates, begin, hero, throw


def played(*characters, shuffle, looks, **settings):
    match = begin("shell-game", *characters, **settings)
    throw(match, shuffle)
    throw(match, *looks)
    return match


def test_one_shuffle_serves_everyone_and_a_tie_loses():
    match = played(BRUTE, SHARP, YEOMAN, shuffle=5, looks=(11, 9, 2))
    assert [match.table.net(seat) for seat in (0, 1, 2, None)] == [-100, 100, -100, 100]
    assert match.outcome.winners == (1,)
    assert [match.state.pointing_at(seat) == match.state.pea for seat in range(3)] == [False, True, False]


def test_the_pea_is_nowhere_until_the_checks_are_made():
    match = begin("shell-game", SHARP)
    throw(match, 9)
    assert match.state.pea is None


def test_a_sharp_eye_wins_for_honour_too():
    assert played(YEOMAN, shuffle=5, looks=[6], stake=0, bonus=0).outcome.winners == (0,)


def test_the_edge_at_set_up_is_the_exact_return():
    pairs = product(range(1, 21), repeat=2)
    total = sum(played(SHARP, shuffle=shuffle, looks=[look]).table.net(0) for shuffle, look in pairs)
    assert Fraction(total, 400 * 100) == 2 * chance(SHARP, 7) - 1 == Fraction(-8, 25)
    (notice,) = SHELL_GAME.notices([SHARP], ShellOptions())
    assert notice.text == "House edge: 32% against Sharp."


def test_drink_lengthens_the_odds():
    beaten = sum(min(a, b) + 4 > shuffle + 7 for a, b, shuffle in product(range(1, 21), repeat=3))
    assert chance(SHARP.changed(drunkenness=1), 7) == Fraction(beaten, 8000)


@pytest.mark.parametrize(("bonus", "warned"), [(13, False), (14, True)])
def test_a_hopeless_watcher_is_warned(bonus, warned):
    notices = SHELL_GAME.notices([hero(wis=1)], ShellOptions(bonus=bonus))
    assert any(notice.gravity is Gravity.WARNING for notice in notices) == warned


def test_the_reference_odds():
    assert_win_rates("shell-game", [SHARP], [0.34])


def test_guidance_gives_a_hopeless_watcher_hope():
    notices = SHELL_GAME.notices([hero(wis=1, boons={"guidance": 1})], ShellOptions(bonus=14))
    assert [notice.text for notice in notices] == ["House edge: 97.5% against Hero."]


def test_a_watcher_who_is_sharper_than_the_operator_has_the_edge():
    (notice,) = SHELL_GAME.notices([hero(wis=14)], ShellOptions(bonus=0))
    assert notice.text == "Hero has an edge of 14.5% on the House."
