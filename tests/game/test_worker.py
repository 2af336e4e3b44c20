import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from game.forecast import find_rival, forecast
from game.setups import make_setup
from game.worker import Worker
from rules.engine.journal import Thrown
from rules.registry import CONTESTS
from tests.support import BRUTE, YEOMAN, odds


def test_a_spawned_job_reports_and_a_new_one_cancels_it():
    setup, worker = make_setup(CONTESTS["shambles"], [BRUTE, YEOMAN]), Worker()
    endless = worker.start(forecast, setup, games=10**9)
    short = worker.start(forecast, setup, games=30)
    while short.running:
        short.poll()
    assert (short.latest.games, endless.running, endless.latest) == (30, False, None)


def test_live_odds_go_on_from_the_journal():
    setup = make_setup(CONTESTS["shambles"], [BRUTE, YEOMAN])
    rout = [Thrown({f"0/roll/{n}#d6.0": 6, f"1/roll/{n}#d6.0": 1}) for n in range(1, 9)]
    *_, tally = forecast(setup, rout, games=100)
    assert tally.win(0) > 0.95


def test_a_rival_is_tuned_to_the_chance_asked_for():
    *_, rival = find_rival(make_setup(CONTESTS["arm-wrestling"], [BRUTE, YEOMAN]), 0.3)
    assert abs(odds("arm-wrestling", BRUTE, rival.character, games=800).win(0) - 0.3) < 0.1


PROGRAM = """
import multiprocessing, os, pathlib, signal, sys, time
from game.worker import Worker

BIG = bytes(2**22)  # more than any system's pipe holds

def echo(value):
    yield value

def hang():
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    yield "hanging"
    time.sleep(600)

def flood():
    pathlib.Path("flooding").touch()
    while True:
        yield BIG

def wait_for(name):
    while not pathlib.Path(name).exists():
        time.sleep(0.01)

def first_word(task):
    while task.running and not task.poll():
        time.sleep(0.01)
    return task.latest

def last_word(task):
    while task.running:
        first_word(task)
    return task.latest

if __name__ == "__main__":
    worker = Worker()
    exec(sys.argv[1])
elif "SLOW_IMPORT" in os.environ:
    pathlib.Path("importing").touch()
    wait_for("interrupted")
"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.fixture
def run(tmp_path):
    """Runs lines in a program of their own, so that a freeze fails the test and does not hang it."""
    (tmp_path / "program.py").write_text(PROGRAM)

    def run(*lines):
        with subprocess.Popen(
            [sys.executable, "program.py", "\n".join(lines)],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        ) as program:
            try:
                return program.communicate(timeout=60)[0].strip(), program.returncode
            finally:
                program.kill()
                with suppress(AttributeError, OSError):
                    os.killpg(program.pid, signal.SIGKILL)

    return run


def test_a_big_job_is_taken_while_a_big_report_lies_unread(run):
    lines = "worker.start(flood)", "wait_for('flooding')", "time.sleep(0.1)"
    assert run(*lines, "print(last_word(worker.start(echo, BIG)) == BIG)") == ("True", 0)


def test_a_job_that_hangs_holds_up_neither_the_next_nor_the_exit(run):
    lines = "first_word(worker.start(hang))", "task = worker.start(echo, BIG)"
    assert run(*lines, "print(task.poll(), task.running)") == ("False True", 0)


@posix_only
def test_a_report_that_stops_half_way_does_not_hold_up_a_poll(run):
    lines = "task = worker.start(flood)", "wait_for('flooding')", "time.sleep(0.1)"
    stop = "os.kill(multiprocessing.active_children()[0].pid, signal.SIGSTOP)"
    assert run(*lines, stop, "task.poll()", "print(task.running)") == ("True", 0)


def test_leaving_as_the_process_starts_is_quiet(run):
    assert run("worker.start(echo, BIG)") == ("", 0)


@posix_only
def test_ctrl_c_while_the_process_imports_reaches_only_the_game(run):
    assert run(
        "os.environ['SLOW_IMPORT'] = '1'",
        "signal.signal(signal.SIGINT, lambda *_: pathlib.Path('interrupted').touch())",
        "task = worker.start(echo, 'unharmed')",
        "wait_for('importing')",
        "os.killpg(0, signal.SIGINT)",
        "print(last_word(task))",
    ) == ("unharmed", 0)


def finished(task):
    while task.running:
        task.poll()
        time.sleep(0.01)
    return task.latest


def test_a_process_that_dies_ends_its_job_and_the_next_job_gets_another():
    worker = Worker()
    assert finished(worker.start(os._exit, 1)) is None
    assert finished(worker.start(iter, [1, 2])) == 2


def test_a_process_that_cannot_be_started_ends_its_job(monkeypatch):
    def refuse(process):
        raise BlockingIOError

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)
    task = Worker().start(iter, [1])
    assert (finished(task), task.done) == (None, True)
