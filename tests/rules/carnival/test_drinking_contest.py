from rules.carnival.drinking_contest import DRINKING_CONTEST
from rules.engine import Asset, Effect, Gravity, Staked
from rules.engine.journal import Adjust
from tests.support import BRUTE, SHARP, YEOMAN, assert_win_rates, begin, hero, throw

GOLEMS = [hero(name, features=["poison_immunity"]) for name in ("Clay", "Iron")]


def test_free_drinks_need_no_save_but_raise_the_dc():
    match = begin("drinking-contest", hero("Ash", con=14), hero("Bo", con=16))
    assert [(result.attempt.seat, result.attempt.target) for result in match.request.results] == [(0, 13)]


def test_four_failures_are_lasting_and_the_hours_are_rolled():
    match = begin("drinking-contest", hero("Ash"), hero("Bo"))
    for _ in range(4):
        throw(match, 10, 14)
    throw(match, 3)
    assert "Ash will sleep for 3 hours." in match.log()
    assert match.table.lasting(0) == [Effect(Asset.DRUNKENNESS, 4)]
    assert match.outcome.winners == (1,)


def test_drunkenness_is_brought_along_and_the_higher_final_save_wins():
    match = begin("drinking-contest", hero("Ash", drunkenness=3), hero("Bo", drunkenness=3))
    throw(match, 9, 8)
    throw(match, 1, 4)
    assert match.outcome.winners == (0,)


def test_the_dm_can_put_a_drinker_out():
    match = begin("drinking-contest", hero("Ash"), hero("Bo"))
    match.add(Adjust(0, Effect(Asset.DRUNKENNESS, 4)))
    throw(match, 20, 20)
    throw(match, 2)
    assert match.outcome.winners == (1,)


def test_it_is_a_save_against_poison():
    match = begin("drinking-contest", hero("Ash", features=["dwarven_resilience"]), hero("Bo"))
    assert [die.seat for die in match.request.dice] == [0, 0, 1]


def test_two_who_are_immune_are_warned_and_draw():
    assert DRINKING_CONTEST.notices(GOLEMS, Staked())[-1].gravity is Gravity.WARNING
    match = begin("drinking-contest", *GOLEMS, hero("Ash", drunkenness=3))
    throw(match, 1, 1, 1)
    throw(match, 1)
    assert (match.outcome.drawn, match.outcome.winners) == (True, (0, 1))


def test_win_rates():
    assert_win_rates("drinking-contest", [BRUTE, SHARP, YEOMAN], [0.805, 0.051, 0.136], 800)
