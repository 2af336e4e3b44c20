import pytest

from assets import read_data
from rules.engine.pieces import PUBLIC
from tests.support import BRUTE, SHARP, against_random, begin, decide, hero, throw

FIRST_WINS = [(6, 1)] * 4 + [(3, 3)]


@pytest.mark.parametrize(
    ("levels", "totals"), [(("9", "0"), [4, 3]), (("2", "3"), [3, 4]), (("5", "5"), [3, 3])]
)
def test_the_higher_spell_adds_one_whatever_the_gap(levels, totals):
    match = begin("wizard-duel", BRUTE, SHARP)
    decide(match, *levels)
    throw(match, 3, 3)
    assert [result.total for result in match.table.sums] == totals


def test_an_npc_locks_its_spell_first_and_nobody_sees_it():
    match = begin("wizard-duel", BRUTE, SHARP.changed(npc=True))
    assert match.request.seat == 1
    decide(match, "7")
    assert (match.view(0).state.levels, match.log(PUBLIC)) == ([], ["Sharp has chosen."])


@pytest.mark.parametrize(("surge", "struck"), [("loser", [False, True]), ("both", [True, True])])
def test_the_loser_rolls_for_wild_magic_and_no_money_moves(surge, struck):
    match = begin("wizard-duel", BRUTE, SHARP, surge=surge)
    decide(match, "1", "1")
    for faces in FIRST_WINS:
        throw(match, *faces)
    assert [(die.seat, die.sides) for die in match.request.dice] == [(1, 20)]
    throw(match, 20)
    assert match.state.surge == read_data("wild_magic")[19]
    assert [match.state.is_struck(seat) for seat in (0, 1)] == struck
    assert (match.outcome.winners, match.table.effects) == ((0,), [])


def test_an_archmage_outcasts_random_play():
    matches = against_random("wizard-duel", hero("Archmage", level=17), SHARP, games=100)
    assert sum(match.outcome.winners == (0,) for match in matches) > 70
