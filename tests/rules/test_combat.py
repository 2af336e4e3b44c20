import pytest

from rules.combat import unarmoured_ac
from tests.support import BRUTE, YEOMAN, begin, hero, throw


def first_punch(fighter, foe=YEOMAN, face=15):
    match = begin("pit-fighting", fighter, foe)
    throw(match, 20, 1)
    throw(match, face)
    return match


def lost(match):
    track = match.state.tracks[1]
    return track.most - track.left


def test_tied_initiative_is_rolled_again():
    match = begin("pit-fighting", hero(dex=14), hero("Slow"))
    throw(match, 8, 10)
    throw(match, 1, 10)
    assert [die.seat for die in match.request.dice] == [1]


@pytest.mark.parametrize(("level", "sides"), [(1, 4), (4, 4), (5, 6), (11, 8), (17, 10)])
def test_the_martial_arts_die_grows_with_level_and_takes_dexterity(level, sides):
    match = first_punch(hero("Monk", level=level, dex=16, features=["martial_arts"]))
    assert [die.sides for die in match.request.dice] == [sides]
    throw(match, 2)
    assert "Monk, Martial Arts damage: 2 + 3 Dex = 5" in match.log()


def test_a_critical_hit_doubles_dice_but_not_a_flat_punch():
    match = first_punch(hero(str=14, features=["martial_arts"]), face=20)
    throw(match, 3, 4)
    assert lost(match) == 9
    assert lost(first_punch(BRUTE, face=20)) == 5


@pytest.mark.parametrize(("level", "bonus"), [(8, 2), (9, 3), (16, 4)])
def test_rage_adds_damage_by_level(level, bonus):
    match = first_punch(hero(level=level, str=16, boons={"rage": 1}))
    assert lost(match) == 4 + bonus
    assert f"1 + 3 Str + {bonus} Rage" in match.log()[-1]


def test_rage_adds_nothing_to_a_dexterous_blow():
    match = first_punch(hero(dex=16, features=["martial_arts"], boons={"rage": 1}))
    throw(match, 1)
    assert lost(match) == 4


def test_rage_halves_damage_taken_rounding_down():
    match = first_punch(BRUTE, YEOMAN.changed(boons={"rage": 1}))
    assert lost(match) == 2
    assert "halved by Rage" in match.log()[-1]


def test_extra_attack_gives_a_second_swing_by_name():
    match = first_punch(BRUTE.changed(features=["extra_attack"]), face=2)
    throw(match, 2)
    assert match.log()[-2].startswith("Brute, Extra Attack: 2")
    assert [die.seat for die in match.request.dice] == [1]


@pytest.mark.parametrize(
    ("fields", "ac"),
    [
        ({}, 12),
        ({"features": ["unarmored_defense"]}, 15),
        ({"features": ["unarmored_defense", "martial_arts"]}, 13),
        ({"features": ["unarmored_defense"], "unarmored_ac": 19}, 19),
    ],
)
def test_unarmoured_ac(fields, ac):
    assert unarmoured_ac(hero(dex=14, con=16, wis=12, armor_class=20, **fields))[0] == ac
