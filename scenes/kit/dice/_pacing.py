"""Shares a frame's tracing among the dice. It counts work, not time, so a throw always looks the same."""

import math
from collections.abc import Iterable

from scenes.kit.dice.layout import View
from scenes.kit.dice.piece import Piece

_BUDGET = 20  # of `Piece.cost`: a dozen dice at 1080p
_UNSEEN = 0.2  # pixels


def catch_up(pieces: Iterable[Piece], view: View) -> None:
    """Makes new pictures, of the dice that have turned furthest first. The rest move on with their last."""
    drifts = sorted(((piece.drift(view), piece) for piece in pieces), key=lambda pair: -pair[0])
    spent = 0.0
    for drift, piece in drifts:
        if drift < _UNSEEN or (spent >= _BUDGET and drift < math.inf):
            return
        spent += piece.cost(view)
        if piece.still:
            piece.polish(view)
        else:
            piece.sketch(view)
