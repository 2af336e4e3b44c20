"""Jobs for the worker: a contest's odds, and a rival who makes a fair match."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from game.presets import npc_presets
from game.setups import for_odds
from rules.character import Character
from rules.engine.journal import Entry, Setup
from rules.engine.simulation import Odds
from rules.registry import contest_of

_BATCH = 10
_AUDITION_GAMES = 120
_TUNING_GAMES = 800
_MOST_TUNING = 16


def forecast(setup: Setup, journal: Sequence[Entry] = (), games: int = 5000) -> Iterator[Odds]:
    """Odds that sharpen as games are added, each going on from the journal."""
    contest, odds, rng = contest_of(setup), Odds(len(setup.characters)), Random(0)
    while odds.games < games:
        odds.simulate(contest, setup, _BATCH, rng, journal)
        yield odds


class Rival(NamedTuple):
    character: Character
    chance: float  # that the first seat wins against them
    searched: float  # how much of the search is done


def find_rival(setup: Setup, wanted: float) -> Iterator[Rival]:
    """Tries every NPC preset in the last seat, and then tunes the closest one's scores by bisection."""
    presets = [preset.character for preset in npc_presets()]
    helps = contest_of(setup).abilities
    tunings = (2 * _MOST_TUNING).bit_length() if helps else 1

    def closer(*rivals: Rival) -> Rival:
        return min(rivals, key=lambda rival: abs(rival.chance - wanted))

    best = Rival(presets[0], -1, 0)
    for tried, preset in enumerate(presets, 1):
        best = closer(best, Rival(preset, _chance(setup, preset, _AUDITION_GAMES), 0))
        yield best._replace(searched=tried / len(presets) / 2)
    model, best = best.character, best._replace(chance=-1)
    low, high = -_MOST_TUNING, _MOST_TUNING
    for tried in range(1, tunings + 1):
        shift = (low + high) // 2
        scores = {ability: max(1, min(30, model.abilities[ability] + shift)) for ability in helps}
        tuned = model.changed(abilities=model.abilities | scores)
        chance = _chance(setup, tuned, _TUNING_GAMES)
        low, high = (shift + 1, high) if chance > wanted else (low, shift - 1)
        best = closer(best, Rival(tuned, chance, 0))
        yield best._replace(searched=0.5 + tried / tunings / 2)


def _chance(setup: Setup, rival: Character, games: int) -> float:
    *_, odds = forecast(for_odds(setup, (*setup.characters[:-1], rival)), games=games)
    return odds.win(0)
