"""A racecourse seen from the side, which runners and horses share."""

from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.theme import Colour
from scenes.kit.tween import there_and_back
from scenes.stages.props.crowd import crowd
from scenes.stages.props.figure import Joints, figure
from scenes.stages.props.furniture import CHALK, bunting
from scenes.stages.props.horse import CROUCHING, NOSE, RIDER_HEIGHT, RIDING, horse
from scenes.stages.stage import POSTER

TURF: Colour = (86, 140, 62)
CINDERS: Colour = (178, 128, 80)
START, FINISH = 236, 900
_LEFT, _WIDTH, _RAIL = 4, 1060, 214


def course(c: Canvas, bottom: float, lanes: int, ground: Colour, cheer: float = 0) -> list[Box]:
    """Draws the fair, the crowd and the lanes down to `bottom`. Returns the lanes, the farthest first."""
    c.art("track/field", (_LEFT, 0), _WIDTH, anchor=(0, 0), grain=0.06)
    crowd(c, Box(_LEFT, 96, _WIDTH, 124), cheer=cheer, rows=2)
    c.shade(Box(_LEFT, 60, _WIDTH, 170), (30, 44, 36), 0.8)
    track = Box(_LEFT, _RAIL + 14, _WIDTH, bottom - _RAIL - 14)
    boxes = track.cut_top(34)[1].rows(lanes)
    for number, lane in enumerate(boxes):
        tone = theme.darker(ground, 0.1 * (number % 2))
        c.fill(lane._replace(h=lane.h + 1), (theme.darker(tone, 0.12), tone))
        c.line((lane.x, lane.y), (lane.right, lane.y), CHALK, 2, 0.5)
    top = boxes[0].y
    with c.clipped(track):
        c.art("track/wear", (_LEFT, top), _WIDTH, anchor=(0, 0))
    c.art("track/verge", (_LEFT, top + 6), _WIDTH, anchor=(0, 1))
    c.art("track/rail", (_LEFT, _RAIL - 26), _WIDTH, anchor=(0, 0), shadow=4)
    c.line((START, top), (START, bottom), CHALK, 5, 0.8)
    for row, square in enumerate(Box(FINISH, top, 14, bottom - top).rows(round((bottom - top) / 14))):
        for column in range(2):
            c.fill(square.moved(14 * column, 0), theme.SOOT if (row + column) % 2 else CHALK)
    c.art("track/post", (FINISH + 14, top), 66, anchor=(0.5, 1), shadow=4)
    c.fill(Box(_LEFT - 2, -2, _WIDTH + 4, bottom + 4), None, radius=4, edge=theme.WALNUT, line=5)
    for left in (-10, 534):
        bunting(c, (left, -6), (left + 544, -6), 22, 40)
    return boxes


def footing(lane: Box) -> float:
    return lane.y + lane.h * 0.72


def dust(c: Canvas, heels: Point, size: float, t: float) -> None:
    if 0 < t < 1:
        for puff in range(4):
            age = (5 * t + puff / 4) % 1
            at = heels[0] - size * age * 0.7, heels[1] - size * 0.14 * age
            c.glow(
                Box.around(at, size * 0.4, size * 0.26), (236, 214, 170), 0.8 * (1 - age) * there_and_back(t)
            )


def rider(
    c: Canvas,
    nose: Point,
    length: float,
    silks: Colour,
    coat: Colour,
    stride: float | None,
    won: bool = False,
) -> Joints:
    """A horse and jockey, placed by the ground under the horse's nose."""
    saddle = horse(c, (nose[0] - NOSE * length, nose[1]), length, silks, stride, coat=coat)
    stance = CROUCHING if stride is not None else RIDING._replace(arm=165, forearm=175) if won else RIDING
    return figure(c, saddle, length * RIDER_HEIGHT, silks, stance, seated=True)


def track_poster(c: Canvas, ground: Colour) -> None:
    c.art("track/field", (0, -20), POSTER.w, anchor=(0, 0))
    c.fill(Box(0, 112, POSTER.w, 138), (theme.darker(ground, 0.2), ground))
    c.art("track/rail", (0, 94), POSTER.w, anchor=(0, 0))
    c.art("track/post", (556, 126), 46, anchor=(0.5, 1), shadow=3)
