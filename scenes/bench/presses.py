"""How many presses of Space a default game takes, at the real table screen."""

from statistics import fmean, median

import pygame

from game.presets import regulars, sample_party
from game.window.app import App
from rules.registry import CONTESTS
from scenes.rehearsal import rehearsal, sit_down
from scenes.table.screen import TableScreen

COUNTED = (
    "peaks", "twins", "playing-cards", "dragonchess", "pans-gambit", "three-dragon-ante",
    "archery", "darts-20s", "darts-around-the-world", "arena",
)  # fmt: skip
_RICH = 1_000_000


def presses(games: int, contests: tuple[str, ...] = COUNTED) -> dict[str, dict[str, float]]:
    """With four players and two NPCs where they fit. The arena's team is the players alone."""
    company = [each.changed(purse_cp=_RICH) for each in (*sample_party(), *regulars()[:2])]
    figures = {}
    for contest in map(CONTESTS.__getitem__, contests):
        seats = len(sample_party()) if contest.against_house else min(len(company), contest.seats[1])
        counts = []
        for seed in range(games):
            with rehearsal((640, 360), seed, company) as app:
                counts.append(press_through(app, sit_down(app, contest, seats)))
        figures[contest.id] = {"mean": fmean(counts), "median": float(median(counts))}
    return figures


def press_through(app: App, table: TableScreen) -> int:
    """Waits for whatever goes by itself, and holds the key for each look."""
    host, count = table.host, 0
    while not host.table.finished:
        if host.screen.goes_by_itself():
            host.go_on()
        else:
            count += 1
            app.frame([], 0)
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                app.clock += 1
                app.frame([pygame.event.Event(kind, key=pygame.K_SPACE, mod=0)], 0)
        host.skip()
    return count
