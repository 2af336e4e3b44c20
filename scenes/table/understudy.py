"""Another process plays the contest first, unseen, so that its art is in the cache before it is needed.

Rasterising takes up to a second a picture, and holds Python's lock, so no frame or thread can do it.
"""

import shutil
import tempfile
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from game.paths import cache_dir
from game.settings import Settings
from game.window import memory
from game.window.app import App
from game.worker import InlineWorker, Task, Worker
from rules.character import Character
from rules.engine import AnyContest, Seat
from rules.engine.journal import Stop
from rules.registry import brewed, rules_of, written_down

if TYPE_CHECKING:
    from scenes.table.screen import TableScreen

_GAMES, _MOST_STEPS, _MOST_SIGHTS = 2, 400, 60
_GLANCES = 3  # at each event, and later at each kind of event


class Understudy:
    def __init__(self) -> None:
        self._task: Task[None] | None = None
        self._worker: Worker | None = None
        self._learnt: set[Hashable] = set()
        self._learning: Hashable = None

    @classmethod
    def of(cls, app: App) -> "Understudy":
        return _understudies.setdefault(app, cls())

    def learn(self, app: App, contest: AnyContest, seats: Sequence[int], settings: Mapping[str, Any]) -> None:
        """A rehearsal has no understudy of its own."""
        document = written_down(contest)
        part = (contest.id, repr(document)), tuple(seats), app.surface.get_size(), app.settings.colour_blind
        if isinstance(app.worker, InlineWorker) or part in (self._learning, *self._learnt):
            return
        roster = app.campaign.roster
        watching = [key for key, each in roster.active().items() if not each.npc and key not in seats]
        company = [roster[key].changed(colour=roster[key].colour_as(key)) for key in (*seats, *watching)]
        self._worker, self._learning = self._worker or Worker(), part
        self._task = self._worker.start(
            _rehearse, document or contest.id, company, len(seats), settings, part[2], app.settings
        )

    def attend(self) -> bool:
        """Says whether it is still at work. Once it is not, its process is let go."""
        if self._task and self._task.poll() and self._task.done:
            self._learnt.add(self._learning)
            self._task = self._worker = self._learning = None
        return self._task is not None


_understudies: WeakKeyDictionary[App, Understudy] = WeakKeyDictionary()


def put_off_collecting(app: App) -> None:
    if not isinstance(app.worker, InlineWorker):
        memory.tidy()


def _rehearse(
    contest: str | Mapping[str, Any],
    company: Sequence[Character],
    seats: int,
    options: Mapping[str, Any],
    size: tuple[int, int],
    settings: Settings,
) -> Iterator[None]:
    """The contest comes as its id, or as a homebrew file's keys, since only data reaches another process."""
    from scenes.rehearsal import rehearsal, sit_down  # which imports the table, and so this

    tempfile.tempdir = str(scratch := cache_dir() / "rehearsal")  # it may be killed before it can tidy up
    shutil.rmtree(scratch, ignore_errors=True)
    seen: set[object] = set()
    with suppress(OSError):
        scratch.mkdir(parents=True, exist_ok=True)
        with rehearsal(size, company=company) as app:
            app.settings = settings.model_copy(update={"muted": True, "live_odds": False})
            for winner in (*range(seats), *[None] * _GAMES):
                table = sit_down(
                    app,
                    rules_of(contest) if isinstance(contest, str) else brewed(contest),
                    seats,
                    options,
                )
                yield from _play(app, table, seen, winner)
                table.leave()


def _play(app: App, table: "TableScreen", seen: set[object], winner: Seat | None) -> Iterator[None]:
    """To the end, or else until it is called for a winner, whose victory has art of its own."""
    host = table.host
    for step in range(_MOST_STEPS):
        sight = type(host.request), getattr(host.request, "seat", None)
        if sight not in seen:
            seen.add(sight)
            table.paint(app.surface)
            table.draw_live(app.surface)
        if host.table.finished:
            return
        called = step > 1 and winner in host.table.playing and not host.table.outcome
        host.add(Stop(winner) if called else host.table.simulated_step(app.rng))
        while event := host.playback.event:
            kind = type(event), event.seat, event.text if len(seen) < _MOST_SIGHTS else ""
            for _ in range(_GLANCES * (kind not in seen)):
                if host.playback.event is event:
                    host.playback.advance(host.playback.seconds / (_GLANCES + 0.1))
                    table.paint(app.surface)
                    yield
            seen.add(kind)
            if host.playback.event is event:
                host.playback.move_on()
        host.rest()
