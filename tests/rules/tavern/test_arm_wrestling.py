from rules.engine import Asset, Effect, Gravity
from rules.engine.journal import Adjust
from tests.support import BRUTE, YEOMAN, assert_win_rates, begin, hero, throw


def test_a_pin_must_be_above_the_strength_score():
    match = begin("arm-wrestling", BRUTE, YEOMAN)
    throw(match, 15, 2)
    throw(match, 10)
    assert match.outcome is None
    throw(match, 15, 1, 2)
    throw(match, 11)
    assert match.outcome.winners == (0,)
    assert [match.table.net(seat) for seat in (0, 1)] == [100, -100]


def test_the_leader_has_advantage_on_the_push_only_and_a_tie_clears_it():
    match = begin("arm-wrestling", BRUTE, YEOMAN)
    throw(match, 2, 15)
    assert len(match.request.dice) == 1
    throw(match, 1)
    assert [die.seat for die in match.request.dice] == [0, 1, 1]
    throw(match, 8, 10, 3)
    assert [die.seat for die in match.request.dice] == [0, 1]


def test_two_titans_are_warned_and_draw():
    titans = [hero("A", str=30), hero("B", str=30)]
    match = begin("arm-wrestling", *titans)
    assert match.outcome.drawn
    assert [n.gravity for n in match.contest.notices(titans, match.state.options)] == [Gravity.WARNING] * 2


def test_win_rates():
    assert_win_rates("arm-wrestling", [BRUTE, YEOMAN], [0.785, 0.215])


def test_guidance_lets_a_titan_pin_a_titan_for_as_long_as_it_lasts():
    match = begin("arm-wrestling", hero("A", str=30, boons={"guidance": 1}), hero("B", str=30))
    assert match.outcome is None
    match.add(Adjust(0, Effect(Asset.BOON, -1, "guidance")))
    throw(match, 5, 5)
    assert (match.outcome.drawn, match.table.net(0)) == (True, 0)
