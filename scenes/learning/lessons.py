"""How to play each contest, in three steps. None gives a difficulty, which may be behind the DM's screen."""

from functools import cache
from typing import NamedTuple

from assets import read_data
from rules.engine import AnyContest
from rules.homebrew.card import counted, in_brief, roll_in_words
from rules.homebrew.definition import RIVALS, Definition


class Pointer(NamedTuple):
    words: str
    during: str = ""  # the name of the event that pictures it best
    across: float = 0.5  # which part of a wide stage does


def lesson_of(contest: AnyContest) -> list[Pointer]:
    if isinstance(contest.homebrew, Definition):
        return [Pointer(words) for words in _from(contest.homebrew)]
    return _written()[contest.original.id]


@cache
def _written() -> dict[str, list[Pointer]]:
    return {key: [Pointer(**each) for each in steps] for key, steps in read_data("lessons").items()}


def _from(definition: Definition) -> tuple[str, str, str]:
    """It dwells on the step that scores, or else on the last."""
    steps, end = definition.steps, definition.end
    step = next((each for each in steps if each.success.points or each.failure.strikes), steps[-1])
    choice = " Bank, or press on." if step.press_on else " Choose safe or bold." * bool(step.bold)
    others = "Among other rolls, everyone" if len(steps) > 1 else "Each round, everyone"
    gain, loss = in_brief(step.success, ""), in_brief(step.failure, "")
    earner = "The highest" if step.against == RIVALS else "Success" if step.against is not None else "It"
    results = [f"{earner} earns {gain}."] * bool(gain) + [f"Failure means {loss}."] * bool(loss)
    in_time = f", or be ahead after {counted(end.rounds, 'round')}" if end.rounds else ""
    goals = (
        (end.points, f"Reach {counted(end.points or 0, 'point')} to win{in_time}."),
        (end.lead, f"Lead by {end.lead} to win{in_time}."),
        (end.strikes, f"{counted(end.strikes or 0, 'strike')}, and you are out."),
        (end.rounds, f"The most points after {counted(end.rounds or 0, 'round')} wins."),
    )
    return (
        f"{others} {roll_in_words(step)}.{choice}",
        " ".join(results) or "Read the rules for what follows.",
        next(words for given, words in goals if given),
    )
