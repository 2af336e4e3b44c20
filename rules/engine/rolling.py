"""Making rolls: modify, throw, react, commit."""

from collections.abc import Iterable, Sequence

from rules.character import Character
from rules.engine import d20
from rules.engine.asking import confirm
from rules.engine.attempts import Attempt, Kind, Result, Term, dice
from rules.engine.effects import Asset, Effect
from rules.engine.events import Event, Summed
from rules.engine.pieces import Die, Seat
from rules.engine.requests import Play, Roll
from rules.engine.table import Table
from rules.features import Boon, Feature

_INSPIRED = f"advantage: {Boon.HEROIC_INSPIRATION.label}"


def roll(table: Table, attempt: Attempt, prompt: str = "") -> Play[Result]:
    return (yield from roll_together(table, [attempt], prompt))[0]


def roll_each(table: Table, attempts: Iterable[Attempt], prompt: str = "") -> Play[dict[Seat, Result]]:
    """One throw with one attempt for each of several seats."""
    results = yield from roll_together(table, list(attempts), prompt)
    return {result.attempt.seat: result for result in results if result.attempt.seat is not None}


def opposed(table: Table, attempts: Iterable[Attempt], prompt: str = "") -> Play[Seat | None]:
    """The seat with the sole highest total, or None on a tie."""
    results = yield from roll_together(table, list(attempts), prompt)
    best, second = sorted(results, key=lambda result: -result.total)[:2]
    return best.attempt.seat if best.total > second.total else None


def reroll(table: Table, seat: Seat, old: Sequence[Die], prompt: str = "") -> Play[list[Die]]:
    """Throws new dice for these, while the others stay where they lie."""
    attempt = dice(old[0].seat, "reroll", *(die.sides for die in old), private=old[0].private_to is not None)
    staying = [die for die in table.felt if die not in old]
    prompt = prompt or f"{table.name(seat)} rerolls."
    return (yield from roll_together(table, [attempt], prompt, staying))[0].dice


def roll_together(
    table: Table, attempts: Sequence[Attempt], prompt: str = "", staying: Sequence[Die] = ()
) -> Play[list[Result]]:
    """One throw, whoever the dice belong to."""
    if not attempts:
        return []
    ids = [table.next_roll_id(attempt.seat, attempt.purpose) for attempt in attempts]
    prompt = prompt or _prompt(table, attempts)
    while True:
        results = [_modify(table, *pair) for pair in zip(ids, attempts, strict=True)]
        thrown = [die for result in results for die in result.all_dice]
        if (yield Roll(prompt, thrown, results, staying, revisable=True)) is not None:
            break
    table.felt, table.sums = [*staying, *thrown], results
    tests = [result for result in results if result.attempt.kind is not Kind.PLAIN]
    for result in tests:
        _drop_spare_dice(result)
    for result in tests:
        if result.attempt.seat is not None:
            yield from _react(table, result.attempt.seat, result)
    _commit(table, results)
    return results


def _prompt(table: Table, attempts: Sequence[Attempt]) -> str:
    rollers = list(dict.fromkeys(attempt.seat for attempt in attempts))
    return f"{table.names(rollers) if len(rollers) < 4 else 'Everyone'}: {attempts[0].purpose}."


def _new_die(table: Table, result: Result, sides: int, tag: object) -> Die:
    """A die keeps its id through undo, and gets a new one when the DM has it thrown again."""
    again = "'" * sum(act.again for act in table.overrules[result.id]) if result.id in table.overrules else ""
    seat = result.attempt.seat
    return Die(f"{result.id}#d{sides}.{tag}{again}", sides, seat, seat if result.attempt.private else None)


def _modify(table: Table, roll_id: str, attempt: Attempt) -> Result:
    result = Result(roll_id, attempt, [], list(attempt.plus))
    sides = attempt.sides
    if attempt.kind is not Kind.PLAIN:
        character = None if attempt.seat is None else table[attempt.seat]
        _weigh_edge(table, result, character)
        sides *= 1 + abs(result.edge) + attempt.drunk_dice
        if character:
            _apply_sheet(table, result, character)
    result.dice = [_new_die(table, result, each, index) for index, each in enumerate(sides)]
    result.first_thrown = tuple(result.dice)
    if roll_id in table.overrules:
        result.terms.append(Term(sum(act.bonus for act in table.overrules[roll_id]), "DM"))
    return result


def _apply_sheet(table: Table, result: Result, character: Character) -> None:
    attempt = result.attempt
    result.terms = d20.terms_of(character, attempt)
    if character.features:
        result.notes += d20.waivers(character, attempt)
        result.immune = attempt.poison and Feature.POISON_IMMUNITY in character.features
    if character.boons and (spell := d20.blessing(character, attempt)):
        result.bonus_dice.append((_new_die(table, result, 4, spell.value), spell.label))


