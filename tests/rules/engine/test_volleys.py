"""Darts, archery and the arena, thrown a round at a time."""

from random import Random

import pytest

from game.presets import sample_company
from game.setups import make_setup
from rules.engine import Roll
from rules.engine.journal import Concede
from rules.engine.match import Match
from rules.engine.simulation import play_out
from rules.registry import CONTESTS
from tests.support import BRUTE, SHARP, YEOMAN, assert_win_rates, begin, company, decide, hero, throw

SHOOTING = ["archery", "darts-20s", "darts-perfect-20", "darts-around-the-world"]


def throwers(match):
    return [die.seat for die in match.request.dice]


@pytest.mark.parametrize("contest_id", SHOOTING)
@pytest.mark.parametrize(
    ("seats", "throws", "edition", "first"),
    [(3, "auto", 2, 1), (4, "auto", 2, 4), (2, "together", 2, 2), (8, "in_turn", 2, 1), (4, "auto", 1, 1)],
)
def test_how_many_throw_at_once(contest_id, seats, throws, edition, first):
    contest = CONTESTS[contest_id]
    match = Match(contest, make_setup(contest, company(seats), {"throws": throws}, edition=edition))
    assert throwers(match) == list(range(first))


@pytest.mark.parametrize(
    ("contest_id", "regulars", "most"),
    [("archery", 2, 10), ("darts-20s", 2, 16), ("darts-around-the-world", 2, 20), ("arena", 0, 30)],
)
def test_a_default_game_takes_few_presses(contest_id, regulars, most):
    seated = sorted(sample_company(), key=lambda each: each.npc)[: 4 + regulars]
    rng = Random(1)
    assert sum(len(play_out(begin(contest_id, *seated), rng).journal) for _ in range(60)) <= 60 * most


@pytest.mark.parametrize(
    ("contest_id", "seats", "rates", "settings"),
    [
        ("archery", [BRUTE, SHARP, YEOMAN], [0.206, 0.766, 0.028], {}),
        ("darts-20s", [BRUTE, SHARP, YEOMAN], [0.422, 0.426, 0.152], {"ac": 14}),
        ("darts-perfect-20", [SHARP, YEOMAN], [0.543, 0.414], {"finish": "bust"}),
        ("darts-around-the-world", [SHARP, YEOMAN], [0.606, 0.306], {}),
    ],
)
def test_win_rates_are_those_of_throwing_in_turn(contest_id, seats, rates, settings):
    assert_win_rates(contest_id, seats, rates, 500, throws="together", **settings)


def test_only_hits_roll_to_score_and_then_every_dart_flies_in_turn_beside_its_sums():
    match = begin("darts-20s", *(hero(name, dex=14) for name in ("A", "B", "C", "D")))
    throw(match, 19, 2, 8, 1)
    assert throwers(match) == [0, 0, 2]
    throw(match, 3, 4, 5)
    assert match.log()[-4:] == ["A scores 7, for 7.", "B misses.", "C scores 5, for 5.", "D misses."]
    assert [result.total for result in match.view().sums] == [21, 7, 4, 10, 5, 3]


def test_only_tied_leaders_shoot_off_and_a_seat_that_concedes_shoots_no_more():
    match = begin("archery", *map(hero, "ABCD"), long_range="off")
    match.add(Concede(3))
    throw(match, 9, 5, 9, 20)
    for _ in range(5):
        throw(match, 9, 5, 9)
    assert throwers(match) == [0, 2]


def fight(*party, initiative):
    """Against the Millpond Coiler: AC 12, 69 HP, and two bites of +4 for 3d8 + 7."""
    match = begin("arena", *(each.changed(level=4) for each in party), throws="together")
    throw(match, *initiative)
    return match


def lancer(name="Ash", **fields):
    return hero(name, str=16, weapons=["lance"], max_hp=40, **fields)


def test_arena_turns_keep_their_order_with_each_run_of_fighters_in_one_throw():
    match = fight(lancer("A"), lancer("B"), lancer("C"), initiative=(2, 20, 5, 10))
    sides = []
    for _ in range(4):
        sides.append(list(dict.fromkeys(throwers(match))))
        throw(match, *[1] * len(match.request.dice))
    assert sides == [[1], [None], [2, 0, 1], [None]]


def test_damage_is_thrown_with_the_attack_and_counts_only_on_a_hit_and_twice_on_a_critical():
    match = fight(lancer("A"), lancer("B"), lancer("C"), initiative=(20, 19, 18, 1))
    throw(match, 2, 12, 10, 5, 20, 6)
    assert [(die.seat, die.sides) for die in match.request.dice] == [(2, 12)]
    throw(match, 7)
    assert match.state.fight.pack[0].left == 69 - (5 + 3) - (6 + 7 + 3)
    assert [die.face for die in match.view().felt if die.dropped] == [12]
    assert "A, lance damage: 12 + 3 Str = 15" in match.log()


def test_beasts_share_out_their_attacks_from_the_healthiest_down():
    party = lancer("A").changed(max_hp=30), lancer("B").changed(max_hp=20), lancer("C")
    match = fight(*party, initiative=(1, 1, 1, 20))
    throw(match, 15, 1, 1, 1, 15, 2, 2, 2)
    assert [track.most - track.left for track in match.state.fight.party] == [13, 0, 10]


def test_a_boon_helps_one_attack_of_a_flurry_and_not_both():
    twice = {"features": ["extra_attack"]}
    match = fight(lancer(boons={"heroic_inspiration": 2}, **twice), initiative=(20, 20, 1))
    assert [die.sides for die in match.request.dice] == [20, 20, 12, 20, 12]
    match = fight(lancer(boons={"lucky": 3}, **twice), initiative=(20, 1))
    throw(match, 2, 5, 3, 5)
    decide(match, "yes")
    throw(match, 15)
    decide(match, "no")
    assert (match.state.fight.pack[0].left, match.table[0].boons["lucky"]) == (61, 2)


def test_the_rival_teams_throw_together():
    match = begin("arena", *company(4), fight="table", rivals=3)
    decide(match, "won")
    throw(match, 20, 20, 1, 20, 1, 1, 1, 20, 20)
    assert [rival.out for rival in match.state.rivals] == [False, True, False]
    assert not isinstance(match.request, Roll)
