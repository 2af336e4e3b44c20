"""Plays the game in a real window, and leaves pictures in dist/.

check.py linux | windows     the newest zip for that system; Windows needs .ci/windows around it
check.py source COMMAND...   whatever the command starts
"""

import os
import shutil
import socket
import sqlite3
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

from screen import Screen, virtual_screen

DIST = Path(__file__).resolve().parents[2] / "dist"
PROGRAM = "Felt and Flagon"


class Game:
    def __init__(self, screen: Screen, command: Sequence[str], folder: Path) -> None:
        self.screen, self._command, self._folder = screen, command, folder

    @contextmanager
    def running(self, *flags: str, exit_code: int = 0, **settings: str) -> Iterator[subprocess.Popen[bytes]]:
        """It must have ended by itself when the block does, along with all that shares its output."""
        environment = {k: v for k, v in self.screen.environment.items() if not k.startswith("SDL_")}
        environment |= {"FLAGON_HOME": "Zoë’s saves #1"} | settings
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        game = subprocess.Popen([*self._command, *flags], cwd=self._folder, env=environment, **pipes)
        try:
            yield game
            told = game.communicate(timeout=60)[0].decode(errors="replace")
        finally:
            game.kill()
        if game.returncode != exit_code or (not exit_code and "Traceback" in told):
            sys.exit(f"The game ended with code {game.returncode}.\n{told}")

    def finished_contests(self) -> int:
        """Reads a copy, so as not to hold up a save."""
        with suppress(OSError, sqlite3.Error, StopIteration):
            copy = shutil.copy(next(self._folder.glob("*/campaigns/*.flagon")), self._folder / "copy")
            with closing(sqlite3.connect(copy)) as db:
                return int(db.execute("SELECT count(facts) FROM tables").fetchone()[0])
        return 0


def play_and_reopen(game: Game) -> None:
    screen = game.screen
    with game.running() as process:
        screen.click("Win the push", "1-hall")
        screen.see("trial games", "2-odds")
        screen.until(game.finished_contests, "the contest to end", key="space")
        screen.see("The reckoning", "3-result")
        screen.xdotool("key", "h")
        quit_from_the_hall(screen, process)
    with game.running() as process:
        screen.see("Win the push", "4-reopened")
        screen.xdotool("mousemove", 960, 540, "key", "l")
        screen.see("Mother Sloe", "5-ledger")
        screen.xdotool("key", "Escape")
        quit_from_the_hall(screen, process)
    if game.finished_contests() != 1:
        sys.exit("The reopened campaign does not hold the contest.")
    print("Played a contest with odds, quit, and reopened the campaign.")


def serve_phones(game: Game) -> None:
    """The page, a font, and a picture that the window has to paint."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with game.running("--phones", f"127.0.0.1:{port}") as process:
        game.screen.see("Win the push", "1-hall")
        for path in ("/", "/main.js", "/title.ttf", "/pictures/wood"):
            with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
                connection.request("GET", path)
                if (status := connection.getresponse().status) != 200:
                    sys.exit(f"The phones' {path} came back as {status}.")
        game.screen.xdotool("mousemove", 960, 540, "key", "i")
        game.screen.see("type into a browser", "5-phones")
        game.screen.xdotool("key", "o")
        quit_from_the_hall(game.screen, process)
    print("Served the phones' page, and showed its code.")


def quit_from_the_hall(screen: Screen, process: subprocess.Popen[bytes]) -> None:
    screen.see("Win the push", "1-hall")
    screen.until(lambda: process.poll() is not None, "the game to quit", key="ctrl+q")


def fail_to_start(game: Game, program: Path) -> None:
    with game.running(exit_code=2, SDL_VIDEODRIVER="none") as process:
        dismiss_dialog(game.screen, process, "6-no-display")
    for library in program.parent.rglob("*SDL2*"):
        library.unlink()
    with game.running(exit_code=1) as process:
        dismiss_dialog(game.screen, process, "7-no-pygame")
    print("With no video driver, and then with no SDL, a dialog said so.")


def dismiss_dialog(screen: Screen, process: subprocess.Popen[bytes], name: str) -> None:
    window = screen.until(lambda: screen.window_called("Felt & Flagon"), "a dialog")
    screen.xdotool("sleep", 2, "windowfocus", window, "mousemove", "--window", window, 30, 30, "click", 1)
    screen.photograph(name)
    screen.until(lambda: process.poll() is not None, "the dialog to close", key="Return")


def unpacked(system: str, folder: Path) -> Path:
    archive = max(DIST.glob(f"*-{system}-*.zip"), key=lambda path: path.stat().st_mtime)
    subprocess.run(["unzip", "-q", archive, "-d", folder], check=True)
    if system == "linux":
        return folder / PROGRAM / PROGRAM
    shutil.copy(os.environ["FLAGON_UCRT"], folder / PROGRAM)  # part of Windows, and incomplete in Wine
    return folder / PROGRAM / f"{PROGRAM}.exe"


def main(kind: str, *command: str) -> None:
    pictures = DIST / f"pictures-{kind}"
    with TemporaryDirectory(prefix="Jeux d’été à Łódź ") as name, virtual_screen(pictures) as screen:
        folder = Path(name)
        if kind == "source":
            play_and_reopen(Game(screen, command, folder))
        else:
            program = unpacked(kind, folder)
            game = Game(screen, [*command, str(program)], folder)
            play_and_reopen(game)
            serve_phones(game)
            fail_to_start(game, program)
    print(f"Pictures are in {pictures}")


if __name__ == "__main__":
    main(*sys.argv[1:])
