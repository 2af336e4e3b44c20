"""Pearson's chi-squared test, kept up to date one result at a time."""

import math
from collections.abc import Iterable

_FEWEST_EXPECTED = 5


class Tally:
    """How often each of the outcomes 1 to `outcomes` has come up, and whether that looks even."""

    def __init__(self, outcomes: int, seen: Iterable[int] = ()) -> None:
        self.counts = [0] * outcomes
        for outcome in seen:
            self.add(outcome)

    def add(self, outcome: int) -> None:
        if not 1 <= outcome <= len(self.counts):
            raise ValueError(f"{outcome} is not between 1 and {len(self.counts)}")
        self.counts[outcome - 1] += 1

    @property
    def total(self) -> int:
        return sum(self.counts)

    @property
    def freedom(self) -> int:
        return len(self.counts) - 1

    @property
    def enough(self) -> bool:
        """Whether there are enough results for the p-value to mean anything."""
        return self.total >= _FEWEST_EXPECTED * len(self.counts)

    @property
    def chi_squared(self) -> float:
        expected = self.total / len(self.counts)
        return sum((count - expected) ** 2 for count in self.counts) / expected if expected else 0.0

    @property
    def p_value(self) -> float:
        """The chance that a fair die would look at least this uneven."""
        return chi_squared_tail(self.chi_squared, self.freedom)


def chi_squared_tail(statistic: float, freedom: int) -> float:
    """The upper tail of the distribution, which is a finite sum for whole degrees of freedom."""
    if statistic <= 0:
        return 1.0
    half = statistic / 2
    powers = (freedom % 2 / 2 + n for n in range(freedom // 2))
    tail = sum(math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return min(1.0, tail + (math.erfc(math.sqrt(half)) if freedom % 2 else 0.0))
