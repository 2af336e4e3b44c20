"""The entry point of a bundle. After a double click there is no terminal, so words go to a dialog."""

import io
import sys
import traceback
from contextlib import redirect_stderr, redirect_stdout, suppress
from multiprocessing import freeze_support

from game.cli import main as command_line
from game.cli.message_box import show_message

_QUIET_EXITS = (0, None, 130)
_MOST_LINES = 30


def main() -> None:
    has_output = bool(sys.stdout and sys.stderr)
    with (
        redirect_stdout(sys.stdout or io.StringIO()) as printed,
        redirect_stderr(sys.stderr or io.StringIO()),
    ):
        freeze_support()  # the odds worker is this same program, and goes no further
        if sys.argv[1:] and has_output:
            command_line.main()
            return
        code, complaint = _run()
    if code not in _QUIET_EXITS:
        if has_output:
            print(complaint, file=sys.stderr)
        show_message("\n".join(complaint.splitlines()[-_MOST_LINES:]))
    elif sys.argv[1:] and isinstance(printed, io.StringIO) and printed.getvalue():
        show_message(printed.getvalue(), is_error=False)
    sys.exit(code)


def _run() -> tuple[str | int | None, str]:
    """The exit code, and what went wrong."""
    try:
        with redirect_stderr(io.StringIO()) as told:
            command_line.main()
    except SystemExit as stop:
        return stop.code, told.getvalue().rpartition("flagon: ")[2].strip()
    except Exception as error:
        return 1, f"Felt & Flagon has had to stop. Your campaigns are safe.\n\n{_details(error)}"
    return 0, ""


def _details(error: Exception) -> str:
    with suppress(Exception):  # pygame may be the very thing that will not load
        from game.window.loop import write_error_log

        if log := write_error_log(error):
            return f"{traceback.format_exception_only(error)[-1]}\nThe details are in {log}"
    advice = "If a file is missing, unpack the whole zip again."
    return f"{''.join(traceback.format_exception(error, limit=-2, chain=False))}\n{advice}"
