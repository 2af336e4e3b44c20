"""The working behind every result, on the felt beside the dice."""

from collections.abc import Callable, Sequence
from typing import Any

from rules.engine import Result
from rules.engine.attempts import briefly
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.stages.layout import SHORT_SUM, TALL_SUM
from scenes.stages.moment import Moment


def draw_sums(c: Canvas, room: Box, now: Moment[Any]) -> None:
    results = now.view.sums
    if not results:
        return
    if len(results) * TALL_SUM <= room.h + 1:
        card = _card(c, room, len(results) * TALL_SUM)
        for result, row in zip(results, card.rows(len(results)), strict=True):
            _draw_tall(c, row.inset(18, 8), now, result)
        return
    across = 2 if room.w > 1000 else 1
    results = results[-across * max(1, int((room.h - 8) / SHORT_SUM)) :]
    card = _card(c, room, -(-len(results) // across) * SHORT_SUM + 12).inset(4, 6)
    for result, row in zip(results, card.grid(len(results), across), strict=True):
        _draw_short(c, row.inset(10, 0), now, result)
    if across == 2 and len(results) > 1:
        c.line(card.at(0.5, 0), card.at(0.5, 1), theme.BRASS, 3)


def _card(c: Canvas, room: Box, height: float) -> Box:
    card = room.cut_bottom(height)[0]
    c.fill(card, (8, 18, 15), radius=14, alpha=0.9)
    return card


def _total(result: Result) -> str:
    return str(result.total).replace("-", "−")


def _equation(result: Result, spell: Callable[[str], str], causes: Sequence[str]) -> str:
    """What comes before the total. A lone die has nothing to add up."""
    if causes:
        return f"{result.spelled(spell)} ({', '.join(map(spell, causes))}) ="
    return f"d{result.dice[0].sides} =" if result.working == _total(result) else f"{result.spelled(spell)} ="


def _draw_tall(c: Canvas, row: Box, now: Moment[Any], result: Result) -> None:
    roller, ink = now.roller(result.dice[0])
    total, row = row.cut_right(104, 6)
    c.text(_total(result), total, theme.GOLD, 70, Face.TITLE, "right")
    heading, working = row.rows(2)
    remarks = [*result.notes, *["typed"] * result.typed]
    heading = heading.cut_left(c.text(roller, heading._replace(w=row.w * 0.36), ink, 26, Face.BOLD), 12)[1]
    title = "" if result.attempt.purpose in now.cast.liveries else result.attempt.title
    c.text("; ".join(remarks) or title, heading, theme.MUTED, 26)
    c.text(_fitting(c, result, working), working, theme.INK, 31, Face.BOLD)


def _draw_short(c: Canvas, row: Box, now: Moment[Any], result: Result) -> None:
    roller, ink = now.roller(result.dice[0])
    name, row = row.cut_left(min(170, row.w * 0.26), 8)
    total, row = row.cut_right(48, 4)
    c.text(roller, name, ink, 26, Face.BOLD)
    c.text(_fitting(c, result, row, result.causes), row, theme.INK, 26, align="right")
    c.text(_total(result), total, theme.GOLD, 28, Face.BOLD, "right")


def _fitting(c: Canvas, result: Result, box: Box, causes: Sequence[str] = ()) -> str:
    """Abbreviated, if that is what it takes. The log always has it in full."""
    whole = _equation(result, str, causes)
    return whole if c.measure(whole, 26, Face.BOLD) <= box.w else _equation(result, briefly, causes)
