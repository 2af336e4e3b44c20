import re
from random import Random

import pytest

from game.campaign.records import Facts
from game.campaign.tournament import places_of
from game.homebrew.files import examples
from game.setups import for_odds, make_setup
from rules.engine import Decision
from rules.engine.journal import Concede, Decided, Stop
from rules.engine.match import Match
from rules.engine.simulation import Odds, next_entry, play_out
from rules.homebrew.state import Attempted, Banked, Busted, WentOut
from scenes.rules_card import rules_card
from tests.rules.homebrew.brewing import ASH, BIRCH, CEDAR, SCORING, define, sit
from tests.support import BRUTE, SHARP, YEOMAN, decide, hero, throw

PRESSING = {"roll": "d6", "against": 2, "success": {"points": "total"}, "press_on": True}
DARING = SCORING | {"bold": {"against": 15, "success": {"points": 3}, "failure": {"strikes": 1}}}


def played(definition, *throws, seats=(ASH, BIRCH)):
    match = sit(definition, *seats)
    for faces in throws:
        throw(match, *faces)
    return match


def scores(match):
    return [each.points for each in match.state.contestants]


def nets(match):
    return [match.table.net(seat) for seat in (*match.table.seats, None)]


def told(match, kind):
    return [event for event in match.table.events if isinstance(event, kind)]


def test_meeting_a_rising_number_succeeds():
    match = played(define(SCORING | {"rise": 2}, end={"rounds": 3}), (10, 9), (11, 12))
    assert scores(match) == [1, 1]
    assert match.request.results[0].attempt.target == 14


def test_an_attack_uses_the_best_ability_allowed_and_a_weapon_on_the_sheet():
    step = {"roll": "attack", "using": ["int", "con"], "weapon": "Dart"}
    assert played(define(step, end={"rounds": 2}), (10, 10), seats=(BRUTE, ASH)).table.sums[0].total == 16


def test_a_seat_can_be_told_what_to_roll_with():
    match = sit(
        define({"roll": "check", "using": ["str", "dex"]}, end={"rounds": 1}), BRUTE, SHARP, using="dex"
    )
    assert [result.attempt.subject for result in match.request.results] == ["dex", "dex"]


def test_a_natural_replaces_what_would_follow_whatever_the_total():
    step = SCORING | {"against": 30, "failure": {"strikes": 1}, "natural_20": {"points": 5}, "natural_1": {}}
    match = played(define(step, end={"rounds": 2}), (20, 1))
    facts = [(each.success, each.natural, each.points, each.strikes) for each in told(match, Attempted)]
    assert facts == [(True, 20, 5, 0), (False, 1, 0, 0)]


def test_against_rivals_the_highest_succeed_unless_all_are_level():
    step = {"roll": "check", "against": "rivals", "success": {"points": 1}, "failure": {"points": -1}}
    match = played(define(step, end={"rounds": 5}), (9, 9, 3), (4, 4, 4), seats=(ASH, BIRCH, CEDAR))
    assert scores(match) == [1, 1, -1]


def test_dice_that_follow_are_thrown_together_and_wounds_last():
    step = SCORING | {"success": {"points": "-1d4+1"}, "failure": {"damage": "2d6", "drunkenness": 1}}
    match = played(define(step, end={"rounds": 2}), (15, 2), (4, 3, 3))
    assert (scores(match), match.table[1].hp, match.table[1].drunkenness) == ([-3, 0], 4, 1)


def test_only_a_contest_that_says_so_puts_out_those_who_collapse():
    step = SCORING | {"failure": {"damage": 99}}
    assert played(define(step, end={"rounds": 2}), (15, 2)).request
    assert played(define(step, end={"rounds": 2, "collapse": True}), (15, 2)).outcome.winners == (0,)


def test_advantage_waits_for_the_next_d20_and_is_then_gone():
    steps = {"roll": "d6", "against": 6, "success": {"next": "advantage"}}, {"roll": "d4"}, SCORING
    match = played(define(*steps, end={"rounds": 2}), (6, 1), (1, 1))
    assert [len(result.dice) for result in match.request.results] == [2, 1]
    for faces in ((5, 5, 5), (1, 1), (1, 1)):
        throw(match, *faces)
    assert len(match.request.dice) == 2


