from rules.carnival.fencing import FENCING
from tests.support import BRUTE, SHARP, assert_win_rates, begin, hero, throw


def test_ac_is_twelve_plus_dexterity_and_there_is_one_attack_a_turn():
    match = begin("fencing", BRUTE.changed(features=["extra_attack"]), SHARP)
    throw(match, 20, 1)
    for face in (8, 5, 9, 6):
        throw(match, face)
    assert match.state.touches == [1, 1]


def test_the_third_touch_ends_it_at_once():
    match = begin("fencing", BRUTE, SHARP)
    throw(match, 1, 20)
    for _ in range(5):
        throw(match, 20)
    assert (match.outcome.winners, match.state.touches) == ((1,), [2, 3])


def test_a_hopeless_fencer_is_pointed_out():
    notices = FENCING.notices([hero("Oaf"), hero("Ace", dex=26)], FENCING.options())
    assert [notice.text for notice in notices] == ["Oaf can touch Ace only with a natural 20."]


def test_win_rates():
    assert_win_rates("fencing", [BRUTE, SHARP], [0.297, 0.703])
