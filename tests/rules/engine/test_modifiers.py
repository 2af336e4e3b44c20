"""A modifier is added to one list, and everything that reads a d20 follows."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.abilities import Ability, Skill
from rules.carnival.drinking_contest import is_immune
from rules.engine import Roll, best_total, check, passive
from rules.engine.chances import spread
from rules.engine.match import Match
from rules.engine.modifiers import MODIFIERS, Modifier
from rules.tavern.arm_wrestling import can_pin
from rules.tavern.darts import can_score_one
from tests.support import begin, hero, throw

TARGET, RIVAL = hero("Target"), hero("Rival", str=22)
ATHLETICS = check(0, Skill.ATHLETICS)


@pytest.fixture
def cast():
    before = list(MODIFIERS)
    yield lambda **effect: MODIFIERS.append(
        Modifier("new", "Spell", lambda c, _: c.name == "Target", **effect)
    )
    MODIFIERS[:] = before


def rolled(*faces):
    match = begin("racing", TARGET, RIVAL)
    throw(match, *faces, 1)
    return str(match.table.sums[0])


def test_a_flat_bonus(cast):
    assert not can_pin(TARGET, RIVAL)
    cast(bonus=lambda _: 3)
    assert rolled(10) == "10 + 3 Spell = 13"
    assert (TARGET.skill_total(Skill.STEALTH), passive(TARGET, ATHLETICS)) == (3, 13)
    assert (best_total(TARGET, ATHLETICS), min(spread(TARGET, ATHLETICS))) == (23, 4)
    assert can_pin(TARGET, RIVAL)


def test_a_die_taken_off(cast):
    sure_shot = TARGET.changed(abilities={"dex": 30}, weapons=["dart"], proficiency_bonus=9)
    assert not can_score_one(sure_shot, 10)
    cast(die=lambda _: -4)
    assert rolled(10, 3) == "10 − 3 Spell = 7"
    assert (best_total(TARGET, ATHLETICS), min(spread(TARGET, ATHLETICS))) == (19, -3)
    assert can_score_one(sure_shot, 10)


def test_advantage_a_floor_and_immunity(cast):
    cast(edge=1, floor=8, cannot_fail=True)
    assert rolled(2, 5) == "5 + 3 Spell = 8 (advantage: Spell; dropped 2)"
    assert (spread(TARGET, ATHLETICS)[8], passive(TARGET, ATHLETICS)) == (Fraction(64, 400), 15)
    assert is_immune(TARGET) and not is_immune(RIVAL)


def every_way(match, chance=Fraction(1)):
    """The first seat's total, by throwing every face of its every die on the rules themselves."""
    if match.state.round:
        yield match.table.sums[0].total, chance
        return
    assert isinstance(match.request, Roll)
    ways = list(product(*(range(1, die.sides + 1) if die.seat == 0 else [1] for die in match.request.dice)))
    for faces in ways:
        branch = Match(match.contest, match.setup, match.journal)
        throw(branch, *faces)
        yield from every_way(branch, chance / len(ways))


@settings(max_examples=12)
@given(
    st.sets(st.sampled_from(["jack_of_all_trades", "reliable_talent", "halfling_luck"])),
    st.sets(st.sampled_from(["rage", "guidance", "heroic_inspiration"])),
    st.booleans(),
    st.booleans(),
)
def test_the_exact_chances_are_those_of_the_real_roll(features, boons, drunk, trained):
    runner = hero(
        "Runner",
        **{Ability.STR.value: 14},
        features=sorted(features),
        boons=dict.fromkeys(boons, 1),
        drunkenness=int(drunk),
        skills={"athletics": "proficient"} if trained else {},
    )
    chances = Counter()
    for total, chance in every_way(begin("racing", runner, RIVAL, distance=500)):
        chances[total] += chance
    assert chances == spread(runner, ATHLETICS)
    assert max(chances) == best_total(runner, ATHLETICS)
