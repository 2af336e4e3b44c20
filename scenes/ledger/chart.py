"""Each purse through the evening. A line is told from the others by its marker and its token too."""

from collections.abc import Sequence
from itertools import count, pairwise
from typing import NamedTuple

from rules.character import Character
from rules.engine.figures import ceil_div
from rules.money import coins
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point, polar
from scenes.kit.theme import Colour
from scenes.kit.tokens import token
from scenes.kit.tween import along
from scenes.ledger.paper import FAINT, PARCHMENT, RULING, SEPIA

_TOKEN = 21
_MARKERS = (  # corners, turn, and how far in the alternate corners lie
    (16, 0, 1),
    (4, 45, 1),
    (3, 0, 1),
    (4, 0, 1),
    (10, 0, 0.45),
    (3, 180, 1),
    (8, 45, 0.4),
    (3, 90, 1),
)


class Series(NamedTuple):
    character: Character
    colour: Colour
    shape: int
    values: Sequence[int]  # copper


def marker(c: Canvas, centre: Point, radius: float, series: Series) -> None:
    corners, turn, waist = _MARKERS[series.shape % len(_MARKERS)]
    radius *= 0.8 if corners > 10 else 1.1 if corners == 4 else 1.25
    for colour, reach in ((SEPIA, radius + 3), (series.colour, radius)):
        points = [
            polar(centre, reach * (waist if n % 2 else 1), turn + 360 * n / corners) for n in range(corners)
        ]
        c.polygon(points, colour)


def gridlines(low: int, high: int) -> range:
    """Round amounts that take in both ends, in six steps or fewer."""
    steps = (unit * 10**power for power in count() for unit in (1, 2, 5))
    step = next(step for step in steps if ceil_div(high, step) - low // step <= 6)
    return range(low // step * step, max(high, low + 1) + step, step)


def draw_chart(c: Canvas, room: Box, lines: Sequence[Series], picked: Series | None, signed: bool) -> None:
    values = [value for series in lines for value in series.values]
    grid = gridlines(min(values), max(values))
    labels = [f"+{coins(copper)}" if signed and copper > 0 else coins(copper) for copper in grid]
    foot, room = room.cut_bottom(34, 22)
    margin, plot = room.cut_top(20)[1].cut_left(max(c.measure(label, 26) for label in labels), 22)
    plot = plot.cut_right(2 * _TOKEN + 34)[1]

    def height(copper: int) -> float:
        return plot.bottom - plot.h * (copper - grid[0]) / (grid[-1] - grid[0])

    for copper, label in zip(grid, labels, strict=True):
        y, level = height(copper), signed and not copper
        c.line((plot.x, y), (plot.right, y), FAINT if level else RULING, 3 if level else 1.5)
        c.text(label, Box(margin.x, y - 18, margin.w, 36), FAINT, 26, align="right")
    c.line(plot.at(0, 0), plot.at(0, 1), FAINT, 2)
    foot = foot._replace(x=plot.x, w=plot.w)
    c.text("Start of the evening", foot, FAINT, 26)
    c.text("End", foot, FAINT, 26, align="right")
    ends = _spread([height(series.values[-1]) for series in lines], plot)
    for series, end in sorted(zip(lines, ends, strict=True), key=lambda pair: pair[0] is picked):
        last = len(series.values) - 1
        points = [(plot.x + plot.w * n / last, height(value)) for n, value in enumerate(series.values)]
        faint = picked is not None and series is not picked
        badge = plot.right + _TOKEN + 30, end
        c.line(points[-1], badge, FAINT, 1.5)
        _draw_line(c, points, series, faint)
        token(c, badge, _TOKEN, series.character, series.colour)


def draw_sparkline(c: Canvas, box: Box, series: Series) -> None:
    """One purse, shaded to the level at which it began."""
    low, high, last = min(series.values), max(series.values), len(series.values) - 1
    shares = [(high - value) / (high - low) if high > low else 0.5 for value in series.values]
    points = [box.at(n / last, share) for n, share in enumerate(shares)]
    level = box.at(1, shares[0])
    c.polygon([*points, level], series.colour, 0.22)
    c.line(points[0], level, FAINT, 2)
    _draw_line(c, points, series, faint=False)


def _draw_line(c: Canvas, points: Sequence[Point], series: Series, faint: bool) -> None:
    ink = theme.mix(series.colour, PARCHMENT, 0.6) if faint else theme.darker(series.colour, 0.2)
    for start, end in pairwise(points):
        c.line(start, end, ink, 3 if faint else 5)
    stride = max(1, round(len(points) / 6))
    share = (series.shape % len(_MARKERS) + 1) / (len(_MARKERS) + 1)  # staggered, for lines that coincide
    marks = [along(start, end, share) for start, end in pairwise(points)][series.shape % stride :: stride]
    for point in (*marks, points[-1]):
        marker(c, point, 6 if faint else 10, series)


def _spread(heights: Sequence[float], plot: Box) -> list[float]:
    """The same heights, nudged apart so that no token hides another."""
    order = sorted(range(len(heights)), key=heights.__getitem__)
    spread, pitch = list(heights), 2 * _TOKEN + 2
    for above, below in pairwise(order):
        spread[below] = max(spread[below], spread[above] + pitch)
    for rank, index in enumerate(reversed(order)):
        spread[index] = min(spread[index], plot.bottom - rank * pitch)
    return spread
