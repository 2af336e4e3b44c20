from fractions import Fraction
from itertools import permutations
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.carnival.horse_racing import HORSE_RACING, BookOptions
from rules.engine.simulation import play_out
from tests.support import BRUTE, SHARP, begin, decide, throw


def after_three_legs(leg, *bets):
    match = begin("horse-racing", *[BRUTE, SHARP][: len(bets)])
    decide(match, *bets)
    for _ in range(3):
        throw(match, *leg)
    return match


def in_the_photo(match):
    return [result.attempt.purpose for result in match.request.results]


def test_first_pays_two_to_one_and_second_returns_half_rounded_down():
    match = after_three_legs((1, 4, 3, 1, 1), {"2": 100, "1": 10}, {"3": 33})
    assert [match.table.net(seat) for seat in (0, 1)] == [190, -17]
    assert match.outcome.winners == (0,)


def test_a_photo_for_first_also_settles_second_where_it_can():
    match = after_three_legs((4, 4, 3, 1, 1), {})
    throw(match, 2, 2)
    throw(match, 1, 3)
    assert match.state.placed == [1, 0]


def test_only_those_still_level_for_second_roll_again():
    match = after_three_legs((4, 4, 4, 4, 3), {})
    throw(match, 2, 4, 1, 2)
    assert in_the_photo(match) == ["Bramble", "Marigold"]
    throw(match, 1, 2)
    assert match.state.placed == [1, 3]


def test_no_lane_is_favoured_so_one_horse_returns_the_exact_figure():
    total = 0
    for lanes in permutations(range(5)):
        match = after_three_legs([(4, 4, 4, 2, 1)[form] for form in lanes], {"1": 100})
        throw(match, *(form + 1 for form in lanes if form < 3))
        total += match.table.net(0)
    assert Fraction(total, 120 * 100) == Fraction(-3, 10)
    assert "30%" in HORSE_RACING.notices([BRUTE], BookOptions())[0].text


@settings(max_examples=40, deadline=None)
@given(st.integers())
def test_backing_the_whole_field_always_loses_three_tenths(seed):
    match = begin("horse-racing", BRUTE)
    decide(match, dict.fromkeys("12345", 100))
    assert play_out(match, Random(seed)).table.net(0) == -150
