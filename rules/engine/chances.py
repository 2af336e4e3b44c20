"""Exact chances for d20 checks, for set-up's notices and for policies."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod

from rules.character import Character
from rules.engine import d20
from rules.engine.attempts import Attempt
from rules.engine.modifiers import Modifier, acting_on

_FACES = range(1, 21)


def best_total(character: Character, attempt: Attempt) -> int:
    """The most that the roll can come to, with every boon that is in hand."""
    dice = _added_dice(character, acting_on(character, attempt))
    return 20 + d20.bonus_of(character, attempt) + sum(max(_worth(sides)) for sides in dice)


def additions(character: Character, attempt: Attempt) -> set[int]:
    """Every amount that may be added to the d20, with nothing spent."""
    dice = _added_dice(character, (each for each in acting_on(character, attempt) if not each.spends))
    return set(_with_dice(Counter([d20.bonus_of(character, attempt)]), dice))


def spread(character: Character, attempt: Attempt) -> dict[int, Fraction]:
    """The chance of each total, before any Lucky or Bardic Inspiration is spent."""
    ways = ways_to_total(character, attempt)
    return {total: Fraction(count, sum(ways.values())) for total, count in ways.items()}


def ways_to_total(character: Character, attempt: Attempt) -> Mapping[int, int]:
    """The same as counts, which are quicker."""
    acting = acting_on(character, attempt)
    edges = {bool(attempt.advantage), -bool(attempt.disadvantage), *(each.edge for each in acting)}
    return _ways(
        sum(edges),
        any(each.rerolls_a_one for each in acting),
        d20.floor_of(character, attempt),
        d20.bonus_of(character, attempt),
        _added_dice(character, (each for each in acting if not each.spends)),
    )


@lru_cache(maxsize=1024)
def _ways(edge: int, rerolls_a_one: bool, floor: int, bonus: int, dice: tuple[int, ...]) -> Mapping[int, int]:
    keep = max if edge > 0 else min
    naturals: Counter[int] = Counter()
    for first, *others in map(sorted, product(_FACES, repeat=1 + abs(edge))):
        if first == 1 and rerolls_a_one:
            naturals.update(keep([again, *others]) for again in _FACES)
        else:
            naturals[keep([first, *others])] += len(_FACES)
    totals: Counter[int] = Counter()
    for natural, ways in naturals.items():
        totals[max(floor, natural) + bonus] += ways
    return _with_dice(totals, dice)


def _with_dice(totals: Counter[int], dice: Iterable[int]) -> Counter[int]:
    for sides in dice:
        before, totals = totals, Counter()
        for (total, ways), face in product(before.items(), _worth(sides)):
            totals[total + face] += ways
    return totals


def _added_dice(character: Character, modifiers: Iterable[Modifier]) -> tuple[int, ...]:
    return tuple(each.die(character) for each in modifiers if each.die)


def _worth(sides: int) -> range:
    """What a die may add, or take off if its sides are given as negative."""
    return range(1, sides + 1) if sides > 0 else range(sides, 0)


def faces_below(total: int) -> int:
    """How many faces of a d20 this total beats."""
    return max(0, min(20, total - 1))


@lru_cache(maxsize=4096)
def beats_all(bonus: int, *others: int) -> float:
    """The chance that a d20 with this bonus beats a d20 with each of the others."""
    ways = sum(prod(faces_below(face + bonus - other) for other in others) for face in _FACES)
    return ways / float(20 ** (1 + len(others)))
