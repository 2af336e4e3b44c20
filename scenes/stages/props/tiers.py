"""The three-tier board of dragonchess: sky, land and underworld, with pieces that strike and fall."""

from collections.abc import Sequence
from typing import NamedTuple

from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.theme import Colour
from scenes.kit.tween import along, ease, lerp, span, wobble
from scenes.stages.props.furniture import LAMPLIGHT, sparks

STRIKES_AT = 0.4
_TIERS = ((-430, (86, 150, 214)), (-215, (74, 140, 78)), (0, (160, 58, 40)))
_PIECES = (
    ("king", 1, 216, 6),
    ("dragon", 0, 176, 8),
    ("dwarf", 2, 196, 10),
    ("unicorn", 1, 92, 24),
    ("mage", 2, 80, 26),
)
"""Each one's tier and place on it. An army fields them from the first, and loses them from the last."""


class Army(NamedTuple):
    colour: Colour
    size: int
    standing: int
    just_lost: bool = False  # a piece falls during this blow
    striking: bool = False
    lit: bool = False


def tiered_board(
    c: Canvas, foot: Point, scale: float, armies: Sequence[Army], t: float = 1, posts: Colour = theme.BRASS
) -> None:
    """`foot` is the middle of the lowest tier. `t` is how far a blow has got."""

    def at(dx: float, dy: float) -> Point:
        return foot[0] + dx * scale, foot[1] + dy * scale

    def square(seat: int, rank: int) -> Point:
        _, tier, out, forward = _PIECES[rank]
        return at(out * (2 * seat - 1), _TIERS[tier][0] + forward)

    c.glow(Box.around(at(0, -250), 900 * scale, 800 * scale), LAMPLIGHT, 0.3)
    c.glow(Box.around(at(0, 70), 800 * scale, 90 * scale), theme.BLACK, 0.8)
    for height, tint in reversed(_TIERS):
        c.art("dragonchess/tier", at(0, height), 660 * scale, tint=tint, grain=0.1, shadow=8 * scale)
        for dx, dy in ((-250, -62), (250, -62), (-306, 50), (306, 50)) if height > _TIERS[0][0] else ():
            c.art("dragonchess/post", at(dx, height + dy), 33 * scale, tint=posts, anchor=(0.5, 1))
    for seat, army in sorted(enumerate(armies), key=lambda pair: pair[1].striking):
        for rank in reversed(range(army.size)):
            place, falling = square(seat, rank), army.just_lost and rank == army.standing
            fall = span(t, STRIKES_AT, 1) if falling else float(rank >= army.standing)
            if army.striking and rank == army.standing + army.just_lost - 1:
                x, y = square(1 - seat, armies[1 - seat].standing)
                there = ease(span(t, 0, STRIKES_AT)) - ease(span(t, STRIKES_AT + 0.1, 1))
                place = along(place, (x + 70 * scale * (2 * seat - 1), y), there, rise=50 * scale)
            _draw_piece(c, _PIECES[rank][0], place, scale, army, 2 * seat - 1, fall)
            if falling:
                sparks(c, (place[0], place[1] - 70 * scale), 130 * scale, fall)


def _draw_piece(c: Canvas, name: str, foot: Point, scale: float, army: Army, side: int, fall: float) -> None:
    tipped = span(fall, 0, 0.5) ** 2
    x, y = foot
    c.glow(Box.around(foot, 130 * scale, 36 * scale), theme.BLACK, 0.6)
    if army.lit and not fall:
        c.glow(Box.around((x, y - 60 * scale), 210 * scale), theme.GOLD, 0.6)
    c.art(
        f"dragonchess/{name}",
        (x - side * 34 * scale * tipped, y - 18 * scale * tipped),
        116 * scale,
        tint=theme.mix(army.colour, (70, 66, 64), 0.55) if fall > 0.5 else army.colour,
        anchor=(0.5, 0.94),
        angle=round(side * (98 * tipped - 12 * abs(wobble(span(fall, 0.5, 1), 1)))),
        flip=side > 0,
        zoom=lerp(1, 0.78, tipped),
        shadow=4 * scale,
    )
