"""The small things that stand for a character or for money, on any screen."""

import base64
import io

import pygame

from rules.character import Character
from rules.money import brief_coins
from scenes.cast.person import Person, cameo
from scenes.kit import shapes, theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face, covers
from scenes.kit.geometry import Box, Point
from scenes.kit.pictures import remembered
from scenes.kit.text import initial, lettering, silhouette
from scenes.kit.theme import Colour

EMBLEMS = (
    "sword",
    "axe",
    "hammer",
    "shield",
    "bow",
    "dagger",
    "lute",
    "book",
    "sun",
    "moon",
    "flame",
    "leaf",
    "wolf",
    "skull",
    "crown",
    "anchor",
    "tankard",
)
"""Each has its picture in `assets/art/emblems`."""


_SMALLEST_FACE = 20


def token(c: Canvas, centre: Point, radius: float, character: Character, colour: Colour) -> None:
    """Their medallion. One with no portrait shows their face, if it is large enough to be known by."""
    if character.portrait or radius < _SMALLEST_FACE:
        medallion(c, centre, radius, character, colour)
    else:
        c.art("token", centre, 2 * radius, tint=colour, shadow=radius / 12)
        cameo(c, centre, radius * 0.78, Person.of(character, colour))


def medallion(c: Canvas, centre: Point, radius: float, character: Character, colour: Colour) -> None:
    """A gilt medallion with their portrait, their emblem, or else their initial."""
    c.art("token", centre, 2 * radius, tint=colour, shadow=radius / 12)
    if portrait := character.portrait and _portrait(character.portrait, c.length(radius * 1.5)):
        c.place(portrait, centre)
    elif character.emblem in EMBLEMS:
        c.art(f"emblems/{character.emblem}", centre, radius * 1.15, shadow=1)
    else:
        _letter(c, centre, initial(character.name), c.length(radius * 1.05), theme.darker(colour, 0.7))


def _letter(c: Canvas, centre: Point, letter: str, pixels: int, shadow: Colour) -> None:
    picture, (x, y) = lettering(letter, Face.TITLE, pixels, theme.INK), centre
    if not covers(Face.BOLD, letter):  # other scripts hang below the line, or stand above it
        y += (picture.get_height() / 2 - picture.get_bounding_rect().centery) / c.scale - 1
    c.place(silhouette(letter, Face.TITLE, pixels, shadow), (x + 1, y + 2.5))
    c.place(picture, (x, y + 1))


@remembered
def _portrait(encoded: str, pixels: int) -> pygame.Surface:
    """Clear if the picture cannot be read."""
    picture = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    try:
        source = pygame.image.load(io.BytesIO(base64.b64decode(encoded)), "portrait.png")
    except (ValueError, pygame.error):
        return picture
    solid = pygame.Surface(source.get_size(), pygame.SRCALPHA)
    solid.blit(source, (0, 0))
    picture.blit(pygame.transform.smoothscale(solid, (pixels, pixels)), (0, 0))
    mask = shapes.rounded((pixels, pixels), pixels / 2, (theme.WHITE, theme.WHITE), None, 1)
    picture.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def coin_stack(c: Canvas, foot: Point, count: int, width: float = 44) -> None:
    for level in range(count):
        slip = (level * 7 % 5 - 2) * width * 0.012
        at = foot[0] + slip, foot[1] - level * width * 0.15
        c.art("coin", at, width, anchor=(0.5, 0.7), shadow=0 if level else width / 14)


def coins_high(copper: int, most: int = 9) -> int:
    """How tall a stack stands for an amount: one more coin for each doubling."""
    return min(most, max(1, (copper // 50).bit_length())) if copper else 0


def purse(c: Canvas, room: Box, copper: int, size: float = theme.TEXT) -> Box:
    """Coins and an amount at the right of the room. Returns what is left."""
    width = c.text(brief_coins(copper), room, theme.GOLD, size, Face.BOLD, "right")
    coin_stack(c, (room.right - width - 26, room.centre[1] + 8), 3, 32)
    return room.cut_right(width + 52)[1]
