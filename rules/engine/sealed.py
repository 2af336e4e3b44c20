"""Rolls that lie under the cup unseen, even by their owner, until the rules open them.

Every die that a feature might add is thrown with them, so that opening one takes no time and makes no sound.
"""

from copy import deepcopy
from dataclasses import fields, replace
from operator import attrgetter

from rules.engine.attempts import Attempt, Result
from rules.engine.modifiers import MODIFIERS, Modifier
from rules.engine.pieces import Die
from rules.engine.reactions import _raise_to_the_floor, _replace_a_one, _take_the_better
from rules.engine.requests import Option
from rules.engine.table import Table

_parts_of_an_attempt = attrgetter(*(each.name for each in fields(Attempt)))
_parts_of_a_result = attrgetter(*(each.name for each in fields(Result)))


def sealed(attempt: Attempt) -> Attempt:
    copy = Attempt(*_parts_of_an_attempt(attempt))  # several times quicker than `replace`
    copy.private = copy.sealed = True
    return copy


def unsealed(result: Result) -> list[Die]:
    """Copies of its dice, for their owner. The originals stay as they are, or they would tell."""
    return [replace(die, private_to=die.seat) for die in result.dice]


class OpenedRoll:
    """A sealed d20 roll, as its owner sees it. Whatever they spend on it is paid when the contest ends."""

    def __init__(self, table: Table, thrown: Result) -> None:
        assert thrown.attempt.seat is not None
        self._table, self._thrown, self._seat = table, thrown, thrown.attempt.seat
        self._spent: list[Modifier] = []
        self.result = self._settled()

    def boosts(self) -> list[Option]:
        return [Option(each.key, f"Use {each.label}") for each in self._affordable()]

    def boost(self, key: str) -> None:
        modifier = next(each for each in self._affordable() if each.key == key)
        assert modifier.spends
        self._table.spent_unseen.append((self._seat, modifier.spends))
        self._spent.append(modifier)
        self.result = self._settled()

    def __str__(self) -> str:
        return f"{self.result.attempt.title}: {self.result}"

    def _affordable(self) -> list[Modifier]:
        return [
            each
            for each in MODIFIERS
            if each.key in self._thrown.reserve and each not in self._spent
            if each.spends and self._table.uses_left(self._seat, each.spends)
        ]

    def _settled(self) -> Result:
        if not self._thrown.reserve:
            result = Result(*_parts_of_a_result(self._thrown))
            result.terms = list(result.terms)
        else:
            result = deepcopy(self._thrown)
        reserve, result.reserve = result.reserve, {}
        for modifier in [each for each in MODIFIERS if each.key in reserve]:
            if modifier.rerolls_a_one:
                _replace_a_one(result, reserve[modifier.key], modifier)
            elif modifier in self._spent and modifier.second_d20:
                _take_the_better(result, reserve[modifier.key], modifier)
            elif modifier in self._spent:
                result.add_die(reserve[modifier.key], modifier.label)
        _raise_to_the_floor(self._table, self._seat, result)
        return result
