import pytest

from game.setups import make_setup
from rules.carnival.racing import RACING, RaceOptions
from rules.engine.match import Match
from rules.errors import MalformedError
from tests.support import BRUTE, SHARP, YEOMAN, assert_win_rates, begin, hero, throw


@pytest.mark.parametrize(
    ("skill", "covered"), [("athletics", [17, 10]), ("animal_handling", [14, 11]), ("dex", [11, 14])]
)
def test_the_skill_sets_the_check(skill, covered):
    match = begin("racing", BRUTE, SHARP, skill=skill)
    throw(match, 10, 10)
    assert match.state.covered == covered


def test_each_seat_may_use_its_own_skill_and_a_blank_uses_the_races():
    match = begin("racing", BRUTE, BRUTE, BRUTE, BRUTE, skill="dex", skills="animal_handling, ,athletics,")
    throw(match, 10, 10, 10, 10)
    assert (match.state.covered, match.setup.options["skills"]) == (
        [14, 11, 17, 11],
        "animal_handling,,athletics",
    )


def test_a_skill_that_is_no_way_to_race_is_named():
    with pytest.raises(MalformedError, match="“stealth” is not one of athletics"):
        RaceOptions.parse({"skills": "dex,stealth"})


@pytest.mark.parametrize(("edition", "covered"), [(1, [15, 15, 15]), (2, [7, 15, 15])])
def test_drunkenness_three_halves_a_runner_and_not_a_rider(edition, covered):
    field = [hero("A", drunkenness=3), hero("B", drunkenness=3), hero("C", drunkenness=2)]
    match = Match(RACING, make_setup(RACING, field, {"skills": ",animal_handling"}, edition=edition))
    throw(match, *[15] * 6)
    assert match.state.covered == covered
    assert [notice.text[:14] for notice in RACING.notices(field, match.state.options)] == ["A is too drunk"]


def test_drunks_whose_best_roll_halves_to_nothing_draw():
    sot = hero(drunkenness=3, skill_bonuses={"athletics": -19})
    assert begin("racing", sot, sot).outcome.drawn


def test_a_negative_total_moves_nothing():
    match = begin("racing", hero(str=1), hero())
    throw(match, 10, 1)
    throw(match, 1, 1)
    assert match.state.covered == [5, 2]


def test_reaching_the_line_is_enough_and_the_furthest_past_it_wins():
    for faces in ((9, 10), (11, 12)):
        match = begin("racing", hero("A"), hero("B"), distance=10)
        throw(match, *faces)
        assert match.outcome.winners == (1,)


def test_only_tied_leaders_run_on():
    match = begin("racing", hero("A"), hero("B"), hero("C"), distance=10)
    throw(match, 12, 11, 12)
    assert [die.seat for die in match.request.dice] == [0, 2]
    throw(match, 1, 2)
    assert match.outcome.winners == (2,)


def test_a_field_that_cannot_move_is_warned_and_draws():
    rooted = hero(skill_bonuses={"athletics": -20})
    assert len(RACING.notices([rooted, rooted, BRUTE], RaceOptions())) == 2
    assert begin("racing", rooted, rooted).outcome.drawn


def test_the_reference_odds():
    assert_win_rates("racing", [BRUTE, SHARP, YEOMAN], [0.667, 0.055, 0.277])
    assert_win_rates("racing", [BRUTE, SHARP], [0.791, 0.209], skill="animal_handling", distance=60)
