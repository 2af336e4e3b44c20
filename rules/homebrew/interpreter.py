"""The one set of rules that plays every definition."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.engine import (
    Asset,
    Choose,
    Effect,
    Event,
    Kind,
    Option,
    Outcome,
    Play,
    Result,
    Seat,
    Table,
    ask,
    listed,
    roll_each,
    roll_together,
)
from rules.engine.figures import typeset
from rules.homebrew import payments
from rules.homebrew.amounts import TOTAL, handful, is_dice
from rules.homebrew.card import counted, in_brief
from rules.homebrew.definition import MOST_TRIES, NOTHING, RIVALS, Consequence, Step
from rules.homebrew.endings import after_a_round
from rules.homebrew.rolls import next_attempt, throw_of
from rules.homebrew.state import Attempted, Banked, Busted, Contestant, Proceedings

SAFE, BOLD, STOP, PRESS = "safe", "bold", "stop", "press"
_AMOUNTS = ("points", "damage", "drunkenness")


class _Verdict(NamedTuple):
    success: bool | None
    follows: Consequence
    natural: int = 0


def play(table: Table, state: Proceedings) -> Play[Outcome]:
    payments.take(table, state)
    while True:
        for place, step in enumerate(state.definition.steps):
            state.step = place
            if step.press_on:
                yield from _press_their_luck(table, state)
            else:
                yield from _attempt(table, state, state.still_in(table.playing))
        if outcome := after_a_round(table, state):
            return payments.settle(table, state, outcome)
        state.round += 1


def _press_their_luck(table: Table, state: Proceedings) -> Play[None]:
    """Everyone rolls together, again and again, until each has stopped or gone bust."""
    limit, seats = state.current_step.bust_above, state.still_in(table.playing)
    for contestant in state.contestants:
        contestant.stopped = contestant.bust = False
    while seats := [seat for seat in seats if seat in table.playing]:
        verdicts, seats = (yield from _attempt(table, state, seats)), []
        for seat, verdict in verdicts.items():
            contestant = state.contestants[seat]
            if not verdict.success or (limit and contestant.unbanked > limit):
                _bust(table, seat, contestant)
            else:
                seats.append(seat)
        for seat in seats.copy():
            contestant = state.contestants[seat]
            may_go_on = contestant.presses + 1 < MOST_TRIES and contestant.unbanked != limit
            if may_go_on and (yield from _presses_on(table, state, seat)):
                contestant.presses += 1
            else:
                seats.remove(seat)
                _bank(table, seat, contestant)


def _presses_on(table: Table, state: Proceedings, seat: Seat) -> Play[bool]:
    step, contestant = state.current_step, state.contestants[seat]
    target = step.target(state.round, contestant.presses + 1)
    risks = [table.aloud(f"needs {target}")] * (target is not None)
    risks += [f"busts above {step.bust_above}"] * bool(step.bust_above)
    risk = f" The next roll {listed(risks)}." if (risks := [each for each in risks if each]) else ""
    prompt = f"{table.name(seat)} has {counted(contestant.unbanked, 'point')} at risk.{risk}"
    hint = "Banked points are safe. A bust loses the rest."
    options = Option(STOP, f"Bank {typeset(contestant.unbanked)}", "b"), Option(PRESS, "Press on", "p")
    return (yield from ask(Choose(seat, prompt, options, topic=PRESS, hint=hint))) == PRESS


def _bank(table: Table, seat: Seat, contestant: Contestant) -> None:
    kept, contestant.unbanked, contestant.presses, contestant.stopped = contestant.unbanked, 0, 0, True
    contestant.points += kept
    news = f"{table.name(seat)} banks {typeset(kept)}, and has {counted(contestant.points, 'point')}."
    table.tell(Banked(news, seat, points=kept))


def _bust(table: Table, seat: Seat, contestant: Contestant) -> None:
    lost, contestant.unbanked, contestant.presses, contestant.bust = max(0, contestant.unbanked), 0, 0, True
    loss = f", and loses {counted(lost, 'point')}" * bool(lost)
    table.tell(Busted(f"{table.name(seat)} is bust{loss}.", seat, points=lost))


def _attempt(table: Table, state: Proceedings, seats: Sequence[Seat]) -> Play[dict[Seat, _Verdict]]:
    step, contestants = state.current_step, state.contestants
    for seat in seats:
        contestants[seat].bold = bool(step.bold) and (yield from _dares(table, state, seat))
    seats = [seat for seat in seats if seat in table.playing]
    attempts = [next_attempt(state, table[seat], seat, contestants[seat].bold) for seat in seats]
    results = yield from roll_each(table, attempts, _prompt(table, state, seats))
    verdicts = _judge(
        step, {seat: result for seat, result in results.items() if seat in table.playing}, state
    )
    amounts = yield from _amounts(table, verdicts, results)
    if verdicts and all(verdict.success is None for verdict in verdicts.values()):
        table.tell("All level.")
    for seat, verdict in verdicts.items():
        contestants[seat].last_roll = table.figure(seat, results[seat].total)
        if not step.dice:
            contestants[seat].advantage = contestants[seat].disadvantage = False
        _follow(table, state, seat, verdict, amounts[seat])
    return verdicts


def _dares(table: Table, state: Proceedings, seat: Seat) -> Play[bool]:
    step, presses = state.current_step, state.contestants[seat].presses

    def terms(label: str, bold: bool) -> str:
        target = step.target(state.round, presses, bold)
        need = "" if target is None else table.aloud(f"{typeset(target)}+ for ")
        return f"{label} ({need}{in_brief(step.after(True, bold))})"

    daring = (step.bold and step.bold.label) or "Bold"
    options = Option(SAFE, terms("Safe", False), "s"), Option(BOLD, terms(daring, True), "b")
    risk = step.after(False, bold=True)
    cost = (
        f"A bold failure means {in_brief(risk)}."
        if risk != step.failure
        else "Failing costs the same either way."
    )
    return (
        yield from ask(Choose(seat, f"{table.name(seat)}: safe or bold?", options, topic=BOLD, hint=cost))
    ) == BOLD


def _prompt(table: Table, state: Proceedings, seats: Sequence[Seat]) -> str:
    step, contestants = state.current_step, state.contestants
    kind = (
        f"{' or '.join(each.label for each in step.using[:2])} {step.roll}"
        if not step.using[2:]
        else step.roll
    )
    targets = {step.target(state.round, contestants[seat].presses, contestants[seat].bold) for seat in seats}
    need = table.aloud(f", needing {typeset(*targets)}") if len(targets) == 1 and None not in targets else ""
    if any(contestants[seat].presses for seat in seats):
        who = table.names(seats) if len(seats) < 4 else len(seats)
        return f"{who} {'press' if seats[1:] else 'presses'} on{need}."
    occasion = "Tie-break" if state.playing_on else f"Round {state.round}"
    return f"{occasion}: {step.label or kind.strip()}{need}.{' The highest wins.' * (step.against == RIVALS)}"


def _judge(step: Step, results: Mapping[Seat, Result], state: Proceedings) -> dict[Seat, _Verdict]:
    totals = {result.total for result in results.values()}
    verdicts = {}
    for seat, result in results.items():
        bold, attempt = state.contestants[seat].bold, result.attempt
        natural = result.natural if attempt.sides == (20,) and result.natural in (1, 20) else 0
        if special := natural and (step.natural_20 if natural == 20 else step.natural_1):
            verdicts[seat] = _Verdict(natural == 20, special, natural)
            continue
        if step.against == RIVALS:
            success = result.total == max(totals) if len(totals) > 1 else None
        else:
            success = attempt.target is None or result.meets(attempt.target)
        follows = NOTHING if success is None else step.after(success, bold)
        seen = attempt.kind is not Kind.PLAIN and not attempt.cupped
        verdicts[seat] = _Verdict(success, follows, natural * seen)
    return verdicts


def _amounts(
    table: Table, verdicts: Mapping[Seat, _Verdict], results: Mapping[Seat, Result]
) -> Play[dict[Seat, dict[str, int]]]:
    """Every seat's points, damage and drunkenness. Whatever is left to dice goes in one throw."""
    amounts: dict[Seat, dict[str, int]] = {seat: {} for seat in verdicts}
    owed = []
    for seat, verdict in verdicts.items():
        for what in _AMOUNTS:
            if is_dice(amount := getattr(verdict.follows, what)):
                owed.append((seat, what, handful(amount)))
            else:
                amounts[seat][what] = results[seat].total if amount == TOTAL else amount
    if owed:
        prompt = f"Roll for {listed(list(dict.fromkeys(what for _, what, _ in owed)))}."
        thrown = yield from roll_together(
            table, [throw_of(dice, seat, what, what) for seat, what, dice in owed], prompt
        )
        for (seat, what, dice), result in zip(owed, thrown, strict=True):
            amounts[seat][what] = dice.sign * result.total
    return amounts


