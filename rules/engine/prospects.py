"""What spending a boon could still do for a roll that lies in the open."""

from collections.abc import Iterable

from rules.engine import d20
from rules.engine.attempts import Kind, Result
from rules.engine.modifiers import Modifier, acting_on
from rules.engine.pieces import Seat
from rules.engine.table import Table

_POOR = 10  # a d20 below this is worth bettering, when there is nothing to measure it against


class Prospects:
    """It reads nothing that is under a cup, since both the question and the advice are public.

    Behind the DM's screen a player knows only their own die, and an NPC's die is not told.
    """

    def __init__(self, table: Table, seat: Seat, result: Result) -> None:
        self._table, self._seat, self._result = table, seat, result
        attempt = result.attempt
        others = [r for r in table.sums if r.attempt.seat != seat and r.attempt.kind is not Kind.PLAIN]
        self._rivals = others if attempt.target is None and not attempt.marks else []
        self._to_beat = max((r.total for r in self._rivals if not r.attempt.private), default=None)

    @property
    def standing(self) -> str:
        total, target = self._result.total, self._result.attempt.target
        if self._table.screened:
            return "has rolled under the cup" if self._result.attempt.cupped else f"has {total}"
        if target is not None and total < target:
            return f"has {total}, and needs {target}"
        return f"has {total}" if self._to_beat is None else f"has {total} against {self._to_beat}"

    def calls_for(self, boon: Modifier) -> bool:
        """Whether the roll is failing, and this could save it."""
        result, target = self._result, self._result.attempt.target
        if self._table.screened and not result.attempt.cupped:
            return self._counted(self._seat, result) < _POOR
        best = self._best(self._seat, result, [boon])
        if not self.may_gain_by(boon):
            return False
        if target is not None:
            return not result.meets(target) and (best >= target or self._may_hit_outright(boon))
        if self._to_beat is not None:
            return result.total < self._to_beat <= best
        return self._counted(self._seat, result) < _POOR

    def may_gain_by(self, boon: Modifier) -> bool:
        """False only if no face could change what the rules make of the roll."""
        result, attempt = self._result, self._result.attempt
        fumbled = attempt.kind is Kind.ATTACK and result.natural == 1
        if result.immune or (result.natural == 20 if boon.second_d20 else fumbled):
            return False
        if attempt.marks is None or any(rival.attempt.private for rival in self._rivals):
            return True
        failing = attempt.target is not None and not result.meets(attempt.target)
        if (boon.second_d20 and attempt.naturals_count) or (failing and self._may_hit_outright(boon)):
            return True
        marks = [*attempt.marks, *self._rivals_marks(), *([attempt.target or 0] if failing else [])]
        boons = acting_on(self._table[self._seat], attempt) if boon.second_d20 else [boon]
        best = self._best(self._seat, result, boons)
        return any(result.total < mark <= best for mark in marks)

    def _may_hit_outright(self, boon: Modifier) -> bool:
        return boon.second_d20 and self._result.attempt.kind is Kind.ATTACK

    def _rivals_marks(self) -> range:
        """From level with the best of them, to clear of all that those who have yet to react could make."""
        if self._to_beat is None:
            return range(0)
        later = self._table.sums[self._table.sums.index(self._result) + 1 :]
        threats = [
            self._best(seat, rival, acting_on(self._table[seat], rival.attempt))
            for rival in self._rivals
            if rival in later and (seat := rival.attempt.seat) is not None
        ]
        return range(self._to_beat, max([self._to_beat, *threats]) + 2)

    def _best(self, seat: Seat, result: Result, modifiers: Iterable[Modifier]) -> int:
        """The most that the roll comes to if all of these fall well."""
        a_one, again, added = any(die.face == 1 for die in result.dice), False, 0
        for each in modifiers:
            again |= each.second_d20 or (each.rerolls_a_one and a_one)
            added += each.die(self._table[seat]) if each.die and each.spends else 0
        return result.total + added + again * (20 - self._counted(seat, result))

    def _counted(self, seat: Seat, result: Result) -> int:
        return max(result.natural, d20.floor_of(self._table[seat], result.attempt))
