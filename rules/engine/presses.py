"""Which requests need nobody, and so how many key presses a game takes."""

from typing import Any

from rules.engine.match import Match
from rules.engine.requests import Decision, Roll


def is_a_hidden_throw(match: Match[Any]) -> bool:
    """One that there is no reason to wait for. A game's first step waits, so that side bets can be made."""
    roll = match.request
    begun = match.throws or any(entry.type == "decided" for entry in match.journal)
    if not (begun and isinstance(roll, Roll)):
        return False
    screened_off = any(each.attempt.cupped and not each.attempt.private for each in roll.results)
    return not screened_off and all(die.private_to is not None for die in roll.dice)


def is_an_npcs_secret(match: Match[Any]) -> bool:
    asked = match.request
    return (
        isinstance(asked, Decision)
        and asked.secret
        and asked.seat is not None
        and match.table[asked.seat].npc
    )


def presses_for(match: Match[Any]) -> int:
    """At the shared screen. A look is a press that is held, and letting go settles any secret choice."""
    asked = match.request
    if is_a_hidden_throw(match) or is_an_npcs_secret(match):
        return 0
    if isinstance(asked, Decision) and asked.look and not asked.secret and asked.seat is not None:
        return 1 if match.table[asked.seat].npc else 2
    return 1
