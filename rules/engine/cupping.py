"""Rolls made behind the DM's screen, and what a rig does to them.

Honest or not, every such roll is thrown twice under the cup, so that the throw itself tells nothing.
"""

from collections.abc import Sequence
from dataclasses import replace

from rules.engine.attempts import Attempt, Kind, Result, Term
from rules.engine.pieces import DM, SEALED, Die, Seat
from rules.engine.rigs import Rig
from rules.engine.table import Table

ACT = "act"
"""The purpose of a roll that is no part of the contest, and so beyond any rig."""
_SPARE = "spare"


def screened(table: Table, attempt: Attempt) -> Attempt:
    """An NPC's hand, and its cheat's cover, are under a cup of its own already."""
    own_cup = attempt.sealed or (attempt.private and attempt.kind is Kind.PLAIN)
    return replace(attempt, screened=True, cupped=table.is_behind(attempt) and not own_cup)


def cover(table: Table, result: Result, throw: Sequence[Attempt]) -> list[Die]:
    """Applies any hidden bonus, and returns the second throw of a roll that goes under the cup."""
    attempt = result.attempt
    cupped = table.is_behind(attempt)
    if attempt.sealed:
        return []
    sways = [Term(amount, rig.name) for rig in table.rigs if (amount := _sway(table, rig, attempt, throw))]
    if attempt.kind is Kind.PLAIN:  # any more, and two d6 could never match
        sways = [Term(1 if amount > 0 else -1, name) for amount, name in sways[:1]]
    if cupped:
        result.terms += sways
    elif attempt.target is not None:
        result.leeway = sum(sway.value for sway in sways)
    purpose = _SPARE if attempt.private else attempt.purpose
    return [replace(die, id=f"{die.id}+", private_to=SEALED, purpose=purpose) for die in result.dice * cupped]


def choose(table: Table, result: Result, second: Sequence[Die]) -> None:
    """Keeps the first throw, unless a rig prefers the second. Faces that count are then shown."""
    attempt = result.attempt
    rigs = [rig for rig in table.rigs if rig.twice and rig.runner in ("", attempt.purpose)]
    if rigs and attempt.purpose != ACT and not any(act.faces for act in table.overrules.get(result.id, ())):
        first = sum(_worth(table, rig, result) for rig in rigs)
        _exchange(result, second)
        if sum(_worth(table, rig, result) for rig in rigs) <= first:
            _exchange(result, second)
    if attempt.cupped and attempt.kind is Kind.PLAIN and not attempt.adjustable:
        for die in result.dice:
            die.private_to = None


def _exchange(result: Result, second: Sequence[Die]) -> None:
    for die, other in zip(result.dice, second, strict=True):
        die.face, other.face, die.dropped = other.face, die.face, False
    if result.attempt.kind is not Kind.PLAIN:
        result.drop_spare_dice()


def _marks(table: Table, rig: Rig) -> tuple[list[Seat], int]:
    """The seats that it is aimed at, and 1 if it helps them or -1 if it harms them."""
    if rig.seat is not None:
        return [rig.seat], 1 if rig.favours else -1
    punters = [seat for seat in table.seats if table.against_house or not table[seat].npc]
    return punters, -1 if rig.favours else 1


def _worth(table: Table, rig: Rig, result: Result) -> float:
    if rig.runner:
        return result.total if rig.favours else -result.total
    seats, lean = _marks(table, rig)
    if table.fortune and (told := [table.fortune(result, seat) for seat in seats]) and None not in told:
        return lean * sum(filter(None, told))
    return lean * result.total * (1 if result.attempt.seat in seats else -1)


def _sway(table: Table, rig: Rig, attempt: Attempt, throw: Sequence[Attempt]) -> int:
    """A mark who rolls in the open cannot be touched, so whoever rolls against them is moved instead."""
    seats, lean = _marks(table, rig)
    contested = any(other.seat != attempt.seat for other in throw)
    if attempt.kind not in rig.rolls or attempt.sham or attempt.purpose == ACT:
        return 0
    if attempt.kind is Kind.PLAIN and not (
        attempt.adjustable and contested and "damage" not in attempt.purpose
    ):
        return 0
    if attempt.seat in seats:
        return lean * rig.sway
    in_the_open = any(not table.hides(seat) for seat in seats)
    opposes = attempt.target is None and (attempt.seat is not None or contested)
    return -lean * rig.sway if in_the_open and opposes else 0


def is_the_dms(die: Die) -> bool:
    """Whether it is under the cup only because the screen is up."""
    return die.private_to == DM or (die.id.endswith("+") and die.purpose != _SPARE)
