"""What every frame of real play costs: throws, events and prompts, through to the winning moment."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, sleep
from unittest.mock import patch

import pygame

from game.window.app import App
from game.worker import Worker
from rules.engine import AnyContest
from rules.registry import CONTESTS
from scenes.bench.frames import peak_megabytes, share_of_a_core
from scenes.rehearsal import FRAME, play_steps, rehearsal, sit_down
from scenes.table.screen import TableScreen
from scenes.table.understudy import Understudy

SIZES = {"1080p": (1920, 1080), "4k": (3840, 2160)}
_MOST_SEATS = 8
_FIRST_STEPS, _LAST_STEPS = 4, 2
_FRAMES_AT_A_PROMPT = 20
_SECONDS_TO_SETTLE_IN = 10
_SEED = 1
_LIVELIEST = ("arm-wrestling", "pans-gambit")


def play_costs(most_contests: int) -> dict[str, object]:
    """Frames are in 1080p blits of processor time. The art cache starts empty, and is this run's own."""
    contests, figures = list(CONTESTS.values())[:most_contests], dict[str, object]()
    for name, size in SIZES.items():
        with _empty_cache():
            each = {contest.id: summary(frame_blits(contest, size)) for contest in contests}
            alive = max(ambient_share(size, CONTESTS[contest_id]) for contest_id in _LIVELIEST)
        columns = {column: [row[column] for row in each.values()] for column in ("median", "p99", "longest")}
        figures[name] = {
            "contests": each,
            "median_contest": {column: median(values) for column, values in columns.items()},
            "worst_contest": {column: max(values) for column, values in columns.items()},
            "ambient_core_share": alive,
            "peak_memory_mb": peak_megabytes(),
        }
    return figures


@contextmanager
def _empty_cache() -> Iterator[None]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as home, patch.dict(os.environ, FLAGON_HOME=home):
        yield


def ambient_share(size: tuple[int, int], contest: AnyContest) -> float:
    """Of a core, while the real loop keeps a waiting stage alive."""
    with rehearsal(size, _SEED) as app:
        _table(app, contest).advance(2)
        return share_of_a_core(app)


def summary(blits: list[float]) -> dict[str, float]:
    return {"median": median(blits), "p99": quantiles(blits, n=100)[-1], "longest": max(blits)}


def frame_blits(contest: AnyContest, size: tuple[int, int]) -> list[float]:
    """The first steps of a game and its last. Those between are skipped, with nothing drawn."""
    with rehearsal((size[0] // 12, size[1] // 12), _SEED) as app:
        steps = play_steps(_table(app, contest), 10_000)
    with rehearsal(size, _SEED) as app:
        app.worker = Worker()
        table = _table(app, contest)
        _settle_in(app)
        app.frame([], 0)
        before = _blit_seconds()
        times = list(_frames(app, table, _FIRST_STEPS))
        if play_steps(table, steps - _FIRST_STEPS - _LAST_STEPS):
            app.frame([], 0)
        times += _frames(app, table, _LAST_STEPS)
        blit = (before + _blit_seconds()) / 2
    return [seconds / blit for seconds in times]


def _table(app: App, contest: AnyContest) -> TableScreen:
    table = sit_down(app, contest, min(_MOST_SEATS, contest.seats[1]))
    app.frame([], 0)
    return table


def _settle_in(app: App) -> None:
    """The time that people take over set-up and the first throw, which the game uses to fill its cache."""
    until = perf_counter() + _SECONDS_TO_SETTLE_IN
    while Understudy.of(app).attend() and perf_counter() < until:
        sleep(0.05)


def _frames(app: App, table: TableScreen, steps: int) -> Iterator[float]:
    """Only those that the loop would run: it sleeps when nothing moves."""
    host = table.host
    for _ in range(steps):
        began, waited = process_time(), 0
        if host.table.finished:
            return
        host.go_on()
        while app.top is table and table.restless and waited < _FRAMES_AT_A_PROMPT:
            pygame.display.update(app.frame([], FRAME))
            yield process_time() - began
            began, waited = process_time(), waited + (not host.busy)
        while app.top is not table:
            app.pop()


def _blit_seconds() -> float:
    source, target = (pygame.Surface(SIZES["1080p"], depth=32) for _ in range(2))
    source.fill((40, 20, 10))
    times = []
    for _ in range(100):
        began = process_time()
        target.blit(source, (0, 0))
        times.append(process_time() - began)
    return median(times)
