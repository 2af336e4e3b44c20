from random import Random

import pytest

from assets import read_data
from game.setups import make_setup
from rules.engine import Gravity, Notice, Tip
from rules.engine.match import Match
from rules.matches.chess import CHESS, CHESS_CHART, ChessOptions, best_mixes, gaming_bonus
from tests.support import SHARP, YEOMAN, assert_win_rates, begin, decide, hero, throw

NOVICE = hero("Novice", board_games=["chess"])


@pytest.mark.parametrize(
    ("sheet", "bonus"),
    [
        ({"board_games": ["chess", "go", "wari"], "games": {"chess": "proficient"}}, 3),
        ({"board_games": ["chess"], "games": {"chess": "expertise"}, "int": 14}, 6),
        ({"board_games": ["chess"], "int": 6}, -1),
    ],
)
def test_the_bonus_is_intelligence_and_the_higher_of_ranks_and_proficiency(sheet, bonus):
    assert gaming_bonus(hero(**sheet)) == bonus


@pytest.mark.parametrize(("player", "limit"), [(SHARP, 9), (hero(int=1), 2)])
def test_the_limit_is_both_bonuses_and_a_d6_but_at_least_two(player, limit):
    match = begin("chess", player, NOVICE)
    throw(match, 4)
    assert match.state.limit == limit


def test_the_limit_is_stalemate_even_for_a_leader_and_the_stakes_go_back():
    match = begin("chess", NOVICE, NOVICE, strategies="off")
    for faces in [(1,), (20, 1), (5, 5), (5, 5)]:
        throw(match, *faces)
    assert (match.outcome.drawn, match.outcome.reason) == (True, "Stalemate, after 30 min.")
    assert match.table.net(0) == 0


@pytest.mark.parametrize(("picks", "modifier"), [(("1", "3"), 4), (("3", "1"), -4), (("4", "2"), -2)])
def test_the_chart_modifies_only_whites_check(picks, modifier):
    match = begin("chess", NOVICE, NOVICE)
    throw(match, 6)
    decide(match, *picks)
    throw(match, 10, 10)
    assert [result.total for result in match.table.sums] == [11 + modifier, 11]


def test_no_strategy_or_colour_dominates_our_chart():
    chart = CHESS_CHART.parse(read_data("chess_chart"))
    assert all(chart[white][black] == -chart[black][white] for white in range(6) for black in range(6))
    assert best_mixes(chart).rows == [1 / 6] * 6


def test_an_npc_finds_the_best_strategy_on_an_edited_chart():
    chart = [[3 * (white == 4) - 3 * (black == 1) for black in range(6)] for white in range(6)]
    match = Match(CHESS, make_setup(CHESS, [NOVICE, NOVICE], house_tables={"chess_chart": chart}))
    throw(match, 6)
    assert {match.suggest(Random(seed)) for seed in range(20)} == {"5"}
    decide(match, "5")
    assert {match.suggest(Random(seed)) for seed in range(20)} == {"2"}


@pytest.mark.parametrize(("game", "barred"), [("chess", 0), ("go", 1), ("wari", 2)])
def test_only_the_trained_may_play(game, barred):
    notices = CHESS.notices([SHARP, hero(games={"chess": "proficient"})], ChessOptions(board_game=game))
    assert sum(notice.gravity is Gravity.ENTRY for notice in notices) == barred


def test_win_rates():
    assert_win_rates("chess", [SHARP, YEOMAN], [0.65, 0.224], games=600, strategies="off")


def test_each_strategy_says_what_it_beats_from_the_choosers_side():
    chart = [[0] * 6 for _ in range(6)]
    chart[0][3], chart[1][5], chart[2] = 3, -5, [1, 1, 0, 4, 0, 0]
    setup = make_setup(CHESS, [SHARP, YEOMAN], {}, 0, {CHESS_CHART.name: chart})
    match = Match(CHESS, setup)
    throw(match, 3)
    white = match.request.hints
    decide(match, "1")
    black = match.request.hints
    assert (white["1"], white["2"], white["3"]) == ("Beats Trap +3", "Beats nothing", "Beats Trap +4, 2 more")
    assert (black["1"], black["6"]) == ("Beats nothing", "Beats Build up +5")


def test_novices_are_warned_of_a_draw_and_an_npcs_bonus_is_a_tip():
    def warnings(*characters):
        return [each for each in CHESS.notices(characters, ChessOptions()) if "draw" in each.text]

    (warning,) = warnings(hero("Ann"), hero("Bo"))
    assert (warning.gravity, type(warning)) == (Gravity.WARNING, Notice)
    assert "2 to 6 phases" in warning.text
    assert "only 2 phases" in warnings(hero("Ann", int=4), hero("Bo", int=4))[0].text
    assert isinstance(warnings(hero("Ann"), hero("Bo", npc=True))[0], Tip)
    assert not warnings(SHARP, YEOMAN)
