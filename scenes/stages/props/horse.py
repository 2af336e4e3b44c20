"""A jointed horse that stands or gallops, with a saddle for a seated `figure`."""

from math import cos, pi, radians, sin

from pygame import Vector2

from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.theme import BLACK, Colour, darker
from scenes.stages.props.figure import Stance

BAY: Colour = (146, 84, 44)
COATS: tuple[Colour, ...] = (BAY, (208, 204, 198), (70, 62, 66), (214, 168, 96), (178, 88, 44))
RIDER_HEIGHT = 0.74
"""The height of a `figure` that suits a horse, as a share of the horse's length."""
NOSE = 0.54
"""How far the nose is ahead of the point that a horse stands on, as a share of its length."""
RIDING = Stance(6, 30, 80, 36, 84, 52, -12, 52, -12)
CROUCHING = Stance(50, 46, 96, 52, 100, 66, -28, 66, -28, -40)

_LENGTH = 420  # in the units of its art
_FRAMES = 12  # to a stride, so that few pictures are needed
_BARREL = Vector2(180, 170)  # what it rocks about, in the body's art
_BARREL_HEIGHT = 192


def horse(
    c: Canvas,
    ground: Point,
    length: float,
    silks: Colour,
    stride: float | None = None,
    facing: int = 1,
    *,
    coat: Colour = BAY,
) -> Point:
    """Draws a horse facing right (1) or left (-1), and returns its saddle: the hip of a seated `figure`.

    It gallops a whole stride for each 1 of `stride`, and stands still for None.
    """
    unit, pace = length / _LENGTH, stride is not None
    phase = 2 * pi * (round((stride or 0) * _FRAMES) % _FRAMES) / _FRAMES
    pitch = round(4 * cos(phase + 2)) * pace
    rise = _BARREL_HEIGHT + pace * (8 * sin(phase) - 8)

    def on_body(x: float, y: float) -> Point:
        dx, dy = (Vector2(x, y) - _BARREL).rotate(pitch) * unit
        return ground[0] + facing * dx, ground[1] - rise * unit + dy

    def part(name: str, at: Point, width: float, anchor: Point, degrees: float, tint: Colour | None) -> None:
        angle = round(degrees) * facing
        c.art(f"horse/{name}", at, width * unit, tint=tint, anchor=anchor, angle=angle, flip=facing < 0)

    def leg(
        name: str, top: Point, width: float, reach: float, upper: float, lower: float, tint: Colour
    ) -> None:
        bend = Vector2(facing * sin(radians(upper)), cos(radians(upper))) * reach * unit
        part("cannon", (top[0] + bend.x, top[1] + bend.y), 60, (0.5, 0.11), -lower, tint)
        part(name, top, width, (0.5, 0.2), -upper, tint)

    def side(lag: float, splay: float, tint: Colour) -> None:
        fore, hind = phase - lag, phase - lag + 2.5
        arm = 16 + 48 * sin(fore) if pace else splay
        knee = pace * (8 + 85 * max(0, cos(fore + 0.2)))
        thigh = -20 + 40 * sin(hind) if pace else -12 - splay
        hock = 22 + 20 * sin(hind) + 30 * max(0, cos(hind)) if pace else 14
        leg("haunch", on_body(84, 168), 104, 100, thigh, thigh + hock, tint)
        leg("forearm", on_body(264, 196), 60, 74, arm, arm - knee, tint)

    c.glow(Box.around(ground, length * 0.95, length * 0.11), BLACK, 0.6)
    side(0.8, 7, darker(coat, 0.3))
    part("tail", on_body(52, 140), 130, (0.95, 0.22), 8 * sin(phase) if pace else -48, None)
    part("body", on_body(*_BARREL), _LENGTH, (_BARREL.x / _LENGTH, _BARREL.y / 240), pitch, coat)
    side(0, -2, coat)
    part("saddle", on_body(180, 134), 124, (0.5, 0.2), pitch, silks)
    return on_body(176, 120)