def _weigh_edge(table: Table, result: Result, character: Character | None) -> None:
    attempt = result.attempt
    ups = [attempt.advantage] if attempt.advantage else []
    downs = [attempt.disadvantage] if attempt.disadvantage else []
    for act in table.overrules.get(result.id, ()):
        if act.edge:
            (ups if act.edge > 0 else downs).append("DM")
    if character:
        ups += d20.advantages(character, attempt)
        downs += d20.disadvantages(character, attempt)
        if not ups and not attempt.private and character.boons.get(Boon.HEROIC_INSPIRATION):
            ups.append(Boon.HEROIC_INSPIRATION.label)
    result.edge = bool(ups) - bool(downs)
    if ups:
        result.notes.append(f"advantage: {', '.join(ups)}")
    if downs:
        result.notes.append(f"disadvantage: {', '.join(downs)}")


def _drop_spare_dice(result: Result) -> None:
    """Keeps the better or worse of a pair, and then the lowest of that and any drunk dice."""
    live = [die for die in result.dice if not die.dropped]
    if len(live) > 1:
        if result.edge > 0:
            live.remove(min(live[:2], key=lambda die: die.face))
        kept = min(live, key=lambda die: die.face)
        for die in result.dice:
            die.dropped = die is not kept


def _react(table: Table, seat: Seat, result: Result) -> Play[None]:
    """Features that act once the dice have landed. A covert roll offers none that would give it away."""
    character = table[seat]
    if not (character.features or character.boons):
        return
    if not result.attempt.private:
        if Feature.HALFLING_LUCK in character.features and result.natural == 1:
            yield from _halfling_luck(table, result)
        if (yield from _spends(table, seat, result, Boon.LUCKY)):
            new = yield from _throw_one_more(table, result, 20, Boon.LUCKY)
            kept = next(die for die in result.dice if not die.dropped)
            min(new, kept, key=lambda die: die.face).dropped = True
            result.dice.append(new)
            result.notes.append(Boon.LUCKY.label)
    if (short := d20.floor_of(character, result.attempt) - result.natural) > 0:
        result.terms.insert(0, Term(short, Feature.RELIABLE_TALENT.label))
    if not result.attempt.private and (yield from _spends(table, seat, result, Boon.BARDIC_INSPIRATION)):
        new = yield from _throw_one_more(table, result, character.bardic_die, Boon.BARDIC_INSPIRATION)
        result.bonus_dice.append((new, Boon.BARDIC_INSPIRATION.label))
    if _INSPIRED in result.notes:
        table.affect(seat, Effect(Asset.BOON, -1, Boon.HEROIC_INSPIRATION))


def _halfling_luck(table: Table, result: Result) -> Play[None]:
    new = yield from _throw_one_more(table, result, 20, Feature.HALFLING_LUCK)
    index, one = next((i, die) for i, die in enumerate(result.dice) if not die.dropped)
    result.dice[index] = new
    for die in result.dice:
        die.dropped = False
    one.dropped = True
    result.dice.append(one)
    result.notes.append(Feature.HALFLING_LUCK.label)
    _drop_spare_dice(result)


def _spends(table: Table, seat: Seat, result: Result, boon: Boon) -> Play[bool]:
    if not (held := table[seat].holds(boon)):
        return False
    target = result.attempt.target
    failing = result.natural < 10 if target is None else not result.meets(target)
    prompt = f"{table.name(seat)} has {result.total}. Use {boon.label}? {held} left."
    if not (yield from confirm(seat, prompt, f"Use {boon.label}", "Keep it", advice=failing)):
        return False
    return bool(table.affect(seat, Effect(Asset.BOON, -1, boon)))


def _throw_one_more(table: Table, result: Result, sides: int, cause: Feature | Boon) -> Play[Die]:
    die = _new_die(table, result, sides, cause.value)
    yield Roll(f"{table.name(result.attempt.seat)}: {cause.label}.", [die], [result], list(table.felt))
    table.felt.append(die)
    return die


def _commit(table: Table, results: list[Result]) -> None:
    public = []
    announced = set()
    for result in results:
        seat, name = result.attempt.seat, table.name(result.attempt.seat)
        if result.attempt.private:
            if seat not in announced:
                announced.add(seat)
                table.tell(Event(f"{name} rolls under the cup.", seat))
            table.tell(Summed(results=[(name, result)], private_to=seat))
        else:
            public.append((name, result))
    if public:
        table.tell(Summed(results=public))
