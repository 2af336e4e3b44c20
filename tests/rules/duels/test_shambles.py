import pytest

from tests.support import BRUTE, SHARP, assert_win_rates, begin, throw

FIRST, SECOND, MATCH = (6, 1), (1, 6), (3, 3)


def played(*rolls, **settings):
    match = begin("shambles", BRUTE, SHARP, **settings)
    for faces in rolls:
        throw(match, *faces)
    return match


def test_four_points_does_not_win_and_nor_does_the_match_that_makes_four():
    assert played(*[FIRST] * 9).outcome is None
    assert played(FIRST, FIRST, FIRST, MATCH).outcome is None


def test_the_closing_match_scores_for_both_and_the_higher_tally_wins():
    match = played(*[FIRST] * 4, *[SECOND] * 5, MATCH)
    assert (match.state.tally.points, match.outcome.winners) == ([5, 6], (1,))


def test_a_level_round_goes_on_until_one_leads():
    match = played(*[MATCH] * 6)
    assert match.outcome is None
    throw(match, *SECOND)
    assert match.outcome.winners == (1,)


def test_matching_compares_modified_values():
    assert played((3, 4), (3, 3), edge="first").state.tally.points == [2, 1]


def test_points_to_20_are_checked_only_as_a_round_ends():
    match = played(*[FIRST] * 21, match="first_to_20")
    assert match.outcome is None
    throw(match, *MATCH)
    assert match.outcome.reason == "Brute wins on points, 22–1."


@pytest.mark.parametrize(
    ("settings", "rates"),
    [
        ({"edge": "first"}, [0.881, 0.119]),
        ({"edge": "second", "match": "best_of_5"}, [0.014, 0.986]),
        ({"edge": "first", "match": "first_to_20"}, [0.985, 0.015]),
    ],
)
def test_win_rates(settings, rates):
    assert_win_rates("shambles", [BRUTE, SHARP], rates, games=700, **settings)
