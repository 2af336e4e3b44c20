from collections import deque

import pytest

from game.homebrew.chances import Company, Tryout
from game.homebrew.editing import edited
from game.homebrew.tuning import Goal, tune
from rules.errors import MalformedError
from rules.homebrew.contest import contest_from
from tests.rules.homebrew.brewing import ASH, BIRCH, SCORING, define
from tests.support import BRUTE

FULL = define(
    SCORING
    | {
        "using": "stealth",
        "rise": 1,
        "natural_20": {},
        "press_on": True,
        "press_rise": 1,
        "bold": {"against": 15},
    },
    end={"rounds": 3},
)


@pytest.mark.parametrize(
    ("key", "value", "left"),
    [
        ("roll", "2d6", "roll against rise success press_on press_rise bold"),
        ("against", "rivals", "roll using against success natural_20"),
        ("press_on", None, "roll using against rise success natural_20 bold"),
    ],
)
def test_what_no_longer_makes_sense_is_dropped(key, value, left):
    assert list(edited(FULL, ("step", 0, key), value).steps[0].written()) == left.split()


def test_the_rest_follows_a_change():
    assert edited(FULL, ("step", 0, "roll"), "save").steps[0].using == ("dex",)
    assert edited(FULL, ("step", 0, "failure"), {"strikes": 1}).end.strikes == 3
    assert edited(edited(FULL, ("seats", 1), 2), ("seats", 0), 4).seats == (4, 4)
    assert edited(FULL, ("scene",), "feast").prop == "pie"


@pytest.mark.parametrize(("place", "value"), [(("end", "rounds"), None), (("step", 0, "roll"), "2d7")])
def test_a_change_that_would_spoil_it_is_refused(place, value):
    with pytest.raises(MalformedError, match=place[0]):
        edited(FULL, place, value)


def tuned(definition, goal, seats=1):
    return deque(tune(definition.written(), Company({1: ASH, 2: BIRCH}, ()), seats, goal), 1)[0]


def test_tuning_finds_the_number_for_a_chance():
    found = tuned(define(SCORING, end={"rounds": 1, "points": 1}), Goal(0, 0.25))
    assert (found.document["step"][0]["against"], found.change) == (16, "Roll against 16, instead of 10.")


def test_tuning_finds_the_target_for_a_length():
    found = tuned(define({"roll": "d4", "success": {"points": 2}}, end={"points": 4}), Goal(None, 3))
    assert (found.document["end"], found.found) == ({"points": 5}, 3)


def test_tuning_changes_nothing_when_nothing_helps():
    found = tuned(define({"roll": "d4", "success": {"points": 2}}, end={"points": 1}), Goal(0, 0.5))
    assert (found.change, found.found) == ("", 1)


def test_a_party_too_small_is_made_up_and_one_too_large_takes_turns():
    duel = contest_from(define(SCORING | {"using": "athletics"}, end={"rounds": 3}, seats=2))
    for company in (Company({1: BRUTE}, (ASH,)), Company({1: BRUTE, 2: ASH, 3: BIRCH}, ())):
        tryout = Tryout(duel, company, company.seats_at(duel))
        for _ in range(90):
            tryout.play()
        assert all(tryout.showing.played)
        assert tryout.showing.chance(0) > 0.7
