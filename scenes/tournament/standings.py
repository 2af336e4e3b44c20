"""Who stands where: a podium, and the whole table beside it."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.money import coins
from rules.tournaments import Entrant, Format, Places, leg_points, prizes, scores
from scenes.cast.person import Person, figure
from scenes.cast.stance import AKIMBO, CHEERING, STANDING
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.scroller import Scroller
from scenes.kit.tween import scatter, span
from scenes.kit.widgets import panel
from scenes.stages.props.acclaim import acclaim, sweep
from scenes.stages.props.furniture import LAMPLIGHT, bunting, laurel, plaque, sparks
from scenes.tournament.board import Board, cup

_FIREWORKS = 9
_STEPS = ((0.5, 190), (0.175, 136), (0.825, 100))


class _Column(NamedTuple):
    heading: str
    width: float
    cells: Mapping[Entrant, object]


def numbered(places: Places) -> list[tuple[str, Entrant]]:
    """Each entrant with their place, such as `3=` for a shared third."""
    rows: list[tuple[str, Entrant]] = []
    for tier in places:
        rows += [(f"{len(rows) + 1}{'=' * (len(tier) > 1)}", entrant) for entrant in tier]
    return rows


def draw_standings(c: Canvas, room: Box, board: Board, scroller: Scroller, cheer: float) -> None:
    """`cheer` runs to 1 as a new champion is hailed."""
    whole, (stage, room) = room, room.cut_left(640, 20)
    _draw_podium(c, stage, board, min(1, 3 * cheer))
    rows = [*numbered(board.progress.places), *(("–", entrant) for entrant in board.tournament.withdrawn)]
    note, room = panel(c, room).cut_bottom(66, 4)
    head, room = room.cut_top(44, 4)
    columns, advice = _columns(board)
    c.text(advice, note, theme.MUTED, 26, wraps=True)
    height = max(48, min(96, (room.h + 4) / len(rows) - 4.1))
    shown = list(scroller.rows(c, room, rows, height, 4))
    _draw_cells(c, head._replace(w=shown[0][1].w).inset(12, 0), columns, None)
    for (place, entrant), row in shown:
        first = entrant == board.progress.champion
        c.fill(row, (84, 58, 24) if first else theme.SOOT, radius=10, edge=theme.GOLD if first else None)
        number, row = _draw_cells(c, row.inset(12, 0), columns, entrant).cut_left(54, 4)
        c.text(place, number, theme.GOLD, 28, Face.BOLD)
        radius = min(26, row.h * 0.42)
        board.token(c, entrant, (row.x + radius, row.centre[1]), radius)
        ink = theme.FADED if entrant in board.tournament.withdrawn else theme.INK
        c.text(board.name(entrant), row.cut_left(2 * radius + 10)[1], ink)
    if cheer < 1:
        _hail(c, whole, board, cheer)


def _hail(c: Canvas, room: Box, board: Board, t: float) -> None:
    """More than a table's winner gets: the whole page, the cup and fireworks."""
    if (champion := board.progress.champion) is None:
        return
    colour, room = board.colours[champion], room.inset(-12, -4)
    who = Person.of(board.characters[champion], colour, "delighted")
    x, y = acclaim(c, room, [who], f"{board.name(champion)} is the champion", t)
    shown = span(t, 0.1, 0.2) - span(t, 0.9, 0.97)
    with c.clipped(room):
        c.art("tournament/trophy", (2 * room.middle - x - 90, y), 330, anchor=(0.5, 1), alpha=shown, shadow=6)
        if pot := board.tournament.pot:
            sweep(c, room.at(0.9, 0), (x + 60, y), pot, t)
        for burst in range(_FIREWORKS):
            at = room.at(0.08 + 0.66 * (burst % 2) + 0.18 * scatter(burst, 1), 0.14 + 0.3 * scatter(burst))
            fuse = 0.1 + 0.6 * burst / _FIREWORKS
            sparks(c, at, 190, span(t, fuse, fuse + 0.2), colour if burst % 2 else theme.GOLD)


def _draw_cells(c: Canvas, row: Box, columns: list[_Column], entrant: Entrant | None) -> Box:
    for column in reversed(columns):
        cell, row = row.cut_right(column.width)
        text = column.heading if entrant is None else str(column.cells.get(entrant, ""))
        c.text(text, cell, theme.MUTED if entrant is None else theme.INK, 26, align="right")
    return row


