"""Telling what sort of writing a piece of text is, and which way it runs."""

from collections.abc import Iterator

import regex
import uharfbuzz as hb

EMOJI, HAN = "emoji", "Hani"

_WORD = r"(?:[\p{bc=R}\p{bc=AL}\p{bc=AN}\u06f0-\u06f9][\p{M}\u200c\u200d]*)+"
_WORDS = rf"""{_WORD}(?:(?:[-'"]|[،']? ){_WORD})*"""
_ASIDE = rf""" (?:\({_WORDS}\)|"{_WORDS}"|“{_WORDS}”)(?: {_WORDS})?"""
_RIGHT_TO_LEFT_NAME = regex.compile(rf"({_WORDS}(?:{_ASIDE})?(?:'(?!\w))?…?)")
_SCRIPTS = {
    EMOJI: regex.compile(r".\ufe0f|\p{Emoji_Presentation}(?!\ufe0e)|.\p{Emoji_Modifier}"),
    HAN: regex.compile(r"[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]"),
    "Arab": regex.compile(r"\p{scx=Arabic}"),
}


def graphemes(text: str) -> list[str]:
    return regex.findall(r"\X", text)


def phrases(text: str) -> Iterator[tuple[str, bool]]:
    """The text in pieces, from left to right, and whether each is read from the right.

    Our sentences are English, so a name ends at a comma or a digit. Unicode's own algorithm would take those
    into the name, and so turn a list of names or a sum round.
    """
    for index, phrase in enumerate(_RIGHT_TO_LEFT_NAME.split(text)):
        if phrase:
            yield phrase, bool(index % 2)


def script_of(grapheme: str) -> str:
    """An ISO 15924 tag, `EMOJI`, or nothing for a symbol. One name may mix all the scripts under `HAN`."""
    for script, pattern in _SCRIPTS.items():
        if pattern.match(grapheme):
            return script
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(grapheme[0])])
    buffer.guess_segment_properties()
    return buffer.script or ""


def is_invisible(grapheme: str) -> bool:
    return bool(regex.fullmatch(r"\p{Default_Ignorable_Code_Point}+", grapheme))


def han_language(text: str) -> str:
    """Chinese characters have other shapes in Japan and Korea. Empty if the text does not show which."""
    if regex.search(r"[\p{Hiragana}\p{Katakana}]", text):
        return "ja"
    return "ko" if regex.search(r"\p{Hangul}", text) else ""
