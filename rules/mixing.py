"""How to mix secret picks so that knowing the mix is no help to the other side."""

from collections.abc import Sequence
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
    lift = 1 - min(map(min, gains))
    tableau = [[*(gain + lift for gain in row), 1.0] for row in gains]
    tableau.append([*[-1.0] * width, 0.0])
    # Labels below `width` are the column player's picks. Taking the least label each time cannot cycle.
    across, down = list(range(width)), list(range(width, width + height))
    while improving := [j for j in range(width) if tableau[-1][j] < -_TINY]:
        j = min(improving, key=across.__getitem__)
        ratios = [(row[-1] / row[j], down[i], i) for i, row in enumerate(tableau[:-1]) if row[j] > _TINY]
        i = min(ratios)[2]
        _pivot(tableau, i, j)
        across[j], down[i] = down[i], across[j]
    total = tableau[-1][-1]
    weights = dict(zip(across, tableau[-1], strict=False))
    amounts = {label: row[-1] for label, row in zip(down, tableau, strict=False)}
    return Mixes(
        [max(0, weights.get(width + i, 0)) / total for i in range(height)],
        [max(0, amounts.get(j, 0)) / total for j in range(width)],
        1 / total - lift,
    )


def _pivot(tableau: list[list[float]], i: int, j: int) -> None:
    pivot = tableau[i][j]
    tableau[i][j] = 1
    tableau[i] = lead = [cell / pivot for cell in tableau[i]]
    for index, row in enumerate(tableau):
        if index != i:
            factor, row[j] = row[j], 0
            tableau[index] = [cell - factor * over for cell, over in zip(row, lead, strict=True)]
