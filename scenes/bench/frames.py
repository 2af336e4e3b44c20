"""What a frame of the real table screen costs, and what the table holds in memory."""

import sys
from collections.abc import Callable
from itertools import cycle, islice
from statistics import median, quantiles
from time import perf_counter, process_time

import pygame

from game.dice import SIDES, Gesture
from game.window.app import App
from game.window.loop import run
from rules.registry import CONTESTS
from scenes.kit.dice import DieLook
from scenes.kit.theme import SEAT_COLOURS
from scenes.rehearsal import FRAME, play_steps, rehearsal, settle, sit_down
from scenes.table.screen import TableScreen

FULL_HD = (1920, 1080)
_THROWS_TIMED = 20
_IDLE_SECONDS = 3


def frame_costs() -> dict[str, object]:
    with rehearsal(FULL_HD) as app:
        table = sit_down(app, CONTESTS["darts-20s"], 2)
        settle(app)
        opaque = app.surface.copy()
        blit = median(_milliseconds(lambda: app.surface.blit(opaque, (0, 0))) for _ in range(400))
        frames = {str(count): _rolling_frames(app, table, count) for count in (1, 5, 12, 30)}
        return {
            "blit_ms": blit,
            "frame_ms": {count: median(times) for count, times in frames.items()},
            "frame_p99_ms": {count: quantiles(times, n=100)[-1] for count, times in frames.items()},
            "idle_core_share": _idle_share(app),
        }


def memory(throws: int) -> dict[str, float | None]:
    """The process's peak, a fifth of the way through real contests and at the end."""
    peaks = []
    with rehearsal(FULL_HD) as app:
        table = sit_down(app, CONTESTS["darts-20s"], 2)
        for throw in range(1, throws + 1):
            while not play_steps(table, 1):
                table.leave()
                table = sit_down(app, CONTESTS["darts-20s"], 2)
            table.render(app.surface)
            if throw in (throws // 5, throws):
                peaks.append(peak_megabytes())
    return {"early": peaks[0], "late": peaks[-1]}


def _rolling_frames(app: App, table: TableScreen, count: int) -> list[float]:
    """Whole turns of the loop, physics included, while at least half the throw is still to come."""
    felt, times = table.host.thrower.felt, []
    sides = list(islice(cycle(SIDES[::-1]), count))
    for throw in range(_THROWS_TIMED):
        looks = [DieLook(f"{throw}/{i}", each, SEAT_COLOURS[i % 2]) for i, each in enumerate(sides)]
        felt.show([])
        felt.throw(felt.release(sides, throw, Gesture.toss(app.rng)), looks)
        this_throw = []
        while felt.rolling:
            this_throw.append(_milliseconds(lambda: pygame.display.update(app.frame([], FRAME))))
        times += this_throw[: len(this_throw) // 2] if throw else []
    return times


def _idle_share(app: App) -> float:
    settle(app)
    return share_of_a_core(app)


def share_of_a_core(app: App) -> float:
    """Runs the real loop, untouched, for a few seconds. That closes the app."""

    def fail(error: Exception) -> None:
        raise error

    pygame.time.set_timer(pygame.QUIT, _IDLE_SECONDS * 1000, loops=1)
    began = process_time()
    run(app, fail)
    return (process_time() - began) / _IDLE_SECONDS


def _milliseconds(work: Callable[[], object]) -> float:
    began = perf_counter()
    work()
    return (perf_counter() - began) * 1000


def peak_megabytes() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
