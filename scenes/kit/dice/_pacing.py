"""Shares a frame's tracing among the dice. It counts work, not time, so a throw always looks the same."""

import math
from collections.abc import Iterable

from scenes.kit.dice.layout import View
from scenes.kit.dice.piece import Piece

_BUDGET = 18  # of `Piece.cost`: a dozen dice at 1080p
_UNSEEN = 0.1  # pixels


def share_tracing(pieces: Iterable[Piece], view: View) -> None:
    """The dice that have turned furthest are traced when next drawn. The rest move on as they looked."""
    drifts = sorted(((piece.drift(view), piece) for piece in pieces), key=lambda pair: -pair[0])
    spent = 0.0
    for drift, piece in drifts:
        cost = piece.cost(view)
        if drift < _UNSEEN or (spent and spent + cost > _BUDGET and drift < math.inf):
            piece.keep_picture(view)
        else:
            spent += cost
