"""Long sums in another process, since a thread would drop frames. One job runs at a time."""

import multiprocessing
import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.util import Finalize
from queue import SimpleQueue
from threading import Event, Thread
from time import monotonic
from typing import Any, Generic, NamedTuple, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
_Job = Callable[[], Iterator[Any]]
_REPORT_SECONDS = 0.2
_LONGEST_LAUNCH_SECONDS = 2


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
        self._child: _Child | None = None

    def start(self, job: Callable[P, Iterator[T]], *args: P.args, **kwargs: P.kwargs) -> Task[T]:
        self.number += 1
        self._send(partial(job, *args, **kwargs))
        return Task(self, self.number)

    def reports(self) -> Iterator[_Report]:
        if child := self._child:
            dead = child.dead  # read first, so that its last report is not missed
            if child.newest_report:
                yield pickle.loads(child.newest_report.pop())
            elif dead:
                yield _Report(self.number, None, True)

    def _send(self, job: _Job) -> None:
        if not self._child or self._child.dead:
            self._child = _Child()
            Finalize(self, self._child.stop, exitpriority=0)  # at exit too, before Python waits for it
        self._child.jobs.put(pickle.dumps((self.number, job)))


class _Child:
    """The process, and a thread for each of its pipes: they hold as little as 8 kB, and then block."""

    def __init__(self) -> None:
        self.jobs = SimpleQueue[bytes]()
        self.newest_report = deque[bytes](maxlen=1)
        self.dead = False
        context = multiprocessing.get_context("spawn")
        (its_jobs, jobs), (reports, its_reports) = context.Pipe(duplex=False), context.Pipe(duplex=False)
        self._process = context.Process(target=_serve, args=(its_jobs, its_reports), daemon=True)
        self._launched = Event()
        Thread(target=self._launch_and_feed, args=(jobs, its_jobs, its_reports), daemon=True).start()
        Thread(target=self._listen, args=(reports,), daemon=True).start()

    def stop(self) -> None:
        self.jobs.put(b"")
        self._launched.wait(_LONGEST_LAUNCH_SECONDS)  # left half launched, it would print a traceback
        if self._process.pid:
            self._process.kill()

    def _launch_and_feed(self, jobs: Any, its_jobs: Any, its_reports: Any) -> None:
        with suppress(OSError), jobs:
            try:
                with its_jobs, its_reports, _children_deaf_to_ctrl_c():
                    self._process.start()
            finally:
                self._launched.set()
            for job in iter(self.jobs.get, b""):
                if self.jobs.empty():
                    jobs.send_bytes(job)

    def _listen(self, reports: Any) -> None:
        with suppress(EOFError, OSError), reports:
            while True:
                self.newest_report.append(reports.recv_bytes())
        self.dead = True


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


@contextmanager
def _children_deaf_to_ctrl_c() -> Iterator[None]:
    """A terminal interrupts them too, and one that is still importing cannot catch that."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        resource_tracker.ensure_running()  # first, since starting it unblocks the signal
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})  # for this thread alone
        yield


def _serve(jobs: Any, reports: Any) -> None:
    if hasattr(os, "nice"):
        os.nice(10)
    with suppress(EOFError, OSError):
        while True:
            reported = 0.0
            for report in _run(*pickle.loads(jobs.recv_bytes())):
                if jobs.poll():
                    break
                if report.done or monotonic() - reported > _REPORT_SECONDS:
                    reports.send_bytes(pickle.dumps(report))
                    reported = monotonic()
