"""A win as an occasion. It takes the place of the payments that follow the end of a contest."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from rules.engine import CoinsMoved, Ended, Event, listed
from rules.engine.view import Beat
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.stages.moment import Moment
from scenes.stages.props.acclaim import SETTLED, acclaim, sweep

_MOST_NAMED = 2


@dataclass(kw_only=True)
class Acclaimed(Event):
    copper: int  # what the winners take from the pot


def with_any_acclaim(beats: Sequence[Beat[Any]]) -> list[Beat[Any]]:
    for place, (event, view) in enumerate(beats, 1):
        if isinstance(event, Ended) and view.outcome and view.outcome.winners and not view.outcome.drawn:
            paid = list(takewhile(lambda beat: isinstance(beat.event, CoinsMoved), beats[place:]))
            taken = (each for each, _ in paid if each.seat in view.outcome.winners)
            copper = sum(each.copper for each in taken if isinstance(each, CoinsMoved))
            acclaimed = Beat(Acclaimed(copper=copper), paid[-1].view if paid else view)
            return [*beats[:place], acclaimed, *beats[place + len(paid) :]]
    return list(beats)


def draw_occasion(c: Canvas, room: Box, now: Moment[Any], pot: Point, *, solemn: bool) -> None:
    if not ((acclaimed := now.during(Acclaimed)) and now.view.outcome):
        return
    seats, t = now.view.outcome.winners, SETTLED if c.settings.reduced_motion else now.t
    names = listed([now.name(seat) for seat in seats])
    words = f"{len(seats)} winners" if len(seats) > _MOST_NAMED else f"{names} win{'s' * (len(seats) == 1)}"
    winners = [now.person(seat, "calm" if solemn else "delighted") for seat in seats]
    heap = acclaim(c, room, winners, words, t, solemn=solemn)
    if acclaimed.copper > 0:
        sweep(c, pot, heap, acclaimed.copper, t)
