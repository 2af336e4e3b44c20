"""Printing any name or sign, on a stream whose encoding is older than Unicode."""

import codecs
import io
import os
import re
from typing import Any, TextIO, cast

_ASCII = str.maketrans({"‘": "'", "’": "'", "“": "'", "”": "'", "…": "...", "×": "x", "•": "*"})
_DASH = re.compile('(?<!")[−–—]')  # at the start of a CSV cell, a hyphen would make a formula


def lossless(stream: TextIO) -> TextIO:
    """Files and pipes get UTF-8, unless an encoding was asked for. What cannot be encoded is escaped."""
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    old = not codecs.lookup(stream.encoding).name.startswith("utf")
    chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING", "").partition(":")[0]
    stream.reconfigure(encoding="utf-8" if old and not chosen else None, errors="backslashreplace")
    return cast(TextIO, _PlainPunctuation(stream)) if old else stream


class _PlainPunctuation:
    """Whatever reads the stream may assume any code page, as PowerShell does. A loss must survive that."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.write(_DASH.sub("-", text).translate(_ASCII))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
