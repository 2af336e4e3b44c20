import pytest

from rules.engine import Asset, Effect
from rules.engine.journal import Adjust
from tests.support import BRUTE, SHARP, YEOMAN, assert_win_rates, begin, hero, throw


def test_a_failure_adds_a_die_the_lowest_counts_and_the_dc_climbs():
    match = begin("drinking-competition", hero("Ash", con=14), hero("Bo", con=14))
    throw(match, 7, 8)
    assert [die.seat for die in match.request.dice] == [0, 0, 1]
    throw(match, 20, 9, 10)
    assert match.outcome.winners == (1,)
    assert match.table[0].drunkenness == 0


def test_it_is_a_check_so_save_proficiency_does_not_help():
    match = begin("drinking-competition", hero("Ash", saves=["con"]), hero("Bo", con=1))
    throw(match, 9, 15)
    assert match.outcome.winners == (1,)


@pytest.mark.parametrize(("faces", "winners"), [((4, 5, 3), (1,)), ((5, 5, 3), (0, 1))])
def test_those_who_drop_together_are_parted_by_the_final_check(faces, winners):
    match = begin("drinking-competition", hero("Ash"), hero("Bo"), hero("Cy"))
    throw(match, *faces)
    assert match.outcome.winners == winners


def test_win_rates():
    assert_win_rates("drinking-competition", [BRUTE, SHARP, YEOMAN], [0.722, 0.046, 0.215])


def test_a_drinker_who_is_put_out_cold_stops_drinking():
    match = begin("drinking-competition", hero("Ash", con=20), hero("Bo"))
    match.add(Adjust(0, Effect(Asset.DRUNKENNESS, 4)))
    throw(match, 20, 20, 10)
    assert match.outcome.winners == (1,)


@pytest.mark.parametrize("contest", ["drinking-competition", "drinking-contest"])
def test_a_drinker_who_arrives_out_cold_is_warned_and_loses(contest):
    drinkers = [hero("Ash", drunkenness=4), hero("Bo")]
    match = begin(contest, *drinkers)
    assert any(
        "Ash cannot win" in notice.text for notice in match.contest.notices(drinkers, match.state.options)
    )
    assert (match.outcome.winners, match.outcome.reason) == (
        (1,),
        "Bo is the only one fit to lift a tankard.",
    )
