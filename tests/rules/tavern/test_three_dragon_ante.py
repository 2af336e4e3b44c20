import pytest

from rules.cheating import FAIR, Ruling
from rules.engine import Bet, Roll
from rules.tavern.three_dragon_ante import RIG, flights
from tests.support import YEOMAN, against_random, begin, decide, hero, throw

pytestmark = pytest.mark.usefixtures("first_edition")

A, B = hero("A"), hero("B")


def dealt(*seats, faces=(6, 1, 3, 2), **settings):
    match = begin("three-dragon-ante", *(seats or (A, B)), **{"betting": "off", "cheating": "off"} | settings)
    throw(match, 6, 5)
    throw(match, *faces)
    return match


@pytest.mark.parametrize(
    ("faces", "score"), [((1, 2, 3), (0, 0)), ((1, 1, 2, 2, 2, 3), (5, 3)), ((4,) * 5 + (1, 2, 3), (5, 5))]
)
def test_flights(faces, score):
    assert flights(faces) == score


def test_training_and_crowds_throw_more_dice_and_keep_two():
    trained = hero("A", games={"three_dragon_ante": "expertise"})
    match = dealt(trained, B, faces=(1, 6, 3, 6, 2, 5, 5), crowd=2)
    decide(match, match.suggest())
    decide(match, match.suggest())
    assert [hand.faces for hand in match.state.hands] == [(6, 6), (5, 5)]


def test_each_of_three_gambits_opens_with_betting_and_the_tower_counts_for_all():
    match = begin("three-dragon-ante", A, B, cheating="off")
    throw(match, 6, 5)
    for faces in ((6, 5, 1, 1), (1, 2, 1, 1), (2, 3, 1, 2)):
        assert isinstance(match.request, Bet)
        decide(match, 0, 0)
        throw(match, *faces)
        decide(match, "no", "no")
    assert [hand.worth for hand in match.state.hands] == [(6, 2), (5, 5)]
    assert match.outcome.winners == (0,)


def test_a_lone_volunteer_wins_without_rolling_and_may_reroll_the_tower():
    match = dealt()
    decide(match, "no", "yes", "tower")
    decide(match, (match.request.ids[1],))
    throw(match, 3)
    assert (match.state.gambits, match.state.tower_faces) == ([1], (6, 3))


def test_the_winner_may_reroll_two_of_their_own():
    match = dealt(A, hero("B", int=14))
    decide(match, "yes", "yes")
    throw(match, 10, 9)
    decide(match, "two")
    decide(match, tuple(match.request.ids))
    throw(match, 5, 6)
    assert match.state.hands[1].faces == (6, 5)


def test_a_tied_gambit_wins_nothing():
    match = dealt()
    decide(match, "yes", "yes")
    throw(match, 9, 9)
    assert match.state.gambits == [None]
    assert isinstance(match.request, Roll)


def test_both_cheats():
    match = dealt(cheating="on")
    decide(match, "yes", "yes", RIG, match.state.hands[1].dice[1].id)
    throw(match, 15, 4, 11, 5, 1, 14)
    assert match.state.gambits == [0]
    assert [hand.faces for hand in match.state.hands] == [(6, 1), (5, 3)]


def test_a_rigged_gambit_that_is_let_slide_falls_back_on_the_honest_roll():
    match = dealt(cheating="on")
    decide(match, "yes", "yes", RIG, FAIR)
    throw(match, 10, 4, 11, 5, 2, 3)
    decide(match, Ruling.SLIDE)
    assert match.state.gambits == [1]


def test_keeping_the_right_dice_beats_keeping_any():
    expert = YEOMAN.changed(games={"three_dragon_ante": "expertise"})
    matches = against_random("three-dragon-ante", expert, expert, games=60, betting="off", cheating="off")
    assert sum(match.outcome.winners == (0,) for match in matches) > 39
