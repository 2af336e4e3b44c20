"""Tickets, which make a double tap or a late answer do nothing.

A request's own id counts secret steps too, so it never goes to a device. A ticket counts only its holder's.
"""

from collections import Counter
from collections.abc import Hashable


class Tickets:
    def __init__(self, series: str) -> None:
        self._series = series
        self._numbers: Counter[Hashable] = Counter()
        self._marks: dict[Hashable, Hashable] = {}
        self._spent: dict[Hashable, str] = {}

    def issue(self, holder: Hashable, mark: Hashable) -> str:
        """The same one, until it is spent or the mark changes."""
        if self._marks.get(holder) != mark:
            self._marks[holder] = mark
            self._numbers[holder] += 1
        return f"{self._series}.{self._numbers[holder]}"

    def spend(self, holder: Hashable, ticket: str) -> None:
        self._spent[holder] = ticket
        self._marks.pop(holder, None)

    def was_spent(self, holder: Hashable, ticket: str) -> bool:
        return self._spent.get(holder) == ticket
