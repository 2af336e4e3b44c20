"""Warnings about a definition that is valid, but can never end or never be won."""

from collections.abc import Iterator, Sequence

from rules.character import Character
from rules.engine import AnyContest, Gravity, Kind, Notice, Tip, best_total
from rules.homebrew.amounts import bounds
from rules.homebrew.card import counted
from rules.homebrew.definition import MOST_ROUNDS, MOST_TRIES, RIVALS, Consequence, Definition, Step
from rules.homebrew.rolls import best_attempt
from rules.money import coins

_ANY_D20_TOTAL = (-10, 60)


def flaws(definition: Definition, seats: int | None = None) -> list[str]:
    """For this many seats, or else for any number that it allows."""
    least, most = definition.seats if seats is None else (seats, seats)
    found = list(_of_the_steps(definition))
    found += _among_rivals(definition) if most > 1 else ()
    found += _alone(definition) if least == 1 else ()
    return found


def warnings_about(contest: AnyContest) -> list[str]:
    return flaws(contest.homebrew) if isinstance(contest.homebrew, Definition) else []


def notices(definition: Definition, characters: Sequence[Character]) -> list[Notice]:
    warnings = [Notice(flaw, Gravity.WARNING) for flaw in flaws(definition, len(characters))]
    fee = [Notice(f"It costs {coins(definition.fee)} each to enter, which the House keeps.")] * bool(
        definition.fee
    )
    return (
        fee
        + warnings
        + [
            Tip(f"{character.name} can never succeed at {step.label or f'step {number}'}.", Gravity.WARNING)
            for character in characters
            for number, step in enumerate(definition.steps, 1)
            if not step.dice and _is_beyond(step, character)
        ]
    )


def _is_beyond(step: Step, character: Character) -> bool:
    attempt = best_attempt(step, character)
    if attempt.kind is Kind.ATTACK or step.natural_20 or step.rise < 0 or not isinstance(step.against, int):
        return False
    return best_total(character, attempt) < step.against


def _totals(step: Step) -> tuple[int, int]:
    return (step.dice.least, step.dice.most) if step.dice else _ANY_D20_TOTAL


def _cannot_succeed(step: Step) -> bool:
    targets = [step.target(1), step.target(1, bold=True)]
    too_high = all(target is not None and target > _totals(step)[1] for target in targets)
    return too_high and step.rise >= 0 and step.roll != "attack"


def _possible(step: Step, alone: bool = False) -> list[Consequence]:
    naturals = [each for each in (step.natural_20, step.natural_1) if each]
    if alone and step.against == RIVALS:
        return naturals
    return (
        [*naturals, step.after(False), step.after(False, True)]
        if _cannot_succeed(step)
        else step.consequences
    )


def _most_in_a_round(definition: Definition, alone: bool = False) -> int:
    most = 0
    for step in definition.steps:
        best = max((bounds(each.points, _totals(step))[1] for each in _possible(step, alone)), default=0)
        most += max(
            0, min(best * MOST_TRIES, step.bust_above or best * MOST_TRIES) if step.press_on else best
        )
    return most


def _of_the_steps(definition: Definition) -> Iterator[str]:
    for number, step in enumerate(definition.steps, 1):
        if _cannot_succeed(step):
            yield f"Nobody can succeed at step {number}: the roll never comes to {step.against}."
        if step.press_on and step.target(1, bold=True) is None and not (step.bust_above or step.natural_1):
            yield f"Nobody can go bust in step {number}, so there is no reason to stop."
    most = _most_in_a_round(definition) * (definition.end.rounds or MOST_ROUNDS)
    for prize in definition.prizes:
        if prize.points > most:
            yield f"Nobody can reach the prize for {counted(prize.points, 'point')}."


def _among_rivals(definition: Definition) -> Iterator[str]:
    end = definition.end
    follows = [each for step in definition.steps for each in _possible(step)]
    scores_differ = any(_parts_the_scores(step) for step in definition.steps)
    falls = (end.strikes and any(each.strikes > 0 for each in follows)) or (
        end.collapse and any(each.damage or each.drunkenness for each in follows)
    )
    closes = end.rounds or (end.lead and scores_differ) or (end.points and _most_in_a_round(definition))
    if not (closes or falls):
        lacks = "strikes" if end.strikes and not (end.points or end.lead) else "enough points"
        yield f"It can never end: nothing gives {lacks}. It will be a draw after {MOST_ROUNDS} rounds."
    elif not (scores_differ or falls):
        yield "It can never be won: every seat always has the same points, and nobody can go out."


def _parts_the_scores(step: Step) -> bool:
    amounts = {each.points for each in _possible(step)}
    if step.against == RIVALS or step.press_on:
        amounts.add(0)
    return len(amounts) > 1 or any(isinstance(amount, str) for amount in amounts)


def _alone(definition: Definition) -> Iterator[str]:
    end = definition.end
    most = _most_in_a_round(definition, alone=True) * (end.rounds or MOST_ROUNDS)
    if not (end.points or end.rounds):
        yield "A lone contestant can never win: that takes points to reach, or rounds to last."
    elif end.points and most < end.points:
        yield f"A lone contestant can never win: it takes {end.points} points, and {most} is the most."
