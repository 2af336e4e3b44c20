"""The campaign that each release wrote opens whole, and its tables play on."""

import json
import lzma
from collections import deque
from pathlib import Path
from random import Random

import pytest

from game.campaign.campaign import Campaign
from game.campaign.records import Facts
from game.campaign.sitting import Sitting
from game.campaign.steward import Steward
from game.campaign.undrawn import play_undrawn
from game.dice import Throw
from rules.abilities import Ability, GamingSet, Skill
from rules.engine import Asset, check
from rules.engine.match import Match
from rules.features import Boon, Feature
from rules.registry import CONTESTS
from tests.released.write_campaign import play, summary

RELEASES = [sample.parent for sample in sorted(Path(__file__).parent.glob("*/campaign.flagon.xz"))]


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def old(release, tmp_path):
    path = tmp_path / "old.flagon"
    path.write_bytes(lzma.decompress((release / "campaign.flagon.xz").read_bytes()))
    campaign = Campaign.open(path)
    campaign.file.write("PRAGMA synchronous = OFF")
    yield campaign
    campaign.file.close(back_up=False)


def assert_finished_tables_replay(campaign):
    """To the same winners, the same d20s and the same payments, though the words may have changed."""
    finished = campaign.records.where("facts IS NOT NULL")
    assert len({record.contest for record in finished}) >= 38
    for record in finished:
        setup, journal = campaign.records.setup(record.id), campaign.records.journal(record.id)
        match = Match(CONTESTS[record.contest], setup, journal)
        words = {"reason", "log", "habits"}
        assert Facts.of(match).model_dump(exclude=words) == record.facts.model_dump(exclude=words), record.id
        paid = [line.effect for line in campaign.ledger.standing("table_id = ?", record.id)]
        assert [effect for _, effect in match.table.effects] == paid, record.id


def test_it_says_of_itself_what_it_said_then(old, release):
    assert summary(old) == json.loads((release / "campaign.json").read_text(encoding="utf-8"))


def test_its_finished_tables_replay(old):
    assert_finished_tables_replay(old)


def test_every_open_table_plays_to_its_end(old):
    tables, rng = [record for record in old.records.unfinished() if not record.notes.tournament], Random(1)
    assert len(tables) == 2 * len({record.contest for record in tables}) >= 76
    for record in tables:
        saved = old.records.journal(record.id)
        sitting = Sitting.resume(old, record.id)
        assert sitting.match.journal[: len(saved)] == saved
        if flight := sitting.notes.flight:
            throw = Throw(flight.release)
            throw.finish()
            sitting.land(throw.faces)
        play(sitting, rng)
        assert not old.records[record.id].facts.void, record.contest
        lines = old.ledger.standing("table_id = ? AND asset = ?", record.id, Asset.MONEY.value)
        assert sum(line.effect.amount for line in lines) == 0


def test_the_festival_is_played_out_and_paid(old):
    steward, rng = Steward(old), Random(1)
    assert steward.standing().progress.champion is None
    while ready := steward.standing().progress.ready:
        deque(play_undrawn(steward.seat(ready[0].key, rng), rng), 0)
    champion = steward.standing().progress.champion
    purse = old.roster[champion].purse_cp
    steward.award()
    assert old.roster[champion].purse_cp == purse + 5 * 200 + 500


def test_its_tables_replay_whatever_is_reworded(old, monkeypatch):
    for kind in (Ability, Skill, GamingSet, Feature, Boon):
        for member in kind:
            monkeypatch.setitem(vars(member), "label", f"New word for {member}")
    monkeypatch.setattr("rules.carnival.horse_racing.NAMES", tuple("ABCDE"))
    monkeypatch.setattr("rules.carnival.arena.TEAMS", tuple("ABCD"))
    assert check(0, Skill.INSIGHT).title == "New word for insight check"
    assert_finished_tables_replay(old)
