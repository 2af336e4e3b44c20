from random import Random

import pytest

from game.campaign.campaign import Campaign
from game.campaign.sitting import Sitting
from game.campaign.steward import Steward
from game.campaign.tournament import Billing
from game.campaign.undrawn import MOST_TRIES, play_undrawn, resolve_npc_bouts
from game.dice import Throw
from rules.engine.journal import Concede, Stop, Thrown
from rules.errors import IllegalError, UserError
from rules.tournaments import Format, Split
from tests.support import hero

WRESTLING = Billing(contest="arm-wrestling")
PURSE = 100_000


@pytest.fixture
def steward(campaign):
    campaign.file.write("PRAGMA synchronous = OFF")
    campaign.enrol(hero("Fourth"))
    return Steward(campaign)


def proclaim(steward, programme=(WRESTLING,), entrants=(1, 2, 3, 4), **terms):
    steward.proclaim(entrants, programme, Random(1), **{"buy_in": 500} | terms)


def seat(steward):
    return steward.seat(steward.standing().progress.ready[0].key, Random(1))


def win(steward, winner=0):
    sitting = seat(steward)
    sitting.add(Stop(winner))
    return sitting


def purses(steward):
    return [member.purse_cp for member in steward.campaign.roster.active().values()]


def test_buy_ins_and_the_houses_money_all_come_back_as_prizes(steward):
    proclaim(steward, [Billing(contest="arm-wrestling", settings={"stake": 0})], added=1, split=Split.TOP_TWO)
    assert purses(steward) == [PURSE - 500] * 4
    with pytest.raises(IllegalError, match="no champion"):
        steward.award()
    final = [win(steward) for _ in range(3)][-1]
    steward.award()
    assert [purses(steward)[key - 1] - PURSE for key in final.seats] == [901, 100]
    assert sum(purses(steward)) == 4 * PURSE + 1
    for again in (steward.award, steward.call_off):
        with pytest.raises(IllegalError, match="paid already"):
            again()


def test_calling_it_off_returns_buy_ins_and_the_stakes_of_open_bouts(steward):
    proclaim(steward, added=700)
    sitting = seat(steward)
    next(play_undrawn(sitting, Random(1)))
    assert sitting.notes.flight
    steward.call_off()
    assert purses(steward) == [PURSE] * 4
    assert steward.campaign.file.rows("SELECT sum(amount) FROM ledger WHERE note LIKE 'Buy-in%'") == [(0,)]
    with pytest.raises(IllegalError, match="tournament is over"):
        Sitting.resume(steward.campaign, sitting.id).undo()


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"entrants": (1, 2)}, "3 to 32"),
        ({"entrants": (1, 2, 2)}, "twice"),
        ({"buy_in": PURSE + 1}, "Brute, Sharp, Yeoman and Fourth cannot pay"),
        ({"programme": []}, "1 to 6"),
        ({"programme": [Billing(contest="crown-and-anchor")]}, "against the House"),
        ({"programme": [Billing(contest="arm-wrestling", settings={"steak": 1})]}, "steak"),
    ],
)
def test_a_bad_proclamation_names_its_cause_and_takes_nothing(steward, terms, cause):
    with pytest.raises(UserError, match=cause):
        proclaim(steward, **terms)
    assert purses(steward) == [PURSE] * 4


def test_only_one_is_held_at_a_time(steward):
    proclaim(steward)
    with pytest.raises(IllegalError, match="not over yet"):
        proclaim(steward)


def test_a_restart_loses_nothing(steward):
    proclaim(steward, [Billing(contest="darts-20s"), WRESTLING])
    win(steward, 2), win(steward)
    open_table, before = seat(steward), steward.standing()
    steward.campaign.close()
    reopened = Steward(Campaign.open(steward.campaign.file.path))
    assert reopened.standing() == before
    assert [draw.format for draw in before.progress.draws] == [Format.HEATS, Format.KNOCKOUT]
    assert seat(reopened).id == open_table.id
    reopened.campaign.close()


