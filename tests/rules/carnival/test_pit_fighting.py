from rules.carnival.pit_fighting import PIT_FIGHTING
from tests.support import BRUTE, SHARP, YEOMAN, assert_win_rates, begin, hero, throw


def test_tracks_hold_half_the_maximum_and_at_least_one():
    match = begin("pit-fighting", SHARP.changed(hp_lost=30), hero(max_hp=1))
    assert [track.left for track in match.state.tracks] == [16, 1]


def test_the_feeblest_punch_deals_one_and_a_knockout_leaves_real_hp_alone():
    match = begin("pit-fighting", hero(str=1), hero("Glass", max_hp=3, armor_class=25))
    throw(match, 20, 1)
    throw(match, 13)
    assert match.outcome.winners == (0,)
    assert match.table[1].hp == 3


def test_two_who_cannot_hurt_each_other_are_warned_and_draw():
    pair = [hero(name, str=3, boons={"rage": 1}) for name in ("Ash", "Elm")]
    assert "Neither can hurt" in PIT_FIGHTING.notices(pair, PIT_FIGHTING.options())[0].text
    match = begin("pit-fighting", *pair)
    throw(match, 20, 1)
    assert match.outcome.drawn
    assert match.table.net(0) == 0


def test_one_who_cannot_hurt_the_other_is_named():
    notices = PIT_FIGHTING.notices([SHARP, BRUTE.changed(boons={"rage": 1})], PIT_FIGHTING.options())
    assert [notice.text for notice in notices] == ["Sharp cannot hurt Brute, who is raging."]


def test_win_rates():
    assert_win_rates("pit-fighting", [SHARP, YEOMAN], [0.045, 0.955], games=500)
    assert_win_rates("pit-fighting", [BRUTE, YEOMAN], [1, 0], games=300)
