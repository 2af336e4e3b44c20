"""Features that act once the d20s have landed.

A seat's rolls in one throw are treated as one: under the cup, only one of them will count, and nothing
here may show which, or how it fell. Attacks all count, so each stands alone.
"""

from collections.abc import Sequence

from rules.character import Character
from rules.engine import editions
from rules.engine.asking import confirm
from rules.engine.attempts import Kind, Result, Term
from rules.engine.effects import Asset, Effect
from rules.engine.modifiers import MODIFIERS, Modifier, _open_to
from rules.engine.pieces import Die, Seat
from rules.engine.prospects import Prospects
from rules.engine.requests import Play, Roll
from rules.engine.table import Table


def react(table: Table, seat: Seat, results: Sequence[Result]) -> Play[None]:
    """The d20s are settled first, then their floor, and then any dice that are added afterwards."""
    if not _may_react(table[seat], results):
        return
    if len(results) > 1 and all(result.attempt.kind is Kind.ATTACK for result in results):
        for result in results:
            yield from react(table, seat, [result])
        return
    for modifier in MODIFIERS:
        if (modifier.rerolls_a_one or modifier.second_d20) and (
            own := _under(table, seat, modifier, results)
        ):
            yield from _better_the_d20s(table, seat, modifier, own)
    _count_the_floors(table, results)
    for modifier in MODIFIERS:
        if not (modifier.spends and (own := _under(table, seat, modifier, results))):
            continue
        if modifier.die and (yield from _spends(table, seat, own[0], modifier)):
            for result, new in (yield from _throw_more(table, own, modifier.die(table[seat]), modifier)):
                result.add_die(new, modifier.label)
    if boon := next((result.inspired_by for result in results if result.inspired_by), None):
        table.affect(seat, Effect(Asset.BOON, -1, boon))


def _may_react(character: Character, results: Sequence[Result]) -> bool:
    for each in _open_to(character):
        reactive = each.spends or each.rerolls_a_one or each.second_d20 or each.floor > 1
        if reactive and any(each.applies(character, result.attempt) for result in results):
            return True
    return False


def _under(table: Table, seat: Seat, modifier: Modifier, results: Sequence[Result]) -> list[Result]:
    return [result for result in results if modifier.applies(table[seat], result.attempt)]


def _better_the_d20s(table: Table, seat: Seat, modifier: Modifier, results: Sequence[Result]) -> Play[None]:
    if modifier.rerolls_a_one and any(result.private_to is not None or _one_in(result) for result in results):
        for result, new in (yield from _throw_more(table, results, 20, modifier)):
            _replace_a_one(result, new, modifier)
    if modifier.second_d20 and (yield from _spends(table, seat, results[0], modifier)):
        for result, new in (yield from _throw_more(table, results, 20, modifier)):
            _take_the_better(result, new, modifier)


def _take_the_better(result: Result, new: Die, cause: Modifier) -> None:
    kept = next(die for die in result.dice if not die.dropped)
    (kept if cause.binding else min(new, kept, key=lambda die: die.face)).dropped = True
    result.dice.append(new)
    result.note(cause.label)


def _raise_to_the_floor(table: Table, seat: Seat, result: Result) -> None:
    floors = [each for each in MODIFIERS if each.floor > 1 and each.applies(table[seat], result.attempt)]
    if floors and (best := max(floors, key=lambda each: each.floor)).floor > result.natural:
        result.terms.insert(0, Term(best.floor - result.natural, best.label))


def _count_the_floors(table: Table, results: Sequence[Result]) -> None:
    """Afresh, since a d20 may have changed since they were last counted."""
    floors = [each.label for each in MODIFIERS if each.floor > 1]
    for result in results:
        if result.attempt.seat is not None:
            result.terms = [term for term in result.terms if term.label not in floors]
            _raise_to_the_floor(table, result.attempt.seat, result)


def _one_in(result: Result) -> Die | None:
    """A d20 that shows a 1: the one that counts, if it does."""
    return min((die for die in result.dice if die.face == 1), key=lambda die: die.dropped, default=None)


def _replace_a_one(result: Result, new: Die, cause: Modifier) -> None:
    if not (one := _one_in(result)):
        new.dropped = True
        return
    result.dice[result.dice.index(one)] = new
    result.dice.append(one)
    for die in result.dice:
        die.dropped = die is one
    result.drop_spare_dice()
    result.note(cause.label)


def _spends(table: Table, seat: Seat, result: Result, modifier: Modifier) -> Play[bool]:
    if not (boon := modifier.spends):
        return True
    if not table.uses_left(seat, boon):
        return False
    _count_the_floors(table, table.sums)
    if result.attempt.private:
        standing, advice = "has rolled under the cup", False  # any other advice would tell
    else:
        prospects = Prospects(table, seat, result)
        if table.edition >= editions.SECOND and not (table.screened or prospects.may_gain_by(modifier)):
            return False
        standing, advice = prospects.standing, prospects.calls_for(modifier)
    prompt = f"{table.name(seat)} {standing}. Use {modifier.label}? {table[seat].holds(boon)} left."
    use = f"Use {modifier.label}"
    hint = _what_it_does(modifier)
    if not (yield from confirm(seat, prompt, use, "Keep it", topic=modifier.key, advice=advice, hint=hint)):
        return False
    return bool(table.affect(seat, Effect(Asset.BOON, -1, boon)))


def _what_it_does(modifier: Modifier) -> str:
    if modifier.die:
        return "Throw one more die, and add it to the roll."
    return f"Throw another d20, and keep {'it even if it is worse' if modifier.binding else 'the better'}."


def _throw_more(
    table: Table, results: Sequence[Result], sides: int, cause: Modifier
) -> Play[list[tuple[Result, Die]]]:
    """One more die for each roll."""
    more = [table.new_die(result, sides, cause.key) for result in results]
    public = [result for result in results if not result.attempt.private]
    yield Roll(f"{table.name(results[0].attempt.seat)}: {cause.label}.", more, public, list(table.felt))
    table.felt += more
    return list(zip(results, more, strict=True))
