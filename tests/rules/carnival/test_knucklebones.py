import pytest

from rules.carnival.knucklebones import CASTS, doubling_rate
from rules.errors import IllegalError
from tests.support import BRUTE, SHARP, against_random, begin, decide, hero, throw


def cast(*faces, rival=SHARP):
    match = begin("knucklebones", BRUTE, rival)
    throw(match, *faces)
    return match


def recast_first_two(match):
    decide(match, tuple(match.request.ids[:2]))


def test_every_total_has_its_own_name():
    assert list(CASTS) == list(range(4, 17))
    assert len(set(CASTS.values())) == 13
    match = cast(1, 1, 1, 1, 4, 4, 4, 4)
    decide(match, "stand", "stand")
    assert match.outcome.reason == "Sharp wins: Fortuna (16) beats Dog's Ear (4)."
    assert match.table.net(1) == 100


def test_one_doubling_is_matched_and_recasts_exactly_two():
    match = cast(1, 1, 3, 3, 3, 3, 3, 3)
    decide(match, "double", "stand")
    assert match.table.pot == 400
    with pytest.raises(IllegalError, match="Pick 2"):
        decide(match, tuple(match.request.ids[:1]))
    recast_first_two(match)
    assert len(match.request.staying) == 6
    throw(match, 4, 3)
    assert match.table.net(0) == 200


def test_two_doublings_make_four_times_the_stake_and_a_tie_returns_it():
    match = cast(1, 1, 3, 3, 1, 2, 3, 3)
    decide(match, "double", "double")
    assert match.table.staked[0] == match.table.staked[1] == 400
    recast_first_two(match)
    recast_first_two(match)
    throw(match, 4, 1, 2, 3)
    assert match.outcome.drawn
    assert match.table.net(0) == 0


def test_a_short_purse_cannot_double_but_matches_all_in():
    match = cast(1, 1, 4, 4, 3, 3, 3, 3, rival=hero(purse_cp=130))
    decide(match, "double")
    recast_first_two(match)
    throw(match, 4, 4)
    assert match.table.net(0) == 130


def test_the_policy_doubles_a_sure_thing_but_not_a_lost_cause():
    assert doubling_rate((1, 1, 4, 4), (1, 1, 1, 1)) == 1
    assert doubling_rate((1, 1, 1, 1), (4, 4, 4, 4)) == 0


def test_the_policy_beats_random_play():
    nets = [match.table.net(0) for match in against_random("knucklebones", BRUTE, SHARP)]
    assert sum(nets) / len(nets) > 40
