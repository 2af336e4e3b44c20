"""Maps the tray onto the window, and finds room on it for dice, cups and badges."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.dice import Pose, Tray
from scenes.kit.geometry import Point

Points = NDArray[np.float64]

_DIE_REACH = 0.74
_ROOMY_PITCH = 2.1
_BADGE_TURNS, _BADGE_STEPS = (
    axis.ravel() for axis in np.meshgrid(np.linspace(-np.pi, np.pi, 25), (-1, -0.4, 0, 1, 2, 3.5))
)


class Disc(NamedTuple):
    x: float
    y: float
    radius: float


@dataclass(frozen=True)
class View:
    """A tray stretched over a rectangle. Dice keep their shape, sized so that they never overlap."""

    tray: Tray
    rect: pygame.Rect
    scale: float

    @cached_property
    def unit(self) -> float:
        """Pixels to a tray unit, for the size of a die."""
        return max(1.0, min(self.rect.width / self.tray.width, self.rect.height / self.tray.height))

    def pixel(self, x: float, y: float) -> Point:
        rect, tray = self.rect, self.tray
        return rect.x + x * rect.width / tray.width, rect.y + y * rect.height / tray.height

    def spot(self, x: float, y: float) -> Point:
        """The place in the tray that is drawn at this pixel."""
        rect, tray = self.rect, self.tray
        return (x - rect.x) * tray.width / rect.width, (y - rect.y) * tray.height / rect.height


def carried(pose: Pose, old: Tray, new: Tray) -> Pose:
    """The pose that is in the same part of another tray."""
    if old == new:
        return pose
    return replace(pose, x=pose.x * new.width / old.width, y=pose.y * new.height / old.height)


def places_for_dice(view: View, count: int, taken: Sequence[Disc], near: Point) -> list[Point]:
    """Pixel positions in reading order, in tidy rows about `near` and as roomy as the felt allows."""
    radius = _DIE_REACH * view.unit
    for pitch in (_ROOMY_PITCH, 1.75, 1.5):
        grid = _grid(
            view.rect, radius, pitch * view.unit, (near[0] + (count + 1) % 2 * pitch * view.unit / 2, near[1])
        )
        free = grid[_crowding(grid, radius, taken) == 0]
        if len(free) >= count:
            nearest = free[np.argsort(_remoteness(free, near), kind="stable")[:count]]
            return sorted(
                ((x, y) for x, y in nearest.tolist()), key=lambda place: (round(place[1]), place[0])
            )
    places: list[Point] = []
    for _ in range(count):
        places.append(
            place_for(view.rect, radius, [*taken, *(Disc(*place, radius) for place in places)], near)
        )
    return places


def place_for(rect: pygame.Rect, radius: float, taken: Sequence[Disc], near: Point) -> Point:
    """The free place nearest to `near` for one round thing, or failing that the least crowded."""
    grid = _grid(rect, radius, max(radius / 3, 2), near)
    x, y = grid[np.argmin(1e6 * _crowding(grid, radius, taken) + _remoteness(grid, near))].tolist()
    return x, y


def place_badge(die: Disc, radius: float, rect: pygame.Rect, taken: Sequence[Disc]) -> Point:
    """Beside the die, above and to the right by choice, and clear of everything else in `taken`."""
    turns, steps = _BADGE_TURNS, _BADGE_STEPS
    reach = die.radius + radius * (1 + steps)
    x = np.clip(die.x + reach * np.cos(turns - math.pi / 4), rect.left + radius, rect.right - radius)
    y = np.clip(die.y + reach * np.sin(turns - math.pi / 4), rect.top + radius, rect.bottom - radius)
    places = np.column_stack((x, y))
    within = die.radius + (steps[-1] + 3) * radius
    others = [disc for disc in taken if disc != die and math.dist(disc[:2], die[:2]) < within + disc.radius]
    # Covering the rim of its own die is a lesser evil than covering anything else or straying far.
    cost = 30 * _crowding(places, radius, others) + 4 * _crowding(places, radius - 0.01, [die])
    cost += _crowding(places, 1.6 * radius, others) + radius * (
        0.1 * np.abs(turns) + 1.5 * np.maximum(steps, 0)
    )
    best_x, best_y = places[np.argmin(cost)].tolist()
    return best_x, best_y


def _grid(rect: pygame.Rect, margin: float, pitch: float, through: Point) -> Points:
    def line(low: float, high: float, anchor: float) -> Points:
        anchor = min(max(anchor, low), high)
        return anchor + pitch * np.arange(
            -int(max(anchor - low, 0) / pitch), int((high - anchor) / pitch) + 1.0
        )

    xs = line(rect.left + margin, rect.right - margin, through[0])
    ys = line(rect.top + margin, rect.bottom - margin, through[1])
    return np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)


def _remoteness(places: Points, near: Point) -> Points:
    """Height counts for more than width, so that things line up in rows."""
    return np.hypot(places[:, 0] - near[0], 2.2 * (places[:, 1] - near[1]))


def _crowding(places: Points, radius: float, taken: Sequence[Disc]) -> Points:
    """How deeply a disc at each place would overlap the others."""
    x, y, radii = np.array(taken, dtype=np.float64).reshape(-1, 3).T
    depths: Points = np.maximum(radius + radii - np.hypot(places[:, :1] - x, places[:, 1:] - y), 0).sum(
        axis=1
    )
    return depths
