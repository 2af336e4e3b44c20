"""Each shortcut that makes the odds quick, against the slow and obvious way."""

from dataclasses import fields, replace
from itertools import combinations, combinations_with_replacement
from random import Random
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import betting
from rules.abilities import Ability, Skill
from rules.engine import UNARMED, Die, Secret, attack, check, save
from rules.engine.modifiers import MODIFIERS, acting_on
from rules.engine.pieces import DM, PUBLIC, Figure, censored
from rules.engine.sealed import sealed
from rules.engine.sheet import _SHEETS_REMEMBERED, _once_a_sheet
from rules.features import Boon, Feature
from rules.gamblers import Prospect, win_chance
from rules.hands import Hand
from rules.tavern import flights
from tests.support import begin, hero

ATTEMPTS = [
    check(0, Skill.ATHLETICS),
    save(0, Ability.CON, 10, poison=True),
    attack(0, UNARMED, long_range=True),
]


@given(
    st.lists(st.sampled_from(Feature)),
    st.dictionaries(st.sampled_from(Boon), st.integers(0, 2)),
    st.integers(0, 3),
    st.sampled_from(ATTEMPTS),
)
def test_no_modifier_that_applies_is_passed_over(features, boons, drunkenness, attempt):
    character = hero("Any", features=features, boons=boons, drunkenness=drunkenness)
    assert acting_on(character, attempt) == [each for each in MODIFIERS if each.applies(character, attempt)]


def test_a_sheet_is_remembered_until_more_than_its_purse_changes():
    shown = []
    strength = _once_a_sheet(lambda character: shown.append(character) or character.modifier(Ability.STR))
    rich = hero("Strong", str=18).changed(purse_cp=500)
    assert [strength(rich), strength(rich.changed(purse_cp=1))] == [4, 4]
    assert [character.purse_cp for character in shown] == [0]
    assert strength(rich.model_copy(update={"abilities": {Ability.STR: 8}})) == -1


def test_only_the_latest_sheets_are_remembered():
    shown = []
    remember = _once_a_sheet(shown.append)
    heroes = [hero(f"Hero {number}") for number in range(_SHEETS_REMEMBERED + 1)]
    for character in (*heroes, heroes[-1], heroes[0]):
        remember(character)
    assert len(shown) == len(heroes) + 1


@pytest.mark.parametrize("attempt", ATTEMPTS)
def test_sealing_copies_every_field(attempt):
    assert sealed(attempt) == replace(attempt, private=True, sealed=True)
    assert not attempt.sealed


def test_a_censored_copy_shares_nothing_that_can_change():
    hand = Hand(Secret(0, [Die("a", 6, 0, face=3)]), seeming=[6])
    state = [hand, {"empty": {}}, {"plain": 1}]
    copy = censored(state, 0)
    assert copy == state
    copy[0].seeming.clear()
    copy[0].dice[0].face = copy[1]["empty"]["key"] = copy[2]["plain"] = 5
    assert state == [Hand(Secret(0, [Die("a", 6, 0, face=3)]), seeming=[6]), {"empty": {}}, {"plain": 1}]


def test_only_the_fields_of_a_dataclass_are_copied():
    hand = Hand(Secret(0, []))
    hand.stowaway = 17
    assert [*vars(censored(hand, PUBLIC))] == [each.name for each in fields(Hand)]


def test_one_figure_among_plain_numbers_is_still_hidden():
    assert [censored({"a": 1, "b": Figure(17)}, viewer)["b"] for viewer in (PUBLIC, DM)] == [0, 17]
    assert [*censored({1: "a", Figure(17): "b"}, PUBLIC)] == [1, 0]


@given(
    st.lists(st.integers(0, 6), min_size=3, max_size=3),
    st.lists(st.integers(1, 3), min_size=3, max_size=3),
    st.lists(st.integers(0, 2), unique=True),
)
def test_side_pots_are_skipped_only_when_there_are_none(staked, heads, live):
    table = begin("twins", hero("A"), hero("B"), hero("C")).table
    table.staked.update(enumerate(staked))
    table.heads.update(enumerate(heads))
    assert not (betting._may_all_win_all(table, live) and betting._not_open_to_all(table, live))


def chance_face_by_face(tower, faces, rivals=1):
    mine = Prospect((*tower, *faces), (6,) * (flights.FULL_HAND - len(faces)))
    return win_chance(flights.flights, mine, (Prospect(tower, (6,) * flights.FULL_HAND),) * rivals)


@pytest.mark.parametrize("tower", [(2, 2), (5, 3)])
@pytest.mark.parametrize("rivals", [1, 3])
def test_hands_of_one_pattern_have_one_chance(tower, rivals):
    for count in range(flights.FULL_HAND + 1):
        for faces in combinations_with_replacement(range(1, 7), count):
            assert flights._chance(tower, faces, rivals) == chance_face_by_face(tower, faces, rivals)


@pytest.mark.parametrize("seed", range(30))
def test_the_best_rerolls_are_those_found_by_trying_all(seed):
    rng = Random(seed)
    tower, *faces = (rng.randint(1, 6), rng.randint(1, 6)), *rng.choices(range(1, 7), k=rng.choice([2, 4, 6]))
    for count in (1, 2):
        assert flights._best_places(tower, tuple(faces), count) == max(
            (chance_face_by_face(tower, [face for at, face in enumerate(faces) if at not in going]), going)
            for going in combinations(range(len(faces)), count)
        )
    rethrown = fmean(chance_face_by_face((tower[0], face), faces) for face in range(1, 7))
    assert flights._chance_beside(tower[0], tuple(faces)) == pytest.approx(rethrown)
