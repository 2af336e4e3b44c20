"""The three typefaces, which come as packages."""

from enum import Enum
from functools import lru_cache
from importlib.resources import files

import pygame


class Face(Enum):
    TITLE = ("fontpkg_cinzel", "Cinzel[wght].ttf")
    BODY = ("fontpkg_fira_sans", "FiraSans-Regular.ttf")
    BOLD = ("fontpkg_fira_sans", "FiraSans-SemiBold.ttf")


@lru_cache(maxsize=96)
def font(face: Face, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    package, name = face.value
    loaded = pygame.font.Font(str(files(package).joinpath("files", name)), max(1, pixels))
    loaded.set_bold(face is Face.TITLE)  # SDL cannot reach a variable font's weight axis
    return loaded
