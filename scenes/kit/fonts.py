"""The three typefaces, which come as packages."""

import unicodedata
import warnings
from contextlib import suppress
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

import pygame
import pygame.freetype

_STAND_INS = ("segoeui", "helveticaneue", "notosans", "liberationsans", "arial", "dejavusans")


class Face(Enum):
    TITLE = ("fontpkg_cinzel", "Cinzel[wght].ttf")
    BODY = ("fontpkg_fira_sans", "FiraSans-Regular.ttf")
    BOLD = ("fontpkg_fira_sans", "FiraSans-SemiBold.ttf")

    __hash__ = object.__hash__  # an enum's own is slow, and every line of text is looked up by its face


@lru_cache(maxsize=96)
def font(face: Face, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    loaded = pygame.font.Font(file_of(face), max(1, pixels))
    loaded.set_bold(face is Face.TITLE)  # SDL cannot reach a variable font's weight axis
    return loaded


def covers(face: Face, text: str) -> bool:
    """Whether the face can draw this alone."""
    return text.isascii() or all(char.isascii() or _has(face, char) for char in text)


@lru_cache(maxsize=4096)
def _has(face: Face, char: str) -> bool:
    if unicodedata.bidirectional(char) in ("R", "AL") or unicodedata.category(char) == "Cs":
        return False  # a stand-in may have Arabic or Hebrew, but SDL would draw it backwards
    return _letter_table(face).get_metrics(char) != [None]


@cache
def _letter_table(face: Face) -> pygame.freetype.Font:
    """`pygame.font` answers for a missing letter with the size of its box."""
    pygame.freetype.init()
    return pygame.freetype.Font(file_of(face), 12)


@cache
def file_of(face: Face) -> str:
    """From anywhere in its package, or else a system font, or else pygame's own."""
    package, name = face.value
    family = Path(name).stem.partition("[")[0]
    with suppress(ImportError):
        folder = Path(str(files(package)))
        for pattern in (f"{family}.[ot]tf", f"{family}[[]*.[ot]tf", f"{family}-Regular.[ot]tf"):
            if found := sorted(folder.rglob(pattern)):
                return str(found[0])
    with warnings.catch_warnings(action="ignore"):  # that there are no system fonts
        stand_in = pygame.font.match_font(_STAND_INS, bold=face is Face.BOLD)
    return stand_in or str(files("pygame") / pygame.font.get_default_font())
