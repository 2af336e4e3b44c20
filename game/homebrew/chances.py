"""A job for the worker: how a party fares at a contest that is still being written."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, Self

from game.campaign.campaign import Campaign
from game.presets import sample_company
from game.setups import for_odds, make_setup
from rules.character import Character
from rules.engine import AnyContest
from rules.engine.match import Match
from rules.engine.presses import presses_for
from rules.engine.simulation import next_entry
from rules.homebrew.definition import MOST_ROUNDS, MOST_SEATS
from rules.homebrew.state import Proceedings
from rules.registry import brewed

_GAMES, _BATCH = 3000, 10
_MOST_PRESSES = 150_000


class Company(NamedTuple):
    """The party, and others to fill any seats that it cannot."""

    party: dict[int, Character]  # by id
    extras: tuple[Character, ...]

    @classmethod
    def of(cls, campaign: Campaign) -> Self:
        """With no party yet, a few of the regulars stand in."""
        everyone = {
            key: each.changed(hp_lost=0, drunkenness=0) for key, each in campaign.roster.active().items()
        }
        keys = [key for key, each in everyone.items() if not each.npc][:MOST_SEATS] or list(everyone)[:4]
        others = [each for key, each in everyone.items() if key not in keys]
        return cls({key: everyone[key] for key in keys}, (*others, *sample_company())[:MOST_SEATS])

    def seats_at(self, contest: AnyContest, alone: bool = False) -> int:
        least, most = contest.seats
        return least if alone else max(least, min(most, max(2, len(self.party))))

    def seated(self, count: int) -> list[Character]:
        return [*self.party.values(), *self.extras][:count]


@dataclass
class Showing:
    """Running totals. The lists follow the order of the party."""

    members: int
    games: int = 0
    rounds: int = 0
    presses: int = 0
    draws: int = 0
    endless: int = 0
    played: list[int] = field(init=False)
    won: list[int] = field(init=False)

    def __post_init__(self) -> None:
        self.played, self.won = [0] * self.members, [0] * self.members

    def chance(self, member: int) -> float:
        return self.won[member] / (self.played[member] or 1)

    @property
    def mean_rounds(self) -> float:
        return self.rounds / (self.games or 1)


class Tryout:
    """Plays a contest over and over, with as many of the party as it seats."""

    def __init__(self, contest: AnyContest, company: Company, seats: int) -> None:
        self.showing = Showing(len(company.party))
        self._contest, self._seats, self._rng = contest, seats, Random(0)
        sheets = [
            each.model_copy(update={"portrait": "", "looks": None})
            for each in company.seated(max(seats, len(company.party)))
        ]
        self._setup = for_odds(make_setup(contest, sheets[:seats]), sheets)

    def play(self, always: int | None = None) -> None:
        """One game, in which this member is sure to sit."""
        sheets, showing, rng = self._setup.characters, self.showing, self._rng
        sitters = rng.sample(range(len(sheets)), self._seats)
        if always is not None and always not in sitters:
            sitters[rng.randrange(self._seats)] = always
        match = Match(
            self._contest,
            self._setup.model_copy(update={"characters": tuple(sheets[each] for each in sitters)}),
        )
        while match.request:
            showing.presses += presses_for(match)
            match.add(next_entry(match, rng))
        assert match.outcome
        rounds = match.state.round if isinstance(match.state, Proceedings) else 0
        showing.games += 1
        showing.rounds += rounds
        showing.draws += match.outcome.drawn
        showing.endless += rounds == MOST_ROUNDS and match.outcome.drawn
        for seat, member in enumerate(sitters):
            if member < showing.members:
                showing.played[member] += 1
                showing.won[member] += seat in match.outcome.winners and not match.outcome.drawn


def weigh(document: Mapping[str, Any], company: Company, seats: int) -> Iterator[Showing]:
    """Figures that sharpen as games are added. Very long games get fewer."""
    tryout = Tryout(brewed(document), company, seats)
    showing, reported = tryout.showing, 0
    while showing.games < _GAMES and showing.presses < _MOST_PRESSES:
        tryout.play()
        if not showing.games % _BATCH or showing.presses - reported > 50 * _BATCH:
            reported = showing.presses
            yield showing
    yield showing
