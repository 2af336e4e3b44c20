from itertools import product

import pytest

from tests.support import BRUTE, SHARP, begin, decide, throw


def played(call, faces):
    match = begin("odds-or-evens", BRUTE, SHARP)
    assert match.request.seat == 1
    decide(match, call)
    assert {(die.seat, die.sides) for die in match.request.dice} == {(0, 4)}
    throw(match, *faces)
    return match


@pytest.mark.parametrize(
    ("call", "last", "winner"), [("odds", 1, 0), ("odds", 2, 1), ("evens", 1, 1), ("evens", 2, 0)]
)
def test_the_thrower_wins_if_the_call_is_wrong(call, last, winner):
    match = played(call, (1, 1, 1, last))
    assert match.outcome.winners == (winner,)
    assert match.table.net(winner) == 100


def test_it_is_exactly_fair():
    assert sum(played("odds", faces).table.net(0) for faces in product(range(1, 5), repeat=4)) == 0
