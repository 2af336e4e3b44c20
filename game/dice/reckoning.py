"""Adds up an expression from the faces that the felt gives it. It never makes a face of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from game.dice.kinds import DieKind, die_kind
from game.dice.notation import DiceExpression, DiceTerm
from game.dice.release import MOST_DICE

_EXPLODING = f"A die marked ! showed its highest and adds another, up to {MOST_DICE} on the felt."


@dataclass(eq=False)
class CountedDie:
    """One die of an expression. A d100 is one of these, and two solids."""

    term: DiceTerm
    faces: tuple[int, ...] = ()
    dropped: bool = False
    exploded: bool = False

    @property
    def kind(self) -> DieKind:
        return die_kind(self.term.sides)

    @property
    def value(self) -> int:
        """Negative if it is subtracted."""
        return self.kind.value(self.faces) * (-1 if self.term.subtracted else 1)

    def __str__(self) -> str:
        value, space, source = self.kind.written(self.faces).partition(" ")
        return value + "!" * self.exploded + space + source


class Reckoning:
    """Throw whatever is `waiting`, and `land` its faces, until nothing waits."""

    def __init__(self, expression: DiceExpression) -> None:
        self.bonus = expression.bonus
        self._groups = [[CountedDie(term) for _ in range(term.count)] for term in expression.terms]
        self.dice = [die for group in self._groups for die in group]  # in the order thrown
        self._crowded_out = False

    @property
    def waiting(self) -> tuple[int, ...]:
        return tuple(sides for die in self.dice if not die.faces for sides in die.kind.solids)

    @property
    def total(self) -> int:
        return sum(die.value for die in self.dice if not die.dropped) + self.bonus

    def land(self, faces: Sequence[int]) -> None:
        if len(faces) != len(self.waiting):
            raise ValueError("There must be a face for each die that is waiting.")
        given = iter(faces)
        for die in [die for die in self.dice if not die.faces]:
            die.faces = tuple(islice(given, len(die.kind.solids)))
            if die.term.explodes and abs(die.value) == die.term.sides:
                self._explode(die)
        if not self.waiting:
            for group in self._groups:
                _drop_from(group)

    def rules(self) -> list[str]:
        """What the table needs to be told, to check the total against the faces."""
        rules = [rule for rule in dict.fromkeys(die.kind.rule for die in self.dice) if rule]
        if self._crowded_out:
            return [
                *rules,
                f"The felt is full at {MOST_DICE} dice, so the last highest faces could not explode.",
            ]
        return rules + [_EXPLODING] * any(die.term.explodes for die in self.dice)

    def working(self, *, briefly: bool = False) -> str:
        """`6 + 5 + 3 (dropped 1) - 2 bonus`. Briefly, each term has only its sum."""
        parts = []
        for group in self._groups:
            sign = "-" if group[0].term.subtracted else "+"
            kept, dropped = ([die for die in group if die.dropped is out] for out in (False, True))
            if briefly:
                parts.append(f"{sign} {abs(sum(die.value for die in kept))} on {group[0].term}")
                continue
            parts += [f"{sign} {die}" for die in kept]
            parts += [f"(dropped {', '.join(map(str, dropped))})"] * bool(dropped)
        parts += [f"{'-' if self.bonus < 0 else '+'} {abs(self.bonus)} bonus"] * bool(self.bonus)
        return " ".join(parts).removeprefix("+ ")

    def _explode(self, die: CountedDie) -> None:
        if sum(len(each.kind.solids) for each in (*self.dice, die)) > MOST_DICE:
            self._crowded_out = True
            return
        die.exploded = True
        self.dice.append(CountedDie(die.term))
        next(group for group in self._groups if die in group).append(self.dice[-1])


def _drop_from(group: Sequence[CountedDie]) -> None:
    term = group[0].term
    if term.choice:
        ranked = sorted(group, key=lambda die: abs(die.value), reverse=term.choice.endswith("h"))
        for die in ranked[term.chosen :] if term.choice.startswith("k") else ranked[: term.chosen]:
            die.dropped = True
