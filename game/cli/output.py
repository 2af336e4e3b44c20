"""Ending a command with one message, even when the trouble is that its output has nowhere to go."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, TypeVar, cast

from game.cli.encoding import lossless
from rules.errors import UserError

T = TypeVar("T")


@contextmanager
def reporting_mistakes() -> Iterator[None]:
    output, errors = sys.stdout and cast(TextIO, _Output(lossless(sys.stdout))), lossless(sys.stderr)
    try:
        with redirect_stdout(output), redirect_stderr(errors):
            try:
                yield
            finally:
                if output:
                    output.flush()
    except (UserError, OSError) as error:
        try:
            print(f"flagon: {error}", file=errors, flush=True)
        except OSError:
            _abandon(sys.stderr)
        sys.exit(2)


class _Output:
    """Standard output. It raises no `OSError`, which typer and rich would each deal with in their own way."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._failure = ""

    def write(self, text: str) -> int:
        return self._explained(lambda: self._stream.write(text))

    def flush(self) -> None:
        self._explained(self._stream.flush)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def _explained(self, act: Callable[[], T]) -> T:
        """A failure is remembered, since typer swallows the one that it meets while probing the stream.

        Only its words are kept: its frames could hold dice until Python's last moments, and crash pymunk.
        """
        if not self._failure:
            try:
                return act()
            except OSError as error:
                _abandon(self._stream)
                self._failure = f"Cannot write to standard output: {error.strerror}."
        raise UserError(self._failure)


def _abandon(stream: TextIO) -> None:
    """Or else Python tries once more as it exits, and complains."""
    with suppress(OSError):
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, stream.fileno())
        os.close(nowhere)
