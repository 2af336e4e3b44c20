from collections import Counter
from functools import cache
from itertools import product

import pytest

from rules.carnival.dragon_chess import time_to_feint
from rules.engine import Roll
from tests.support import BRUTE, SHARP, against_random, assert_win_rates, begin, decide, hero, throw


def test_three_won_checks_give_checkmate_and_a_tie_scores_nothing():
    match = begin("carnival-dragon-chess", hero("Ash"), hero("Bo"), feints="off")
    for faces in [(9, 5), (5, 9), (7, 7), (9, 5), (9, 5)]:
        throw(match, *faces)
    assert match.outcome.reason == "Checkmate! Ash wins 3–1."


def test_a_feint_must_beat_insight_lasts_one_check_and_is_spent_either_way():
    match = begin("carnival-dragon-chess", hero("Ash"), hero("Bo"))
    decide(match, "yes")
    throw(match, 11, 10)
    decide(match, "yes")
    throw(match, 10, 10)
    assert [result.edge for result in match.request.results] == [0, -1]
    throw(match, 5, 5, 20)
    assert isinstance(match.request, Roll)
    assert [result.edge for result in match.request.results] == [0, 0]


def test_the_policy_never_leaves_its_feint_unspent_as_random_play_does():
    matches = list(against_random("carnival-dragon-chess", hero("Ash"), hero("Bo"), games=200))
    assert not any(match.state.feints[0] for match in matches)
    assert any(match.state.feints[1] for match in matches)


def test_win_rates():
    assert_win_rates("carnival-dragon-chess", [BRUTE, SHARP], [0.089, 0.911], feints="off")


def exact_chance_against_random(rate):
    """Between equals, for a first seat that feints at `rate(wins)` against one that tosses a coin."""
    faces = {False: Counter(dict.fromkeys(range(1, 21), 20))}
    faces[True] = Counter(map(min, product(range(1, 21), repeat=2)))
    beats = {
        (mine, theirs): sum(
            faces[mine][a] * faces[theirs][b] for a, b in product(range(1, 21), repeat=2) if a > b
        )
        / 400**2
        for mine, theirs in product(faces, repeat=2)
    }

    def tries(chance):
        """Whether the feint is spent, whether it fools, and how likely that is."""
        fools = beats[False, False]
        return (False, False, 1 - chance), (True, False, chance * (1 - fools)), (True, True, chance * fools)

    @cache
    def value(mine, theirs, i_hold, they_hold):
        if 3 in (mine, theirs):
            return mine == 3
        total = stays = 0
        for (i_spend, fooled_them, p), (they_spend, fooled_me, q) in product(
            tries(i_hold * rate((mine, theirs))), tries(they_hold / 2)
        ):
            held = i_hold and not i_spend, they_hold and not they_spend
            win, loss = beats[fooled_me, fooled_them], beats[fooled_them, fooled_me]
            total += p * q * (win * value(mine + 1, theirs, *held) + loss * value(mine, theirs + 1, *held))
            if held == (i_hold, they_hold):
                stays += p * q * (1 - win - loss)
            else:
                total += p * q * (1 - win - loss) * value(mine, theirs, *held)
        return total / (1 - stays)

    return value(0, 0, True, True)


def test_the_policy_beats_random_play_by_a_margin_too_fine_to_simulate():
    assert exact_chance_against_random(lambda wins: 0.5) == pytest.approx(0.5)
    assert exact_chance_against_random(lambda wins: 0) < 0.48
    assert exact_chance_against_random(time_to_feint) > 0.5005