def _follow(
    table: Table, state: Proceedings, seat: Seat, verdict: _Verdict, amounts: Mapping[str, int]
) -> None:
    contestant, follows, points = state.contestants[seat], verdict.follows, amounts["points"]
    if state.current_step.press_on and verdict.success:
        contestant.unbanked += points
    else:
        contestant.points += points
    strikes = max(follows.strikes, -contestant.strikes)
    contestant.strikes += strikes
    contestant.successes += verdict.success is True
    contestant.failures += verdict.success is False
    contestant.advantage |= follows.next == "advantage"
    contestant.disadvantage |= follows.next == "disadvantage"
    hurt = -table.affect(seat, Effect(Asset.HP, -amounts["damage"])) if amounts["damage"] > 0 else 0
    drink = amounts["drunkenness"]
    drunk = table.affect(seat, Effect(Asset.DRUNKENNESS, drink)) if drink > 0 else 0
    came_to = {"points": points, "strikes": strikes, "damage": hurt, "drunkenness": drunk}
    news = _news(
        table.name(seat), state.current_step, verdict, contestant.bold, follows.model_copy(update=came_to)
    )
    facts = {"natural": verdict.natural, "points": points, "strikes": strikes}
    table.tell(Attempted(news, seat, step=state.step, success=verdict.success, bold=contestant.bold, **facts))
    if follows.say:
        table.tell(Event(follows.say.replace("{name}", table.name(seat)), seat))


def _news(name: str, step: Step, verdict: _Verdict, bold: bool, came_to: Consequence) -> str:
    what, natural = in_brief(came_to, ""), f"a natural {verdict.natural}" * bool(verdict.natural)
    if verdict.success is None:
        return ""
    if step.against is None and not bold:
        deed = f" rolls {natural}" * bool(natural)
        return f"{name}{deed}{': ' * bool(what)}{what}." if deed or what else ""
    if step.against == RIVALS and not natural:
        deed = "rolls highest" if verdict.success else "is beaten"
    else:
        deed = (("fails", "succeeds"), ("misses", "hits"))[step.roll == "attack"][verdict.success]
    return (
        f"{name} {'goes bold, and ' * bold}{deed}{' on ' * bool(natural)}{natural}{': ' * bool(what)}{what}."
    )
