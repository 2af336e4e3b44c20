import pytest

from rules.engine import Asset, Effect
from rules.engine.journal import Adjust, Concede, Onlooker, Overrule, SideBet, Stop
from rules.engine.side_bets import fair_cover
from rules.errors import IllegalError
from tests.support import BRUTE, SHARP, YEOMAN, begin, decide, throw

AIM = "0/attack/1"
FAN, HOUSE = Onlooker(9, "Fan"), Onlooker(None, "the House")


def test_advantage_before_a_roll_adds_a_die_and_cancels_disadvantage():
    match = begin("darts-20s", SHARP, BRUTE)
    match.add(Overrule(AIM, edge=1))
    assert len(match.request.dice) == 2
    match.add(Overrule(AIM, edge=-1))
    assert len(match.request.dice) == 1


def test_overruling_a_past_roll_plays_on_from_it_with_the_bonus_named():
    match = begin("darts-20s", SHARP, BRUTE)
    throw(match, 2)
    throw(match, 2)
    match.add(Overrule(AIM, bonus=1))
    throw(match, 2)
    assert match.log()[-1] == "Sharp, attack: 2 + 4 Dex + 3 proficiency + 1 DM = 10"
    assert match.request.dice[0].sides == 6


def test_dice_that_count_by_their_faces_take_no_bonus():
    match = begin("darts-20s", SHARP, BRUTE)
    throw(match, 10)
    with pytest.raises(IllegalError, match="Set a face"):
        match.add(Overrule("0/score/1", bonus=2))
    assert len(match.journal) == 1


def test_a_condition_set_before_the_throw_changes_the_throw():
    match = begin("darts-20s", SHARP, BRUTE)
    match.add(Adjust(0, Effect(Asset.DRUNKENNESS, 1)))
    throw(match, 18, 4)
    assert "disadvantage: drunk" in match.log()[-1]


def test_a_pending_bet_sees_a_changed_purse():
    match = begin("crown-and-anchor", BRUTE)
    match.add(Adjust(0, Effect(Asset.MONEY, -(10**9))))
    with pytest.raises(IllegalError, match="purse holds 0 gp"):
        decide(match, {"1": 1})


def test_one_of_three_concedes_and_the_rest_play_on():
    match = begin("darts-20s", SHARP, BRUTE, YEOMAN)
    match.add(Concede(1))
    throw(match, 1)
    assert match.request.dice[0].seat == 2
    match.add(Concede(0))
    assert [match.table.net(seat) for seat in range(3)] == [-100, -100, 200]


@pytest.mark.parametrize(
    ("winner", "nets"), [(None, [0, 0, 0, 0]), (0, [100, -100, 30, -30]), (1, [-100, 100, -10, 10])]
)
def test_the_dm_calls_it_or_abandons_and_side_bets_follow(winner, nets):
    match = begin("shambles", SHARP, BRUTE)
    match.add(SideBet(FAN, HOUSE, 0, 10, 30))
    match.add(Stop(winner))
    assert [match.table.net(who) for who in (0, 1, FAN, HOUSE)] == nets


@pytest.mark.parametrize("contest", ["shambles", "playing-cards"])
def test_side_bets_close_with_the_first_throw_even_when_the_felt_is_cleared(contest):
    match = begin(contest, SHARP, BRUTE)
    throw(match, 1, 2)
    with pytest.raises(IllegalError, match="close"):
        match.add(SideBet(FAN, HOUSE, 0, 10, 10))


@pytest.mark.parametrize(("chance", "cover"), [(0.5, 100), (0.2, 400), (0.75, 33), (0, 9900), (1, 1)])
def test_true_odds_round_against_the_backer(chance, cover):
    assert fair_cover(100, chance) == cover
