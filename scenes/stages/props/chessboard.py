"""A board seen from the side, with White on the left, whose men fall as points are scored."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from rules.abilities import BoardGame
from rules.engine import Seat
from rules.matches.lead import Phase
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.theme import BLACK, Colour
from scenes.kit.tween import along, ease, scatter, span

ARMY_COLOURS: tuple[Colour, Colour] = ((240, 228, 200), (58, 48, 54))
_BACK_RANK = ("rook", "knight", "bishop", "queen", "king", "bishop", "knight", "rook")
_ART_WIDTH = 860
_OPENING_MOVES = 4
_SETS = {
    BoardGame.CHESS: ("chequers", ""),
    BoardGame.CHECKERS: ("chequers", "draught"),
    BoardGame.BACKGAMMON: ("points", "draught"),
    BoardGame.GO: ("lines", "stone"),
    BoardGame.MANCALA: ("pits", "stone"),
    BoardGame.WARI: ("pits", "stone"),
    BoardGame.MAH_JONG: ("mat", "tile"),
    BoardGame.DOGS_AND_JACKALS: ("rosettes", "pawn"),
    BoardGame.ROYAL_GAME_OF_UR: ("rosettes", "draught"),
}
"""The art of each game's board, and of its men if they are all alike."""


class Man(NamedTuple):
    side: Seat
    kind: str
    square: Point  # rank from White's end, and file from the far edge
    taken: bool = False


def kind_in(game: BoardGame, chessman: str) -> str:
    """What stands in for a chessman in another game."""
    return _SETS[game][1] or chessman


def position(phases: Sequence[Phase]) -> list[Man]:
    """A picture of the score, not a legal game: one point takes a pawn, and two take a piece."""
    men = [
        Man(side, "pawn" if rank else kind, (abs(7 * side - rank), file))
        for side in (0, 1)
        for rank in (0, 1)
        for file, kind in enumerate(_BACK_RANK)
    ]
    for turn, phase in enumerate(phases):
        for side in (0, 1):
            for move in range(1 if turn else _OPENING_MOVES):
                _advance(men, side, turn - move)
        if phase.scorer is not None:
            _capture(men, phase.scorer, phase.points, turn)
    return men


def _fighters(men: list[Man], side: Seat) -> list[int]:
    return [
        index for index, man in enumerate(men) if man.side == side and not man.taken and man.kind != "king"
    ]


def _advance(men: list[Man], side: Seat, turn: int) -> None:
    held = {man.square for man in men}
    for index in sorted(_fighters(men, side), key=lambda index: scatter(index, turn)):
        rank, file = men[index].square
        if (ahead := (rank + 2 - 4 * side, file)) not in held and 2 <= ahead[0] <= 5:
            men[index] = men[index]._replace(square=ahead)
            return


def _capture(men: list[Man], side: Seat, points: int, turn: int) -> None:
    hunters, prey = _fighters(men, side), _fighters(men, 1 - side)
    if not (hunters and prey):
        return
    victim = min(
        prey,
        key=lambda i: (
            (men[i].kind == "pawn") != (points == 1),
            abs(men[i].square[0] - 3.5),
            scatter(i, turn),
        ),
    )
    hunter = min(hunters, key=lambda index: dist(men[index].square, men[victim].square))
    men[hunter] = men[hunter]._replace(square=men[victim].square)
    fallen = 15 - len(prey)
    beside_the_board = (8.35 + 0.5 * (fallen // 8), 7 - fallen % 8)
    rank = beside_the_board[0] if side else 7 - beside_the_board[0]
    men[victim] = men[victim]._replace(square=(rank, beside_the_board[1]), taken=True)


def draw_board(
    c: Canvas,
    top: Point,
    width: float,
    game: BoardGame,
    phases: Sequence[Phase],
    t: float = 1,
    toppled: Sequence[float] = (0, 0),
) -> None:
    """The last phase has got as far as `t`, and each side's king has fallen as far as `toppled`."""
    unit = width / _ART_WIDTH
    c.art(f"chess/{_SETS[game][0]}", top, width, anchor=(0.5, 0), grain=0.1, shadow=6)
    placed = []
    for was, man in zip(position(phases[:-1]), position(phases), strict=True):
        moved = ease(span(t, 0.5, 1) if man.taken else span(t, 0, 0.55))
        lift = 200 * moved * (1 - moved) * (was != man)
        placed.append((along(was.square, man.square, moved), lift, man))
    for (rank, file), lift, man in sorted(placed, key=lambda each: each[0][1]):
        depth = (file + 0.5) / 8
        x = top[0] + unit * (rank - 3.5) / 8 * (620 + 180 * depth)
        y = top[1] + unit * (20 + 290 * depth * (0.8 + 0.2 * depth))
        size = unit * (50 + 2 * round(file)) * (0.75 if man.taken else 1)
        kind = kind_in(game, man.kind)
        fall = toppled[man.side] if kind == "king" else 0
        c.glow(Box.around((x + 5 * unit, y + 4 * unit), size * 1.3, size * 0.5), BLACK, 0.6)
        c.art(
            f"chess/{kind}",
            (x, y - lift * unit),
            size,
            tint=ARMY_COLOURS[man.side],
            anchor=(0.5, 0.92),
            flip=bool(man.side),
            angle=round(84 * fall) * (2 * man.side - 1),
        )
