"""A table is saved, the rules change, and it is taken up again."""

import json
from dataclasses import replace
from random import Random

import pytest

from game.campaign import party
from game.campaign.refunds import UnplayableError, refund
from game.campaign.sitting import Sitting
from rules.carnival.souvenirs import SOUVENIRS
from rules.engine import Asset, Effect, Outcome, confirm, dice, editions, roll
from rules.engine.editions import NewerEditionError
from rules.engine.journal import Adjust, Claim, Decided, Onlooker, SideBet, Stop
from rules.engine.simulation import next_entry
from rules.errors import IllegalError
from rules.features import Boon
from rules.registry import CONTESTS

GAME = CONTESTS["high-dice"]


@pytest.fixture
def rules(monkeypatch):
    def become(play, **changes):
        monkeypatch.setitem(CONTESTS, GAME.id, replace(GAME, play=play, **changes))
        return CONTESTS[GAME.id]

    return become


def one_question(table, state, prompt="Double?", label=""):
    table.ante(100)
    doubled = yield from confirm(0, prompt, "Yes", "No", topic="double")
    yield from roll(table, dice(0, "throw", 6, label=label))
    yield from roll(table, dice(1, "throw", 6, label=label))
    return Outcome.win(int(doubled), "Done.")


def half_played(campaign, contest):
    sitting = Sitting.begin(campaign, contest, [1, 2])
    sitting.add(Decided("yes"))
    sitting.add(next_entry(sitting.match, Random(1)))
    return sitting


def everything_in(campaign):
    tables = ("characters", "tables", "journal", "ledger", "results")
    return [campaign.file.rows(f"SELECT * FROM {table}") for table in tables]


def test_an_answer_is_never_given_to_a_question_added_before_it(campaign, rules):
    def two_questions(table, state):
        table.ante(100)
        yield from confirm(0, "Double?", "Yes", "No", topic="insure")
        yield from roll(table, dice(0, "throw", 6))
        yield from confirm(0, "Double?", "Yes", "No", topic="double")

    sitting = half_played(campaign, rules(one_question))
    rules(two_questions)
    with pytest.raises(UnplayableError, match="another question"):
        Sitting.reopen(campaign, sitting.id)


def test_rewording_changes_nothing(campaign, rules):
    sitting = half_played(campaign, rules(one_question))
    rules(lambda table, state: one_question(table, state, "Twice the stake?", "cast"))
    assert "Brute, cast: 1" in Sitting.reopen(campaign, sitting.id).match.log()


def test_a_table_finishes_under_the_edition_that_it_began_in(campaign, rules, monkeypatch):
    def gated(table, state):
        if table.edition > began:
            yield from confirm(0, "Insure?", "Yes", "No", topic="insure")
        return (yield from one_question(table, state))

    began = editions.LATEST
    old = half_played(campaign, rules(one_question))
    monkeypatch.setattr(editions, "LATEST", began + 1)
    new = Sitting.begin(campaign, rules(gated), [1, 2])
    assert new.match.request.topic == "insure"
    assert Sitting.reopen(campaign, old.id).match.log() == old.match.log()
    monkeypatch.setattr(editions, "LATEST", began)
    before = everything_in(campaign)
    with pytest.raises(NewerEditionError, match="Update to play it"):
        Sitting.resume(campaign, new.id)
    assert everything_in(campaign) == before


def test_a_set_up_with_no_edition_is_of_the_first(campaign):
    sitting = Sitting.begin(campaign, GAME, [1, 2])
    campaign.file.write("UPDATE tables SET setup = json_remove(setup, '$.edition')")
    assert Sitting.reopen(campaign, sitting.id).match.table.edition == 1


def test_data_that_the_rules_have_come_to_need_joins_the_snapshot(campaign, rules):
    def with_data(table, state):
        table.data(SOUVENIRS)
        return (yield from one_question(table, state))

    sitting = half_played(campaign, rules(one_question, tables=()))
    rules(with_data, tables=(SOUVENIRS,))
    assert Sitting.reopen(campaign, sitting.id).match.log() == sitting.match.log()
    assert list(campaign.records.setup(sitting.id).tables) == [SOUVENIRS.name]


def test_looking_back_at_a_finished_table_changes_nothing(campaign):
    sitting = Sitting.begin(campaign, GAME, [1, 2])
    sitting.add(Stop(0))
    facts = json.dumps(campaign.records[sitting.id].facts.model_dump() | {"reason": "In the old words."})
    campaign.file.write("UPDATE tables SET facts = ?", facts)
    party.edit(campaign, 1, purse_cp=5)
    before = everything_in(campaign)
    again = Sitting.reopen(campaign, sitting.id)
    assert everything_in(campaign) == before
    again.set_automatic({0}, True)
    assert campaign.records[sitting.id].facts.reason == "In the old words."
    again.add(Claim(0))
    assert again.match.table[0].purse_cp == 5


def test_a_finished_table_that_would_end_differently_keeps_its_result(campaign, rules):
    def to(winner):
        def play(table, state):
            yield from confirm(0, "Ready?", "Yes", "No", topic="ready")
            return Outcome.win(winner, "Done.")

        return play

    sitting = Sitting.begin(campaign, rules(to(0)), [1, 2])
    sitting.add(Decided("yes"))
    rules(to(1))
    with pytest.raises(IllegalError, match="result stands"):
        Sitting.resume(campaign, sitting.id)
    assert campaign.records[sitting.id].facts.winners == (0,)


@pytest.mark.parametrize(
    "fault", [KeyError("gone"), ZeroDivisionError(), AssertionError(), IllegalError("No.")]
)
def test_a_failed_replay_changes_nothing_until_it_is_refunded(campaign, rules, fault):
    def broken(table, state):
        raise fault

    party.edit(campaign, 1, features=["lucky"])
    sitting = Sitting.begin(campaign, CONTESTS["arm-wrestling"], [1, 2])
    sitting.add(SideBet(Onlooker(3, "Yeoman"), Onlooker(None, "the House"), 0, 50, 80))
    sitting.add(Adjust(1, Effect(Asset.MONEY, 700)))
    sitting.add(next_entry(sitting.match, Random(1)))
    sitting.add(Decided("yes"))
    party.edit(campaign, 2, purse_cp=0)
    assert campaign.roster[1].holds(Boon.LUCKY) == 2
    rules(broken)
    campaign.file.write("UPDATE tables SET contest = ?", GAME.id)

    before = everything_in(campaign)
    with pytest.raises(UnplayableError) as trouble:
        Sitting.reopen(campaign, sitting.id)
    assert everything_in(campaign) == before

    assert "stakes went back" in str(refund(campaign, trouble.value))
    assert [member.purse_cp for member in campaign.roster.active().values()] == [100_000, 0, 100_000]
    assert campaign.roster[1].holds(Boon.LUCKY) == 3
    assert campaign.file.rows("SELECT sum(amount) FROM ledger WHERE asset = 'money'") == [(0,)]
    assert campaign.records.unfinished() == []
