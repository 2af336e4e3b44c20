"""Long sums in another process, since a thread would drop frames. One job runs at a time."""

import multiprocessing
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from time import monotonic
from typing import Any, Generic, NamedTuple, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
_Job = Callable[[], Iterator[Any]]
_REPORT_SECONDS = 0.2


class _Report(NamedTuple):
    number: int
    progress: Any
    done: bool


class Task(Generic[T]):
    """A job's latest word. It stops when it is done or cancelled, or when another job starts."""

    def __init__(self, worker: "Worker", number: int) -> None:
        self.latest: T | None = None
        self.done = False
        self._worker = worker
        self._number = number

    @property
    def running(self) -> bool:
        return not self.done and self._worker.number == self._number

    def poll(self) -> bool:
        """Says whether there was news."""
        reports = [r for r in self._worker.reports() if r.number == self._number] if self.running else []
        for _, self.latest, self.done in reports[-1:]:
            return True
        return False

    def cancel(self) -> None:
        if self.running:
            self._worker.start(partial(iter, ()))


class Worker:
    """A job is a module-level generator function that yields its progress often."""

    def __init__(self) -> None:
        self.number = 0

    def start(self, job: Callable[P, Iterator[T]], *args: P.args, **kwargs: P.kwargs) -> Task[T]:
        self.number += 1
        self._send(partial(job, *args, **kwargs))
        return Task(self, self.number)

    def reports(self) -> Iterator[_Report]:
        try:
            while self._pipe.poll():
                yield self._pipe.recv()
        except (EOFError, OSError):
            del self._pipe  # the process died: its job is over, and the next one starts another
            yield _Report(self.number, None, True)

    def _send(self, job: _Job) -> None:
        with suppress(OSError):
            self._pipe.send((self.number, job))

    @cached_property
    def _pipe(self) -> Any:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        context.Process(target=_serve, args=(theirs,), daemon=True).start()
        theirs.close()
        return ours


class InlineWorker(Worker):
    """Takes one step of the job at each poll, in this process, so that rehearsals are repeatable."""

    def _send(self, job: _Job) -> None:
        self._reports = _run(self.number, job)

    def reports(self) -> Iterator[_Report]:
        yield next(self._reports)


def _run(number: int, job: _Job) -> Iterator[_Report]:
    progress = None
    for progress in job():
        yield _Report(number, progress, False)
    yield _Report(number, progress, True)


def _serve(pipe: Any) -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    with suppress(EOFError, OSError, KeyboardInterrupt):
        while True:
            reported = 0.0
            for report in _run(*pipe.recv()):
                if pipe.poll():
                    break
                if report.done or monotonic() - reported > _REPORT_SECONDS:
                    pipe.send(report)
                    reported = monotonic()
