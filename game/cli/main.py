"""The entry point. It imports next to nothing, so that Ctrl-C is in hand before anything slow begins."""

import os
import signal
import sys
from types import FrameType

TYPE_CHECKING = False  # `typing` is slow enough to be interrupted
if TYPE_CHECKING:
    from game.cli.commands import cli, flagon

__all__ = ["cli", "flagon", "main"]
_INTERRUPTED = 130


def main() -> None:
    if ours := signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
    try:
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our arrays are small, and its idle threads spin
        from game.cli.commands import cli
        from game.cli.output import reporting_mistakes

        with reporting_mistakes():
            cli(prog_name="flagon")
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    finally:
        if ours:
            signal.signal(signal.SIGINT, signal.default_int_handler)


def _interrupt(number: int, frame: FrameType | None) -> None:
    """A library that is interrupted as it loads may swallow that, or report itself broken. So just go."""
    while frame:
        if frame.f_code.co_filename.startswith("<frozen importlib"):
            os._exit(_INTERRUPTED)
        frame = frame.f_back
    raise KeyboardInterrupt


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from game.cli import commands

    return getattr(commands, name)
