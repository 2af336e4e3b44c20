"""The working behind every result, on the felt beside the dice."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

from rules.engine import CoinsMoved, Kind, Result, Seat
from rules.engine.attempts import Term, briefly
from rules.engine.figures import ceil_div, typeset
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.stages.layout import SHORT_SUM, TALL_SUM
from scenes.stages.moment import Moment

_MOST_IN_A_ROW = 6


def draw_sums(c: Canvas, room: Box, now: Moment[Any]) -> None:
    results = now.view.sums
    if not results:
        return
    rows = _paired(results)
    if len(rows) == len(results) and len(results) * TALL_SUM <= room.h + 1:
        card = _card(c, room, len(results) * TALL_SUM)
        for result, row in zip(results, card.rows(len(results)), strict=True):
            _draw_tall(c, row.inset(18, 8), now, result)
        return
    across = 2 if room.w > 1000 else 1
    most = across * max(1, int((room.h - 8) / SHORT_SUM))
    rows = (rows if len(rows) <= most else _by_roller(now, results))[-most:]
    card = _card(c, room, ceil_div(len(rows), across) * SHORT_SUM + 12).inset(4, 6)
    for own, row in zip(rows, card.grid(len(rows), across), strict=True):
        if len(rows) > 1 and _in_the_limelight(now, own[0].attempt.seat):
            c.fill(row, theme.WHITE, radius=8, alpha=0.14)
        _draw_short(c, row.inset(10, 0), now, own, shared=len(rows) < len(results))
    if across == 2 and len(rows) > 1:
        c.line(card.at(0.5, 0), card.at(0.5, 1), theme.BRASS, 3)


def _in_the_limelight(now: Moment[Any], seat: Seat | None) -> bool:
    """Whether the stage is showing what came of this seat's roll."""
    event = now.event
    return seat is not None and event is not None and event.seat == seat and not isinstance(event, CoinsMoved)


def _follows(first: Result, result: Result) -> bool:
    return first.attempt.kind is Kind.ATTACK and result.attempt.kind is Kind.PLAIN


def _paired(results: Sequence[Result]) -> list[list[Result]]:
    """A row for each roll, which an attack shares with its damage or its score."""
    rows: list[list[Result]] = []
    for result in results:
        if rows and _follows(rows[-1][0], result):
            rows[-1].append(result)
        else:
            rows.append([result])
    return rows


def _by_roller(now: Moment[Any], results: Sequence[Result]) -> list[list[Result]]:
    rollers = [list(own) for _, own in groupby(results, lambda result: now.roller(result.dice[0]))]
    return [own[at : at + _MOST_IN_A_ROW] for own in rollers for at in range(0, len(own), _MOST_IN_A_ROW)]


def _roller(now: Moment[Any], result: Result) -> tuple[str, theme.Colour]:
    return (result.attempt.roller, theme.IVORY) if result.attempt.roller else now.roller(result.dice[0])


def _card(c: Canvas, room: Box, height: float) -> Box:
    card = room.cut_bottom(height)[0]
    c.fill(card, (8, 18, 15), radius=14, alpha=0.9)
    return card


def _total(result: Result) -> str:
    return typeset(result.total)


def _equation(result: Result, spell: Callable[[str], str], causes: Sequence[str]) -> str:
    """What comes before the total. A lone die has nothing to add up."""
    if causes:
        return f"{result.spelled(spell)} ({', '.join(map(spell, causes))}) ="
    alone = f" on the d{result.dice[0].sides}" * (result.working == _total(result))
    return f"{result.spelled(spell)}{alone} ="


def _draw_tall(c: Canvas, row: Box, now: Moment[Any], result: Result) -> None:
    roller, ink = _roller(now, result)
    total, row = row.cut_right(104, 6)
    c.text(_total(result), total, theme.GOLD, 70, Face.TITLE, "right")
    heading, working = row.rows(2)
    remarks = [*result.notes, *["typed"] * result.typed]
    about = "; ".join(remarks) or result.attempt.title * (result.attempt.purpose not in now.cast.liveries)
    name = heading._replace(w=max(row.w * 0.36, row.w - c.measure(about, 26) - 24))
    c.text(about, heading.cut_left(c.text(roller, name, ink, 26, Face.BOLD), 12)[1], theme.MUTED, 26)
    c.text(_fitting(c, result, working), working, theme.INK, 31, Face.BOLD)


def _draw_short(c: Canvas, row: Box, now: Moment[Any], own: Sequence[Result], shared: bool) -> None:
    roller, ink = _roller(now, own[0])
    spare = 0 if shared else row.w - _width(c, _equation(own[0], str, own[0].causes)) - 66
    name, row = row.cut_left(max(min(170, row.w * 0.26), spare), 8)
    c.text(roller, name, ink, 26, Face.BOLD)
    if not shared:
        total, row = row.cut_right(48, 4)
        c.text(_fitting(c, own[0], row, own[0].causes), row, theme.INK, 26, align="right")
        c.text(_total(own[0]), total, theme.GOLD, 28, Face.BOLD, "right")
        return
    cells = row.columns(len(own), 6) if len(own) > 2 else row.cut_left(row.w * 0.44, 6)
    for result, cell in zip(own, cells, strict=False):
        follows = _follows(own[0], result)
        total, cell = cell.cut_right(40, 2)
        named, lumped = f"{result.attempt.title.split()[-1]} " * follows, _lumped(result)
        forms = (named + lumped, lumped or named, lumped.replace(" ", ""))
        working = next((form for form in forms if c.measure(form, 26) <= cell.w), "")
        c.text(working, cell, theme.MUTED if follows else theme.INK, 26, align="right")
        c.text(_total(result), total, theme.INK if follows else theme.GOLD, 28, Face.BOLD, "right")


def _lumped(result: Result) -> str:
    """`17 + 7 =`, where there is no room to say what makes the 7."""
    if added := result.total - result.natural:
        return f"{result.natural} {Term(added, '')} ="
    return f"{' + '.join(map(str, result.faces))} =" if len(result.faces) > 1 else ""


def _fitting(c: Canvas, result: Result, box: Box, causes: Sequence[str] = ()) -> str:
    """Abbreviated, if that is what it takes. The log always has it in full."""
    whole = _equation(result, str, causes)
    if _width(c, whole) <= box.w:
        return whole
    forms = (_equation(result, briefly, causes), _equation(result, briefly, ()))
    return next((form for form in forms if c.measure(form, 26) <= box.w), _lumped(result))


def _width(c: Canvas, working: str) -> float:
    """In whichever face it is set. Spaces can make the lighter one the wider."""
    return max(c.measure(working, 26, face) for face in (Face.BODY, Face.BOLD))
