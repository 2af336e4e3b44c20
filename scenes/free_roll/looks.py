"""How the dice of a free roll look, so that each can be matched to its part of the sum."""

from collections.abc import Iterator
from itertools import count

from game.dice import SIDES
from game.dice.kinds import PERCENTILE, TENS, UNITS
from game.dice.reckoning import CountedDie, Reckoning
from scenes.kit import theme
from scenes.kit.dice import DICE_STYLES, DieLook

COLOURS = dict(zip(SIDES, (theme.SEAT_COLOURS[n] for n in (2, 4, 1, 3, 7, 0)), strict=True))
_STAND_INS = {2: theme.SEAT_COLOURS[6], 3: theme.SEAT_COLOURS[5]}
_SUBTRACTED = "bone"


def looks_of(reckoning: Reckoning, throw: int) -> list[DieLook]:
    """One for each solid, in the order thrown. Those still to land have no face."""
    pairs, looks = count(), list[DieLook]()
    for place, die in enumerate(reckoning.dice):
        name = f"{throw}/{place}"
        if die.term.sides == PERCENTILE:
            looks += _pair(die, name, next(pairs))
        else:
            looks.append(_single(die, name, settled=not reckoning.waiting))
    return looks


def _single(die: CountedDie, name: str, settled: bool) -> DieLook:
    term = die.term
    return DieLook(
        name,
        die.kind.solids[0],
        (COLOURS | _STAND_INS)[term.sides],
        _SUBTRACTED * term.subtracted,
        face=die.faces[0] if die.faces else 0,
        dropped=die.dropped,
        natural=settled and term.sides == 20 and not term.subtracted,
        counts_as=_badge(die, str(abs(die.value))) if die.faces else "",
    )


def _pair(die: CountedDie, name: str, number: int) -> Iterator[DieLook]:
    """Its two dice are alike, and unlike every other pair."""
    style, colour = divmod(number, len(theme.SEAT_COLOURS))
    for numerals, face in zip((TENS, UNITS), die.faces or (0, 0), strict=True):
        yield DieLook(
            f"{name}/{numerals[0]}",
            10,
            theme.SEAT_COLOURS[colour],
            DICE_STYLES[style + 1],
            face=face,
            dropped=die.dropped,
            numerals=numerals,
            counts_as=_badge(die, numerals[face - 1]) if face else "",
        )


def _badge(die: CountedDie, numeral: str) -> str:
    return "−" * die.term.subtracted + numeral + "!" * die.exploded
