from tests.support import BRUTE, SHARP, YEOMAN, assert_win_rates, begin, hero, throw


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
    assert_win_rates("darts-20s", [BRUTE, SHARP], [0.499, 0.501])
    assert_win_rates("darts-20s", [BRUTE, SHARP, YEOMAN], [0.422, 0.426, 0.152], ac=14)
