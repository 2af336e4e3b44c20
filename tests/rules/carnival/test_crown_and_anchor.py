from fractions import Fraction
from itertools import product

import pytest

from assets import read_data
from rules.carnival.crown_and_anchor import CROWN_AND_ANCHOR, ClothOptions
from rules.engine.journal import Claim
from rules.errors import IllegalError
from tests.support import BRUTE, SHARP, begin, decide, hero, throw


def net_after(bets, faces, payout):
    match = begin("crown-and-anchor", BRUTE, payout=payout)
    decide(match, bets)
    throw(match, *faces)
    return match.table.net(0)


@pytest.mark.parametrize(
    ("payout", "loss", "edge"), [("plus_stake", 17, "7.87%"), ("multiplier", 108, "50%")]
)
def test_the_exact_return_is_the_one_that_set_up_gives(payout, loss, edge):
    total = sum(net_after({"6": 100}, faces, payout) for faces in product(range(1, 7), repeat=3))
    assert Fraction(total, 216 * 100) == Fraction(-loss, 216)
    assert f"edge: {edge} " in CROWN_AND_ANCHOR.notices([BRUTE], ClothOptions(payout=payout))[0].text


def test_one_throw_settles_every_square_of_every_seat():
    match = begin("crown-and-anchor", BRUTE, SHARP)
    decide(match, {"1": 100, "2": 50}, {"5": 30})
    throw(match, 1, 1, 4)
    assert [match.table.net(seat) for seat in (0, 1, None)] == [150, -30, -120]
    assert match.outcome.winners == (0,)


def test_a_bet_beyond_the_purse_is_explained():
    with pytest.raises(IllegalError, match="purse holds 5 sp"):
        decide(begin("crown-and-anchor", hero(purse_cp=50)), {"1": 30, "2": 30})


def test_a_winner_draws_one_of_forty_souvenirs_once():
    match = begin("crown-and-anchor", BRUTE)
    decide(match, {"1": 100})
    throw(match, 1, 2, 3)
    match.add(Claim(0))
    decide(match, "no")
    throw(match, 4, 10)
    assert len(set(read_data("souvenirs"))) == 40
    assert match.table[0].souvenirs == (read_data("souvenirs")[39],)
    assert not match.may_claim(0)
