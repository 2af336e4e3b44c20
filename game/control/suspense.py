"""Whether a throw could decide its contest. It is worked out without a look at how the dice will fall."""

from collections.abc import Iterator
from typing import Any

from rules.engine import Decision, Roll
from rules.engine.journal import Decided, Thrown
from rules.engine.match import Match

_MOST_STEPS = 150  # beyond which a replay would take more than a frame


def trial_endings(match: Match[Any]) -> Iterator[bool]:
    """For a few extreme falls of the pending dice, one replay at a time: does the contest end?"""
    roll, journal = match.request, list(match.journal)
    if not isinstance(roll, Roll) or match.outcome or match.in_an_act or len(journal) > _MOST_STEPS:
        return
    rollers = {die.seat for die in roll.dice}
    for lucky in (rollers, set(), *({seat} for seat in rollers if len(rollers) > 1)):
        trial = Match(match.contest, match.setup, journal)
        trial.add(Thrown({die.id: die.sides if die.seat in lucky else 1 for die in roll.dice}))
        while (
            isinstance(trial.request, Decision)
            and trial.request.advice is not None
            and not trial.request.look
        ):
            trial.add(Decided(trial.request.passive()))  # an offer of luck, say
        yield trial.outcome is not None
