"""Exact chances for d20 checks, for set-up's notices and for policies."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod

from rules.character import Character
from rules.engine import d20
from rules.engine.attempts import Attempt
from rules.features import Boon, Feature

_FACES = range(1, 21)


def best_total(character: Character, attempt: Attempt) -> int:
    """The most that the roll can come to, with every boon that is in hand."""
    blessed = 4 if d20.blessing(character, attempt) else 0
    inspired = character.bardic_die if character.holds(Boon.BARDIC_INSPIRATION) else 0
    return 20 + d20.bonus_of(character, attempt) + blessed + inspired


def spread(character: Character, attempt: Attempt) -> dict[int, Fraction]:
    """The chance of each total, before any Lucky or Bardic Inspiration is spent."""
    favoured = d20.advantages(character, attempt) or character.holds(Boon.HEROIC_INSPIRATION)
    edge = bool(favoured) - bool(d20.disadvantages(character, attempt))
    keep, floor = max if edge > 0 else min, d20.floor_of(character, attempt)
    naturals: Counter[int] = Counter()
    for first, *others in map(sorted, product(_FACES, repeat=1 + abs(edge))):
        if first == 1 and Feature.HALFLING_LUCK in character.features:
            naturals.update(keep([again, *others]) for again in _FACES)
        else:
            naturals[keep([first, *others])] += len(_FACES)
    bonus, extras = d20.bonus_of(character, attempt), range(1, 5) if d20.blessing(character, attempt) else [0]
    totals: Counter[int] = Counter()
    for (natural, ways), extra in product(naturals.items(), extras):
        totals[max(floor, natural) + bonus + extra] += ways
    return {total: Fraction(ways, totals.total()) for total, ways in totals.items()}


def faces_below(total: int) -> int:
    """How many faces of a d20 this total beats."""
    return max(0, min(20, total - 1))


@lru_cache(maxsize=4096)
def beats_all(bonus: int, *others: int) -> float:
    """The chance that a d20 with this bonus beats a d20 with each of the others."""
    ways = sum(prod(faces_below(face + bonus - other) for other in others) for face in _FACES)
    return ways / float(20 ** (1 + len(others)))
