"""What an evening remembers of rigs and cheats."""

import pytest

from game.campaign import cheats
from game.campaign.campaign import Header
from game.campaign.evening import Evening
from game.campaign.recap import Recap
from game.campaign.recap_formats import RecapFormat
from game.campaign.sitting import Sitting
from game.control.controller import Controller
from game.rigs import read_rig
from rules.engine.journal import Accepted, Accuse, Decided, Loan, Pledge, Probe, Rigging, Stop
from rules.engine.pieces import DM, PUBLIC
from rules.errors import IllegalError
from rules.registry import CONTESTS
from tests.game.campaign.test_sitting import land, purses, sit


@pytest.fixture
def campaign(campaign):
    """Yeoman is an NPC, and the screen is up."""
    campaign.revise(3, campaign.roster[3].changed(npc=True))
    campaign.amend(Header, screened=True)
    return campaign


def rig(sitting, spec):
    sitting.add(Rigging(read_rig(sitting.contest, sitting.match.table.characters, spec)))


def lose_at_shells(campaign, seats):
    sitting = sit(campaign, "shell-game", seats)
    if not sitting.match.table.rigs:
        rig(sitting, "palmed-pea")
    land(sitting, 1, 1)
    land(sitting, *[20] * len(seats))
    return sitting


def lose_to_the_yeoman(campaign, seats):
    sitting = sit(campaign, "high-dice", seats)
    rig(sitting, f"loaded:{len(seats)}")
    land(sitting, *[1, 1] * len(seats), 6, 6)
    return sitting


def expose(sitting, culprit, ruling):
    sitting.add(Accuse(0, culprit))
    land(sitting, 20)
    sitting.add(Decided(ruling))


def test_a_rig_stays_on_its_stall_for_the_evening_and_follows_its_seat(campaign):
    lose_to_the_yeoman(campaign, (1, 3))
    without = sit(campaign, "high-dice", (1, 2))
    assert not without.match.table.rigs
    without.add(Stop())
    assert [each.seat for each in sit(campaign, "high-dice", (3, 2)).match.table.rigs] == [0]
    assert not sit(campaign, "racing", (1, 3)).match.table.rigs
    campaign.amend(Header, evening=2)
    assert not sit(campaign, "high-dice", (1, 3)).match.table.rigs


def test_rigging_shows_in_nothing_that_the_table_can_read(campaign):
    table = Controller(sitting := sit(campaign, "shell-game", (1,)))
    before = table.request_id, table.can_undo, table.seen_by(PUBLIC).log(), table.seen_by(PUBLIC).position()
    rig(sitting, "loaded")
    assert (table.request_id, table.can_undo, table.seen_by(PUBLIC).log(), None) == before
    assert table.seen_by(DM).secrets().rigs == Sitting.resume(campaign, sitting.id).match.table.rigs != []
    with pytest.raises(IllegalError, match="Only the DM"):
        table.seen_by(PUBLIC).secrets()


def test_the_house_repays_the_evening_at_that_stall_and_an_undo_takes_it_back(campaign):
    lose_at_shells(campaign, (1, 2))
    lose_to_the_yeoman(campaign, (1, 3))
    sitting = lose_at_shells(campaign, (1,))
    expose(sitting, None, "repay")
    assert purses(campaign) == [-100, 0, 100]
    assert not sit(campaign, "shell-game", (3,)).match.table.rigs
    sitting.undo()
    assert purses(campaign)[:2] == [-300, -100]


def test_a_cheat_repays_each_victim_once_and_is_not_dealt_in_unasked(campaign):
    lose_to_the_yeoman(campaign, (1, 2, 3))
    sitting = lose_to_the_yeoman(campaign, (1, 3))
    expose(sitting, 1, "repay")
    assert purses(campaign) == [0, 0, 0]
    assert cheats.losses_to(campaign, 3, "high-dice", sitting.id) == {}
    assert [each.text for each in cheats.objections(campaign, (1, 3))] == ["Yeoman was caught cheating."]
    sitting.undo()
    assert not cheats.in_disgrace(campaign)


@pytest.mark.parametrize(("ruling", "asked_again"), [("forfeit", False), ("banish", True)])
def test_only_those_who_were_thrown_out_are_asked_about_twice(campaign, ruling, asked_again):
    rig(sitting := sit(campaign, "high-dice", (1, 3)), "loaded:2")
    expose(sitting, 1, ruling)
    sit(campaign, "high-dice", (1, 3)).add(Stop())
    assert bool(cheats.objections(campaign, (3,))) == asked_again


def test_the_recap_tells_nothing_of_a_rig_a_cut_or_an_npcs_purse(campaign):
    sitting = Sitting.begin(campaign, CONTESTS["high-dice"], (1, 2, 3), {"stake": "10gp"})
    rig(sitting, "loaded:3")
    sitting.add(Probe(1, "inspect"))
    land(sitting, 15)
    sitting.add(Accepted("demand_a_cut"))
    sitting.add(Decided("done"))
    land(sitting, *[1] * 6, 6, 6)
    assert purses(campaign) == [-1000, 0, 1000]
    recap = Recap.of(Evening(campaign))
    assert {each.character.name: each.worst or each.best for each in recap.takings} == {
        "Brute": "lost 10 gp at High Dice",
        "Sharp": "lost 10 gp at High Dice",
        "Yeoman": "won 20 gp at High Dice",
    }
    assert [(each.net, each.closing) for each in recap.takings] == [
        (-1000, 99_000),
        (-1000, 99_000),
        (2000, 2000),
    ]
    told = " ".join([*(form.render(recap) for form in RecapFormat), *campaign.records[sitting.id].facts.log])
    assert not [word for word in ("oaded", "cut", "slipped", "1,010", "101000") if word in told]


def test_repaying_returns_things_and_takes_no_account_of_loans(campaign):
    sitting = sit(campaign, "shell-game", (1, 2))
    rig(sitting, "palmed-pea")
    sitting.add(Loan(1, 0, 5000))
    sitting.add(Pledge(0, "my horse"))
    land(sitting, 1, 1)
    land(sitting, 20, 20)
    with pytest.raises(IllegalError, match="already staked “Brute’s horse”"):
        sit(campaign, "racing", (1, 3)).add(Pledge(0, "my horse"))
    expose(sitting, None, "repay")
    assert (campaign.roster[1].things, purses(campaign)[:2]) == (("Brute’s horse",), [-5100, 5000])
