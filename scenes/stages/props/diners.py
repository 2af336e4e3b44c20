"""People at long tables, who drink, eat, sway, turn green and slump."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Any, NamedTuple

from rules.engine import Seat
from rules.engine.figures import ceil_div
from scenes.cast.person import Expression, Person, figure, joints_from
from scenes.cast.stance import Stance
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.theme import Colour
from scenes.kit.tween import ease, span
from scenes.stages.moment import Moment
from scenes.stages.props.figure import somebody
from scenes.stages.props.furniture import LAMPLIGHT, laurel, plaque

_TABLE_FRONT, _HUMAN_HEIGHT = 84, 440
_AT_TABLE = Stance(0, 30, 110, -62, 200)
_SWIGGING = Stance(-4, 30, 110, 10, 150, nod=-12)
_FACE_DOWN = Stance(38, 80, 90, 50, 96, nod=34)
_ARMS_UP = Stance(0, 124, 166, -124, 194)


class Mood(StrEnum):
    KEEN = "keen"
    MERRY = "merry"
    QUEASY = "queasy"
    ASLEEP = "asleep"
    GULPING = "gulping"
    GLAD = "glad"
    SLY = "sly"
    IDLE = "idle"


_EXPRESSIONS: dict[Mood, Expression] = {
    Mood.KEEN: "intent",
    Mood.MERRY: "drunk",
    Mood.QUEASY: "dismayed",
    Mood.ASLEEP: "asleep",
    Mood.GULPING: "straining",
    Mood.GLAD: "delighted",
    Mood.SLY: "smug",
    Mood.IDLE: "calm",
}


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
    person: Person | None = None  # or else an extra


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
    for row, band in reversed(
        [*enumerate(room.rows(ceil_div(len(diners), across)))]
    ):  # hats go behind labels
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
    """They sit behind the table."""
    pose = _pose(place, diner)
    laurel(c, joints_from(*pose).head, 250 * place.scale, diner.cheer)
    joints = figure(c, *pose, half=True)
    if diner.bib:
        c.art("feast/bib", joints.chest, 84 * place.scale, anchor=(0.5, 0.2), angle=round(pose[3].lean))


def draw_head_and_arms(c: Canvas, place: Place, diner: Diner) -> None:
    """What is on their face and in their hand, which may overhang the table."""
    joints, scale = joints_from(*_pose(place, diner)), place.scale
    if diner.stained and diner.slump < 0.5:
        c.art("feast/jam", (joints.head[0] + 8 * scale, joints.head[1]), 116 * scale)
    if diner.holding and diner.slump < 0.5:
        tip = round(58 * diner.swig)
        c.art(diner.holding, joints.far_hand, 84 * scale, anchor=(0.8, 0.56), angle=tip, flip=True, shadow=3)


def _pose(place: Place, diner: Diner) -> tuple[Point, float, Person, Stance]:
    who = diner.person or somebody(diner.colour)
    tipsy = who.drunk or diner.mood is Mood.MERRY
    who = replace(who, expression=_EXPRESSIONS[diner.mood], drunk=tipsy, queasy=round(3 * diner.green))
    stance = _AT_TABLE._replace(far_forearm=_AT_TABLE.far_forearm - diner.reach).towards(
        _SWIGGING, diner.swig
    )
    stance = stance.towards(_FACE_DOWN, diner.slump**2).towards(_ARMS_UP, ease(span(diner.cheer, 0, 0.4)))
    height = round(_HUMAN_HEIGHT * place.scale * who.stature ** (-0.75 if who.stature > 1 else -0.2))
    hip = place.at(-70 * diner.slump**2, 34 * min(1, who.stature) ** 3 - 14 + 16 * diner.slump)
    return hip, height, who, stance._replace(lean=stance.lean + diner.lean)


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
