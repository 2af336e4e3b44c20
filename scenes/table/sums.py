"""The working behind every result, on the felt beside the dice."""

from typing import Any

from rules.engine import Result
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.stages.layout import SHORT_SUM, TALL_SUM
from scenes.stages.moment import Moment

_SHORTER = {" proficiency": " prof", " expertise": " exp", "Jack of All Trades": "Jack", " Inspiration": ""}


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


def _equation(result: Result, causes: str = "") -> str:
    """What comes before the total. A lone die has nothing to add up."""
    alone = result.working == _total(result) and not causes
    return f"d{result.dice[0].sides} =" if alone else f"{result.working}{causes} ="


def _draw_tall(c: Canvas, row: Box, now: Moment[Any], result: Result) -> None:
    roller, ink = now.roller(result.dice[0])
    total, row = row.cut_right(104, 6)
    c.text(_total(result), total, theme.GOLD, 70, Face.TITLE, "right")
    heading, working = row.rows(2)
    remarks = [*result.notes, *(["typed"] if "typed" in result.remarks else [])]
    heading = heading.cut_left(c.text(roller, heading._replace(w=row.w * 0.36), ink, 26, Face.BOLD), 12)[1]
    purpose = "" if result.attempt.purpose == roller else result.attempt.purpose
    c.text("; ".join(remarks) or purpose, heading, theme.MUTED, 26)
    c.text(_fitting(c, _equation(result), working), working, theme.INK, 31, Face.BOLD)


def _draw_short(c: Canvas, row: Box, now: Moment[Any], result: Result) -> None:
    roller, ink = now.roller(result.dice[0])
    name, row = row.cut_left(min(170, row.w * 0.26), 8)
    total, row = row.cut_right(48, 4)
    causes = "".join(f" ({note.rpartition(': ')[2]})" for note in result.notes)
    c.text(roller, name, ink, 26, Face.BOLD)
    c.text(_fitting(c, _equation(result, causes), row), row, theme.INK, 26, align="right")
    c.text(_total(result), total, theme.GOLD, 28, Face.BOLD, "right")


def _fitting(c: Canvas, working: str, box: Box) -> str:
    """Abbreviated, if that is what it takes. The log always has it in full."""
    if c.measure(working, 26, Face.BOLD) > box.w:
        for word, short in _SHORTER.items():
            working = working.replace(word, short)
    return working
