import pytest

from rules.carnival.jousting import JOUSTING
from rules.engine import Gravity
from rules.engine.journal import Concede
from tests.support import BRUTE, YEOMAN, assert_win_rates, begin, hero, throw

TWIN = BRUTE.changed(name="Twin")
BOTH_HIT = [(10, 10), (15, 15), (1, 1), (20, 20)]
FIRST_HITS = [(10, 10), (15, 2), (1,), (20,)]


def ride(throws, riders=(BRUTE, TWIN), **settings):
    match = begin("jousting", *riders, **settings)
    for faces in throws:
        throw(match, *faces)
    return match


def test_the_better_rider_attacks_with_advantage_and_a_tie_gives_none():
    assert [die.seat for die in ride([(3, 4)]).request.dice] == [0, 1, 1]
    assert [die.seat for die in ride([(4, 4)]).request.dice] == [0, 1]


@pytest.mark.parametrize(("damage_dice", "dc"), [((1, 1), 10), ((12, 11), 13)])
def test_the_save_is_half_the_damage_and_at_least_ten(damage_dice, dc):
    match = ride([(10, 10), (20, 2), damage_dice])
    assert [(result.attempt.seat, result.attempt.target) for result in match.request.results] == [(1, dc)]


def test_a_fall_loses_even_when_ahead_on_hits_and_the_winner_takes_both_buy_ins():
    match = ride([*FIRST_HITS, *BOTH_HIT[:3], (2, 3)])
    assert (match.outcome.winners, match.table.net(1)) == ((1,), 10_000)


def test_no_hp_loses_without_a_save_and_real_hp_is_untouched():
    match = ride(FIRST_HITS[:3], (BRUTE, TWIN.changed(max_hp=5)))
    assert (match.outcome.winners, match.table[1].hp) == ((0,), 5)


def test_when_both_fall_more_hits_wins_or_else_it_is_a_draw():
    both_fall = [*BOTH_HIT[:3], (1, 1)]
    assert ride(both_fall).outcome.drawn
    assert ride(FIRST_HITS + both_fall).outcome.winners == (0,)


def test_it_takes_two_hits_and_a_lead():
    assert ride(FIRST_HITS).outcome is None
    assert ride(BOTH_HIT * 2).outcome is None
    assert ride(BOTH_HIT * 2 + FIRST_HITS).outcome.winners == (0,)


def test_yielding_loses_at_once():
    match = ride(FIRST_HITS)
    match.add(Concede(0))
    assert match.outcome.winners == (1,)


def test_only_a_commoner_needs_the_entry_condition_waived():
    notices = JOUSTING.notices([hero("Serf"), hero("Smith", standing="guild_member")], JOUSTING.options())
    assert [notice.text[:4] for notice in notices if notice.gravity is Gravity.ENTRY] == ["Serf"]


def test_win_rates():
    assert_win_rates("jousting", [BRUTE, YEOMAN], [0.896, 0.083], games=1000)


@pytest.mark.parametrize(("hp_lost", "hp", "over"), [(0, 45, False), (46, 0, True), (50, 0, True)])
def test_wounds_that_carry_over_come_off_real_hit_points(hp_lost, hp, over):
    match = ride(FIRST_HITS[:3], (BRUTE, TWIN.changed(hp_lost=hp_lost)), wounds="carry_over")
    assert (match.table[1].hp, match.outcome is not None) == (hp, over)
