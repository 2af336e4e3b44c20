"""Winners shown large, with the pot sweeping up to them."""

from collections.abc import Sequence
from math import pi, sin

from scenes.cast.line_up import bust
from scenes.cast.person import Person
from scenes.cast.stance import AKIMBO, CHEERING
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point, polar
from scenes.kit.tokens import coin_stack, coins_high
from scenes.kit.tween import along, ease, ease_out, overshoot, scatter, span
from scenes.stages.props.furniture import LAMPLIGHT, laurel

SETTLED = 0.86
"""By then all of it is in place, and it has not begun to fade."""
_COLD_LIGHT = (150, 190, 230)
_RIBBON = 124  # with room under it for a speech bubble
_SCRAPS = 46
_ONE_BY_ONE = 0.03  # so that no one frame has them all to rasterise


def acclaim(
    c: Canvas, room: Box, winners: Sequence[Person], words: str, t: float, *, solemn: bool = False
) -> Point:
    """They rise as `t` leaves 0, and sink as it nears 1. Says where their winnings go."""
    gone = ease(span(t, 0.9, 1))
    risen = overshoot(span(t, 0.02, 0.2)) * (1 - gone)
    ribbon, above = room.cut_bottom(_RIBBON)
    tall = min(above.h * 0.8, above.w / len(winners) * 1.05)
    row = above.cut_bottom(tall)[0]
    with c.clipped(room):
        c.fill(room, theme.SOOT, radius=8, alpha=0.8 * span(t, 0, 0.1) * (1 - gone))
        light = Box.around(row.centre, min(room.w, tall * (1 + len(winners))), above.h * 1.3)
        c.glow(light, _COLD_LIGHT if solemn else LAMPLIGHT, 0.7 * min(1, risen))
        with c.clipped(above):
            if len(winners) == 1 and not solemn:
                laurel(c, row.at(0.5, 0.34 + gone * 1.4), tall * 1.25, span(t, 0.1, 0.34))
            for number, place in enumerate(row.columns(len(winners), 0, tall * 1.1)):
                if t < (cue := 0.02 + _ONE_BY_ONE * number):
                    break
                hop = 0 if solemn else 14 * abs(sin(3 * pi * span(t, 0.2, 0.8) + number))
                place = place.moved(
                    0, (1 - ease_out(span(t, cue, cue + 0.18)) * (1 - gone)) * above.h + 24 - hop
                )
                facing = 1 if place.middle <= room.middle + 1 else -1
                bust(c, place, winners[number], AKIMBO if solemn else CHEERING, facing)
        _draw_ribbon(c, ribbon, words, winners[0].colour, min(1, risen), tall * len(winners))
        if not solemn:
            confetti(c, room, [who.colour for who in winners], t)
    return row.middle + min(row.w / 2 - 90, tall * 0.55 * len(winners) + 50), ribbon.y - 8


def sweep(c: Canvas, pot: Point, heap: Point, copper: int, t: float) -> None:
    """Coins stream from the pot, and pile up."""
    count = 2 * coins_high(copper) + 6
    flights = [span(t, 0.15 + 0.35 * coin / count, 0.45 + 0.35 * coin / count) for coin in range(count)]
    for pile, (dx, dy) in enumerate(((-34, -8), (36, -6), (0, 8)) if t < 0.92 else ()):
        coin_stack(c, (heap[0] + dx, heap[1] + dy), (flights.count(1) + pile) // 3, 68)
    for coin, flight in enumerate(flights):
        if 0 < flight < 1:
            x, y = along(pot, heap, ease(flight), 60)
            c.art("coin", (x + 120 * (scatter(coin) - 0.5) * sin(pi * flight), y), 54, shadow=6)


def confetti(c: Canvas, room: Box, colours: Sequence[theme.Colour], t: float) -> None:
    """It has all fallen through the room when `t` reaches 1."""
    paints = [theme.GOLD, theme.IVORY, *colours, *map(theme.lighter, colours)]
    for scrap in range(_SCRAPS):
        start = 0.08 + 0.4 * scatter(scrap, "start")
        if 0 < (fall := span(t, start, start + 0.5)) < 1:
            spin = 900 * fall + 360 * scatter(scrap, "spin")
            x, y = room.at(scatter(scrap, "across"), fall)
            at = x + 26 * sin(spin / 80), y
            corners = [polar(at, 12, spin + angle) for angle in (0, 50, 180, 230)]
            c.polygon(corners, paints[scrap % len(paints)])


def _draw_ribbon(c: Canvas, room: Box, words: str, colour: theme.Colour, alpha: float, least: float) -> None:
    band = Box.around(
        room.at(0.5, 0.33), min(room.w - 24, max(least, c.measure(words, 54, Face.TITLE) + 160)), 84
    )
    cloth = theme.darker(colour, 0.45), theme.darker(colour, 0.75)
    c.fill(band, cloth, radius=14, edge=theme.GOLD, line=4, alpha=alpha)
    c.text(words, band.inset(20, 4), theme.INK, 54, Face.TITLE, "centre", shadow=True, alpha=alpha)
