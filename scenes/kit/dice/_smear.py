"""The blur of a spinning die: its picture, dragged along the way that its upper side is moving."""

import math

import numpy as np
from numpy.typing import NDArray

from game.dice.geometry import Vector

_LEVER = 0.55  # about how far what is seen of a die lies from its centre, in tray units
_WIDEST_GAP = 1.1  # pixels between copies that still read as one streak


def smear_reach(sweep: Vector) -> float:
    """How far the blur spreads to either side, in tray units."""
    return 0.6 * _LEVER * math.hypot(*sweep)


def smeared(pixels: NDArray[np.uint32], sweep: Vector, unit: float) -> NDArray[np.uint32]:
    """Each pass blends the picture with itself moved half as far as before, which doubles the copies."""
    height, width = pixels.shape
    length = _LEVER * unit * math.hypot(*sweep)
    if length < _WIDEST_GAP:
        return pixels
    rows, columns = np.arange(height), np.arange(width)
    across = sweep[1] * _LEVER * unit - sweep[2] * (rows - height / 2)
    down = sweep[2] * (columns - width / 2) - sweep[0] * _LEVER * unit
    for halving in range(1, math.ceil(math.log2(length / _WIDEST_GAP)) + 1):
        # The first move is against the rest, to keep the streak centred on the die.
        share = 0.5 if halving == 1 else -(0.5**halving)
        moved = np.add.outer(
            rows * width + np.rint(share * across).astype(np.intp),
            columns + width * np.rint(share * down).astype(np.intp),
        )
        other = pixels.take(moved, mode="clip")
        pixels = (pixels & other) + (((pixels ^ other) & 0xFEFEFEFE) >> 1)  # the mean of each byte
    return pixels
