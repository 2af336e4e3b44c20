import sqlite3
from random import Random

import pytest

from game.campaign.records import Flight
from game.campaign.savefile import SaveError
from game.campaign.sitting import RefundedError, Sitting
from game.dice import Gesture, Release, Tray
from rules.engine import Asset, Effect
from rules.engine.journal import Decided, Onlooker, Overrule, SideBet, Stop
from rules.engine.simulation import next_entry
from rules.errors import IllegalError
from rules.registry import CONTESTS

AIM = "0/attack/1"


def sit(campaign, contest="darts-20s", seats=(1, 2)):
    return Sitting.begin(campaign, CONTESTS[contest], seats)


def release(sitting):
    dice = sitting.to_throw()
    sides = tuple(die.sides for die in dice)
    thrown = Release(seed=1, tray=Tray.fitting(1, len(dice)), gesture=Gesture.toss(Random(1)), sides=sides)
    sitting.release(Flight(dice=tuple(die.id for die in dice), release=thrown))


def land(sitting, *faces):
    release(sitting)
    sitting.land(faces)


def purses(campaign):
    return [character.purse_cp - 100_000 for character in campaign.roster.active().values()]


def test_a_table_resumes_at_the_same_point_with_the_same_pot(campaign):
    sitting = sit(campaign)
    land(sitting, 12)
    again = Sitting.resume(campaign, sitting.id)
    assert again.match.view() == sitting.match.view()
    assert (again.match.table.pot, purses(campaign)) == (200, [-100, -100, 0])


def test_dice_in_the_air_cannot_be_escaped_by_restarting_undoing_or_typing(campaign):
    sitting = sit(campaign)
    land(sitting, 1)
    release(sitting)
    again = Sitting.resume(campaign, sitting.id)
    assert again.notes.flight == sitting.notes.flight
    for escape in (
        again.undo,
        lambda: again.type_dice({again.to_throw()[0].id: 20}),
        lambda: again.add(Stop()),
    ):
        with pytest.raises(IllegalError, match="must land"):
            escape()


def test_undo_is_no_free_reroll_even_across_a_restart(campaign):
    sitting = sit(campaign)
    land(sitting, 3)
    sitting.undo()
    again = Sitting.resume(campaign, sitting.id)
    assert (list(again.lying().values()), again.to_throw()) == ([3], [])
    with pytest.raises(IllegalError, match="thrown already"):
        again.type_dice(dict.fromkeys(again.lying(), 20))
    with pytest.raises(IllegalError, match="Side bets close"):
        again.add(SideBet(Onlooker(3, "Yeoman"), Onlooker(None, "the House"), 0, 5, 5))


def test_a_mistyped_die_can_be_undone_and_typed_again(campaign):
    sitting = sit(campaign)
    [die] = sitting.to_throw()
    sitting.type_dice({die.id: 17})
    assert sitting.match.log()[-1].endswith("(typed)")
    sitting.undo()
    assert [each.id for each in sitting.to_throw()] == [die.id]


def test_undo_after_the_payout_appends_reversals(campaign):
    sitting, rng = sit(campaign), Random(1)
    while sitting.match.request:
        sitting.add(next_entry(sitting.match, rng))
    assert sorted(purses(campaign)) == [-100, 0, 100]
    lines = len(campaign.file.rows("SELECT id FROM ledger"))
    while sitting.can_undo:
        sitting.undo()
    assert purses(campaign) == [-100, -100, 0]
    assert len(campaign.file.rows("SELECT id FROM ledger")) == lines + 1
    assert campaign.records[sitting.id].facts is None
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        campaign.file.write("DELETE FROM ledger")


def test_undo_is_refused_once_a_later_contest_has_built_on_the_result(campaign):
    first = sit(campaign)
    first.add(Stop(0))
    sit(campaign, "shambles")
    with pytest.raises(IllegalError, match="Brute has since taken it into Shambles"):
        first.undo()
    assert first.match.outcome.winners == (0,)


def test_editing_a_character_changes_no_replay_but_a_new_purse_is_read(campaign):
    sitting = sit(campaign, "crown-and-anchor", [1])
    campaign.revise(1, campaign.roster[1].changed(name="Renamed", purse_cp=5))
    again = Sitting.resume(campaign, sitting.id)
    assert (again.match.table.name(0), again.match.request.purse, again.can_undo) == ("Brute", 5, False)


def test_advantage_after_a_roll_keeps_the_old_die_and_throws_one_more(campaign):
    sitting = sit(campaign)
    land(sitting, 1)
    sitting.add(Overrule(AIM, edge=1))
    assert (list(sitting.lying().values()), len(sitting.to_throw())) == ([1], 1)
    land(sitting, 15)
    assert sitting.match.table.sums[0].natural == 15


def test_a_set_face_counts_as_typed_and_one_undo_takes_the_ruling_back(campaign):
    sitting = sit(campaign)
    land(sitting, 1)
    before = sitting.match.log()
    sitting.add(Overrule(AIM, faces={sitting.match.table.felt[0].id: 20}))
    assert sitting.match.log()[-1] == "Brute, attack: 20 + 4 Str + 3 proficiency = 27 (typed)"
    sitting.undo()
    assert sitting.match.log() == before


def test_a_fresh_throw_is_a_logged_act(campaign):
    sitting = sit(campaign)
    land(sitting, 1)
    sitting.add(Overrule(AIM, again=True))
    assert len(sitting.to_throw()) == 1
    assert "a fresh throw" in sitting.match.log()[-1]


def test_with_no_dm_to_ask_a_journal_that_no_longer_replays_is_refunded(campaign):
    sitting = sit(campaign)
    campaign.records.write_journal(sitting.id, [Decided("a move that these rules lack")], 0)
    with pytest.raises(RefundedError, match="stakes went back"):
        Sitting.resume(campaign, sitting.id)
    assert (purses(campaign), campaign.records.unfinished()) == ([0, 0, 0], [])


def test_a_full_disk_refuses_the_step_and_loses_nothing(campaign):
    sitting, rng = sit(campaign, "shambles"), Random(1)
    campaign.file.write("PRAGMA max_page_count = 1")
    with pytest.raises(SaveError, match="disk is full"):
        for _ in range(500):
            saved = list(sitting.match.journal)
            sitting.add(Overrule("0/roll/1", bonus=rng.randint(1, 9)))
    assert sitting.match.journal == saved == campaign.records.journal(sitting.id)


def test_every_copper_is_in_a_purse_a_pot_or_the_house(campaign):
    campaign.adjust(3, Effect(Asset.MONEY, 70), "A gift")
    sitting = sit(campaign)
    sitting.add(SideBet(Onlooker(3, "Yeoman"), Onlooker(None, "the House"), 0, 50, 80))
    sitting.add(Stop(0))
    assert purses(campaign) == [100, -100, 150]
    assert campaign.file.rows("SELECT sum(amount) FROM ledger") == [(0,)]
