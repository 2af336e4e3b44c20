from tests.support import BRUTE, SHARP, assert_win_rates, begin, hero, throw


def test_a_loss_breaks_a_streak_and_a_tie_does_not():
    match = begin("carnival-arm-wrestling", hero("Ash"), hero("Bo"))
    for faces in [(9, 5), (5, 9), (7, 7), (5, 9)]:
        throw(match, *faces)
    assert match.outcome.winners == (1,)


def test_a_natural_on_the_die_that_counts_sways_the_next_roll_only():
    match = begin("carnival-arm-wrestling", hero("Ash"), hero("Bo"))
    throw(match, 20, 1)
    assert [result.edge for result in match.request.results] == [1, -1]
    throw(match, 1, 5, 20, 9)
    assert [result.edge for result in match.request.results] == [0, 0]


def test_win_rates():
    assert_win_rates("carnival-arm-wrestling", [BRUTE, SHARP], [0.777, 0.223])
