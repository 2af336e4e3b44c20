import pytest

from rules.carnival.pie_eating import Bite, Eater
from tests.support import BRUTE, SHARP, YEOMAN, assert_win_rates, begin, hero, throw


@pytest.mark.parametrize(
    ("total", "dc", "after"),
    [
        (20, 30, (Bite.SICK, 0, 1)),
        (20, 28, (Bite.DOUBLE, 2, 0)),
        (19, 18, (Bite.SINGLE, 1, 1)),
        (12, 12, (Bite.SINGLE, 1, 1)),
        (3, 12, (Bite.FULL, 0, 2)),
        (2, 12, (Bite.SICK, 0, 1)),
    ],
)
def test_the_order_of_rulings_for_an_eater_with_one_failure(total, dc, after):
    eater = Eater(failures=1)
    eater.face_a_pie(total, dc)
    assert (eater.last_bite, eater.pies, eater.failures) == after


def feast(*rounds):
    match = begin("pie-eating", hero("Ash"), hero("Bo"))
    for faces in rounds:
        throw(match, *faces)
    return match


def test_the_last_eater_goes_on_until_ahead():
    assert feast((20, 8), (9, 9), (9, 12)).outcome is None
    assert feast((20, 8), (9, 9), (9, 12), (14,)).outcome.winners == (1,)


def test_level_pies_go_to_the_higher_last_check():
    assert feast((7, 7), (8, 9)).outcome.winners == (1,)
    assert feast((7, 7), (9, 9)).outcome.drawn


def test_the_pies_of_the_disqualified_do_not_count():
    assert feast((20, 7), (20, 10), (2, 3)).outcome.winners == (1,)


def test_the_stakes_go_back_if_everyone_is_sick():
    match = feast((20, 8), (10, 10), (1, 2))
    assert (match.outcome.drawn, match.table.net(0)) == (True, 0)


def test_win_rates():
    assert_win_rates("pie-eating", [BRUTE, SHARP, YEOMAN], [0.462, 0.207, 0.314])
