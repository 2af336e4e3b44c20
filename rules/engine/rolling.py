"""Making rolls: modify, throw, react, commit."""

from collections.abc import Iterable, Sequence

from rules.character import Character, Influence
from rules.engine import cupping, d20
from rules.engine.attempts import Attempt, Kind, Result, Term
from rules.engine.effects import Effect
from rules.engine.events import Routine, Summed
from rules.engine.modifiers import Modifier, acting_on, bears_on
from rules.engine.pieces import DM, SEALED, Die, Seat
from rules.engine.reactions import react
from rules.engine.requests import Play, Roll
from rules.engine.table import Table


def roll(table: Table, attempt: Attempt, prompt: str = "") -> Play[Result]:
    return (yield from roll_together(table, [attempt], prompt))[0]


def roll_each(table: Table, attempts: Iterable[Attempt], prompt: str = "") -> Play[dict[Seat, Result]]:
    """One throw with one attempt for each of several seats."""
    results = yield from roll_together(table, list(attempts), prompt)
    return {result.attempt.seat: result for result in results if result.attempt.seat is not None}


def opposed(table: Table, attempts: Iterable[Attempt], prompt: str = "") -> Play[Seat | None]:
    """The seat with the sole highest total, or None on a tie."""
    results = yield from roll_together(table, [each.marked(()) for each in attempts], prompt)
    best, second = sorted(results, key=lambda result: -result.total)[:2]
    return best.attempt.seat if best.total > second.total else None


def roll_together(
    table: Table,
    attempts: Sequence[Attempt],
    prompt: str = "",
    staying: Sequence[Die] = (),
    *,
    typed: bool = False,
) -> Play[list[Result]]:
    """One throw, whoever the dice belong to."""
    if not attempts:
        return []
    ids = [table.next_roll_id(attempt.seat, attempt.purpose) for attempt in attempts]
    prompt = prompt or _prompt(table, attempts)
    while True:
        used: list[tuple[Seat, Influence]] = []
        throw = [cupping.screened(table, each) for each in attempts] if table.screened else attempts
        results, thrown = [], []
        for place, attempt in enumerate(throw):
            result = _modify(table, ids[place], attempt, throw, used)
            results.append(result)
            thrown += result.all_dice
        seconds = [cupping.cover(table, result, throw) for result in results] if table.screened else []
        for second in seconds:
            thrown += second
        if (yield Roll(prompt, thrown, results, staying, revisable=True, typed=typed)) is not None:
            break
    table.sums = [result for result in results if not result.attempt.sealed]
    table.felt = [*staying, *[die for die in thrown if die.private_to != SEALED]]
    tests = _settle_the_d20s(results)
    for place, second in enumerate(seconds):
        if second:
            cupping.choose(table, results[place], second)
    for seat, own in tests.items():
        yield from react(table, seat, own)
    for seat, influence in used:
        table.affect(seat, Effect.of(influence, -1))
    _commit(table, results)
    return results


def _settle_the_d20s(results: Sequence[Result]) -> dict[Seat, list[Result]]:
    """Drops the spare ones, and returns the rolls that each seat may react to."""
    tests: dict[Seat, list[Result]] = {}
    for result in results:
        attempt = result.attempt
        if attempt.kind is not Kind.PLAIN:
            result.drop_spare_dice()
            if attempt.seat is not None and not attempt.sealed:
                tests.setdefault(attempt.seat, []).append(result)
    return tests


def _prompt(table: Table, attempts: Sequence[Attempt]) -> str:
    rollers = {attempt.seat: None for attempt in attempts}
    return f"{table.names(rollers) if len(rollers) < 4 else 'Everyone'}: {attempts[0].title}."


def _roller(table: Table, attempt: Attempt, used: list[tuple[Seat, Influence]]) -> Character | None:
    """An influence on the next roll goes to the first that it bears on, and never to mere cover."""
    if (seat := attempt.seat) is None:
        return None
    character = table[seat]
    if character.influences and (once := [each for each in character.influences if each.lasts == "roll"]):
        character = character.without([each for each in once if attempt.sham or (seat, each) in used])
        used += [(seat, e) for e in once if e in character.influences and bears_on(e, character, attempt)]
    return character