def test_an_undone_ending_reopens_the_bout_until_the_next_round_sits_down(steward):
    proclaim(steward)
    first, _ = win(steward), win(steward)
    first.undo()
    assert seat(steward).id == first.id
    first.add(Stop(1))
    assert seat(steward).seats[0] == first.seats[1]
    before = purses(steward)
    with pytest.raises(IllegalError, match=r"cannot be undone|later bout"):
        first.undo()
    assert first.match.outcome.winners == (1,)
    assert purses(steward) == before


@pytest.fixture
def for_honour():
    return [Billing(contest="arm-wrestling", settings={"stake": 0})]


def test_a_later_bout_holds_a_result_even_when_no_money_moved(steward, for_honour):
    proclaim(steward, for_honour)
    first, _, final = win(steward), win(steward), win(steward)
    with pytest.raises(IllegalError, match="have since sat down to a later bout"):
        first.undo()
    final.undo()
    assert steward.standing().progress.champion is None
    final.add(Stop(1))
    steward.award()
    with pytest.raises(IllegalError, match="prizes have been paid"):
        final.undo()
    assert Sitting.resume(steward.campaign, final.id).match.outcome.winners == (1,)


def test_round_robin_bouts_do_not_build_on_each_other(steward, for_honour):
    proclaim(steward, for_honour, duels=Format.ROUND_ROBIN)
    first, *_ = [win(steward) for _ in range(5)]
    first.undo()
    assert len(steward.standing().progress.ready) == 2


def test_an_abandoned_bout_is_replayed_and_then_stays_abandoned(steward, for_honour):
    proclaim(steward, for_honour)
    first = win(steward, None)
    replay = seat(steward)
    assert (replay.seats, replay.id) == (first.seats, first.id + 1)
    with pytest.raises(IllegalError, match="replayed since"):
        first.undo()


def test_a_withdrawal_gives_a_walkover_but_not_in_the_middle_of_a_bout(steward, for_honour):
    proclaim(steward, for_honour)
    first = seat(steward)
    with pytest.raises(IllegalError, match="middle of a bout"):
        steward.withdraw(first.seats[0])
    first.add(Concede(1))
    with pytest.raises(IllegalError, match="too late"):
        steward.withdraw(first.seats[1])
    steward.withdraw(first.seats[0])
    with pytest.raises(IllegalError, match="has since withdrawn"):
        first.undo()
    other = win(steward)
    assert steward.standing().progress.champion == other.seats[0]


def test_unwatched_dice_take_the_faces_that_the_saved_throw_comes_to_rest_on(steward):
    proclaim(steward)
    sitting, flights = seat(steward), []
    for _ in play_undrawn(sitting, Random(2)):
        if (flight := steward.campaign.records[sitting.id].notes.flight) and flight not in flights:
            flights.append(flight)
    thrown = [entry.faces for entry in sitting.match.journal if isinstance(entry, Thrown)]
    for flight, faces in zip(flights, thrown, strict=True):
        (throw := Throw(flight.release)).finish()
        assert faces == dict(zip(flight.dice, throw.faces, strict=True))
    assert thrown
    assert sitting.match.outcome


def test_npcs_play_among_themselves_and_leave_the_partys_bouts_alone(steward):
    npcs = [steward.campaign.enrol(hero(f"Npc {n}", npc=True, str=10)) for n in range(3)]
    proclaim(steward, entrants=[1, *npcs], duels=Format.ROUND_ROBIN)
    assert sum(resolve_npc_bouts(steward, Random(3))) == 3
    assert [1 in bout.entrants for bout in steward.standing().progress.ready] == [True] * 3


def test_a_bout_that_is_never_decided_is_handed_to_the_dm(steward):
    proclaim(steward, entrants=[steward.campaign.enrol(hero(f"Npc {n}", npc=True)) for n in range(3)])
    for _ in range(MOST_TRIES):
        win(steward, None)
    with pytest.raises(IllegalError, match="call a winner"):
        next(resolve_npc_bouts(steward, Random(3)))
