import pytest

from rules.carnival.archery import ARCHERY
from tests.support import BRUTE, SHARP, YEOMAN, assert_win_rates, begin, hero, throw

TWIN = SHARP.changed(name="Twin")


def shoot(match, *faces):
    for face in faces:
        throw(match, *[face] * len(match.request.dice))


def test_a_shot_scores_from_nothing_to_the_bullseye_and_a_natural_1_misses():
    match = begin("archery", SHARP, hero(dex=1))
    shoot(match, 20, 2, 1, 20)
    assert match.state.shots == [[25, 0], [0, 15]]


@pytest.mark.parametrize(
    ("archer", "long_range", "dice"),
    [(SHARP, "on", 2), (SHARP, "off", 1), (SHARP.changed(features=["sharpshooter"]), "on", 1)],
)
def test_the_far_round_is_at_disadvantage(archer, long_range, dice):
    match = begin("archery", archer, BRUTE, long_range=long_range)
    shoot(match, *[10] * 6)
    assert "100 feet" in match.request.prompt
    assert len(match.request.dice) == dice


def test_darts_are_thrown_from_nearer_and_may_use_strength():
    match = begin("archery", BRUTE, SHARP, weapon="dart")
    assert "20 feet" in match.request.prompt
    shoot(match, 10)
    assert match.state.shots[0] == [17]


def test_level_sums_go_to_the_most_bullseyes():
    match = begin("archery", SHARP, TWIN)
    shoot(match, 17, 18, 11, 10, *[10] * 8)
    assert match.outcome.winners == (1,)


def test_only_the_tied_leaders_take_single_far_shots():
    match = begin("archery", SHARP, YEOMAN, TWIN)
    shoot(match, *[10] * 18, 5, 5)
    assert len(match.request.dice) == 2
    shoot(match, 5, 6)
    assert match.outcome.winners == (2,)


def test_those_who_cannot_hit_a_bullseye_are_pointed_out():
    notices = ARCHERY.notices([hero("Just", dex=20), hero("Short", dex=18)], ARCHERY.options())
    assert [notice.text for notice in notices] == ["Short cannot hit a bullseye unaided: 24 at best."]


def test_win_rates():
    assert_win_rates("archery", [BRUTE, SHARP, YEOMAN], [0.206, 0.766, 0.028], games=800)
