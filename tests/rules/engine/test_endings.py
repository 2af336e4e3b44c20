"""Who is paid what when a contest is called, drawn or abandoned."""

import pytest

from game.setups import make_setup
from rules.engine.journal import Concede, Onlooker, SideBet, Stop
from rules.engine.match import Match
from rules.registry import CONTESTS
from tests.support import hero, throw

FAN, BOOKIE = Onlooker(8, "Fan"), Onlooker(9, "Bookie")


def table_of(contest_id, edition, purses=(500, 500, 500), **settings):
    contest, seats = CONTESTS[contest_id], [hero(f"S{n}", purse_cp=cp) for n, cp in enumerate(purses)]
    return Match(contest, make_setup(contest, seats, settings, edition=edition))


def nets(match):
    assert match.table.pot == 0
    return [match.table.net(seat) for seat in match.table.seats]


@pytest.mark.parametrize(("edition", "paid", "fan"), [(1, [100, -100, -100], -10), (2, [100, 0, -100], 0)])
def test_a_win_called_against_the_house_costs_only_those_who_conceded(edition, paid, fan):
    match = table_of("shell-game", edition)
    for entry in (SideBet(FAN, BOOKIE, 1, 10, 10), Concede(2), Stop(0)):
        match.add(entry)
    assert (nets(match), match.table.net(FAN)) == (paid, fan)


def test_a_side_bet_on_a_seat_that_the_house_really_beats_is_lost():
    match = table_of("shell-game", 2)
    match.add(SideBet(FAN, BOOKIE, 1, 10, 10))
    throw(match, 5)
    throw(match, 20, 1, 1)
    assert (nets(match), match.table.net(FAN)) == ([100, -100, -100], -10)


@pytest.mark.parametrize(
    ("edition", "purses", "paid"),
    [
        (1, (500, 500, 500), [0, 0, 0]),
        (2, (500, 500, 500), [51, 50, -101]),
        (2, (20, 500, 500), [10, 91, -101]),
        (2, (20, 20, 500), [10, 10, -20]),
    ],
)
def test_a_draw_shares_out_the_stake_of_a_seat_that_conceded(edition, purses, paid):
    match = table_of("skill-contest", edition, purses, stake=101, phases=1, at_limit="draw")
    match.add(Concede(2))
    throw(match, 5, 5, 5)
    assert match.outcome.drawn
    assert nets(match) == paid


def test_abandoning_refunds_even_a_seat_that_conceded():
    match = table_of("skill-contest", 2)
    match.add(Concede(2))
    match.add(Stop())
    assert nets(match) == [0, 0, 0]
