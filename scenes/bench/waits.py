"""How long people wait: for the hall, for dice to stop, and for odds."""

import os
import subprocess
import sys
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from game.dice import SIDES, throw_undrawn
from game.presets import sample_company
from game.setups import for_odds, make_setup
from rules.engine import AnyContest
from rules.engine.simulation import Odds
from rules.registry import CONTESTS

_ODDS_GAMES = 2500
_UNTIL_THE_HALL_SHOWS = """
import os, pygame
from game.cli.main import main
pygame.display.update = lambda dirty: os._exit(0)
pygame.display.get_desktop_sizes = lambda: [(2182, 1228)]
main()
"""


def launch_seconds() -> dict[str, float]:
    """From starting Python to the hall's first frame at 1080p: into an empty folder, and then again."""
    with TemporaryDirectory() as home:
        environment = os.environ | {
            "FLAGON_HOME": home,
            "SDL_VIDEODRIVER": "dummy",
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        }
        times = []
        for _ in range(4):
            began = perf_counter()
            subprocess.run([sys.executable, "-c", _UNTIL_THE_HALL_SHOWS], env=environment, check=True)
            times.append(perf_counter() - began)
    return {"cold": times[0], "warm": median(times[1:])}


def rest_seconds(throws: int) -> dict[str, dict[str, float]]:
    handfuls = {f"d{sides}": (sides,) for sides in SIDES} | {"12 dice": SIDES * 2}
    rests = {
        name: [throw_undrawn(dice, seed).elapsed for seed in range(throws)] for name, dice in handfuls.items()
    }
    return {
        name: {
            "median": median(times),
            "p99": quantiles(times, n=100, method="inclusive")[-1],
            "max": max(times),
        }
        for name, times in rests.items()
    }


def odds_seconds(games: int) -> dict[str, float]:
    """For 2,500 games of each contest, scaled up from so many."""
    times = [_simulation_seconds(contest, games) * _ODDS_GAMES / games for contest in CONTESTS.values()]
    return {"median": median(times), "slowest": max(times)}


def _simulation_seconds(contest: AnyContest, games: int) -> float:
    seats = max(contest.seats[0], min(2, contest.seats[1]))
    setup = for_odds(make_setup(contest, sample_company()[:seats]))
    Odds(seats).simulate(contest, setup, 10, Random(0))
    began = perf_counter()
    Odds(seats).simulate(contest, setup, games, Random(1))
    return perf_counter() - began
