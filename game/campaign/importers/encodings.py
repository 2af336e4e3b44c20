"""The ways to read a file from before Unicode, and whether one of them is plainly right.

A list with three foreign names is too little for statistics, so charset-normalizer only puts the readings in
order. One is taken unasked only if no other is spelled like writing.
"""

import codecs
import locale
import re
from typing import NamedTuple

from game.campaign.importers import spelling
from rules.character import one_line
from rules.errors import MalformedError

_WESTERN, _OLD_MAC, _UNICODE = "cp1252", "mac-roman", "utf-8"
_LABELS = {
    _UNICODE: "Unicode",
    _WESTERN: "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp932": "Japanese",
    "gbk": "Simplified Chinese",
    "cp949": "Korean",
    "cp950": "Traditional Chinese",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    _OLD_MAC: "Western, from an old Mac",
}
# The bytes of each double-byte encoding's everyday letters.
_EVERYDAY = {
    "cp932": rb"[\x81-\x83\x88-\x98].",
    "gbk": rb"[\xa1\xa3\xb0-\xf7][\xa1-\xfe]",
    "cp949": rb"[\xb0-\xc8][\xa1-\xfe]",
    "cp950": rb"[\xa4-\xc6].",
}
_FOREIGN_CELL = re.compile(rb'(?<![^,;\t"\r\n])[^,;\t"\r\n\x80-\xff]*+[\x80-\xff][^,;\t"\r\n]*')
_MOST_JUDGED = 10_000  # bytes


class Reading(NamedTuple):
    encoding: str
    label: str
    sample: str


class Guess(NamedTuple):
    """The likeliest reading is first. A file in Unicode has none."""

    readings: tuple[Reading, ...] = ()
    sure: bool = True


class UnsureEncodingError(MalformedError):
    """Someone must pick one of the readings."""

    def __init__(self, file: str, readings: tuple[Reading, ...]) -> None:
        offers = ", ".join(f"{each.encoding} for “{each.sample}”" for each in readings[:3])
        super().__init__(
            f"{file}: its letters can be read in more than one way. Save it as UTF-8, or give "
            f"`flagon import` or `flagon sheet` an --encoding: {offers}, or another."
        )
        self.readings = readings


def check_known(encoding: str) -> None:
    try:
        "a".encode(encoding).decode(encoding)
    except (LookupError, ValueError):
        raise MalformedError(f"“{encoding}” is not an encoding. Try one of {', '.join(_LABELS)}.") from None


def guess(content: bytes) -> Guess:
    if content.isascii() or b"\0" in content.rstrip(b"\0") or content.startswith(codecs.BOM_UTF8):
        return Guess()
    if _is_valid(content, _UNICODE) and not _is_unicode_by_accident(content):
        return Guess()
    sample = _sample(content)
    texts = {each: sample.decode(each, "ignore") for each in _LABELS if _is_valid(content, each)}
    likeness = {each: _likeness(text, each) for each, text in texts.items()}
    chosen = _UNICODE if _UNICODE in texts else _plain_choice({e: texts[e] for e in texts if likeness[e]})
    order = _by_statistics(sample, texts)
    order.sort(key=lambda each: (each != chosen, -likeness[each], each != _home(), each == _OLD_MAC))
    distinct: dict[str, str] = {}
    for each in order:
        distinct.setdefault(texts[each], each)
    readings = tuple(Reading(each, _LABELS[each], _shown(text)) for text, each in distinct.items())
    return Guess(readings, sure=chosen not in ("", _UNICODE))


def _sample(content: bytes) -> bytes:
    """The first cells that are not plain ASCII, one to a line."""
    start = max(0, len(content) - len(content.lstrip(bytes(range(128)))) - _MOST_JUDGED // 10)
    cells = _FOREIGN_CELL.findall(content[start : start + 100 * _MOST_JUDGED])
    return b"\n".join(cells)[:_MOST_JUDGED]


def _plain_choice(texts: dict[str, str]) -> str:
    """Among readings that all look like writing."""
    if _WESTERN in texts and spelling.is_western(texts[_WESTERN]):
        rivals = [each for each in texts if each == _home() or each in _EVERYDAY]
        return _WESTERN if all(texts[each] == texts[_WESTERN] for each in rivals) else ""
    return next((each for each in texts if each != _OLD_MAC), "") if len(set(texts.values())) == 1 else ""


def _likeness(text: str, encoding: str) -> float:
    """How much like writing it looks, from 0 to 1."""
    if not spelling.is_writing(text):
        return 0
    if encoding not in _EVERYDAY:
        return 1
    codes = [char.encode(encoding, "replace") for char in text if not char.isascii()]
    share = sum(bool(re.fullmatch(_EVERYDAY[encoding], code)) for code in codes) / (len(codes) or 1)
    return share if share >= 0.5 else 0


def _is_unicode_by_accident(content: bytes) -> bool:
    """A short Chinese name can be valid UTF-8 as well, as a stray sign or a jumble of alphabets."""
    if len(content) > _MOST_JUDGED or not _is_valid(content, "gb2312"):
        return False
    text = _sample(content).decode()
    return bool(re.fullmatch("[ \n\x80-\u07ff]+", text)) and not any(
        spelling.is_name(cell) for cell in text.split("\n")
    )


def _home() -> str:
    """What Excel saves in, on a Windows computer."""
    return locale.getencoding().replace("cp936", "gbk")


def _by_statistics(sample: bytes, texts: dict[str, str]) -> list[str]:
    from charset_normalizer import from_bytes

    matches = [str(match) for match in from_bytes(sample, cp_isolation=[*texts], preemptive_behaviour=False)]
    places = {text: place for place, text in enumerate(matches)}
    return sorted(texts, key=lambda each: places.get(texts[each], len(places)))


def _is_valid(content: bytes, encoding: str) -> bool:
    try:
        content.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def _shown(text: str) -> str:
    """The first few cells."""
    line = one_line(", ".join(dict.fromkeys(cell.strip() for cell in text.split("\n"))))
    return f"{line[:40]}…" if len(line) > 40 else line
