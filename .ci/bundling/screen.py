"""A virtual screen, used as a person would: by reading it, clicking words and pressing keys."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
_PATIENCE_SECONDS = 180
_PACKAGES = {
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "scrot": "scrot",
    "tesseract": "tesseract-ocr",
    "xmessage": "x11-utils",
    "unzip": "unzip",
}


class Screen:
    def __init__(self, display: str, pictures: Path) -> None:
        self.environment = os.environ | {"DISPLAY": display, "OMP_THREAD_LIMIT": "1"}
        self._pictures = pictures

    def xdotool(self, *words: object) -> None:
        self._run("xdotool", *words)

    def photograph(self, name: str) -> Path:
        self._run("scrot", "--overwrite", picture := self._pictures / f"{name}.png")
        return picture

    def find(self, phrase: str, name: str) -> tuple[int, int] | None:
        """Where the phrase starts, if it is on show."""
        table = self._run("tesseract", self.photograph(name), "-", "--psm", 11, "tsv")
        rows = [row for line in table.splitlines()[1:] if (row := line.split("\t"))[-1].strip()]
        wanted = phrase.lower().split()
        words = [row[-1].lower().strip(".,:") for row in rows]
        for index, row in enumerate(rows):
            if words[index : index + len(wanted)] == wanted:
                left, top, width, height = map(int, row[6:10])
                return left + width // 2, top + height // 2
        return None

    def window_called(self, title: str) -> str | None:
        with suppress(subprocess.CalledProcessError):
            return self._run("xdotool", "search", "--onlyvisible", "--name", f"^{title}$").split()[0]
        return None

    def see(self, phrase: str, name: str) -> tuple[int, int]:
        return self.until(lambda: self.find(phrase, name), f"“{phrase}” on the screen")

    def click(self, phrase: str, name: str) -> None:
        self.xdotool("mousemove", *self.see(phrase, name), "sleep", 0.3, "click", 1)

    def until(self, look: Callable[[], T | None], what: str, key: str = "") -> T:
        """Presses the key, if any, between looks."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not (found := look()):
            if time.monotonic() > deadline:
                sys.exit(f"Gave up waiting for {what}. See {self.photograph('failure')}")
            if key:
                self.xdotool("key", key)
            time.sleep(0.5)
        return found

    def _run(self, *command: object) -> str:
        words = [str(word) for word in command]
        return subprocess.run(words, env=self.environment, check=True, capture_output=True, text=True).stdout


@contextmanager
def virtual_screen(pictures: Path) -> Iterator[Screen]:
    if missing := [package for program, package in _PACKAGES.items() if not shutil.which(program)]:
        sys.exit(f"Install these first: apt-get install {' '.join(missing)}")
    shutil.rmtree(pictures, ignore_errors=True)
    pictures.mkdir(parents=True)
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield Screen(f":{server.stdout.readline().strip()}", pictures)
        finally:
            server.terminate()
