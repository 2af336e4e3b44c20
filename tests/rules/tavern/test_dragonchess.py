import pytest

from rules.cheating import CHEAT, FAIR
from rules.engine import Choose, Pick, Roll
from rules.engine.pieces import ALL_SEEING
from tests.support import BRUTE, SHARP, YEOMAN, against_random, assert_win_rates, begin, decide, hero, throw

pytestmark = pytest.mark.usefixtures("first_edition")

ADEPT = hero("Adept", games={"dragonchess": "proficient"})
MASTER = hero("Master", games={"dragonchess": "expertise"})
NOVICE = hero("Novice")


def honest(contest_id, *characters, **settings):
    return begin(contest_id, *characters, cheating="off", **settings)


def play_round(match, leader, first_pool, second_pool):
    throw(match, *((20, 1) if leader == 0 else (1, 20)))
    throw(match, *first_pool, *second_pool)


def on_offer(match):
    return [die.face for die in match.request.dice] if isinstance(match.request, Pick) else []


def take(match, face):
    decide(match, (next(die.id for die in match.request.dice if die.face == face),))


def test_the_four_round_example_with_its_switch_to_speed_rules():
    match = honest("dragonchess", ADEPT, NOVICE)
    play_round(match, 0, (2, 5, 4, 2), (4, 6, 3))
    assert on_offer(match) == [4, 3]
    take(match, 4)
    assert match.state.pools == [4, 2]
    decide(match, "later")
    play_round(match, 1, (6, 5, 4, 1), (3, 2))
    assert (on_offer(match), match.state.pools) == ([], [4, 2])
    play_round(match, 0, (5, 4, 3, 2), (5, 5))
    take(match, 5)
    assert match.state.pools == [3, 1]
    decide(match, "switch")
    play_round(match, 1, (5, 3, 2), (3,))
    assert [die.face for die in match.state.captures(1)] == [2]
    take(match, 2)
    take(match, 3)
    assert (match.state.pools, match.outcome.winners) == ([2, 0], (0,))


@pytest.mark.parametrize(("answer", "rounds"), [("later", [1, 3, 6]), ("soon", [1, 2, 3, 4, 5, 6, 7])])
def test_speed_rules_are_offered_only_as_often_as_asked(answer, rounds):
    match, offered = honest("dragonchess", NOVICE, ADEPT), []
    for _ in range(7):
        throw(match, 3, 1)
        if isinstance(match.request, Choose):
            offered.append(match.state.round)
            decide(match, answer)
    assert offered == rounds


def test_only_the_three_highest_dice_are_at_risk():
    match = honest("dragonchess", NOVICE, MASTER, trades="off")
    play_round(match, 0, (4, 1, 1), (6, 4, 3, 2, 1))
    assert on_offer(match) == [3]


def test_a_lower_die_is_free_even_if_the_winner_holds_its_equal():
    match = honest("dragonchess", NOVICE, ADEPT)
    play_round(match, 0, (5, 3, 1), (6, 6, 3, 1))
    take(match, 3)
    assert match.state.pools == [3, 3]


def test_the_loser_counters_even_if_the_winner_took_nothing_but_never_trades():
    match = honest("speed-dragonchess", NOVICE, NOVICE.changed(name="Other"))
    play_round(match, 0, (5, 2, 1), (5, 4, 4))
    decide(match, ())
    assert (match.request.seat, on_offer(match)) == (1, [2, 1])


def test_a_taken_die_cannot_counter():
    match = honest("speed-dragonchess", NOVICE, NOVICE.changed(name="Other"))
    play_round(match, 0, (6, 3, 3), (5, 2, 2))
    take(match, 5)
    assert isinstance(match.request, Roll)
    assert match.state.pools == [3, 2]


def test_trading_the_last_two_dice_is_a_draw():
    match = honest("speed-dragonchess", NOVICE, NOVICE.changed(name="Other"))
    for size in (3, 2, 1):
        play_round(match, 0, [4] * size, [4] * size)
        take(match, 4)
    assert match.outcome.drawn
    assert match.table.net(0) == 0


def test_an_unseen_cheat_replaces_the_check_and_looks_like_a_fair_win():
    cheated, fair = (begin("dragonchess", NOVICE, ADEPT) for _ in range(2))
    decide(cheated, CHEAT, FAIR)
    decide(fair, FAIR, FAIR)
    assert cheated.request == fair.request
    throw(cheated, 1, 8, 20, 11, 20, 20)
    throw(fair, 11, 8, 1, 1, 20, 20)
    assert cheated.state.leader == 0
    assert cheated.log() == fair.log()
    assert any("cheated unseen" in line for line in cheated.log(ALL_SEEING))


@pytest.mark.parametrize(("ruling", "winners", "void"), [("forfeit", (1,), False), ("stop", (), True)])
def test_equalling_passive_perception_at_disadvantage_is_caught(ruling, winners, void):
    match = begin("dragonchess", NOVICE, ADEPT)
    decide(match, CHEAT, FAIR)
    throw(match, 1, 1, 20, 10, 1, 1)
    decide(match, ruling)
    assert (match.outcome.winners, match.outcome.void) == (winners, void)


def test_a_speed_cheat_has_no_disadvantage_and_if_let_off_uses_the_honest_check():
    match = begin("speed-dragonchess", NOVICE, ADEPT)
    decide(match, CHEAT, FAIR)
    throw(match, 2, 3, 10, 1)
    decide(match, "slide")
    assert match.state.leader == 1


@pytest.mark.parametrize("contest_id", ["dragonchess", "speed-dragonchess"])
def test_the_policy_beats_random_play(contest_id):
    matches = against_random(contest_id, YEOMAN, YEOMAN.changed(name="Twin"), games=150, cheating="off")
    assert sum(match.outcome.winners == (0,) for match in matches) > 95


def test_win_rates():
    assert_win_rates("dragonchess", [BRUTE, SHARP], [0.028, 0.972], 800, trades="off", cheating="off")
