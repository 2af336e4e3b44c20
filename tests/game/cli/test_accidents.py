"""Output with nowhere to go, and Ctrl-C."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import typer.main

from game.cli.main import cli
from tests.support import BRUTE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and POSIX signals")
PRINTING = [
    "--help",
    "games",
    "homebrew",
    "odds high-dice --games 1 --json",
    "roll 2d6",
    "fairness --throws 0 --soak 0",
    "sheet brute.json",
    "import brute.json",
    "recap",
]
# A job in the background starts with Ctrl-C ignored, and so would its children.
AS_IN_A_TERMINAL = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
INTERRUPT_AT_IMPORT = """
import signal, sys
class Finder:
    def find_spec(self, name, *args):
        if name == {!r}:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                raise ImportError("as a compiled library would")
sys.meta_path.insert(0, Finder())
"""


@pytest.fixture
def flagon(tmp_path):
    (tmp_path / "brute.json").write_text(BRUTE.model_dump_json())

    def run(words, first="", unbuffered="", **streams):
        script = f"{AS_IN_A_TERMINAL}\n{first}\nfrom game.cli.main import main\nmain()"
        environment = {"PYTHONPATH": str(Path(__file__).parents[3]), "PYTHONUNBUFFERED": unbuffered}
        done = subprocess.run(
            [sys.executable, "-c", script, *words.split()],
            **{"stderr": subprocess.PIPE} | streams,
            env=os.environ | environment,
            cwd=tmp_path,
            text=True,
            timeout=60,
        )
        return done.returncode, done.stderr

    return run


@pytest.fixture
def full():
    with Path("/dev/full").open("w") as device:
        yield device


def test_every_quick_command_that_prints_is_tried():
    untried = set(typer.main.get_command(cli).commands) - {words.split()[0] for words in PRINTING}
    assert untried == {"play", "screenshot", "bench"}


@pytest.mark.parametrize("words", PRINTING)
def test_printing_to_a_full_device_gets_one_message(flagon, full, words):
    told = "flagon: Cannot write to standard output: No space left on device.\n"
    assert flagon(words, stdout=full) == (2, told)


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("words", ["games --markdown", "roll 2d6", "sheet brute.json"])
def test_printing_to_a_closed_pipe_gets_one_message(flagon, words, unbuffered):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        told = "flagon: Cannot write to standard output: Broken pipe.\n"
        assert flagon(words, unbuffered=unbuffered, stdout=pipe) == (2, told)


@pytest.mark.parametrize("words", ["roll nonsense", "--nonsense"])
def test_a_mistake_that_cannot_even_be_told_keeps_its_exit_code(flagon, full, words):
    assert flagon(words, stderr=full) == (2, None)


@pytest.mark.parametrize("words", ["recap", "screenshot keys --size 640x360"])
def test_out_to_a_full_device_gets_one_message(flagon, words):
    told = "flagon: Cannot write /dev/full: No space left on device.\n"
    assert flagon(f"{words} --out /dev/full") == (2, told)


def test_a_file_that_cannot_be_written_whole_stays_as_it_was(flagon, tmp_path):
    (old := tmp_path / "old.png").write_text("precious")
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (160_000, 160_000))"
    code, told = flagon("screenshot keys --out old.png", limit)
    assert (code, told) == (2, "flagon: Cannot write old.png: File too large.\n")
    assert old.read_text() == "precious"
    assert not list(tmp_path.glob(".*"))


@pytest.mark.parametrize("module", ["typer", "pydantic", "pygame", "scenes.hall"])
def test_ctrl_c_while_a_module_loads_is_quiet(flagon, module):
    assert flagon("", INTERRUPT_AT_IMPORT.format(module)) == (130, "")


def test_ctrl_c_in_the_hall_is_quiet(flagon):
    press = "import pygame, signal; pygame.display.update = lambda dirty: signal.raise_signal(signal.SIGINT)"
    assert flagon("", press) == (130, "")
