from datetime import date
from random import Random

import pytest

from game.campaign.belongings import lend
from game.campaign.evening import Evening
from game.campaign.recap import Recap
from game.campaign.refunds import UnplayableError, refund
from game.campaign.steward import Steward
from game.campaign.tournament import Billing
from rules.engine.journal import Loan, Pledge, Prize, Stop, Watcher
from rules.errors import IllegalError
from tests.game.campaign.test_sitting import land, purses, sit


def recap(campaign, evening=None):
    return {each.character.name: each for each in Recap.of(Evening(campaign, evening)).takings}


def win_the_horse(campaign):
    sitting = sit(campaign, "high-dice")
    sitting.add(Pledge(1, "my horse", 5000))
    land(sitting, 6, 6, 1, 1)
    return sitting


def test_a_won_thing_is_kept_reaches_the_recap_and_goes_back_on_an_undo(campaign):
    sitting = win_the_horse(campaign)
    assert campaign.roster[1].things == ("Sharp’s horse",)
    assert (recap(campaign)["Brute"].things_won, recap(campaign)["Sharp"].things_lost) == (
        "Sharp’s horse",
    ) * 2
    sitting.undo()
    sitting.undo()
    assert (campaign.roster[1].things, purses(campaign)) == ((), [-100, -100, 0])
    assert not [each for each in recap(campaign).values() if each.things_won or each.things_lost]


def test_a_thing_that_has_been_staked_again_cannot_be_unwon_or_staked_twice(campaign):
    first, second = win_the_horse(campaign), sit(campaign, "high-dice", (1, 3))
    second.add(Pledge(0, "Sharp’s horse"))
    with pytest.raises(IllegalError, match="cannot be undone"):
        first.undo()
    land(second, 1, 1, 6, 6)
    assert [each.things for each in campaign.roster.active().values()] == [(), (), ("Sharp’s horse",)]


def test_a_table_that_no_longer_replays_gives_back_things_and_loans(campaign):
    win_the_horse(campaign)
    sitting = sit(campaign, "high-dice")
    sitting.add(Pledge(0, "Sharp’s horse", 700))
    sitting.add(Loan(0, Watcher(3, campaign.roster[3]), 50))
    refund(campaign, UnplayableError(sitting.id, "High Dice", ValueError()))
    assert (campaign.roster[1].things, campaign.roster[1].debts) == (("Sharp’s horse",), {})
    assert purses(campaign) == [100, -100, 0]


def test_an_iou_is_no_winnings_and_is_remembered_until_it_is_paid(campaign):
    sitting = sit(campaign, "high-dice")
    sitting.add(Loan(0, Watcher(3, campaign.roster[3]), 900))
    land(sitting, 1, 1, 6, 6)
    brute = recap(campaign)["Brute"]
    assert (brute.net, brute.opening, brute.owes, brute.best) == (-100, 100_000, "9 gp to Yeoman", "")
    Evening(campaign).settle(date(2026, 1, 1))
    assert recap(campaign)["Yeoman"].is_owed == "9 gp by Brute"
    lend(campaign, 1, 3, -900)
    assert (recap(campaign)["Brute"].owes, recap(campaign, 1)["Brute"].owes) == ("", "9 gp to Yeoman")
    assert purses(campaign) == [-100, 100, 0]


def test_a_tournaments_prize_goes_to_its_champion(campaign):
    steward, rng = Steward(campaign), Random(1)
    steward.proclaim([1, 2, 3], [Billing(contest="high-dice", settings={"stake": 0})], rng)
    steward.put_up(Prize("a gilded cup", 300, sealed=True))
    while ready := steward.standing().progress.ready:
        steward.seat(ready[0].key, rng).add(Stop(0))
    steward.award()
    champion = campaign.roster[steward.standing().progress.champion]
    assert (champion.things, champion.purse_cp) == (("a gilded cup",), 100_300)
    assert recap(campaign)[champion.name].things_won == "a gilded cup"
