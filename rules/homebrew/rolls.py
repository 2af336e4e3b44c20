"""What a seat rolls in a step, and how likely it is to succeed."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import product

from rules.abilities import Ability, Skill
from rules.character import Character
from rules.engine import Attempt, Kind, Seat, Term, bonus_of, check, dice, save
from rules.engine.attempts import EVERY_POINT
from rules.engine.chances import ways_to_total
from rules.engine.options import EachSeat
from rules.homebrew.amounts import TOTAL, Handful
from rules.homebrew.definition import Step
from rules.homebrew.state import Proceedings

_EARNED = "an earlier roll"


def best_attempt(step: Step, character: Character, seat: Seat = 0, told: str = "") -> Attempt:
    """With the skill or ability that it is told to use, if the step allows that, or else with its best."""
    if step.dice:
        return throw_of(step.dice, seat, "dice", step.label or step.roll, adjustable=True)
    allowed = [each for each in step.subjects if each == told] or step.subjects
    tests = [_test(step, seat, subject) for subject in allowed] or [check(seat, None, label=step.label)]
    return max(tests, key=lambda test: bonus_of(character, test)) if tests[1:] else tests[0]


def next_attempt(state: Proceedings, character: Character, seat: Seat, bold: bool) -> Attempt:
    step, contestant = state.current_step, state.contestants[seat]
    attempt = best_attempt(step, character, seat, EachSeat.pick(getattr(state.options, "using", ""), seat))
    attempt.target = step.target(state.round, contestant.presses, bold)
    if attempt.kind is not Kind.PLAIN:
        attempt.advantage = _EARNED * contestant.advantage
        attempt.disadvantage = _EARNED * contestant.disadvantage
        attempt.naturals_count = bool(step.natural_20 or step.natural_1)
        attempt.marks = EVERY_POINT if any(each.points == TOTAL for each in step.consequences) else ()
    return attempt


def throw_of(handful: Handful, seat: Seat, purpose: str, label: str, *, adjustable: bool = False) -> Attempt:
    """Its total is yet to be given the handful's sign."""
    plus = (Term(handful.sign * handful.bonus, ""),) if handful.bonus else ()
    return dice(seat, purpose, *handful.sides, plus=plus, adjustable=adjustable, label=label)


def ways_to_roll(character: Character, attempt: Attempt) -> Mapping[int, int]:
    """How many ways there are to each total."""
    if attempt.kind is Kind.PLAIN:
        return _ways_with(attempt.sides, sum(term.value for term in attempt.plus))
    return ways_to_total(character, attempt)


def _test(step: Step, seat: Seat, subject: Skill | Ability) -> Attempt:
    if step.roll == "check" or isinstance(subject, Skill):
        return check(seat, subject)
    if step.roll == "save":
        return save(seat, subject, 0, poison=step.poison)
    return Attempt(seat, "attack", Kind.ATTACK, subject=subject, weapon=step.weapon.lower(), label=step.label)


@lru_cache(maxsize=64)
def _ways_with(sides: tuple[int, ...], bonus: int) -> Mapping[int, int]:
    totals = Counter([bonus])
    for each in sides:
        before, totals = totals, Counter()
        for (total, ways), face in product(before.items(), range(1, each + 1)):
            totals[total + face] += ways
    return totals
