"""A whole event. One leg is a tournament, and several are a festival."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.engine.outcome import tiers
from rules.tournaments.bouts import Bout, Draw, Entrant, Format, Places, Scorebook, without
from rules.tournaments.heats import heats
from rules.tournaments.knockout import knockout
from rules.tournaments.round_robin import round_robin

FEWEST_ENTRANTS, MOST_ENTRANTS = 3, 32


class Leg(NamedTuple):
    format: Format
    order: tuple[Entrant, ...]  # as drawn from the hat
    seats: int = 2  # the most in one heat

    def draw(self, number: int, book: Scorebook) -> Draw:
        match self.format:
            case Format.KNOCKOUT:
                return knockout(number, self.order, book)
            case Format.ROUND_ROBIN:
                return round_robin(number, self.order, book)
            case Format.HEATS:
                return heats(number, self.order, self.seats, book)


@dataclass(frozen=True)
class Progress:
    draws: Sequence[Draw]  # the legs reached so far, and then any play-off
    places: Places  # without those who withdrew
    points: Mapping[Entrant, int]  # in a festival
    may_withdraw: Sequence[Entrant]

    @property
    def ready(self) -> list[Bout]:
        return [bout for bout in self.draws[-1].bouts if bout.ready]

    @property
    def champion(self) -> Entrant | None:
        return self.places[0][0] if self.draws[-1].finished else None


def progress(legs: Sequence[Leg], book: Scorebook) -> Progress:
    """A leg opens when the one before has finished. A shared lead at the end goes to a knockout play-off."""
    draws: list[Draw] = []
    for number, leg in enumerate(legs):
        draws.append(leg.draw(number, book))
        if not draws[-1].finished:
            break
    points, places = _festival_standings(legs[0].order, draws) if legs[1:] else ({}, draws[0].places)
    places = without(places, book.withdrawn)
    if not draws[-1].finished:
        in_it = places[:1] if not legs[1:] and legs[0].format is Format.KNOCKOUT else places
        return Progress(draws, places, points, [entrant for tier in in_it for entrant in tier])
    if len(places[0]) > 1:
        draws.append(knockout(len(legs), places[0], book))
        places = (*draws[-1].places, *places[1:])
    return Progress(draws, places, points, ())


def leg_points(draw: Draw) -> dict[Entrant, int]:
    """A point for each rival who finishes behind you."""
    return {
        entrant: sum(map(len, draw.places[place + 1 :]))
        for place, tier in enumerate(draw.places)
        for entrant in tier
    }


def _festival_standings(
    entrants: Sequence[Entrant], draws: Sequence[Draw]
) -> tuple[dict[Entrant, int], Places]:
    """By points, and then by legs won."""
    finished = [draw for draw in draws if draw.finished]
    earned = [leg_points(draw) for draw in finished]
    points = {entrant: sum(leg[entrant] for leg in earned) for entrant in entrants}
    firsts = Counter(entrant for draw in finished for entrant in draw.places[0])
    return points, tiers({entrant: (points[entrant], firsts[entrant]) for entrant in entrants})
