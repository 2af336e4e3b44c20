"""One line of text, as runs in our own face and in installed fonts, on one baseline."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

import pygame

from scenes.kit.fallback import notice
from scenes.kit.fallback.glyphs import Shaped, shaped
from scenes.kit.fallback.scripts import HAN, graphemes, is_invisible, phrases, script_of
from scenes.kit.fonts import Face, covers, font
from scenes.kit.theme import Colour

_OWN, _INVISIBLE = "own", "invisible"
_MIRRORED = str.maketrans("()“”", ")(”“")
_NO_SUCH_LETTER = "\u0378"  # unassigned, so every face draws its box


class _Run(NamedTuple):
    text: str
    start: int
    leftwards: bool
    script: str
    glyphs: Shaped | None

    @property
    def own_letters(self) -> str:
        """What our own face draws, where there are no glyphs."""
        if self.script != _OWN:
            return "" if self.script == _INVISIBLE else _NO_SUCH_LETTER
        return self.text[::-1].translate(_MIRRORED) if self.leftwards else self.text

    def width(self, face: Face, pixels: int) -> int:
        return self.glyphs.width(pixels) if self.glyphs else font(face, pixels).size(self.own_letters)[0]

    def caret(self, letter: int, face: Face, pixels: int) -> int:
        width = self.width(face, pixels)
        if letter == len(self.text):
            before = width
        elif self.glyphs:
            before = self.glyphs.width_before(letter, pixels)
        else:
            before = font(face, pixels).size(self.text[:letter])[0] if self.script == _OWN else 0
        return width - before if self.leftwards else before


def width_of(text: str, face: Face, pixels: int) -> int:
    return sum(run.width(face, pixels) for run in _runs(text, face))


def carets(text: str, face: Face, pixels: int) -> list[int]:
    """Where two directions meet, the caret goes with the right-to-left letters."""
    places: dict[int, int] = {}
    for run, x in sorted(_placed(text, face, pixels), key=lambda placed: placed[0].leftwards):
        places |= {run.start + n: x + run.caret(n, face, pixels) for n in range(len(run.text) + 1)}
    return [places[index] for index in range(len(text) + 1)]


def rise(face: Face, pixels: int) -> int:
    """More than our own face's, for stacked marks. As much is added below, so the middle stays put."""
    return font(face, pixels).get_ascent() + pixels // 2


def lettering(text: str, face: Face, pixels: int, colour: Colour) -> pygame.Surface:
    own, baseline = font(face, pixels), rise(face, pixels)
    margin = baseline - own.get_ascent()
    picture = pygame.Surface((width_of(text, face, pixels), own.get_height() + 2 * margin), pygame.SRCALPHA)
    for run, x in _placed(text, face, pixels):
        if run.glyphs:
            run.glyphs.paint(picture, x, baseline, pixels, colour)
        elif run.width(face, pixels):
            picture.blit(own.render(run.own_letters, True, colour), (x, margin))
            if run.script != _OWN:
                notice.note_missing(run.text, run.script)
    return picture


def _placed(text: str, face: Face, pixels: int) -> Iterator[tuple[_Run, int]]:
    x = 0
    for run in _runs(text, face):
        yield run, x
        x += run.width(face, pixels)


@lru_cache(maxsize=4096)
def _runs(text: str, face: Face) -> tuple[_Run, ...]:
    """From left to right."""
    runs: list[_Run] = []
    start = 0
    for phrase, leftwards in phrases(text):
        found: list[_Run] = []
        for (script, numeral), group in groupby(_kinds(phrase, face), key=itemgetter(0)):
            backwards, part = leftwards and not numeral, []
            for piece, glyphs in _in_fonts(
                [letter for _, letter in group], script, backwards, face is not Face.BODY
            ):
                part.append(_Run(piece, start, backwards, script, glyphs))
                start += len(piece)
            part = part[::-1] if backwards else part
            found = part + found if leftwards else found + part
        runs += found
    return tuple(runs)


def _kinds(phrase: str, face: Face) -> Iterator[tuple[tuple[str, bool], str]]:
    """A space inside a Japanese name stays in its run, so that the kana choose the font for all of it."""
    letters = graphemes(phrase)
    kinds = [_kind(letter, face) for letter in letters]
    for index in range(1, len(letters) - 1):
        if letters[index] == " " and kinds[index - 1][0] == kinds[index + 1][0] == HAN:
            kinds[index] = kinds[index - 1]
    return zip(kinds, letters, strict=True)


@lru_cache(maxsize=4096)
def _kind(grapheme: str, face: Face) -> tuple[str, bool]:
    """Its script, and whether it is a digit: those run from the left even in Arabic."""
    if is_invisible(grapheme):
        return _INVISIBLE, False
    return (_OWN, False) if covers(face, grapheme) else (script_of(grapheme), grapheme[0].isdecimal())


def _in_fonts(
    letters: list[str], script: str, leftwards: bool, bold: bool
) -> list[tuple[str, Shaped | None]]:
    """All in one font if any has them all, so that a name is in one hand and its letters join."""
    whole = "".join(letters)
    if script in (_OWN, _INVISIBLE):
        return [(whole, None)]
    if glyphs := shaped(whole, script, leftwards, bold):
        return [(whole, glyphs)]
    return [(letter, shaped(letter, script, leftwards, bold)) for letter in letters]
