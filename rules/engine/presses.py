"""Which requests need nobody, and so how many key presses a game takes."""

from typing import Any

from rules.engine.match import Match
from rules.engine.requests import Decision, Roll


def is_a_hidden_throw(match: Match[Any]) -> bool:
    """One that there is no reason to wait for. A game's first step waits, so that side bets can be made."""
    roll = match.request
    if not isinstance(roll, Roll) or None in [die.private_to for die in roll.dice]:
        return False
    begun = match.throws or any(entry.type == "decided" for entry in match.journal)
    screened_off = any(each.attempt.cupped and not each.attempt.private for each in roll.results)
    return bool(begun) and not screened_off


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
    if not isinstance(asked, Decision):
        return 0 if is_a_hidden_throw(match) else 1
    if asked.secret:
        return 0 if is_an_npcs_secret(match) else 1
    return 2 if asked.look and asked.seat is not None and not match.table[asked.seat].npc else 1
