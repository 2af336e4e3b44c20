"""The page's pictures, painted by the same code as the window's."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import pygame

from game.companion.files import Gallery, Painting, Pixels
from game.companion.pages import Person
from game.presets import appearance
from game.settings import Settings
from rules.character import Character
from rules.homebrew.definition import Definition
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Controls
from scenes.kit.dice import die_sprite, tray_picture
from scenes.kit.geometry import Box
from scenes.kit.pictures import art_picture
from scenes.kit.scenery import Scenery, backdrop
from scenes.kit.theme import Colour
from scenes.kit.tokens import medallion, token
from scenes.posters import poster

_DIE_PIXELS = 128
_MEDALLION = Box(0, 0, 160, 160)
_DM = Character(name="The DM", emblem="crown")
_DM_COLOUR = (104, 22, 34)
_FIXED_ART = {
    "icon": ("icon", 180),
    "coin": ("coin", 96),
    "taproom": ("props/taproom", 900),
    "curtain": ("curtain", 160),
    "seal": ("ledger/seal", 160),
    "cup": ("gaming/cup", 240),
    "tankard": ("tankard", 120),
    "quill": ("ledger/quill", 120),
    "book": ("emblems/book", 120),
    "sword": ("emblems/sword", 120),
    "crown": ("emblems/crown", 120),
}


def css(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


class Painter:
    """Each method returns a picture's address."""

    def __init__(self, gallery: Gallery, settings: Settings) -> None:
        self._gallery, self._settings = gallery, settings
        self.hang_the_fixtures()

    def hang_the_fixtures(self) -> None:
        """Those that the style sheet names."""
        self._hang("wood", partial(backdrop, Scenery.TAVERN, (1280, 900)), "wood")
        for name, (art, width) in _FIXED_ART.items():
            self._hang(name, partial(art_picture, art, width, _DM_COLOUR), name)

    def person(self, character: Character | None, colour: Colour | None = None) -> Person:
        """None is the DM."""
        sheet = character or _DM
        colour = colour or (
            theme.seat_colours([sheet], self._settings.colour_blind)[0] if character else _DM_COLOUR
        )
        looks = (
            sheet.name,
            sheet.emblem,
            appearance(sheet),
            hash(sheet.portrait) if sheet.portrait else 0,
            colour,
        )
        picture = self._hang(looks, partial(self._medallion, sheet, colour))
        return Person(name=sheet.name, token=picture, colour=css(colour))

    def dice(self, sides: int, colour: Colour, style: str) -> str:
        return self._gallery.hang((sides, colour, style), partial(_every_face, sides, colour, style))

    def felt(self, cloth: Colour) -> str:
        return self._hang(("felt", cloth), partial(tray_picture, (760, 560), 30, cloth))

    def poster(self, contest_id: str | Definition) -> str:
        return self._hang(("poster", contest_id), partial(poster, contest_id, (840, 350)))

    def art(self, name: str, tint: Colour | None = None) -> str:
        return self._hang(("art", name, tint), partial(art_picture, name, 128, tint))

    def _hang(self, subject: object, make: Callable[[], pygame.Surface], name: str = "") -> str:
        return self._gallery.hang(subject, partial(_at_one_go, make), name)

    def _medallion(self, sheet: Character, colour: Colour) -> pygame.Surface:
        picture = pygame.Surface((_MEDALLION.w, _MEDALLION.h), pygame.SRCALPHA)
        c = Canvas.fitted(picture, _MEDALLION, Controls(), self._settings)
        (medallion if sheet is _DM else token)(c, _MEDALLION.centre, 0.44 * _MEDALLION.w, sheet, colour)
        return picture


def _at_one_go(make: Callable[[], pygame.Surface]) -> Painting:
    picture = make()
    yield
    return _pixels(picture)


def _every_face(sides: int, colour: Colour, style: str) -> Painting:
    """In a row, after a blank die."""
    cell = round(_DIE_PIXELS * 1.25)
    sheet = pygame.Surface((cell * (sides + 1), cell), pygame.SRCALPHA)
    for face in range(sides + 1):
        sprite = die_sprite(sides, face, colour, style, _DIE_PIXELS)
        sheet.blit(sprite, sprite.get_rect(center=(cell * face + cell // 2, cell // 2)))
        yield
    return _pixels(sheet)


def _pixels(picture: pygame.Surface) -> Pixels:
    mode: Literal["RGB", "RGBA"] = "RGBA" if picture.get_masks()[3] else "RGB"
    return Pixels(picture.get_size(), mode, pygame.image.tobytes(picture, mode))
