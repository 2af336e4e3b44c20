"""A pair of scales."""

from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Point, polar

_STEEPEST = 20


def balance(c: Canvas, foot: Point, height: float, tilt: float) -> tuple[Point, Point]:
    """The left pan is lowest at a tilt of -1, and the right at 1. Returns where things stand in each."""
    unit, angle = height / 220, round(_STEEPEST * max(-1, min(1, tilt)))
    pivot = foot[0], foot[1] - 190 * unit
    c.art("props/balance_post", foot, 120 * unit, anchor=(0.5, 0.99), shadow=4)
    c.art("props/balance_beam", pivot, 300 * unit, angle=angle, shadow=3)
    left, right = (polar(pivot, 142 * unit, angle + turn) for turn in (-90, 90))
    for hook in (left, right):
        c.art("props/balance_pan", hook, 110 * unit, anchor=(0.5, 0), shadow=3)
    return (left[0], left[1] + 107 * unit), (right[0], right[1] + 107 * unit)
