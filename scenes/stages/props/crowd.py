"""Onlookers, who take sides, cheer and throw coins."""

from collections.abc import Sequence
from functools import cache
from math import pi, sin

import pygame

from rules.people.looks import Appearance
from scenes.cast.line_up import bust
from scenes.cast.person import Person
from scenes.cast.stance import CHEERING, STANDING
from scenes.kit.canvas import Canvas, as_before
from scenes.kit.geometry import Box, Point
from scenes.kit.theme import WHITE, Colour, mix
from scenes.kit.tween import along, scatter, span
from scenes.stages.props.stills import still

_FOLK = (
    Appearance("human", "average", "masculine", beard="stubble", headwear="straw_hat"),
    Appearance("elf", "slight", "feminine", skin="fair", hair="long", hair_colour="blond"),
    Appearance("dwarf", "stout", "masculine", skin="fair", hair_colour="auburn", beard="long"),
    Appearance("human", "average", "feminine", skin="dark", hair="curls", hair_colour="black"),
    Appearance("human", "slight", "masculine", "old", "pale", "balding", "grey", "whiskers"),
    Appearance("orc", "average", "feminine", skin="moss", hair="topknot", hair_colour="black"),
    Appearance("human", "stout", "feminine", "middle_aged", "brown", "bun", "black"),
    Appearance("human", "average", "masculine", skin="olive", beard="moustache", headwear="woollen_cap"),
    Appearance("human", "slight", "androgynous", skin="pale", hair="tousled", hair_colour="red"),
)
_HOMESPUN = ((134, 112, 86), (104, 110, 92), (122, 98, 92), (98, 104, 116), (150, 134, 104))
_SHOULDER_TO_SHOULDER = 0.56  # of an onlooker's height
_ARMS = (STANDING, CHEERING._replace(arm=70, far_arm=-70), CHEERING._replace(arm=150, far_arm=-150))
_MARGIN = 0.4  # for arms and jumps, in heights of the crowd
_SHADOW = (60, 36, 30)
_GUEST = 1.14  # how much they stand out


def _paint_onlooker(c: Canvas, height: float, who: Person, arms: int, facing: int, shade: float) -> None:
    bust(c, c.box.cut_bottom(height)[0], who, _ARMS[arms], facing)
    c.surface.fill(mix(WHITE, _SHADOW, shade), special_flags=pygame.BLEND_RGB_MULT)


@as_before
def onlooker(
    c: Canvas, waist: Point, height: float, who: Person, joy: float, facing: int, shade: float = 0
) -> None:
    """Their arms go up with the first of their `joy`."""
    arms = round(2 * span(joy, 0, 0.2))
    room = Box.around((waist[0], waist[1] - height * 0.65), height * (1.5 if arms else 1), height * 1.3)
    still(c, room, _paint_onlooker, height, who, arms, facing, shade)


def crowd(
    c: Canvas,
    box: Box,
    sides: Sequence[Colour | None] = (None,),
    cheer: float = 0,
    *,
    cheering: Colour | None = None,
    rows: int = 1,
    guests: Sequence[Person] = (),
) -> None:
    """Fills a box with onlookers, cut off at the waist by its lower edge.

    `sides` shares them out evenly from left to right: repeat a colour for a larger following, and give
    None for the undecided. As `cheer` runs from 0 to 1 they jump, and at 1 their arms stay up.
    If `cheering` is given, only those who wear that colour join in. `guests` stand at the front, and cheer
    when they are delighted.
    """
    margin = round(box.h * _MARGIN)
    room = Box(box.x - margin, box.y - margin, box.w + 2 * margin, box.h + margin)
    details = (
        box._replace(x=margin, y=margin),
        tuple(sides),
        cheer,
        cheering if cheer else None,
        rows,
        (*guests,),
    )
    if 0 < cheer < 1 or c.breeze(1):
        with c.clipped(room):
            _paint_crowd(c.within(room), *details)
    else:
        still(c, room, _paint_crowd, *details)


def _paint_crowd(
    c: Canvas,
    box: Box,
    sides: Sequence[Colour | None],
    cheer: float,
    cheering: Colour | None,
    rows: int,
    guests: Sequence[Person],
) -> None:
    height = round(box.h / (1 + 0.34 * (rows - 1)))
    count = max(1, round(box.w / (height * _SHOULDER_TO_SHOULDER)) - 1)
    given_up = {(2 * number + 1) * count // (2 * len(guests)): who for number, who in enumerate(guests)}
    for row in reversed(range(rows)):
        for place in sorted(range(count - row % 2), key=given_up.__contains__):
            across = (place + 0.5 + row % 2 / 2) / count
            side = sides[int(across * len(sides))]
            joy = cheer if cheering in (None, side) else 0
            beat, stoop = _quirks(row, place)
            hop = abs(sin(3 * pi * joy + 3 * beat)) * sin(pi * joy) * 0.12
            hop += 0.014 * c.breeze(1 + beat, 7 * stoop)
            x = box.x + height * 0.08 + (box.w - height * 0.16) * across
            y = box.bottom + height * (0.12 * stoop - 0.34 * row - hop + 0.04)
            facing = 1 if across < 0.5 else -1
            if not row and (guest := given_up.get(place)):
                onlooker(c, (x, y), round(height * _GUEST), guest, guest.expression == "delighted", facing)
                continue
            colour = side or _HOMESPUN[(place * 2 + row) % len(_HOMESPUN)]
            looks = _FOLK[(place + 4 * row) % len(_FOLK)]
            extra = Person(looks, colour, "delighted" if joy else "calm")
            onlooker(c, (x, y), height, extra, joy, facing, min(0.8, 0.3 + 0.22 * row))


@cache
def _quirks(row: int, place: int) -> tuple[float, float]:
    return scatter(row, place), scatter(place, row, "height")


def thrown_coins(c: Canvas, source: Box, target: Point, count: int, t: float, width: float = 34) -> None:
    """Coins that spin out of a crowd, one after another, and have all landed when `t` reaches 1."""
    for coin in range(count):
        leaves = 0.4 * coin / count
        if 0 < (flight := span(t, leaves, leaves + 0.6)) < 1:
            start = source.at(scatter(coin, "thrower"), 0.3)
            at = along(start, target, flight, 120 + 110 * scatter(coin, "arc"))
            c.art("coin", at, width, angle=30 * round(18 * flight + coin) % 360, shadow=3)
