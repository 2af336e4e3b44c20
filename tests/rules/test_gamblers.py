from itertools import product
from random import Random
from statistics import fmean, stdev

import pytest

from rules.engine import FOLD
from rules.gamblers import Prospect, win_chance
from rules.tavern.dice_set import best_set
from tests.support import YEOMAN, against_random, begin, decide, hero, throw

GAMES = {"peaks": 500, "twins": 500, "three-dragon-ante": 120, "playing-cards": 300, "pans-gambit": 250}
TEMPERAMENTS = ["cautious", "bold", "crooked"]


def suggestions(match):
    return [match.suggest(Random(seed)) for seed in range(200)]


def holding(temperament, *faces, bet=0):
    """An NPC's turn to bet at Peaks, with two dice seen."""
    npc = hero("N", npc=True, temperament=temperament, games={"dice": "expertise"})
    match = begin("peaks", hero(games={"dice": "proficient"}), npc, cheating="off")
    throw(match, 3, *faces)
    decide(match, bet)
    return match


def test_the_chance_of_winning_agrees_with_trying_every_throw():
    results = [
        (mine > theirs) + (mine == theirs) / 2
        for a, b, *others in product(range(1, 7), repeat=5)
        for mine, theirs in [(best_set((4, a, b)), best_set(tuple(others)))]
    ]
    assert win_chance(best_set, Prospect((4,), (6, 6)), (Prospect((), (6, 6, 6)),)) == pytest.approx(
        fmean(results)
    )


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
def test_a_fine_hand_is_raised_and_a_poor_one_mostly_folded(temperament):
    assert all(answer > 500 for answer in suggestions(holding(temperament, 6, 6, bet=500)))
    assert suggestions(holding(temperament, 1, 1, bet=500)).count(FOLD) > 130


def test_the_bold_bluff_most_and_the_cautious_least():
    cautious, bold, crooked = (sum(map(bool, suggestions(holding(each, 1, 1)))) for each in TEMPERAMENTS)
    assert 0 < cautious < crooked < bold


def test_a_suggestion_does_not_depend_on_a_rivals_dice():
    def advice(rival):
        match = begin("pans-gambit", hero("N", npc=True, temperament="bold"), hero(), cheating="off")
        throw(match, 4, rival)
        return match.suggest(), suggestions(match)

    assert advice(1) == advice(8)


@pytest.mark.parametrize(("game", "games"), GAMES.items())
def test_the_default_policy_takes_money_from_random_play(game, games):
    gambler = YEOMAN.changed(games={"dice": "expertise"})
    matches = against_random(game, gambler, gambler, games=games, cheating="off", limit=3)
    nets = [match.table.net(0) for match in matches]
    assert fmean(nets) > 2 * stdev(nets) / games**0.5
