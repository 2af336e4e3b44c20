from fractions import Fraction
from itertools import product

import pytest

from rules.carnival.moondancers_favor import MOONDANCERS_FAVOR, MoonOptions, house_edge
from rules.engine.journal import Concede, Stop
from tests.support import BRUTE, begin, company, decide, hero, throw


def net_with_best_play(faces, payout):
    match = begin("moondancers-favor", BRUTE, payout=payout)
    throw(match, *faces[:2])
    if match.request:
        decide(match, match.suggest())
    if match.request:
        throw(match, faces[2])
    return match.table.net(0)


@pytest.mark.parametrize(
    ("payout", "exact", "shown"), [("5:2", Fraction(-5, 216), "2.3%"), ("1:1", Fraction(-61, 108), "56.5%")]
)
def test_the_exact_return_of_the_policy_is_the_edge_at_set_up(payout, exact, shown):
    total = sum(net_with_best_play(faces, payout) for faces in product(range(1, 7), repeat=3))
    options = MoonOptions(payout=payout)
    assert Fraction(total, 216 * 2500) == exact == -house_edge(options.odds)
    assert shown in MOONDANCERS_FAVOR.notices([BRUTE], options)[0].text


def test_one_third_die_serves_only_those_who_doubled():
    match = begin("moondancers-favor", *company(3))
    throw(match, 2, 4)
    decide(match, "yes", "no", "yes")
    assert len(match.request.staying) == 2
    throw(match, 6)
    assert [match.table.net(seat) for seat in range(3)] == [12_500, -2500, 12_500]
    assert match.outcome.winners == (0, 2)


def test_a_purse_that_cannot_double_is_not_asked():
    match = begin("moondancers-favor", hero(purse_cp=4999))
    throw(match, 1, 1)
    assert match.outcome.winners == ()
    assert "Hero cannot afford to double." in match.log()


def test_half_a_copper_goes_to_the_house():
    match = begin("moondancers-favor", BRUTE, stake=3)
    throw(match, 6, 6)
    assert match.table.net(0) == 7


@pytest.mark.parametrize(("ending", "net"), [(Stop(0), 6250), (Concede(0), -2500), (Stop(), 0)])
def test_a_game_cut_short_pays_at_the_stalls_odds(ending, net):
    match = begin("moondancers-favor", hero())
    match.add(ending)
    assert (match.table.net(0), match.table.pot) == (net, 0)
