"""How to mix secret picks so that knowing the mix is no help to the other side."""

from collections.abc import Sequence
from itertools import product, starmap
from operator import mul, sub
from typing import NamedTuple

_TINY = 1e-9


class Mixes(NamedTuple):
    """How often each side should make each pick, and what the row player then gains on average."""

    rows: list[float]
    columns: list[float]
    value: float


def solve(gains: Sequence[Sequence[float]]) -> Mixes:
    """The equilibrium of a zero-sum game, given what the row player gains, by the simplex method."""
    height, width = len(gains), len(gains[0])
    lift, stride = 1 - min(map(min, gains)), width + 1
    tableau = [gain + lift for row in gains for gain in (*row, 0)]  # one row after another
    tableau[width::stride] = [1.0] * height
    tableau += [*[-1.0] * width, 0.0]
    # Labels below `width` are the column player's picks. Taking the least label each time cannot cycle.
    across, down = list(range(width)), list(range(width, width + height))
    while improving := [(across[j], j) for j in range(width) if tableau[j - stride] < -_TINY]:
        _, j = min(improving)
        column, limits = tableau[j::stride], tableau[width::stride]
        *_, i = min([(limits[i] / column[i], down[i], i) for i in range(height) if column[i] > _TINY])
        tableau = _pivoted(tableau, stride, i, j)
        across[j], down[i] = down[i], across[j]
    total = tableau[-1]
    weights = dict(zip(across, tableau[-stride:], strict=False))
    amounts = dict(zip(down, tableau[width::stride], strict=False))
    return Mixes(
        [max(0, weights.get(width + i, 0)) / total for i in range(height)],
        [max(0, amounts.get(j, 0)) / total for j in range(width)],
        1 / total - lift,
    )


def _pivoted(tableau: list[float], stride: int, i: int, j: int) -> list[float]:
    """On row `i` and column `j`. It uses up the old tableau."""
    row, column = slice(i * stride, (i + 1) * stride), tableau[j::stride]
    pivot = column[i]
    tableau[j::stride] = [0.0] * len(column)
    tableau[i * stride + j] = 1.0
    lead = [cell / pivot for cell in tableau[row]]
    pivoted = list(map(sub, tableau, starmap(mul, product(column, lead))))
    pivoted[row] = lead
    return pivoted
