"""Boxes and points, in the units of a 1920 x 1080 screen."""

from math import ceil, cos, radians, sin
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    @property
    def middle(self) -> float:
        """Across."""
        return self.x + self.w / 2

    def at(self, across: float, down: float) -> Point:
        return self.x + self.w * across, self.y + self.h * down

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The slice, and the rest. So too for the other three sides."""
        return Box(self.x, self.y, self.w, h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - h, self.w, h), Box(self.x, self.y, self.w, self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, w, self.h), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.right - w, self.y, w, self.h), Box(self.x, self.y, self.w - w - gap, self.h)

    def columns(self, count: int, gap: float = 0, widest: float = 1e9) -> list["Box"]:
        """Equal columns, centred if `widest` leaves room over."""
        w = min(widest, (self.w - gap * (count - 1)) / max(1, count))
        left = self.x + (self.w - count * w - gap * (count - 1)) / 2
        return [Box(left + i * (w + gap), self.y, w, self.h) for i in range(count)]

    def rows(self, count: int, gap: float = 0, tallest: float = 1e9) -> list["Box"]:
        """Equal rows, from the top."""
        h = min(tallest, (self.h - gap * (count - 1)) / max(1, count))
        return [Box(self.x, self.y + i * (h + gap), self.w, h) for i in range(count)]

    def grid(self, count: int, across: int, gap: float = 0, tallest: float = 1e9) -> list["Box"]:
        rows = self.rows(ceil(count / across), gap, tallest)
        return [cell for row in rows for cell in row.columns(across, gap)][:count]


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """Clockwise from straight up."""
    return centre[0] + radius * sin(radians(degrees)), centre[1] - radius * cos(radians(degrees))
