"""A racecourse seen from the stands, which runners and horses share."""

from collections.abc import Sequence
from typing import NamedTuple

from scenes.cast.person import Person
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.theme import Colour
from scenes.kit.tween import lerp
from scenes.stages.props.crowd import crowd
from scenes.stages.props.figure import Joints, Who, colour_of, figure
from scenes.stages.props.furniture import CHALK, dust
from scenes.stages.props.horse import CROUCHING, NOSE, RIDER_HEIGHT, RIDING, horse
from scenes.stages.props.stills import still
from scenes.stages.stage import POSTER

TURF: Colour = (86, 148, 62)
CINDERS: Colour = (184, 116, 76)
_ART_WIDTH, _RAIL, _BANDS, _CHEQUER = 1400, 150, 6, 17


class Course(NamedTuple):
    """Lines across it slant, so that racers who are level do not hide one another."""

    ground: Box
    lanes: int
    colour: Colour
    start: float  # this and the finish are measured along the far edge
    finish: float
    slant: float  # how much further right the near edge is

    def lane(self, number: int) -> Box:
        """The farthest is 0."""
        return self.ground.rows(self.lanes)[number]

    def at(self, along: float, y: float) -> Point:
        return along + self.slant * (y - self.ground.y) / self.ground.h, y

    def footing(self, number: int, along: float) -> Point:
        return self.at(along, self.lane(number).at(0, 0.76)[1])

    def patch(self, left: float, right: float, top: float, bottom: float) -> list[Point]:
        return [self.at(left, top), self.at(right, top), self.at(right, bottom), self.at(left, bottom)]

    def draw(self, c: Canvas, cheer: float, guests: Sequence[Person] = ()) -> None:
        still(c, c.box, _paint_course, self, opaque=True)
        with c.clipped(c.box):
            crowd(c, Box(0, 72, c.box.w, _RAIL - 72), cheer=cheer, guests=guests)
        self.draw_rail(c)

    def draw_rail(self, c: Canvas) -> None:
        with c.clipped(c.box):
            c.art("track/rail", (c.box.w, _RAIL - 22), _ART_WIDTH, anchor=(1, 0))
        c.art("track/post", self.at(self.finish + _CHEQUER, self.ground.y), 68, anchor=(0.5, 1), shadow=4)


def _paint_course(c: Canvas, course: Course) -> None:
    ground, band = course.ground, (course.finish - course.start) / _BANDS
    c.fill(c.box, theme.darker(TURF, 0.25))
    c.art("track/field", (c.box.w, 0), _ART_WIDTH, anchor=(1, 0), grain=0.06)
    for number in range(-2 * _BANDS, 2 * _BANDS):
        left, tone = course.start + number * band, theme.darker(course.colour, 0.1 * (number % 2))
        c.polygon(course.patch(left, left + band, ground.y, c.box.bottom), tone)
    c.art("track/wear", (c.box.w, ground.y), _ART_WIDTH, anchor=(1, 0))
    for number in range(course.lanes):
        lane = course.lane(number)
        c.shade(lane.cut_bottom(lane.h * 0.4)[0], alpha=0.16)
        c.fill(lane.cut_top(3)[0], CHALK, alpha=0.75)
    c.polygon(course.patch(course.start, course.start + 7, ground.y, ground.bottom), CHALK)
    for row, strip in enumerate(ground.rows(round(ground.h / _CHEQUER))):
        for column in range(2):
            left = course.finish + column * _CHEQUER
            paint = theme.SOOT if (row + column) % 2 else CHALK
            c.polygon(course.patch(left, left + _CHEQUER, strip.y, strip.bottom), paint)
    c.art("track/verge", (c.box.w, ground.y + 4), _ART_WIDTH, anchor=(1, 1))


def kicked_dust(c: Canvas, heels: Point, size: float, t: float) -> None:
    """A puff for every stride of a dash."""
    age = 5 * t % 1
    dust(c, (lerp(heels[0], heels[0] - size * 0.4, age), heels[1]), round(size * 0.5), age)


def rider(
    c: Canvas,
    nose: Point,
    length: float,
    silks: Who,
    coat: Colour,
    stride: float | None,
    won: bool = False,
) -> Joints:
    """A horse and jockey, placed by the ground under the horse's nose."""
    saddle = horse(c, (nose[0] - NOSE * length, nose[1]), length, colour_of(silks), stride, coat=coat)
    stance = RIDING._replace(arm=165, forearm=175) if won else CROUCHING
    return figure(c, saddle, length * RIDER_HEIGHT, silks, stance, seated=True)


def track_poster(c: Canvas, ground: Colour) -> None:
    c.art("track/field", (POSTER.w, 0), 1060, anchor=(1, 0))
    crowd(c, Box(0, 52, POSTER.w, 60), cheer=1)
    c.fill(Box(0, 112, POSTER.w, 138), (theme.darker(ground, 0.2), ground))
    c.art("track/wear", (0, 112), 700, anchor=(0, 0))
    c.art("track/rail", (0, 94), 1060, anchor=(0, 0))
    c.art("track/post", (556, 126), 46, anchor=(0.5, 1), shadow=3)
