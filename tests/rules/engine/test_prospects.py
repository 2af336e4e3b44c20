"""When Lucky and Bardic Inspiration are offered, and when they are advised."""

import pytest

from game.setups import make_setup
from rules.engine import Decision
from rules.engine.match import Match
from rules.registry import CONTESTS
from tests.support import begin, decide, hero, throw

LUCKY, BARD = hero("Ash", features=["lucky"]), hero("Ash", boons={"bardic_inspiration": 1})
RIVAL = hero("Elm")


def advice(match):
    """None where nothing is asked."""
    return match.suggest() if isinstance(match.request, Decision) else None


@pytest.mark.parametrize(
    ("contest", "seats", "faces", "expected"),
    [
        ("arm-wrestling", (LUCKY, RIVAL), (11, 19), "yes"),
        ("arm-wrestling", (RIVAL, LUCKY), (19, 11), "yes"),
        ("arm-wrestling", (LUCKY, RIVAL), (9, 2), None),
        ("arm-wrestling", (LUCKY, RIVAL), (9, 9), "no"),
        ("arm-wrestling", (LUCKY, hero(str=18)), (3, 17), None),
        ("arm-wrestling", (LUCKY.changed(boons={"bardic_inspiration": 1}), hero(str=18)), (3, 17), "no"),
        ("arm-wrestling", (BARD, RIVAL), (11, 16), "yes"),
        ("arm-wrestling", (BARD, RIVAL), (11, 18), None),
        ("arm-wrestling", (LUCKY, BARD), (9, 5), "no"),  # the rival has yet to answer
        ("arm-wrestling", (LUCKY, BARD), (12, 5), None),
        ("skill-contest", (LUCKY, RIVAL), (9, 2), "no"),  # a wide margin scores twice
        ("skill-contest", (BARD, RIVAL), (2, 19), "no"),
        ("skill-contest", (LUCKY, RIVAL), (20, 2), None),
        ("racing", (LUCKY, RIVAL), (18, 19), "no"),
        ("racing", (LUCKY, RIVAL), (3, 2), "yes"),
        ("drinking-contest", (LUCKY, RIVAL), (11, 2), None),
        ("drinking-contest", (BARD, RIVAL), (4, 2), "no"),  # the last roll parts those who drop together
        ("drinking-contest", (BARD, RIVAL), (5, 2), "yes"),
    ],
)
def test_a_spend_is_weighed_against_what_the_roll_must_reach(contest, seats, faces, expected):
    match = begin(contest, *seats)
    throw(match, *faces)
    assert advice(match) == expected


def test_the_first_edition_always_asks_but_advises_as_well():
    contest = CONTESTS["arm-wrestling"]
    match = Match(contest, make_setup(contest, [LUCKY, RIVAL], edition=1))
    throw(match, 9, 2)
    assert (advice(match), match.request.prompt) == ("no", "Ash has 9 against 2. Use Lucky? 3 left.")


def test_reliable_talent_counts_on_both_sides_before_anyone_is_asked_and_only_once():
    steady = {"skills": {"athletics": "proficient"}, "str": 18, "features": ["reliable_talent", "lucky"]}
    match = begin("skill-contest", hero("Ash", **steady), hero("Elm", level=9, **steady))
    throw(match, 2, 3)
    assert match.request.prompt.startswith("Ash has 16 against 18.")
    assert [result.total for result in match.view().sums] == [16, 18]
    decide(match, "yes")
    throw(match, 15)
    decide(match, "no")
    assert [result.total for result in match.view().sums] == [21, 18]


@pytest.mark.parametrize(
    ("fighter", "face", "expected"), [(BARD, 12, None), (BARD, 1, None), (LUCKY, 12, "no")]
)
def test_once_a_punch_is_settled_only_a_critical_hit_is_worth_asking_about(fighter, face, expected):
    match = begin("pit-fighting", fighter, RIVAL)
    throw(match, 20, 1)
    throw(match, face)
    assert advice(match) == expected