def test_what_is_said_is_only_text():
    step = {"roll": "d4", "success": {"say": "{name} {0} {name.__class__} %s {"}}
    match = played(define(step, end={"rounds": 2}), (1,), seats=(hero("{name}"),))
    assert match.log()[-1] == "{name} {0} {name.__class__} %s {"


def test_strikes_never_fall_below_none_and_count_only_after_the_whole_round():
    steps = SCORING | {"failure": {"strikes": 2}}, SCORING | {"success": {"strikes": -1}}
    match = played(define(*steps, end={"strikes": 2}), (1, 15), (15, 15))
    assert [(each.strikes, each.out) for each in match.state.contestants] == [(1, False), (0, False)]


@pytest.mark.parametrize(
    ("last_roll_wins", "faces", "winners"), [(False, (2, 3), ()), (True, (2, 3), (1,)), (True, (3, 3), ())]
)
def test_when_the_last_go_out_together(last_roll_wins, faces, winners):
    end = {"strikes": 1, "last_roll_wins": last_roll_wins}
    outcome = played(define(SCORING | {"failure": {"strikes": 1}}, end=end), faces).outcome
    assert (outcome.winners, outcome.drawn) == (winners, not winners)


def test_level_leaders_play_on_without_the_rest():
    match = played(
        define(SCORING, end={"rounds": 1}), (15, 2, 15), (15, 15), (2, 15), seats=(ASH, BIRCH, CEDAR)
    )
    assert [event.seat for event in told(match, WentOut)] == [1]
    assert places_of(range(3), Facts.of(match)) == ((2,), (0,), (1,))


def test_level_leaders_can_share_the_pot():
    match = played(define(SCORING, end={"points": 1, "ties": "draw"}), (15, 2, 15), seats=(ASH, BIRCH, CEDAR))
    assert match.outcome.drawn
    assert nets(match) == [50, -100, 50, 0]


def test_a_contest_that_nobody_can_win_is_drawn_after_two_hundred_rounds():
    match = play_out(sit(define({"roll": "d4"}, end={"lead": 1})), Random(1))
    assert (match.outcome.drawn, match.throws, nets(match)) == (True, 200, [0, 0, 0])


@pytest.mark.parametrize(
    ("end", "faces", "net"),
    [
        ({"points": 1, "rounds": 2}, [15], 300),
        ({"points": 2, "rounds": 2}, [15, 2], -100),
        ({"rounds": 2, "strikes": 2}, [2, 15], 300),
        ({"rounds": 2, "strikes": 2}, [2, 2], -100),
    ],
)
def test_a_lone_contestant_plays_the_house_at_its_price(end, faces, net):
    definition = define(SCORING | {"failure": {"strikes": 1}}, end=end, pays="3 to 1")
    match = played(definition, *zip(faces), seats=(ASH,))
    assert match.contest.against_house
    assert nets(match) == [net, -net]


def test_each_seat_chooses_safe_or_bold_and_rolls_against_its_own_number():
    match = sit(define(DARING, end={"rounds": 3}), ASH, BIRCH, CEDAR)
    decide(match, "safe", "bold", "bold")
    throw(match, 12, 12, 15)
    facts = [(each.bold, each.points, each.strikes) for each in told(match, Attempted)]
    assert facts == [(False, 1, 0), (True, 0, 1), (True, 3, 0)]


def test_a_bust_loses_only_what_was_not_banked():
    match = played(define(PRESSING, end={"rounds": 2}), (5, 4))
    decide(match, "stop", "press")
    throw(match, 6)
    assert (scores(match), match.state.contestants[1].unbanked) == ([5, 0], 10)
    decide(match, "press")
    throw(match, 1)
    throw(match, 1, 3)
    assert [each.points for each in (*told(match, Banked), *told(match, Busted))] == [5, 10, 0]
    assert scores(match) == [5, 0]


def test_going_above_the_limit_is_a_bust_and_reaching_it_banks():
    match = played(define(PRESSING | {"bust_above": 7, "press_rise": 1}, end={"rounds": 1}), (4, 4))
    decide(match, "press", "press")
    assert match.request.results[0].attempt.target == 3
    throw(match, 3, 4)
    assert (scores(match), match.outcome.winners) == ([7, 0], (0,))


FAIR = {
    "fee": "5 sp",
    "payout": 2,
    "prize": [{"points": 1, "coins": "1 cp"}, {"points": 2, "thing": "a doll"}],
}


