import pytest

from rules.cheating import CHEAT, FAIR, Ruling
from rules.engine import FOLD, Bet, Choose, Roll
from rules.engine.events import Covert
from rules.tavern.playing_cards import BLUFF, INTIMIDATE, NOTHING, PLAY_THE_HAND
from tests.support import begin, decide, hero, throw

pytestmark = pytest.mark.usefixtures("first_edition")

A = hero("A", cha=18, dex=14, skills={"intimidation": "proficient"}, games={"cards": "expertise"})
B, C = hero("B", wis=12, skills={"perception": "proficient"}), hero("C")


def dealt(*seats, **settings):
    match = begin("playing-cards", A, B, *seats, **settings)
    throw(match, *(5, 12, 3)[: 2 + len(seats)])
    return match


@pytest.mark.parametrize("rounds", [1, 2, 5])
def test_the_dealer_opens_every_round_and_a_check_allows_no_move(rounds):
    match = dealt(rounds=rounds)
    for seat in (0, 1) * rounds:
        assert (type(match.request), match.request.seat) == (Bet, seat)
        decide(match, 0)
    assert match.outcome.winners == (1,)


def test_a_call_allows_a_move_too():
    match = dealt()
    decide(match, 100, NOTHING, 100)
    assert (type(match.request), match.request.seat) == (Choose, 1)


@pytest.mark.parametrize(
    ("move", "totals"), [(BLUFF, [14, 11]), (INTIMIDATE, [16, 11]), (PLAY_THE_HAND, [14, 10])]
)
def test_what_each_move_adds(move, totals):
    match = dealt(cheating="off")
    decide(match, 100, move, "yes")
    throw(match, 10, 10)
    assert [result.total for result in match.table.sums] == totals


def test_a_tie_with_any_opponent_fails():
    match = dealt(C)
    decide(match, 100, BLUFF, "yes", "yes")
    throw(match, 10, 1, 14)
    assert isinstance(match.request, Bet)


@pytest.mark.parametrize(("discard", "kept"), [(0, 19), (1, 5)])
def test_an_unopposed_move_earns_a_d20_to_keep_or_discard(discard, kept):
    match = dealt()
    decide(match, 100, BLUFF, "no")
    throw(match, 19)
    decide(match, (match.request.ids[discard],))
    assert match.state.hands[0].faces == (kept,)


def under_the_cup(choice, *faces):
    match = dealt()
    decide(match, 100, PLAY_THE_HAND, "yes", choice)
    throw(match, *faces)
    return match


def test_a_cheat_that_beats_rolled_perception_looks_like_an_honest_success():
    cheat, honest = under_the_cup(CHEAT, 1, 20, 12, 10), under_the_cup(FAIR, 20, 1, 1, 20)
    assert isinstance(cheat.request, Roll)
    assert (cheat.log(), cheat.view()) == (honest.log(), honest.view())
    assert [any(isinstance(e, Covert) for e in match.table.events) for match in (cheat, honest)] == [
        True,
        False,
    ]


def test_only_a_failed_cheat_is_caught():
    assert isinstance(under_the_cup(FAIR, 1, 20, 1, 20).request, Bet)
    match = under_the_cup(CHEAT, 20, 1, 11, 10)
    assert match.log()[-1] == "B catches A cheating: 13 against 13!"
    decide(match, Ruling.FORFEIT)
    assert match.outcome.winners == (1,)


def test_passing_on_a_bet_folds():
    match = dealt()
    decide(match, 100, NOTHING)
    assert match.request.passive() == FOLD


def test_a_crowd_shows_its_best_and_with_no_betting_each_seat_has_one_move():
    match = begin("playing-cards", A, B, crowd=3, betting="off", rounds=1)
    throw(match, 15, 2, 16, 9)
    decide(match, NOTHING, NOTHING)
    assert "B shows 16: a hand of 16." in match.log()
    assert match.outcome.winners == (1,)
