"""A character is changed while their table waits."""

from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.campaign import party
from game.campaign.campaign import Campaign
from game.campaign.refunds import RefundedError
from game.campaign.sitting import Sitting
from rules.engine import Asset, Effect
from rules.engine.journal import Adjust, Decided, Stop, Thrown
from rules.errors import IllegalError
from rules.features import Boon, Feature
from rules.money import MOST_IN_A_PURSE
from rules.registry import CONTESTS
from tests.game.campaign.test_sitting import land, release, sit
from tests.support import BRUTE, SHARP, wild_entry


@pytest.mark.parametrize("max_hp", [6, 90])
def test_death_takes_all_the_hit_points_that_the_sheet_has_now(campaign, max_hp):
    sitting = sit(campaign, "dice-with-death", [1])
    party.edit(campaign, 1, max_hp=max_hp)
    sitting = Sitting.reopen(campaign, sitting.id)
    for faces in [(1, 6)] * 4 + [(4, 3)]:
        land(sitting, *faces)
    sitting.add(Decided("no"))
    assert sitting.match.outcome.winners == ()
    assert (campaign.roster[1].hp, campaign.roster[1].hp_lost) == (0, max_hp)


def spend_luck(campaign):
    party.edit(campaign, 1, features=["lucky"])
    sitting = sit(campaign)
    land(sitting, 2)
    sitting.add(Decided("yes"))
    assert campaign.roster[1].holds(Boon.LUCKY) == 2
    return sitting


@pytest.mark.parametrize(
    ("meanwhile", "points"),
    [
        (lambda campaign: None, 3),
        (lambda campaign: party.rest(campaign, [1]), 3),
        (lambda campaign: party.give(campaign, 1, Boon.LUCKY, 3), 3),
        (lambda campaign: party.edit(campaign, 1, features=[]), 0),
    ],
)
def test_undo_does_not_give_back_what_has_been_set_since(campaign, meanwhile, points):
    sitting = spend_luck(campaign)
    meanwhile(campaign)
    sitting = Sitting.reopen(campaign, sitting.id)
    sitting.undo()
    assert campaign.roster[1].holds(Boon.LUCKY) == sitting.match.table[0].holds(Boon.LUCKY) == points
    party.rest(campaign, [1])
    assert campaign.roster[1].holds(Boon.LUCKY) == points


@pytest.mark.parametrize(
    "effect", [Effect(Asset.HP, -5), Effect(Asset.DRUNKENNESS, 2), Effect(Asset.BOON, 1, "rage")]
)
def test_a_rest_does_not_stop_an_undo(campaign, effect):
    sitting = sit(campaign)
    sitting.add(Adjust(0, effect))
    party.rest(campaign, [1])
    rested = campaign.roster[1]
    Sitting.reopen(campaign, sitting.id).undo()
    assert campaign.roster[1] == rested


def test_a_win_that_the_largest_purse_cannot_hold_goes_to_the_house(campaign):
    party.edit(campaign, 1, purse_cp=MOST_IN_A_PURSE)
    sitting = sit(campaign)
    sitting.add(Stop(0))
    assert campaign.roster[1].purse_cp == MOST_IN_A_PURSE
    assert "Brute’s purse is full, and 1 gp goes to the House." in sitting.match.log()
    sitting.undo()
    assert campaign.roster[1].purse_cp == MOST_IN_A_PURSE - 100


def test_a_sheet_that_would_not_read_back_is_never_stored(campaign):
    with pytest.raises(IllegalError, match="purse_cp"):
        campaign.roster.store(1, BRUTE.model_copy(update={"purse_cp": MOST_IN_A_PURSE + 1}))
    assert campaign.roster[1].purse_cp == 100_000


def test_abandoning_lands_the_dice_first(campaign):
    sitting = sit(campaign)
    release(sitting)
    sitting.abandon()
    assert [type(entry) for entry in sitting.match.journal] == [Thrown, Stop]
    assert campaign.roster[1].purse_cp == 100_000


def test_abandoning_works_even_when_the_rules_do_not(campaign, monkeypatch):
    sitting = sit(campaign)
    monkeypatch.setattr("rules.engine.pots.refund", lambda table, drawn: 1 / 0)
    with pytest.raises(RefundedError, match="stakes went back"):
        sitting.abandon()
    assert (campaign.roster[1].purse_cp, campaign.records.unfinished()) == (100_000, [])


EDITS = st.fixed_dictionaries(
    {},
    optional={
        "name": st.just("Renamed"),
        "level": st.sampled_from([1, 20]),
        "max_hp": st.sampled_from([1, 6, 200]),
        "hp_lost": st.sampled_from([0, 3, 300]),
        "purse_cp": st.sampled_from([0, 7, MOST_IN_A_PURSE]),
        "drunkenness": st.integers(0, 4),
        "features": st.lists(st.sampled_from(list(Feature)), max_size=3),
        "boons": st.dictionaries(st.sampled_from(list(Boon)), st.sampled_from([0, 1, 9]), max_size=3),
        "board": st.sampled_from(["", "a spoon"]),
        "npc": st.booleans(),
    },
)
LASTING = ["dice-with-death", "blood-cardinals", "drinking-contest", "music", "peaks", "crown-and-anchor"]


@settings(max_examples=150)
@given(
    st.sampled_from(LASTING) | st.sampled_from(list(CONTESTS)),
    st.lists(st.tuples(st.integers(0, 12), EDITS, st.booleans(), st.integers(0, 3)), min_size=1, max_size=3),
    st.booleans(),
)
def test_no_edit_jams_a_table(game, breaks, abandons):
    rng = Random(1)
    with TemporaryDirectory() as folder:
        campaign = Campaign.open(
            Path(folder) / "a.flagon", founders=[BRUTE.changed(features=["lucky"]), SHARP]
        )
        campaign.file.skip_syncing()
        sitting = sit(campaign, game, [1, 2][: CONTESTS[game].seats[1]])
        for steps, edit, rests, undos in breaks:
            for _ in range(steps):
                if sitting.match.request:
                    sitting.add(wild_entry(sitting.match, rng))
            party.edit(campaign, 1, **edit)
            party.rest(campaign, [1] * rests)
            sitting = Sitting.reopen(campaign, sitting.id)
            for _ in range(undos):
                with suppress(IllegalError):  # winnings that are gone cannot be taken back
                    sitting.undo()
        while sitting.match.request and not abandons:
            sitting.add(wild_entry(sitting.match, rng))
        sitting.abandon()
        assert campaign.records.unfinished() == []
        assert campaign.file.rows("SELECT sum(amount) FROM ledger WHERE asset = 'money'") == [(0,)]
        campaign.file.close(back_up=False)
