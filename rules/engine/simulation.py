"""Playing with a seeded generator for dice and policies for people, on the very same rules."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from rules.engine.contest import AnyContest
from rules.engine.journal import Accepted, Decided, Entry, Setup, Thrown
from rules.engine.match import Match
from rules.engine.presses import presses_for
from rules.engine.requests import Roll


def next_entry(match: Match[Any], rng: Random) -> Entry:
    if isinstance(match.request, Roll):
        faces = {die.id: int(rng.random() * die.sides) + 1 for die in match.request.dice}
        for acts in match.table.overrules.values():
            faces |= {die: face for act in acts for die, face in act.faces.items() if die in faces}
        return Thrown(faces)
    return match.suggest_offer(rng) or Decided(match.suggest(rng))


def play_out(match: Match[Any], rng: Random) -> Match[Any]:
    while match.request:
        match.add(next_entry(match, rng))
    return match


@dataclass
class Odds:
    """Running totals over simulated games."""

    seats: int
    games: int = 0
    draws: int = 0
    throws: int = 0
    presses: int = 0
    wins: list[int] = field(init=False)
    net: list[int] = field(init=False)
    staked: list[int] = field(init=False)

    def __post_init__(self) -> None:
        self.wins, self.net, self.staked = ([0] * self.seats for _ in range(3))

    def simulate(
        self, contest: AnyContest, setup: Setup, games: int, rng: Random, journal: Sequence[Entry] = ()
    ) -> None:
        """Adds games that each go on from the journal."""
        for _ in range(games):
            match = Match(contest, setup, journal)
            while match.request:
                entry = next_entry(match, rng)
                self.presses += 0 if isinstance(entry, Accepted) else presses_for(match)
                match.add(entry)
            self._count(match)

    def win(self, seat: int) -> float:
        return self.wins[seat] / self.games

    def _count(self, match: Match[Any]) -> None:
        assert match.outcome
        self.games += 1
        self.throws += match.throws
        if match.outcome.drawn or match.outcome.void:
            self.draws += 1
        else:
            for seat in match.outcome.winners:
                self.wins[seat] += 1
        for seat in match.table.seats:
            self.net[seat] += match.table[seat].purse_cp - match.setup.characters[seat].purse_cp
            self.staked[seat] += match.table.staked[seat]
