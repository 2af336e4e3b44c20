import pytest
from hypothesis import given
from hypothesis import strategies as st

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


@pytest.mark.parametrize(
    ("level", "classes", "attacks"),
    [
        (10, {"Fighter": 10}, 2),
        (11, {"Champion Fighter": 11}, 3),
        (20, {"Fighter": 20}, 4),
        (12, {"Fighter": 6, "Rogue": 6}, 2),
        (20, {}, 4),  # a sheet of the first release, at a new table
    ],
)
def test_a_fighter_swings_more_often_by_fighter_level(level, classes, attacks):
    fighter = hero().changed(
        class_name="Fighter", level=level, class_levels=classes, features=["extra_attack"]
    )
    match = begin("pit-fighting", fighter, YEOMAN)
    throw(match, 20, 1)
    swings = 0
    while match.request.dice[0].seat == 0:
        throw(match, 1)
        swings += 1
    assert swings == attacks


@pytest.mark.parametrize(
    ("edition", "classes", "die"),
    [(2014, {}, 8), (2014, {"Monk": 1, "Rogue": 10}, 4), (2024, {"Monk": 1, "Rogue": 10}, 6), (2024, {}, 10)],
)
def test_the_monks_die_goes_by_edition_and_monk_level(edition, classes, die):
    monk = hero().changed(level=11, edition=edition, class_levels=classes, features=["martial_arts"])
    assert [each.sides for each in first_punch(monk).request.dice] == [die]


def test_rage_damage_goes_by_barbarian_level():
    raging = hero().changed(level=16, boons={"rage": 1})
    dabbler = raging.changed(class_levels={"Barbarian": 1, "Wizard": 15})
    assert [lost(first_punch(each)) for each in (raging, dabbler)] == [5, 3]


@given(st.lists(st.integers(1, 10), min_size=1, max_size=3), st.integers(1, 30))
def test_class_levels_add_up_to_a_new_level_or_are_dropped(levels, level):
    classes = dict(zip(("Monk", "Bard", "Rogue"), levels, strict=False))
    sheet = hero().changed(class_name=" / ".join(classes), class_levels=classes, level=level)
    fitted = sheet.with_levels_in_step().changed().class_levels
    assert sum(fitted.values()) == level or (not fitted and level <= sum(levels) - max(levels))
