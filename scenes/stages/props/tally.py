"""The slate of a round of Shambles, which the duels share."""

from collections.abc import Sequence
from typing import Any

from rules.duels.shambles import BRINK, Scored, Tally
from rules.engine import Seat
from rules.engine.figures import ceil_div
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.theme import Colour
from scenes.kit.tween import along, ease_out, scatter
from scenes.stages.moment import Moment
from scenes.stages.props.furniture import plaque


def tally_marks(c: Canvas, box: Box, count: int, colour: Colour, newest: float = 1) -> None:
    """Five-bar gates. The last stroke is drawn as far as `newest`."""
    gate = min(box.h * 1.3, box.w / max(3, ceil_div(count, 5)))
    for mark in range(count):
        left, place = box.x + mark // 5 * gate, mark % 5
        if place < 4:
            x = left + gate * (0.12 + 0.18 * place)
            start, end = (x + 5 * scatter(mark), box.y), (x + 5 * scatter(mark, 1), box.bottom)
        else:
            start, end = (left, box.y + box.h * 0.8), (left + gate * 0.84, box.y + box.h * 0.2)
        c.line(
            start, along(start, end, ease_out(newest) if mark == count - 1 else 1), colour, min(6, gate / 12)
        )


def draw_side(c: Canvas, box: Box, now: Moment[Any], tally: Tally, side: int, seat: Seat | None) -> None:
    """One side's name, points and strokes. Faint strokes show the way to the brink."""
    scored = now.during(Scored)
    total, rest = box.cut_right(104, 6)
    name, marks = rest.cut_top(box.h * 0.42, 4)
    c.text(now.name(seat), name, now.ink(seat), 34, Face.BOLD)
    c.text(str(tally.points[side]), total, now.ink(seat), 96, Face.TITLE, "right")
    newest = now.t if scored and side in scored.sides else 1
    if tally.points[side] < BRINK:
        tally_marks(c, marks.inset(4, 5), BRINK, theme.mix(theme.SOOT, now.ink(seat), 0.28))
    tally_marks(c, marks.inset(4, 5), tally.points[side], now.ink(seat), newest)


def can_end(tally: Tally) -> bool:
    return tally.on_the_brink or tally.overtime


def draw_signal(c: Canvas, box: Box, tally: Tally, over: bool) -> None:
    """Says whether the round can end on the next roll."""
    live = not over and can_end(tally)
    texts: Sequence[tuple[bool, str]] = (
        (over, "It is decided"),
        (tally.overtime, "Level: the next lead wins!"),
        (tally.on_the_brink, "Equal totals now end it!"),
        (True, f"At {BRINK} points, equal totals end it"),
    )
    plaque(
        c,
        box,
        next(text for holds, text in texts if holds),
        theme.GOLD if live else theme.MUTED,
        32 if live else 28,
        lit=live,
    )
