from rules.engine import Roll
from tests.support import BRUTE, SHARP, against_random, assert_win_rates, begin, decide, hero, throw


def test_three_won_checks_give_checkmate_and_a_tie_scores_nothing():
    match = begin("carnival-dragon-chess", hero("Ash"), hero("Bo"), feints="off")
    for faces in [(9, 5), (5, 9), (7, 7), (9, 5), (9, 5)]:
        throw(match, *faces)
    assert match.outcome.reason == "Checkmate! Ash wins 3–1."


def test_a_feint_must_beat_insight_lasts_one_check_and_is_spent_either_way():
    match = begin("carnival-dragon-chess", hero("Ash"), hero("Bo"))
    decide(match, "yes")
    throw(match, 11, 10)
    decide(match, "yes")
    throw(match, 10, 10)
    assert [result.edge for result in match.request.results] == [0, -1]
    throw(match, 5, 5, 20)
    assert isinstance(match.request, Roll)
    assert [result.edge for result in match.request.results] == [0, 0]


def test_the_policy_never_leaves_its_feint_unspent_as_random_play_does():
    matches = list(against_random("carnival-dragon-chess", hero("Ash"), hero("Bo"), games=200))
    assert not any(match.state.feints[0] for match in matches)
    assert any(match.state.feints[1] for match in matches)


def test_win_rates():
    assert_win_rates("carnival-dragon-chess", [BRUTE, SHARP], [0.089, 0.911], feints="off")
