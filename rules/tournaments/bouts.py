"""What every format is made of: bouts, the draw that holds them, and the book of results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from rules.engine.attempts import Wording

Entrant: TypeAlias = int
Places: TypeAlias = tuple[tuple[Entrant, ...], ...]
"""Best first. Those who share a tuple share a place."""
_LAST_ROUNDS = (Wording("Final", "F"), Wording("Semi-finals", "SF"), Wording("Quarter-finals", "QF"))


class Format(StrEnum):
    KNOCKOUT = "knockout"
    ROUND_ROBIN = "round_robin"
    HEATS = "heats"


class Key(NamedTuple):
    leg: int
    round: int
    number: int


@dataclass(frozen=True)
class Bout:
    key: Key
    entrants: tuple[Entrant | None, ...]  # None waits on an earlier bout
    places: Places = ()
    played: bool = False  # as against a bye or a walkover

    @property
    def ready(self) -> bool:
        return not self.places and None not in self.entrants

    @property
    def seated(self) -> tuple[Entrant, ...]:
        return tuple(entrant for entrant in self.entrants if entrant is not None)

    @property
    def winner(self) -> Entrant | None:
        return self.places[0][0] if self.places and len(self.places[0]) == 1 else None


@dataclass(frozen=True)
class Draw:
    """One leg as it stands. Its places are provisional until it is finished."""

    format: Format
    rounds: Sequence[Sequence[Bout]]
    places: Places

    @property
    def bouts(self) -> list[Bout]:
        return [bout for bouts in self.rounds for bout in bouts]

    @property
    def finished(self) -> bool:
        return all(bout.places for bout in self.bouts)

    def round_name(self, number: int) -> str:
        left = len(self.rounds) - number
        if self.format is Format.KNOCKOUT and left <= len(_LAST_ROUNDS):
            return _LAST_ROUNDS[left - 1]
        return Wording(f"Round {number + 1}", f"R{number + 1}")

    def bout_name(self, key: Key) -> str:
        if self.format is Format.HEATS:
            return f"Heat {key.number + 1}" if len(self.bouts) > 1 else "All comers"
        return self.round_name(key.round).removesuffix("s")


@dataclass(frozen=True)
class Scorebook:
    results: Mapping[Key, Places] = field(default_factory=dict)
    withdrawn: Sequence[Entrant] = ()  # in the order in which they left

    def duel(self, key: Key, first: Entrant | None, second: Entrant | None) -> Bout:
        """A bout for two. A draw decides nothing, so it is still to be played."""
        if first is None or second is None:
            return Bout(key, (first, second))
        result = self.results.get(key)
        if result in (((first,), (second,)), ((second,), (first,))):
            return Bout(key, (first, second), result, played=True)
        # If both have gone, the walkover stays with the one who had it before leaving.
        for gone in self.withdrawn:
            if gone in (first, second):
                return Bout(key, (first, second), ((second if gone == first else first,), (gone,)))
        return Bout(key, (first, second))


def without(places: Places, gone: Sequence[Entrant]) -> Places:
    tiers = (tuple(entrant for entrant in tier if entrant not in gone) for tier in places)
    return tuple(filter(None, tiers))
