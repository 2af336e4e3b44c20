"""Colours and type sizes. Sizes are pixels at 1080p."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from rules.character import Character

Colour: TypeAlias = tuple[int, int, int]

INK: Colour = (247, 236, 212)
MUTED: Colour = (205, 180, 140)
FADED: Colour = (158, 138, 112)
GOLD: Colour = (236, 198, 104)
BRASS: Colour = (150, 112, 52)
EDGE: Colour = (104, 76, 44)
WALNUT: Colour = (44, 28, 20)
SOOT: Colour = (22, 14, 10)
BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
GOOD: Colour = (140, 220, 140)
BAD: Colour = (255, 146, 130)
BAIZE: Colour = (26, 112, 72)
IVORY: Colour = (238, 226, 200)

SMALLEST_TEXT = 26
TEXT = 28
HEADING = 36

SEAT_COLOURS: tuple[Colour, ...] = (
    (200, 44, 56),
    (52, 116, 222),
    (232, 160, 32),
    (142, 72, 200),
    (28, 172, 176),
    (232, 104, 168),
    (132, 184, 48),
    (112, 120, 138),
)
COLOUR_BLIND_SEAT_COLOURS: tuple[Colour, ...] = (  # after Okabe and Ito
    (213, 94, 0),
    (0, 114, 178),
    (240, 228, 66),
    (204, 121, 167),
    (86, 180, 233),
    (230, 159, 0),
    (0, 158, 115),
    (70, 70, 78),
)


@lru_cache(maxsize=2048)
def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def lighter(colour: Colour, share: float = 0.5) -> Colour:
    """By default, light enough to read as text on the dark panels."""
    return mix(colour, WHITE, share)


def darker(colour: Colour, share: float = 0.5) -> Colour:
    return mix(colour, BLACK, share)


def palette(colour_blind: bool) -> tuple[Colour, ...]:
    return COLOUR_BLIND_SEAT_COLOURS if colour_blind else SEAT_COLOURS


def seat_colours(
    characters: Sequence[Character], colour_blind: bool, ids: Sequence[int] = ()
) -> list[Colour]:
    """Everyone gets their own colour, unless it is taken. One who has chosen none has it by their id."""
    taken: dict[int, int] = {}
    for seat, character in enumerate(characters):
        if character.colour is not None and character.colour not in taken.values():
            taken[seat] = character.colour
    for seat, character_id in enumerate(ids):
        if (own := characters[seat].colour_as(character_id)) not in taken.values():
            taken[seat] = own
    for seat in range(len(characters)):
        if seat not in taken:
            taken[seat] = next((index for index in range(8) if index not in taken.values()), seat % 8)
    return [palette(colour_blind)[taken[seat]] for seat in range(len(characters))]
