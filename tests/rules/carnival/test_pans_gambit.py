import pytest

from rules.carnival.pans_gambit import NOBODY
from rules.cheating import FAIR
from rules.engine import FOLD, Bet
from rules.engine.journal import Concede, Stop
from rules.money import GP
from tests.support import begin, decide, hero, throw

pytestmark = pytest.mark.usefixtures("first_edition")

A, B = hero("A"), hero("B")


@pytest.mark.parametrize(("casino", "won", "house"), [("off", 60, 0), ("on", 36, 24)])
def test_two_private_dice_with_betting_and_then_a_third(casino, won, house):
    match = begin("pans-gambit", A, B, cheating="off", casino=casino)
    for sides, faces, bet in ((8, (8, 5), 10 * GP), (6, (1, 5), 0)):
        assert [(die.sides, die.private_to) for die in match.request.dice] == [(sides, 0), (sides, 1)]
        throw(match, *faces)
        decide(match, bet, bet)
    assert [(die.sides, die.private_to) for die in match.request.dice] == [(4, None)] * 2
    throw(match, 4, 2)
    assert (match.table.net(0), match.table.net(None)) == (won * GP, house * GP)
    assert match.may_claim(0)


def test_the_casino_takes_nothing_from_a_bet_that_nobody_called():
    match = begin("pans-gambit", A, B, casino="on")
    throw(match, 1, 1)
    decide(match, 500 * GP, FOLD)
    assert match.table.net(0) == 30 * GP


def deceiving(mark, *faces):
    match = begin("pans-gambit", A, mark, betting="off")
    throw(match, 1, 8)
    decide(match, "1")
    throw(match, *faces)
    return match


def test_deception_folds_an_npc_at_once():
    assert deceiving(hero("N", npc=True), 11, 10).outcome.winners == (0,)


@pytest.mark.parametrize(("ruling", "out"), [("yes", [1]), ("no", [])])
def test_the_dm_confirms_a_fold_forced_on_a_player(ruling, out):
    match = deceiving(B, 11, 10)
    assert match.request.seat is None
    decide(match, ruling)
    assert list(match.state.out) == out


def test_a_tie_deceives_nobody_and_spends_the_one_try():
    match = deceiving(B, 10, 10)
    decide(match, NOBODY)
    throw(match, 3, 3)
    assert (match.state.out, match.request.seat) == ({}, 1)


def test_sleight_of_hand_rerolls_the_chosen_die():
    match = begin("pans-gambit", A, B)
    for faces in ((2, 5), (1, 3)):
        throw(match, *faces)
        assert isinstance(match.request, Bet)
        decide(match, 0, 0, NOBODY, NOBODY)
    throw(match, 3, 2)
    decide(match, match.state.hands[0].dice[1].id, FAIR)
    throw(match, 11, 8, 6, 4, 20, 8, 6, 4)
    assert [hand.faces for hand in match.state.hands] == [(2, 6, 3), (5, 3, 2)]


@pytest.mark.parametrize("ending", [Concede(1), Stop(0)])
def test_the_casino_rakes_a_hand_that_is_cut_short_but_not_its_unmatched_bet(ending):
    match = begin("pans-gambit", A, B, casino="on")
    throw(match, 1, 1)
    decide(match, 100 * GP)
    match.add(ending)
    assert [match.table.net(seat) for seat in (0, 1, None)] == [30 * GP, -50 * GP, 20 * GP]


def test_the_casino_takes_nothing_from_an_abandoned_hand():
    match = begin("pans-gambit", A, B, casino="on")
    match.add(Stop())
    assert [match.table.net(seat) for seat in (0, 1, None)] == [0, 0, 0]


def test_a_deceiver_who_concedes_in_mid_tale_folds_nobody():
    match = begin("pans-gambit", A, hero("N", npc=True), B, betting="off")
    throw(match, 1, 8, 4)
    decide(match, "1")
    match.add(Concede(0))
    throw(match, 20, 1)
    assert match.state.out == {}
