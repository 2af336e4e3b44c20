"""The NPC against a twin of itself, so that an even share of the games is what fair play earns."""

from collections import Counter
from random import Random

import pytest

from rules.abilities import Skill
from rules.cardinals.state import CHANNEL
from rules.cardinals.wheel import WHEEL, Matchup, matchup
from rules.engine.journal import Decided
from rules.engine.simulation import next_entry
from tests.support import SHARP, against_random, begin, hero, throw

TWIN = SHARP.changed(board="a spoon")
GAMES = 200


def share_won(matches):
    return sum(0.5 if match.outcome.drawn else match.outcome.winners == (0,) for match in matches) / GAMES


def against(favourite):
    """The second seat always takes its best skill of the ability that it favours."""
    rng = Random(1)
    for _ in range(GAMES):
        match = begin("cardinals", TWIN, TWIN)
        while request := match.request:
            if getattr(request, "topic", "") == CHANNEL and request.seat == 1:
                theirs, mine = (side.modifiers for side in match.state.sides)
                ability = favourite or counter_to(max(theirs, key=theirs.get).ability, mine)
                match.add(Decided(best_of(ability, mine)))
            else:
                match.add(next_entry(match, rng))
        yield match


def best_of(ability, modifiers):
    return max(modifiers, key=lambda skill: (skill.ability is ability, modifiers[skill]))


def counter_to(ability, modifiers):
    return max(
        modifiers, key=lambda skill: (matchup(skill.ability, ability) is Matchup.EFFECTIVE, modifiers[skill])
    ).ability


@pytest.mark.parametrize("favourite", [*WHEEL, None], ids=lambda each: each or "counter their best")
def test_no_fixed_strategy_exploits_it(favourite):
    assert share_won(against(favourite)) > 0.43  # two standard errors below even


def test_it_mixes_its_picks():
    match = begin("cardinals", TWIN, TWIN)
    throw(match, 20, 1)
    throw(match, 9, 9, 9, 9)
    picks = Counter(Skill(match.suggest(Random(seed))).ability for seed in range(200))
    assert len(picks) >= 3
    assert max(picks.values()) < 130


def test_it_beats_random_play():
    skills = dict.fromkeys(list(Skill)[::4], "expertise")
    expert = hero(level=13, skills=skills, board="a spoon", dex=18)
    assert share_won(against_random("cardinals", expert, expert, games=GAMES)) > 0.6