def test_the_house_keeps_the_fees_and_pays_the_winner_and_each_best_prize():
    match = played(define(SCORING, end={"rounds": 2}, **FAIR), (15, 15), (15, 2))
    assert nets(match) == [150, -49, -101]
    assert [each.things for each in match.table.characters] == [("a doll",), ()]


@pytest.mark.parametrize(("ending", "expected"), [(Stop(), [0, 0, 0]), (Concede(0), [-150, 250, -100])])
def test_a_fee_comes_back_only_if_the_contest_is_called_off(ending, expected):
    match = sit(define(SCORING, end={"rounds": 2}, stake=1, **FAIR))
    match.add(ending)
    assert nets(match) == expected


def test_the_screen_hides_every_number_to_beat_and_an_npcs_last_roll():
    step = DARING | {"against": 17, "press_on": True, "bold": {"against": 19}}
    match = sit(define(step, end={"rounds": 2}), ASH, BIRCH.changed(npc=True))
    match = Match(match.contest, match.setup.model_copy(update={"screened": True}))
    words = [line for line, _ in rules_card(match.contest, match.contest.options(), screened=True)]
    for answer in ("safe", "bold"):
        words += [match.request.prompt, *(option.label for option in match.request.options)]
        decide(match, answer)
    words.append(match.request.prompt)
    throw(match, *[20] * len(match.request.dice))
    assert not {"17", "19"} & set(re.findall(r"\d+", " ".join([*words, match.request.prompt, *match.log()])))
    assert [each.natural for each in told(match, Attempted)] == [20, 0]
    assert [each.last_roll for each in match.view().state.contestants] == [20, 0]


@pytest.mark.parametrize(
    ("steps", "end", "seats", "rates"),
    [
        (
            [
                {
                    "roll": "attack",
                    "weapon": "dart",
                    "against": 15,
                    "success": {"points": "d6"},
                    "natural_20": {"points": 8},
                }
            ],
            {"rounds": 3, "points": 8},
            [BRUTE],
            [0.483],
        ),
        (
            [
                {
                    "roll": "check",
                    "using": ["athletics", "acrobatics"],
                    "against": 8,
                    "rise": 2,
                    "failure": {"strikes": 1},
                }
            ],
            {"strikes": 2},
            [BRUTE, SHARP, YEOMAN],
            [0.502, 0.146, 0.145],
        ),
        (
            [SCORING | {"roll": "save", "using": "con", "rise": 3, "failure": {"strikes": 1}}],
            {"rounds": 5, "strikes": 3},
            [BRUTE, YEOMAN],
            [0.65, 0.153],
        ),
    ],
)
def test_win_rates_match_a_separate_implementation(steps, end, seats, rates):
    match, odds = sit(define(*steps, end=end), *seats), Odds(len(seats))
    odds.simulate(match.contest, match.setup, 700, Random(1))
    assert [odds.win(seat) for seat in range(len(seats))] == pytest.approx(rates, abs=0.055)


@pytest.mark.parametrize("name", ["Greasy Pole", "Dragon Peppers"])
def test_npcs_beat_a_twin_who_chooses_at_random(name):
    [contest] = [each for each in examples() if each.name == name]
    setup, rng, wins = for_odds(make_setup(contest, [BRUTE, BRUTE])), Random(1), [0, 0]
    for _ in range(200):
        match = Match(contest, setup)
        while asked := match.request:
            careless = isinstance(asked, Decision) and asked.seat == 0
            match.add(Decided(asked.at_random(rng)) if careless else next_entry(match, rng))
        for seat in match.outcome.winners:
            wins[seat] += 1
    assert wins[1] > 1.25 * wins[0]


def test_an_npc_goes_bold_when_nothing_less_can_win_and_safe_when_lasting_is_all():
    long_shot = SCORING | {"failure": {"strikes": 1}, "bold": {"against": 20, "success": {"points": 2}}}
    assert sit(define(long_shot, end={"rounds": 1, "points": 2}), ASH).suggest() == "bold"
    generous = long_shot | {"bold": {"against": 11, "success": {"points": 50}}}
    assert sit(define(generous, end={"rounds": 3, "strikes": 2}), ASH).suggest() == "safe"


def test_an_npc_presses_on_while_behind_at_the_last_and_stops_once_ahead():
    match = played(define(PRESSING | {"against": 5}, end={"rounds": 1}), (6, 5))
    decide(match, "stop")
    assert match.suggest() == "press"
    decide(match, "press")
    throw(match, 5)
    assert match.suggest() == "stop"
