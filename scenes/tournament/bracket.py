"""A knockout, closing in from both sides on the final.

Every entrant is on show at once. Rounds for which there is no room shrink to tokens, and any can be widened.
"""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from rules.engine.attempts import briefly
from rules.tournaments import Bout, Draw
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.stages.props.furniture import laurel, plaque
from scenes.tournament.board import Board

_NARROW, _GAP, _AISLE = 58, 20, 340
_NARROWEST_NAMED, _WIDEST = 250, 510


def draw_bracket(
    c: Canvas, room: Box, board: Board, draw: Draw, focus: int, widen: Callable[[int], object]
) -> None:
    heads, body = room.cut_top(40, 8)
    if len(draw.rounds) <= 3:
        board.onlookers(c, room.cut_bottom(130)[0])
        body = body.cut_bottom(90)[1]
    plate = min(62, body.h / max(1, len(draw.rounds[0]) // 2) / 2 - 6)
    named = min(_WIDEST, max(_NARROWEST_NAMED, board.widest_plate(c, plate)))
    final = Box.around(body.at(0.5, 0.75), min(_WIDEST - 20, max(400, named)), 2 * 52 + 8)
    columns = _columns((room.w - _AISLE) / 2, len(draw.rounds) - 1, named, focus)
    boxes = {draw.rounds[-1][0].key: final}
    for level, (left, width) in enumerate(columns):
        half = len(draw.rounds[level]) // 2
        for bout in draw.rounds[level]:
            on_right, row = divmod(bout.key.number, half)
            x = room.right - left - width if on_right else room.x + left
            middle = body.y + body.h * (row + 0.5) / half
            boxes[bout.key] = Box(x, middle - plate - 4, width, 2 * plate + 8)
        for x in (room.x + left, room.right - left - width):
            _draw_heading(c, Box(x, heads.y, width, heads.h), draw, level, widen)
    for level, bouts in enumerate(draw.rounds[:-1]):
        for bout in bouts:
            onward = boxes[draw.rounds[level + 1][bout.key.number // 2].key]
            _draw_cord(c, _route(boxes[bout.key], onward, bout, onward is final), bout.winner is not None)
    for bout in draw.bouts:
        _draw_bout(c, boxes[bout.key], board, bout)
    board.prize(c, Box(room.centre[0] - _AISLE / 2, room.y, _AISLE, body.centre[1] - room.y - 30))
    plaque(c, Box.around((final.centre[0], final.y - 36), 180, 46), "Final", theme.GOLD, 30)
    if (winner := draw.rounds[-1][0].winner) is not None:
        centre = final.centre[0], final.bottom + 58
        laurel(c, centre, 150, 1)
        board.token(c, winner, centre, 42)


def _columns(width: float, count: int, named: float, focus: int) -> list[tuple[float, float]]:
    """Each round's distance from the outer edge, and its width. Those nearest the focus have names."""
    spare = width - count * (_NARROW + _GAP) + _GAP
    wide = max(1, min(count, int(spare // (named - _NARROW))))
    first = min(focus, count - wide)
    named = _NARROW + min(spare / wide, _WIDEST - _NARROW)
    widths = [named if first <= level < first + wide else _NARROW for level in range(count)]
    gap = _GAP + (width - sum(widths) - _GAP * (count - 1)) / max(1, count - 1)
    return [(sum(widths[:level]) + gap * level, each) for level, each in enumerate(widths)]


def _draw_heading(c: Canvas, box: Box, draw: Draw, level: int, widen: Callable[[int], object]) -> None:
    name = draw.round_name(level)
    if box.w > _NARROW:
        plaque(c, box, name, theme.GOLD, 26)
    else:
        hot = c.control(box, partial(widen, level), name)
        plaque(c, box, briefly(name), theme.MUTED, 26, lit=hot)


def _route(box: Box, onward: Box, bout: Bout, is_final: bool) -> list[Point]:
    """From a bout to its winner's place in the next. The final hangs below the semi-finals."""
    rightwards = box.centre[0] < onward.centre[0]
    start = box.at(rightwards, 0.5)
    if is_final:
        bend = onward.centre[0] + (-24 if rightwards else 24)
        return [start, (bend, start[1]), (bend, onward.y)]
    end = onward.at(not rightwards, 0.27 + 0.46 * (bout.key.number % 2))
    bend = (start[0] + end[0]) / 2
    return [start, (bend, start[1]), (bend, end[1]), end]


def _draw_cord(c: Canvas, points: list[Point], travelled: bool) -> None:
    for colour, width in ((theme.SOOT, 8), (theme.GOLD if travelled else theme.BRASS, 4 if travelled else 3)):
        for (x1, y1), (x2, y2) in pairwise(points):
            c.fill(Box(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1)).inset(-width / 2), colour)


def _draw_bout(c: Canvas, box: Box, board: Board, bout: Bout) -> None:
    board.frame(c, box, bout)
    rows = box.inset(4).rows(2)
    for entrant, row in zip(bout.entrants, rows, strict=False):
        board.plate(c, row, bout, entrant)
    if len(bout.entrants) == 1 and box.w > _NARROW:
        c.text("a bye", rows[1].cut_left(min(rows[1].h, 64) + 10)[1], theme.FADED, 26)
