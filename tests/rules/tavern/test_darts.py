from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from game.setups import make_setup
from rules.engine import Pick, Roll
from rules.engine.match import Match
from rules.tavern.darts import DARTS_AROUND_THE_WORLD, DARTS_PERFECT_20, PerfectOptions, subset_sums
from tests.support import BRUTE, SHARP, YEOMAN, assert_win_rates, begin, decide, hero, throw


def fine_dart(match, *faces):
    throw(match, 20)
    throw(match, *faces)


def test_a_total_of_21_scores_two_dice_and_20_scores_one():
    match = begin("darts-20s", SHARP, BRUTE)
    throw(match, 14)
    assert match.log()[-1] == "Sharp, attack: 14 + 4 Dex + 3 proficiency = 21"
    throw(match, 2, 3)
    throw(match, 13)
    throw(match, 6)
    assert [match.state.score(seat) for seat in (0, 1)] == [5, 6]


def test_a_natural_1_misses_and_a_natural_20_hits_without_doubling():
    match = begin("darts-20s", hero("Ace", dex=30), hero("Oaf", str=1, dex=1), ac=30)
    throw(match, 1)
    throw(match, 20)
    assert [(die.seat, die.sides) for die in match.request.dice] == [(1, 6)]


def test_the_round_is_finished_and_only_tied_leaders_throw_on():
    match = begin("darts-20s", SHARP, BRUTE, YEOMAN)
    for faces in [(6, 6), (6, 6), (1, 1), (4, 4), (4, 4), (1, 1)]:
        fine_dart(match, *faces)
    fine_dart(match, 1, 1)
    assert match.outcome is None
    fine_dart(match, 1, 2)
    assert match.outcome.winners == (1,)


def test_twenties_win_rates():
    assert_win_rates("darts-20s", [BRUTE, SHARP], [0.499, 0.501], 800)
    assert_win_rates("darts-20s", [BRUTE, SHARP, YEOMAN], [0.422, 0.426, 0.152], 800, ac=14)


def miss(match):
    throw(match, 1)


@given(st.lists(st.integers(1, 6), max_size=8))
def test_subset_sums_agree_with_trying_every_subset(faces):
    every = {sum(some) for count in range(len(faces) + 1) for some in combinations(faces, count)}
    sums = subset_sums(faces)
    assert set(sums) == {total for total in every if total <= 20}
    assert all(sum(faces[place] for place in set(places)) == total for total, places in sums.items())


def test_any_subset_makes_a_perfect_20_and_is_shown():
    match = begin("darts-perfect-20", SHARP, BRUTE)
    for faces in [(6, 6), (6, 5), (3, 6)]:
        assert match.outcome is None
        fine_dart(match, *faces)
        miss(match)
    assert "Sharp adds a 3 and a 6: 6 + 6 + 5 + 3 = 20." in match.log()
    assert match.outcome.winners == (0,)


def test_an_overshoot_is_void_and_finishing_together_shares_the_pot():
    match = begin("darts-perfect-20", SHARP, BRUTE, YEOMAN, finish="bust")
    for faces in [(6, 6), (6, 3), (4, 4)]:
        fine_dart(match, *faces)
        fine_dart(match, *faces)
        miss(match)
    assert (match.outcome.drawn, match.outcome.winners) == (True, (0, 1))
    assert [match.table.net(seat) for seat in range(3)] == [50, 50, -100]


def test_throwers_who_only_hit_with_two_dice_are_warned_and_draw_on_19():
    match = begin("darts-perfect-20", SHARP, BRUTE, finish="bust", ac=21)
    for faces in [(6, 6), (6, 6), (6, 1), (6, 1)]:
        fine_dart(match, *faces)
    assert match.outcome.drawn
    warnings = [
        len(DARTS_PERFECT_20.notices([SHARP, BRUTE], PerfectOptions(finish="bust", ac=ac))) for ac in (20, 21)
    ]
    assert warnings == [0, 2]


def test_around_the_world_keeps_a_new_number_unasked():
    match = begin("darts-around-the-world", SHARP, BRUTE)
    for faces in [(3, 1), (3, 2)]:
        fine_dart(match, *faces)
        miss(match)
    assert match.state.faces(0) == [3, 2]


def test_the_first_edition_asks_when_both_dice_help():
    match = Match(DARTS_AROUND_THE_WORLD, make_setup(DARTS_AROUND_THE_WORLD, [SHARP, BRUTE], edition=1))
    fine_dart(match, 1, 2)
    assert isinstance(match.request, Pick)
    decide(match, (match.request.ids[1],))
    for faces in [(2, 4), (3, 3), (2, 3), (4, 1)]:
        miss(match)
        fine_dart(match, *faces)
        assert isinstance(match.request, Roll)
    miss(match)
    assert match.state.faces(0) == [2, 4, 3, 1]
    assert match.outcome.winners == (0,)


def test_variant_win_rates():
    assert_win_rates("darts-perfect-20", [SHARP, YEOMAN], [0.658, 0.204], 700)
    assert_win_rates("darts-perfect-20", [SHARP, YEOMAN], [0.543, 0.414], 700, finish="bust")
    assert_win_rates("darts-around-the-world", [SHARP, YEOMAN], [0.606, 0.306], 700)
