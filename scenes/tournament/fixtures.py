"""A round robin or a set of heats, as cards beside a slate of the leaders."""

from rules.engine.figures import ceil_div
from rules.tournaments import Bout, Draw, Format, scores
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.scroller import Scroller
from scenes.stages.props.furniture import CHALK, slate
from scenes.tournament.board import Board
from scenes.tournament.standings import numbered

_HEAD = 46


def cards_across(draw: Draw) -> int:
    return min(2, len(draw.bouts))


def draw_fixtures(c: Canvas, room: Box, board: Board, draw: Draw, scroller: Scroller) -> None:
    side, room = room.cut_right(600, 24)
    seats = max(len(bout.entrants) for bout in draw.bouts)
    across = cards_across(draw)
    rows = ceil_div(len(draw.bouts), across)
    roomy = ((room.h + 14) / rows - 14 - _HEAD - 12) / seats
    line = max(39, min(72, roomy)) if roomy >= 39 else 44
    height = _HEAD + 11 + line * seats
    if (height + 14) * rows < room.h - 150:
        board.onlookers(c, room.cut_bottom(150)[0])
    for bout, box in scroller.rows(c, room, draw.bouts, height, 14, across):
        _draw_card(c, box, board, draw, bout, line)
    leaders = numbered(board.progress.places)[:7]
    chalked, stand = side.cut_bottom(106 + 48 * len(leaders), 16)
    board.prize(c, stand.inset(70, 0))
    league = draw.format is Format.ROUND_ROBIN
    wins = {key: score.wins for key, score in scores(board.characters, draw.bouts).items()} if league else {}
    inside = slate(c, chalked, "Most wins" if wins else "Festival points")
    for (place, entrant), row in zip(leaders, inside.rows(len(leaders)), strict=True):
        number, row = row.cut_left(48, 6)
        score, row = row.cut_right(48, 6)
        c.text(place, number, CHALK, 26)
        c.text(board.name(entrant), row, CHALK, 26)
        c.text(str((wins or board.progress.points)[entrant]), score, CHALK, 28, Face.BOLD, "right")


def _draw_card(c: Canvas, box: Box, board: Board, draw: Draw, bout: Bout, line: float) -> None:
    board.frame(c, box, bout)
    head, room = box.inset(6, 5).cut_top(_HEAD)
    c.text(draw.bout_name(bout.key), head.inset(12, 2), theme.MUTED, 28, Face.TITLE)
    c.text(board.state(bout), head.inset(12, 2), theme.GOLD, 26, Face.BOLD, "right")
    heat = draw.format is Format.HEATS and bout.places
    order = numbered(bout.places) if heat else [("", entrant) for entrant in bout.seated]
    for (place, entrant), row in zip(order, room.rows(len(order), tallest=line), strict=True):
        if place:
            number, row = row.cut_left(54)
            c.text(place, number, theme.MUTED, 26, align="centre")
        board.plate(c, row.inset(0, 1), bout, entrant)