def _columns(board: Board) -> tuple[list[_Column], str]:
    tournament, progress = board.tournament, board.progress
    first = progress.draws[0]
    if tournament.is_festival:
        legs = enumerate(progress.draws[: len(tournament.legs)], 1)
        columns = [_Column(f"#{n}", 52, leg_points(draw) if draw.finished else {}) for n, draw in legs]
        columns.append(_Column("Total", 84, progress.points))
        advice = "A point for each rival who finishes behind you. Ties go to most firsts, then a play-off."
    elif first.format is Format.ROUND_ROBIN:
        table = scores(board.characters, first.bouts)
        headings = (("Wins", 80), ("Head to head", 190), ("Strength", 134))
        columns = [
            _Column(heading, width, {entrant: score[n] for entrant, score in table.items()})
            for n, (heading, width) in enumerate(headings)
        ]
        advice = "Ties go to wins over each other, then to strength (your victims' wins), then a play-off."
    else:
        reached = {one: first.bout_name(bout.key) for bout in first.bouts for one in bout.seated}
        reached |= dict.fromkeys(tournament.withdrawn, "Withdrew")
        columns = [_Column("Reached", 200, reached)]
        advice = "Those who go out in the same round share a place, and any prize that goes with it."
    if progress.champion is not None and tournament.pot:
        paid = prizes(tournament.pot, tournament.split, progress.places)
        columns.append(_Column("Prize", 150, {entrant: coins(copper) for entrant, copper in paid.items()}))
    return columns, advice


def _draw_podium(c: Canvas, box: Box, board: Board, cheer: float) -> None:
    champion = board.progress.champion
    label, box = box.cut_bottom(64, 10)
    leaders = numbered(board.progress.places)[:3]
    for across in (0.12, 0.88):
        tint = board.colours[champion] if champion is not None else (150, 32, 40)
        c.art("tournament/banner", box.at(across, 0.02), 124, tint=tint, anchor=(0.5, 0), shadow=8)
    bunting(c, box.at(0.22, 0.03), box.at(0.78, 0.03), 26, 42)
    c.glow(Box.around(box.at(0.5, 0.5), 640), LAMPLIGHT, 0.3)
    for step, (across, height) in enumerate(_STEPS):
        block = Box(box.at(across, 0)[0] - 104, box.bottom - height, 208, height)
        c.halo(block.moved(3, 6), theme.BLACK)
        c.fill(block, ((136, 88, 42), (70, 42, 20)), radius=6, edge=(40, 22, 10))
        c.fill(block.inset(-4, 0)._replace(h=16), ((196, 52, 56), (124, 22, 30)), radius=5, edge=theme.GOLD)
        face = block.cut_top(16)[1]
        if champion is None or step >= len(leaders):
            c.text(str(step + 1), face, theme.GOLD, 56, Face.TITLE, "centre", shadow=True)
            continue
        place, entrant = leaders[step]
        stance = AKIMBO if step else STANDING.towards(CHEERING, cheer)
        who = Person.of(board.characters[entrant], board.colours[entrant], "calm" if step else "delighted")
        joints = figure(
            c, block.at(0.5, 0), who.fitting(240 if step else 270), who, stance, -1 if step == 2 else 1
        )
        if step:
            c.text(place, face.cut_left(100)[0], theme.GOLD, 44, Face.TITLE, "centre", shadow=True)
            board.token(c, entrant, face.at(0.7, 0.5), 34)
        else:
            laurel(c, face.at(0.5, 0.46), 180, cheer)
            board.token(c, entrant, face.at(0.5, 0.46), 48)
            c.art("tournament/trophy", joints.hand, 120, anchor=(0.5, 0.9), shadow=4)
            sparks(c, joints.hand, 240, cheer)
    if champion is None:
        cup(c, Box.around((box.centre[0], box.bottom - _STEPS[0][1] - 170), 330, 340), 0)
        plaque(c, label, "Still to be won", theme.MUTED, 32)
    else:
        plaque(c, label, board.name(champion), theme.GOLD, 38, lit=True)
