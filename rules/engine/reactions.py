"""Features that act once the d20s have landed.

A seat's rolls in one throw are treated as one: under the cup, only one of them will count, and nothing
here may show which, or how it fell.
"""

from collections.abc import Sequence

from rules.engine import d20
from rules.engine.asking import confirm
from rules.engine.attempts import Result, Term
from rules.engine.effects import Asset, Effect
from rules.engine.pieces import Die, Seat
from rules.engine.requests import Play, Roll
from rules.engine.table import Table
from rules.features import Boon, Feature


def react(table: Table, seat: Seat, results: Sequence[Result]) -> Play[None]:
    character = table[seat]
    if Feature.HALFLING_LUCK in character.features and any(r.attempt.private or _one_in(r) for r in results):
        for result, new in (yield from _throw_more(table, results, 20, Feature.HALFLING_LUCK)):
            _replace_a_one(result, new)
    if (yield from _spends(table, seat, results[0], Boon.LUCKY)):
        for result, new in (yield from _throw_more(table, results, 20, Boon.LUCKY)):
            kept = next(die for die in result.dice if not die.dropped)
            min(new, kept, key=lambda die: die.face).dropped = True
            result.dice.append(new)
            result.notes.append(Boon.LUCKY.label)
    for result in results:
        if (short := d20.floor_of(character, result.attempt) - result.natural) > 0:
            result.terms.insert(0, Term(short, Feature.RELIABLE_TALENT.label))
    if (yield from _spends(table, seat, results[0], bardic := Boon.BARDIC_INSPIRATION)):
        for result, new in (yield from _throw_more(table, results, character.bardic_die, bardic)):
            result.bonus_dice.append((new, bardic.label))
    if any(result.inspired for result in results):
        table.affect(seat, Effect(Asset.BOON, -1, Boon.HEROIC_INSPIRATION))


def _one_in(result: Result) -> Die | None:
    """A d20 that shows a 1: the one that counts, if it does."""
    return min((die for die in result.dice if die.face == 1), key=lambda die: die.dropped, default=None)


def _replace_a_one(result: Result, new: Die) -> None:
    if not (one := _one_in(result)):
        new.dropped = True
        return
    result.dice[result.dice.index(one)] = new
    result.dice.append(one)
    for die in result.dice:
        die.dropped = die is one
    result.drop_spare_dice()
    result.notes.append(Feature.HALFLING_LUCK.label)


def _spends(table: Table, seat: Seat, result: Result, boon: Boon) -> Play[bool]:
    if not (held := table[seat].holds(boon)):
        return False
    if result.attempt.private:
        standing, failing = "has rolled under the cup", False  # any other advice would tell
    else:
        target = result.attempt.target
        failing = result.natural < 10 if target is None else not result.meets(target)
        standing = f"has {result.total}"
    prompt = f"{table.name(seat)} {standing}. Use {boon.label}? {held} left."
    if not (yield from confirm(seat, prompt, f"Use {boon.label}", "Keep it", advice=failing)):
        return False
    return bool(table.affect(seat, Effect(Asset.BOON, -1, boon)))


def _throw_more(
    table: Table, results: Sequence[Result], sides: int, cause: Feature | Boon
) -> Play[list[tuple[Result, Die]]]:
    """One more die for each roll."""
    more = [table.new_die(result, sides, cause.value) for result in results]
    public = [result for result in results if not result.attempt.private]
    yield Roll(f"{table.name(results[0].attempt.seat)}: {cause.label}.", more, public, list(table.felt))
    table.felt += more
    return list(zip(results, more, strict=True))
