"""Jobs for the worker: who is likely to be champion, and who is in form."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple, Self

from game.campaign.campaign import Campaign, HouseRules
from game.campaign.records import Facts
from game.campaign.tournament import Tournament, places_of
from game.campaign.undrawn import MOST_TRIES
from game.setups import for_odds, make_setup
from rules.character import Character
from rules.engine.journal import Setup
from rules.engine.match import Match
from rules.engine.simulation import Odds, play_out
from rules.registry import contest_of
from rules.tournaments import Bout, Entrant, Format, Key, Leg, Places, Scorebook, progress

_FORM_GAMES = 100


class Prospectus(NamedTuple):
    """All that a simulation needs. Its odds are by each entrant's place in `characters`."""

    legs: Sequence[Leg]
    setups: Sequence[Setup]  # each leg's, and then a play-off's
    characters: Mapping[Entrant, Character]

    @classmethod
    def of(cls, campaign: Campaign, tournament: Tournament) -> Self:
        entrants, own_tables = sorted(tournament.entrants), campaign.read(HouseRules).tables
        characters = [campaign.roster[entrant].model_copy(update={"portrait": ""}) for entrant in entrants]
        setups = [
            for_odds(
                make_setup(each.rules, characters[:2], each.settings, 0, own_tables),
                characters,
            )
            for each in map(tournament.billing, range(len(tournament.legs) + 1))
        ]
        return cls(tournament.legs, setups, dict(zip(entrants, setups[0].characters, strict=True)))


def champion_odds(event: Prospectus, events: int = 2000) -> Iterator[Odds]:
    """Plays the event over and over from its draw. Wounds and drink go on to an entrant's next bout."""
    odds, rng = Odds(len(event.characters)), Random(0)
    while odds.games < events:
        characters, results = dict(event.characters), dict[Key, Places]()
        while (now := progress(event.legs, Scorebook(results))).champion is None:
            for bout in now.ready:
                ties_stand = now.draws[-1].format is Format.HEATS
                results[bout.key] = _decide(event.setups[bout.key.leg], bout, characters, rng, ties_stand)
            yield odds
        odds.games += 1
        odds.wins[list(characters).index(now.champion)] += 1
    yield odds


def seeding(event: Prospectus, leg: int) -> Iterator[list[Entrant]]:
    """The entrants, best first, by their wins over rivals drawn at random. Only the last list is final."""
    entrants, rng = list(event.characters), Random(0)
    wins = dict.fromkeys(entrants, 0)
    for _ in range(_FORM_GAMES):
        rng.shuffle(entrants)
        for pair in zip(entrants, [*entrants[1:], entrants[0]], strict=True):
            if (places := _play(event.setups[leg], pair, dict(event.characters), rng))[1:]:
                wins[places[0][0]] += 1
        yield sorted(wins, key=lambda entrant: -wins[entrant])


def _decide(
    setup: Setup, bout: Bout, characters: dict[Entrant, Character], rng: Random, ties_stand: bool
) -> Places:
    """A duel that nobody can win is left to the DM, whose call is taken for a lot."""
    for _ in range(MOST_TRIES):
        places = _play(setup, bout.seated, characters, rng)
        if places and (ties_stand or places[1:]):
            return places
    return tuple((entrant,) for entrant in rng.sample(bout.seated, len(bout.seated)))


def _play(
    setup: Setup, seated: Sequence[Entrant], characters: dict[Entrant, Character], rng: Random
) -> Places:
    """Leaves the characters as the game left them."""
    setup = setup.model_copy(update={"characters": tuple(characters[entrant] for entrant in seated)})
    match = play_out(Match(contest_of(setup), setup), rng)
    characters.update(zip(seated, match.table.characters, strict=True))
    return places_of(seated, Facts.of(match))
