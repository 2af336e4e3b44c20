"""People at long tables, who drink, eat, sway, turn green and slump."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from rules.engine import Seat
from rules.engine.figures import ceil_div
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point, polar
from scenes.kit.theme import Colour
from scenes.kit.tween import along, ease, lerp, span
from scenes.stages.moment import Moment
from scenes.stages.props.furniture import LAMPLIGHT, laurel, plaque

_HATS = ("cap", "plaits", "helm", "hood")
_SKINS: tuple[Colour, ...] = (
    (232, 184, 132),
    (240, 200, 160),
    (204, 146, 98),
    (226, 172, 124),
    (170, 116, 76),
)
_GREEN: Colour = (128, 190, 84)
_TABLE_FRONT = 84


class Mood(StrEnum):
    KEEN = "keen"
    MERRY = "merry"
    QUEASY = "queasy"
    ASLEEP = "asleep"
    GULPING = "gulping"
    GLAD = "glad"


class Diner(NamedTuple):
    """How someone sits. The shares run from 0 to 1."""

    seat: Seat
    colour: Colour
    mood: Mood = Mood.KEEN
    green: float = 0
    lean: float = 0  # degrees
    slump: float = 0
    swig: float = 0  # their hand, on its way to their mouth
    cheer: float = 0
    holding: str = ""  # the name of its art
    bib: bool = False
    stained: bool = False
    reach: float = 6  # degrees from upright, of the forearm that holds things


class Place(NamedTuple):
    """Where someone sits. The origin is on the table top in front of them."""

    origin: Point
    scale: float
    label: Box  # on the front of the table

    def at(self, dx: float, dy: float) -> Point:
        return self.origin[0] + dx * self.scale, self.origin[1] + dy * self.scale


def banquet(
    c: Canvas,
    room: Box,
    table: str,
    now: Moment[Any],
    diners: Sequence[Diner],
    lay: Callable[[Place, Seat], None],
    bench: int = 4,
) -> None:
    """One table for as many as fit on a `bench`, or two for more.

    `lay` draws what lies before a seat, and labels it.
    """
    across = len(diners) if len(diners) <= bench else ceil_div(len(diners), 2)
    for row, band in enumerate(room.rows(ceil_div(len(diners), across))):
        seated, top = diners[row * across :][:across], band.bottom - _TABLE_FRONT - 8
        cells = band.inset(8, 0).columns(len(seated), 0, (band.w - 16) / across)
        scale = round(min(cells[0].w / 345, (top - band.y + 8) / 290), 2)
        places = [
            Place(
                (cell.centre[0] - 34 * scale, top),
                scale,
                Box.around((cell.centre[0], top + 54), min(330, cell.w - 14), 50),
            )
            for cell in cells
        ]
        for place, diner in zip(places, seated, strict=True):
            lit = diner.seat in now.acting or diner.cheer > 0
            c.glow(Box.around(place.at(0, -140), 460 * scale), LAMPLIGHT, 0.45 if lit else 0.1)
            with c.clipped(band.inset(-20, -60).cut_bottom(_TABLE_FRONT + 60)[1]):
                draw_body(c, place, diner)
        c.art(table, (band.centre[0], top - 20), band.w, anchor=(0.5, 0), grain=0.12, shadow=6)
        for place, diner in zip(places, seated, strict=True):
            draw_head_and_arms(c, place, diner)
            lay(place, diner.seat)


def draw_body(c: Canvas, place: Place, diner: Diner) -> None:
    hip, angle = place.at(0, 24 + 22 * diner.slump), round(diner.lean)
    c.art("feast/body", hip, 226 * place.scale, tint=diner.colour, anchor=(0.5, 1), angle=angle, shadow=6)
    if diner.bib:
        c.art("feast/bib", hip, 124 * place.scale, anchor=(0.5, 1.24), angle=angle)


def draw_head_and_arms(c: Canvas, place: Place, diner: Diner) -> None:
    scale, slump = place.scale, diner.slump
    head = along(polar(place.at(0, 24), 196 * scale, diner.lean), place.at(4, -54), slump**2)
    tilt = round(lerp(diner.lean * 1.8, -68, slump**2))
    laurel(c, head, 270 * scale, diner.cheer)
    skin = theme.mix(_SKINS[diner.seat % len(_SKINS)], _GREEN, round(diner.green * 8) / 8)
    c.art("feast/face", head, 150 * scale, tint=skin, angle=tilt, shadow=4)
    for layer in ["jam"] * diner.stained + [diner.mood]:
        c.art(f"feast/{layer}", head, 150 * scale, angle=tilt)
    hat = _HATS[(diner.seat + diner.seat // 4) % len(_HATS)]
    c.art(f"feast/{hat}", head, 188 * scale, tint=diner.colour, anchor=(0.5, 0.6), angle=tilt)
    cheer = ease(span(diner.cheer, 0, 0.4))
    _draw_arm(
        c, place.at(lerp(98, 88, cheer), lerp(-14, -76, cheer)), lerp(-84, 30, cheer), scale, diner.colour
    )
    reach = lerp(lerp(lerp(diner.reach, 24, diner.swig), 88, slump), -28, cheer)
    hand = _draw_arm(
        c,
        place.at(lerp(-104, -88, cheer), lerp(-12 - 30 * diner.swig, -76, cheer)),
        reach,
        scale,
        diner.colour,
    )
    if diner.holding and slump < 0.5:
        tip = round(58 * diner.swig)
        c.art(diner.holding, hand, 92 * scale, anchor=(0.8, 0.56), angle=-tip, flip=True, shadow=3)


def _draw_arm(c: Canvas, elbow: Point, degrees: float, scale: float, colour: Colour) -> Point:
    c.art("feast/arm", elbow, 56 * scale, tint=colour, anchor=(0.5, 0.84), angle=round(degrees), shadow=3)
    return polar(elbow, 80 * scale, degrees)


def snore(c: Canvas, place: Place, drift: float) -> None:
    for index, size in enumerate((14, 20, 28)):
        z = Box.around(place.at(-50 + 34 * index + 6 * drift, -150 - 36 * index), size * place.scale)
        for start, end in (((0, 0), (1, 0)), ((1, 0), (0, 1)), ((0, 1), (1, 1))):
            c.line(z.at(*start), z.at(*end), theme.INK, 4 * place.scale)


def name_card(c: Canvas, place: Place, now: Moment[Any], seat: Seat, words: str, marks: int) -> list[Box]:
    """A token and a few words. Returns boxes for some marks after them."""
    plaque(c, place.label, "", lit=now.victory(seat) > 0)
    badge, room = place.label.inset(6, 2).cut_left(44, 4)
    now.token(c, seat, badge.centre, 21)
    room = room.cut_left(c.text(words, room, now.ink(seat), 26), 10)[1]
    return room.cut_right(min(room.w, 42 * marks))[0].columns(marks)
