"""NPCs against simple strategies. `tests/rules/league.py` makes the long run."""

from datetime import date
from random import Random

import pytest

from game.campaign.evening import Evening
from game.presets import find_preset
from game.setups import for_odds, make_setup
from rules.cheating import Caught, Unseen
from rules.engine import FOLD, Bet
from rules.engine.habits import Habit
from rules.engine.journal import Decided
from rules.engine.match import Match
from rules.engine.simulation import next_entry, play_out
from rules.registry import CONTESTS
from tests.game.campaign.test_sitting import sit
from tests.rules import league
from tests.support import begin, decide, hero, throw

SHARP = find_preset("card-sharp")
QUICK = ("always calls", "always raises the limit", "checks, then raises the limit")


@pytest.mark.parametrize("game", league.GAMES)
def test_no_blind_strategy_profits(game):
    for name in QUICK:
        mean, error = league.mean_and_error(league.takings(game, league.BLIND[name], 80))
        assert mean < error, name


@pytest.mark.parametrize("game", league.CROWD_GAMES)
def test_a_crowd_loses_no_more_than_by_folding(game):
    mean, error = league.mean_and_error(league.beyond_folding(game, league.BLIND[QUICK[1]], 60, crowd=4))
    assert mean <= error


def finished(game, *characters, count=150):
    contest, rng = CONTESTS[game], Random(1)
    setup = for_odds(make_setup(contest, characters))
    return [play_out(Match(contest, setup), rng) for _ in range(count)]


def share(matches, kind):
    return sum(any(isinstance(e, kind) and e.seat == 0 for e in m.table.events) for m in matches) / len(
        matches
    )


@pytest.mark.parametrize("game", league.GAMES)
def test_a_skilled_cheat_cheats_and_is_seldom_caught_and_the_cautious_never_do(game):
    matches = finished(game, SHARP, hero("Mark", wis=12))
    assert share(matches, Unseen) > 0
    assert share(matches, Caught) <= 0.15
    honest = finished(game, SHARP.changed(temperament="cautious"), hero("Mark"), count=20)
    assert share(honest, Unseen | Caught) == 0


@pytest.mark.parametrize(("face", "cheats"), [(20, False), (2, True)])
def test_the_sharp_cheats_only_with_something_to_gain(face, cheats):
    match = begin("playing-cards", SHARP.changed(purse_cp=10_000), hero("Mark"))
    throw(match, face, 10)
    decide(match, 100, "hand")
    throw(match, 1, 1, 1, 1)
    assert any(match.suggest_offer(Random(seed)) for seed in range(50)) is cheats


def facing(habit, faces, bet):
    npc = hero("N", npc=True, games={"dice": "expertise"})
    contest = CONTESTS["peaks"]
    setup = make_setup(contest, [hero(games={"dice": "proficient"}), npc], {"cheating": "off"})
    match = Match(contest, setup.model_copy(update={"habits": {0: habit}}))
    throw(match, 3, *faces)
    decide(match, bet)
    return [match.suggest(Random(seed)) for seed in range(100)]


def test_an_npc_calls_someone_who_always_raises_with_a_hand_it_would_fold_to_anyone_else():
    assert facing(Habit(12, 0), (5, 4), 1000).count(FOLD) > 90
    assert facing(Habit(12, 12), (5, 4), 1000).count(FOLD) == 0


def test_an_npc_bets_into_someone_who_always_folds_and_never_bluffs_a_caller():
    def bets(habit):
        return sum(map(bool, facing(habit, (1, 1), 0)))

    assert bets(Habit(bets_faced=12, folds=0)) <= bets(Habit()) < 15
    assert bets(Habit(bets_faced=12, folds=12)) == 100


def test_habits_last_for_an_evening_and_follow_the_character(campaign):
    sitting, rng = sit(campaign, "peaks", (1, 2)), Random(1)
    while request := sitting.match.request:
        raises = isinstance(request, Bet) and request.seat == 0
        sitting.add(
            Decided(100 if raises else FOLD) if isinstance(request, Bet) else next_entry(sitting.match, rng)
        )
    assert sit(campaign, "twins", (3, 2, 1)).match.setup.habits == {
        1: Habit(1, 0, 1, 1),
        2: Habit(1, 1, 0, 0),
    }
    Evening(campaign).settle(date(2026, 1, 1))
    assert sit(campaign, "twins", (1, 2)).match.setup.habits == {}


@pytest.mark.parametrize("game", league.GAMES)
def test_npcs_bet_whole_stakes(game):
    bold = SHARP.changed(temperament="bold")
    staked = [
        copper for match in finished(game, bold, bold, count=30) for copper in match.table.staked.values()
    ]
    stake = CONTESTS[game].options().stake
    assert max(staked) > stake
    assert not any(copper % stake for copper in staked)


def test_pans_gambit_is_even_between_equals_and_is_seldom_ended_by_a_tale():
    matches = finished("pans-gambit", hero("A", npc=True), hero("B", npc=True), count=1500)
    first, second = (sum(match.outcome.winners == (seat,) for match in matches) / 1500 for seat in (0, 1))
    assert abs(first - second) < 0.07
    assert sum(any("talked into folding" in line for line in match.log()) for match in matches) <= 300