def _modify(
    table: Table, roll_id: str, attempt: Attempt, throw: Sequence[Attempt], used: list[tuple[Seat, Influence]]
) -> Result:
    result = Result(roll_id, attempt, [], list(attempt.plus))
    sides = attempt.sides
    if attempt.kind is not Kind.PLAIN:
        character = _roller(table, attempt, used)
        acting = [] if character is None else acting_on(character, attempt)
        _weigh_edge(table, result, acting, throw)
        sides *= 1 + abs(result.edge) + attempt.drunk_dice
        if character is not None:
            _apply_sheet(table, result, character, acting)
    for index, each in enumerate(sides):
        result.dice.append(table.new_die(result, each, index))
    result.first_thrown = tuple(result.dice)
    if roll_id in table.overrules:
        result.terms.append(Term(sum(act.bonus for act in table.overrules[roll_id]), "DM"))
    return result


def _apply_sheet(table: Table, result: Result, character: Character, acting: Sequence[Modifier]) -> None:
    result.terms = d20.terms_of(character, result.attempt, acting)
    for modifier in acting:
        result.immune |= modifier.cannot_fail
        if modifier.spares:
            result.note(modifier.label)
        if modifier.die and not modifier.spends:
            sides = modifier.die(character)
            result.add_die(table.new_die(result, abs(sides), modifier.key), modifier.label, penalty=sides < 0)
        elif result.attempt.sealed and (modifier.die or modifier.rerolls_a_one or modifier.second_d20):
            sides = modifier.die(character) if modifier.die else 20
            result.reserve[modifier.key] = table.new_die(result, sides, modifier.key)


def _weigh_edge(table: Table, result: Result, acting: Sequence[Modifier], throw: Sequence[Attempt]) -> None:
    attempt = result.attempt
    ups = [attempt.advantage] if attempt.advantage else []
    downs = [attempt.disadvantage] if attempt.disadvantage else []
    for act in table.overrules.get(result.id, ()):
        if act.edge:
            (ups if act.edge > 0 else downs).append("DM")
    for modifier in acting:
        if modifier.edge and not modifier.spends:
            (ups if modifier.edge > 0 else downs).append(modifier.label)
    for modifier in () if attempt.sealed else acting:
        if modifier.edge and not ups and modifier.spends and _in_earnest(attempt, throw):
            result.inspired, result.inspired_by = True, modifier.spends
            ups.append(modifier.label)
    result.edge = bool(ups) - bool(downs)
    if ups:
        result.note(*ups, effect="advantage")
    if downs:
        result.note(*downs, effect="disadvantage")


def _in_earnest(attempt: Attempt, throw: Sequence[Attempt]) -> bool:
    """Whether one of the seat's d20s is sure to count. One boon helps only the first of its attacks."""
    own = [each for each in throw if each.seat == attempt.seat and each.kind is not Kind.PLAIN]
    return attempt is own[0] if attempt.kind is Kind.ATTACK else any(not each.sham for each in own)


def _commit(table: Table, results: list[Result]) -> None:
    public = []
    behind = []
    announced = set()
    for result in results:
        seat, name = result.attempt.seat, result.attempt.roller or table.name(result.attempt.seat)
        if result.attempt.private:
            if seat not in announced and not result.attempt.sealed:
                announced.add(seat)
                table.tell(Routine(f"{name} rolls under the cup.", seat))
            table.tell(
                Summed(
                    results=[(name, result)],
                    private_to=SEALED if result.attempt.sealed else result.private_to,
                )
            )
        elif result.private_to == DM:
            behind.append((name, result))
        else:
            public.append((name, result))
    if behind:
        table.tell(Summed(results=behind, private_to=DM))
    if public:
        table.tell(Summed(results=public))
