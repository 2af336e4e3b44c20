from random import Random

import pytest

from game.campaign.sitting import Sitting
from game.control.controller import Controller, StaleError
from game.forecast import forecast
from rules.engine import Covert
from rules.engine.journal import Concede, Decided, Onlooker, Overrule, SideBet, Stop
from rules.engine.pieces import ALL_SEEING, PUBLIC
from rules.engine.simulation import next_entry
from rules.errors import IllegalError
from rules.registry import CONTESTS
from tests.game.campaign.test_sitting import land, sit
from tests.support import wild_entry

HINDSIGHT = "The DM rules: a choice is taken back, though the dice after it have been seen."


def test_a_seat_answers_only_for_itself_and_the_shared_screen_for_anyone(campaign):
    table = Controller(sit(campaign, "crown-and-anchor"))
    assert [table.may_answer(viewer) for viewer in (0, 1, PUBLIC, ALL_SEEING)] == [True, False, True, True]
    with pytest.raises(IllegalError, match="not your turn"):
        table.decide(1, {})
    for act in (table.undo, table.abandon, lambda seat: table.amend(seat, Concede(0))):
        with pytest.raises(IllegalError, match="Only the DM"):
            act(1)
    table.decide(0, {})
    table.amend(1, Concede(1))
    assert table.playing == (0,)


def test_a_seat_types_only_its_own_dice(campaign):
    table = Controller(sit(campaign, "shambles"))
    mine, theirs = table.seen_by(0).to_throw()
    with pytest.raises(IllegalError, match="somebody else"):
        table.type_dice(0, {theirs.id: 1})
    table.type_dice(0, {mine.id: 6})
    assert table.awaited() == {1}


def test_a_request_id_lasts_through_a_restart_and_never_comes_back(campaign):
    sitting = sit(campaign, "crown-and-anchor")
    first = Controller(sitting).request_id
    table = Controller(Sitting.reopen(campaign, sitting.id))
    table.decide(PUBLIC, {"1": 5}, first)
    with pytest.raises(StaleError):
        table.decide(PUBLIC, {"1": 5}, first)
    table.undo(PUBLIC)
    with pytest.raises(StaleError):
        table.decide(PUBLIC, {"1": 5}, first)
    assert table.seen_by(PUBLIC).view().pot == 0


def test_automatic_seats_wait_after_an_undo(campaign):
    table = Controller(sit(campaign, "crown-and-anchor"))
    table.automate({0}, True)
    assert table.goes_by_itself()
    table.take_the_suggestion(PUBLIC)
    assert not table.goes_by_itself()
    table.undo(PUBLIC)
    assert not table.goes_by_itself()


@pytest.mark.parametrize("game", [key for key, each in CONTESTS.items() if each.secrets])
def test_the_room_is_handed_no_hidden_face_deed_or_suggestion(campaign, game):
    sitting, rng = sit(campaign, game), Random(3)
    room = Controller(sitting).seen_by(PUBLIC)
    while sitting.match.request:
        hidden = {
            die.id for roll in sitting.match.rolls() for die in roll.all_dice if die.private_to is not None
        }
        handed = [die for roll in room.rolls(99) for die in roll.result.all_dice] + room.lying()
        assert not [die for die in handed if die.id in hidden and die.face]
        assert not room.events(Covert)
        assert room.suggestion() is None or sitting.match.request.seat is None
        sitting.add(wild_entry(sitting.match, rng))


def chance_of_the_first_seat(sitting):
    *_, odds = forecast(*Controller(sitting).seen_by(PUBLIC).position(), games=400)
    return odds.win(0)


def test_the_odds_count_rulings_and_concessions(campaign):
    sitting = sit(campaign, "high-dice", (1, 2, 3))
    assert chance_of_the_first_seat(sitting) == pytest.approx(1 / 3, abs=0.08)
    sitting.add(Concede(2))
    assert chance_of_the_first_seat(sitting) == pytest.approx(1 / 2, abs=0.08)
    own = sitting.match.request.results[0]
    sitting.add(Overrule(own.id, faces={die.id: 1 for die in own.dice}))
    assert chance_of_the_first_seat(sitting) < 0.06


def test_the_odds_count_a_secret_pick_only_once_it_is_revealed(campaign):
    sitting = sit(campaign, "wizard-duel")
    sitting.add(Decided(sitting.match.request.options[-1].key))
    assert Controller(sitting).seen_by(PUBLIC).position().journal == []
    sitting.add(Decided(sitting.match.request.options[0].key))
    assert chance_of_the_first_seat(sitting) > 0.8


def test_taking_back_a_bet_after_seeing_the_dice_is_logged_for_good(campaign):
    sitting = sit(campaign, "crown-and-anchor")
    sitting.add(Decided({"1": 1}))
    assert not sitting.undo_gives_hindsight
    sitting.add(Decided({"2": 1}))
    land(sitting, 6, 6, 6)
    assert not sitting.undo_gives_hindsight
    sitting.undo()
    for times in (1, 2):
        sitting = Sitting.reopen(campaign, sitting.id)
        assert sitting.undo_gives_hindsight
        sitting.undo()
        assert sitting.match.log().count(HINDSIGHT) == times
    assert not sitting.can_undo
    sitting.add(Decided({"6": 100}))
    sitting.add(Stop())
    assert campaign.records[sitting.id].facts.log.count(HINDSIGHT) == 2


def test_so_is_taking_back_a_side_bet_or_a_choice_made_before_typed_dice(campaign):
    sitting = sit(campaign)
    sitting.add(SideBet(Onlooker(3, "Yeoman"), Onlooker(None, "the House"), 0, 5, 5))
    sitting.type_dice({sitting.to_throw()[0].id: 1})
    sitting.undo()
    assert sitting.undo_gives_hindsight


def test_a_choice_made_after_the_last_dice_is_undone_freely(campaign):
    sitting, rng = sit(campaign, "cardinals"), Random(1)
    while sitting.match.throws < 3 or not isinstance(sitting.match.journal[-1], Decided):
        sitting.add(next_entry(sitting.match, rng))
    assert not sitting.undo_gives_hindsight
