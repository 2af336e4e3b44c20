"""A file's bytes, text and JSON, within the limits that keep a refusal quick."""

import codecs
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rules.character import one_line
from rules.errors import MalformedError

MOST_BYTES = 20 * 1024 * 1024
MOST_CHARACTERS = 1000
MOST_NESTING = 100

# UTF-32's mark starts with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_TOO_DEEP = f"it has more than {MOST_NESTING} levels of nesting."


def quoted(text: object) -> str:
    """A piece of the file, made fit for a one-line message."""
    line = one_line(str(text)[:200])
    return f"“{line[:40]}…”" if len(line) > 40 else f"“{line}”"


@contextmanager
def blaming(place: str) -> Iterator[None]:
    """Puts the place before any complaint."""
    try:
        yield
    except MalformedError as error:
        error.args = (one_line(f"{place}: {error}" if place else str(error)),)
        raise


def check_count(characters: int) -> None:
    if characters > MOST_CHARACTERS:
        raise MalformedError(f"it holds more than {MOST_CHARACTERS:,} characters. Split it up.")


def read_bytes(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise MalformedError("it is not a file." if path.exists() else "there is no such file.")
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise MalformedError(f"it cannot be opened ({error.strerror}).") from None
    check_size(content)
    return content


def check_size(content: bytes) -> None:
    if len(content) > MOST_BYTES:
        raise MalformedError("it is over 20 MB, the limit for a character file.")


def decode(content: bytes, encoding: str = "") -> str:
    """Text with plain line ends: in this encoding, or else UTF-8, UTF-16, UTF-32 or Windows-1252."""
    for likely in [encoding] if encoding else _likely_encodings(content):
        try:
            text = content.decode(likely).rstrip("\0\x1a").lstrip("\ufeff")
        except UnicodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    if encoding:
        raise MalformedError(f"its text is not in the encoding {encoding}.")
    raise MalformedError("it is not text, a PDF or an xlsx workbook, or its text is damaged.")


def _likely_encodings(content: bytes) -> list[str]:
    if marked := [encoding for mark, encoding in _MARKS if content.startswith(mark)]:
        return marked[:1]
    opening = content[:8]
    if opening[1::2] == b"\0" * 4:
        return ["utf-16-le"]
    if opening[::2] == b"\0" * 4:
        return ["utf-16-be"]
    return ["utf-8", "cp1252"]


def parse_json(text: str) -> object:
    try:
        document: object = json.loads(text, object_pairs_hook=_unambiguous)
    except RecursionError:
        raise MalformedError(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise MalformedError(f"the JSON is broken at {where} ({error.msg}).") from None
    except ValueError:
        raise MalformedError("it holds a number with thousands of digits.") from None
    if isinstance(document, list):
        check_count(len(document))
    _check_nesting(document)
    return document


def _unambiguous(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if found.setdefault(key, value) is not value and found[key] != value:
            raise MalformedError(f"{quoted(key)} is given twice, with different values.")
    return found


def _check_nesting(document: object) -> None:
    level = [document]
    for _ in range(MOST_NESTING):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    if level:
        raise MalformedError(_TOO_DEEP)
