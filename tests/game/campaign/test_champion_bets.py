"""What happens before a tournament's first bout: its name, its draw and bets on it."""

from collections import deque
from random import Random

import pytest

from game.campaign.evening import Evening
from game.campaign.recap import Recap
from game.campaign.steward import Steward
from game.campaign.tipster import Prospectus, champion_odds, seeding
from game.campaign.tournament import Billing, ChampionBet
from rules.errors import IllegalError
from rules.tournaments import Format
from tests.game.campaign.test_steward import PURSE, proclaim, purses, seat, win
from tests.support import hero

FOR_HONOUR = Billing(contest="arm-wrestling", settings={"stake": 0})


@pytest.fixture
def steward(campaign):
    campaign.file.write("PRAGMA synchronous = OFF")
    campaign.enrol(hero("Fourth"))
    steward = Steward(campaign)
    proclaim(steward, [FOR_HONOUR], buy_in=0, name=" Theodric’s\nThe Best ")
    steward.arrange(0, [1, 2, 3, 4])
    return steward


def crown_the_top_seed(steward):
    for _ in range(3):
        win(steward)
    steward.award()


def takings(steward):
    return {each.character_id: each for each in Recap.of(Evening(steward.campaign)).takings}


def test_the_name_reaches_the_recap_as_it_was_typed(steward):
    crown_the_top_seed(steward)
    assert takings(steward)[1].best == "took Theodric’s The Best"


def test_a_draw_can_be_arranged_until_its_first_bout(steward):
    assert [bout.seated for bout in steward.standing().progress.ready] == [(1, 4), (2, 3)]
    with pytest.raises(IllegalError, match="every entrant once"):
        steward.arrange(0, [1, 1, 2, 3])
    seat(steward)
    with pytest.raises(IllegalError, match="no longer"):
        steward.arrange(0, [4, 3, 2, 1])


def test_bets_are_held_and_then_paid_with_the_prizes(steward):
    steward.take_bet(ChampionBet(2, None, 1, 100, 300))
    steward.take_bet(ChampionBet(3, 4, 3, 50, 500))
    assert [purse - PURSE for purse in purses(steward)] == [0, -100, -50, -500]
    assert {key: each.in_pots for key, each in takings(steward).items()} == {2: 100, 3: 50, 4: 500}
    crown_the_top_seed(steward)
    assert [purse - PURSE for purse in purses(steward)] == [0, 300, -50, 50]
    assert [(each.net, each.edited) for _, each in sorted(takings(steward).items())][1:] == [
        (300, 0), (-50, 0), (50, 0),
    ]  # fmt: skip
    assert steward.campaign.file.rows("SELECT sum(amount) FROM ledger WHERE note LIKE 'Bet%'") == [(0,)]


@pytest.mark.parametrize("way", [Steward.call_off, Steward.return_last_bet])
def test_a_bet_comes_back(steward, way):
    steward.take_bet(ChampionBet(3, 4, 3, 50, 500))
    way(steward)
    assert purses(steward) == [PURSE] * 4


@pytest.mark.parametrize(
    ("bet", "why"),
    [
        (ChampionBet(1, 1, 1, 1, 1), "against themselves"),
        (ChampionBet(1, 2, 1, 1, 0), "at least a copper"),
        (ChampionBet(1, 2, 9, 1, 1), "Only an entrant"),
        (ChampionBet(1, 4, 1, 1, PURSE + 1), "Fourth would need"),
    ],
)
def test_a_bad_bet_costs_nothing(steward, bet, why):
    with pytest.raises(IllegalError, match=why):
        steward.take_bet(bet)
    assert (purses(steward), steward.standing().tournament.bets) == ([PURSE] * 4, [])


def test_a_bet_fixes_the_draw_and_a_bout_fixes_the_bets(steward):
    steward.take_bet(bet := ChampionBet(2, None, 1, 100, 300))
    with pytest.raises(IllegalError, match="Take them back"):
        steward.arrange(0, [4, 3, 2, 1])
    seat(steward)
    for late in (lambda: steward.take_bet(bet), steward.return_last_bet):
        with pytest.raises(IllegalError, match="close with the first bout"):
            late()


def prospectus(steward, strengths, **terms):
    steward.call_off()
    for key, strength in enumerate(strengths, 1):
        steward.campaign.revise(key, hero(f"Number {key}", str=strength))
    steward.proclaim([1, 2, 3, 4], terms.pop("programme", [FOR_HONOUR]), Random(1), **terms)
    return Prospectus.of(steward.campaign, steward.standing().tournament)


def test_seeding_puts_the_strong_first(steward):
    assert deque(seeding(prospectus(steward, (10, 26, 2, 18)), 0), 1)[0] == [2, 4, 1, 3]


@pytest.mark.parametrize(
    "terms",
    [
        {},
        {"duels": Format.ROUND_ROBIN},
        {"programme": [FOR_HONOUR, Billing(contest="shell-game"), FOR_HONOUR]},
    ],
)
def test_the_strongest_is_the_favourite_in_every_format(steward, terms):
    [odds] = deque(champion_odds(prospectus(steward, (8, 8, 30, 8), **terms), 30), 1)
    assert sum(odds.wins) == odds.games == 30
    assert odds.win(2) > 0.8
