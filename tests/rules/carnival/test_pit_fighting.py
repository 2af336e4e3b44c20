import pytest
from pydantic import ValidationError

from game.setups import make_setup
from rules.carnival.pit_fighting import PIT_FIGHTING
from rules.engine.match import Match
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


BOOSTS = {"str": (19, 12), "max_hp": (40, 30), "unarmored_ac": (17, 14)}
BELTED = hero(
    "Ash", str=19, max_hp=40, unarmored_ac=17,
    from_items={key: {"worn": worn, "bare": bare} for key, (worn, bare) in BOOSTS.items()},
)  # fmt: skip


@pytest.mark.parametrize(("edition", "hp", "punch", "ac"), [(1, 20, 5, 17), (2, 15, 2, 14)])
def test_magic_items_are_left_at_the_door(edition, hp, punch, ac):
    match = Match(PIT_FIGHTING, make_setup(PIT_FIGHTING, [BELTED, hero(max_hp=40)], edition=edition))
    throw(match, 20, 1)
    throw(match, 15)
    assert [track.left for track in match.state.tracks] == [hp, 20 - punch]
    assert (match.request.results[0].attempt.target, match.table[0].max_hp) == (ac, 40)


def test_set_up_says_what_is_left_behind_but_not_of_a_number_edited_since():
    def told(fighter):
        return PIT_FIGHTING.notices([fighter, BRUTE], PIT_FIGHTING.options())[0].text

    assert told(BELTED).endswith("door: Str 19 becomes 12 and AC 17 becomes 14.")
    assert told(BELTED.changed(abilities={"str": 14})).endswith("door: AC 17 becomes 14.")


def test_a_bare_score_has_the_bounds_of_any_other():
    with pytest.raises(ValidationError, match="str is at most 30"):
        hero(from_items={"str": {"worn": 19, "bare": 31}})


def test_win_rates():
    assert_win_rates("pit-fighting", [SHARP, YEOMAN], [0.045, 0.955], games=500)
    assert_win_rates("pit-fighting", [BRUTE, YEOMAN], [1, 0], games=300)
