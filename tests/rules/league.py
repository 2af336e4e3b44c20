"""Simple strategies, blind and hand-aware, against the NPC policy.

`python -m tests.rules.league HANDS` prints the table in the manual.
"""

import sys
from math import sqrt
from random import Random
from statistics import fmean, stdev

from game.presets import find_preset
from game.setups import for_odds, make_setup
from rules.engine import FOLD, Bet, Roll
from rules.engine.habits import Habit
from rules.engine.journal import Decided, Thrown
from rules.engine.match import Match
from rules.registry import CONTESTS

GAMES = ("peaks", "twins", "playing-cards", "three-dragon-ante", "pans-gambit")
CROWD_GAMES = GAMES[:-1]
HANDS_AN_EVENING = 20
STAKE = 100


def most(bet):
    return bet.raises[-1] if bet.raises else bet.call


def least(bet):
    return bet.raises[0] if bet.raises else bet.call


def is_strong(match, bet):
    """By a rule of thumb that a player could use."""
    faces = match.state.hands[bet.seat].faces
    if match.contest.id in ("twins", "three-dragon-ante"):
        known = faces + getattr(match.state, "tower_faces", ())
        return len(faces) > 0 and len(set(known)) <= 0.6 * len(known)
    return any(die.face > 0.7 * die.sides for die in match.state.hands[bet.seat].dice[:1])


BLIND = {
    "always calls": lambda match, bet, rng: bet.call,
    "always folds": lambda match, bet, rng: bet.passive(),
    "always raises a stake": lambda match, bet, rng: least(bet),
    "always raises the limit": lambda match, bet, rng: most(bet),
    "checks, then raises the limit": lambda match, bet, rng: most(bet) if bet.owed else 0,
    "opens for a stake, then calls": lambda match, bet, rng: bet.call if bet.owed else least(bet),
    "bets at random": lambda match, bet, rng: bet.at_random(rng),
}
AWARE = {
    "raises good hands, folds the rest": lambda match, bet, rng: (
        most(bet) if is_strong(match, bet) else bet.passive()
    ),
    "raises good hands, calls the rest": lambda match, bet, rng: (
        most(bet) if is_strong(match, bet) else bet.call
    ),
}
STRATEGIES = BLIND | AWARE


def entry_for(match, strategies, deal, rng):
    """Each die's face depends only on the deal and its id, so that a deal can be played from both seats."""
    request = match.request
    if isinstance(request, Roll):
        return Thrown({die.id: Random(f"{deal}/{die.id}").randint(1, die.sides) for die in request.dice})
    if request.seat not in strategies:
        return match.suggest_offer(rng) or Decided(match.suggest(rng))
    if isinstance(request, Bet):
        return Decided(strategies[request.seat](match, request, rng))
    return Decided(request.options[-1].key if request.topic == "tale" else match.suggest(rng))


def hands(game, strategy, count, temperament="crooked", crowd=1, house=None):
    """Finished hands, with the strategy's seat. The NPC has the same sheet, and remembers the evening."""
    contest, rng = CONTESTS[game], Random(1)
    npc = find_preset("card-sharp").changed(temperament=temperament, npc=True)
    player = npc.changed(name="Player", npc=False)
    settings = {"stake": STAKE} | ({"crowd": crowd} if crowd > 1 else {})
    setups = [for_odds(make_setup(contest, pair, settings)) for pair in ((player, npc), (npc, player))]
    for hand in range(count):
        if hand % HANDS_AN_EVENING == 0:
            habit = Habit()
        seat = hand % 2
        match = Match(contest, setups[seat].model_copy(update={"habits": {seat: habit}}))
        strategies = {seat: strategy} | ({1 - seat: house} if house else {})
        while match.request:
            match.add(entry_for(match, strategies, hand // 2, rng))
        habit = habit.plus(match.table.habits.get(seat, Habit()))
        yield match, seat


def takings(game, strategy, count, **terms):
    """The strategy's stakes a hand, over each deal played from both seats."""
    nets = [match.table.net(seat) / STAKE for match, seat in hands(game, strategy, count, **terms)]
    return [fmean(pair) for pair in zip(nets[::2], nets[1::2], strict=True)]


def beyond_folding(game, strategy, count, crowd):
    """What a crowd loses to the strategy, over what it would lose by folding to every bet."""
    played = takings(game, strategy, count, crowd=crowd)
    folded = takings(
        game, strategy, count, crowd=crowd, house=lambda match, bet, rng: FOLD if bet.owed else 0
    )
    return [one - other for one, other in zip(played, folded, strict=True)]


def mean_and_error(values):
    return fmean(values), stdev(values) / sqrt(len(values))


def _print_table(heading, games, names, measure):
    print(f"| {heading} | {' | '.join(games)} |\n|---|{'--:|' * len(games)}")
    for name in names:
        cells = (
            "{:+.2f} ± {:.2f}".format(*mean_and_error(measure(game, STRATEGIES[name]))) for game in games
        )
        print(f"| {name} | {' | '.join(cells)} |".replace("| -", "| −"), flush=True)
    print()


if __name__ == "__main__":
    count, *temperaments = int(sys.argv[1]), *sys.argv[2:]
    for temper in temperaments or ("crooked", "cautious", "bold", "crowd"):
        if temper == "crowd":
            _print_table("a crowd of 4", CROWD_GAMES, BLIND, lambda *pair: beyond_folding(*pair, count, 4))
        else:
            _print_table(
                temper, GAMES, STRATEGIES, lambda *pair, t=temper: takings(*pair, count, temperament=t)
            )
