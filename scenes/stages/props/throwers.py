"""A darts player at the line, and the rest waiting under the board."""

from typing import Any

from rules.tavern.darts import DartLanded
from scenes.cast.stance import DESPAIRING, EXULTING, Stance
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.tween import ease, span, there_and_back
from scenes.stages.moment import Moment
from scenes.stages.props.figure import figure
from scenes.stages.props.furniture import LAMPLIGHT
from scenes.stages.props.players import player, rail, reacting

RELEASED_AT = 0.2
_LINE, _HEIGHT = (88, 694), 372
_WAITING_FROM = 262
_AIMING = Stance(0, 62, 176, -24, 40, 20, 2, -14, -18, -6)
_DRAWN_BACK = _AIMING._replace(lean=-5, arm=80, forearm=204)
_THROWN = Stance(14, 112, 108, -42, -10, 26, 0, -26, -44, -12)


def draw_throwers(c: Canvas, now: Moment[Any], right: float) -> Point:
    """Says where the dart leaves the hand."""
    seat, landing = now.focus or 0, now.during(DartLanded)
    waiting = [other for other in now.view.seats if other != seat]
    row = Box(_WAITING_FROM, 572, right - _WAITING_FROM, 124)
    places = row.columns(len(waiting), 0, 130)
    for other, place in zip(waiting, places, strict=True):
        player(c, place, now, other, facing=-1, out=other not in now.view.playing)
    rail(c, Box.around(row.at(0.5, 1.03), places[0].w * len(places) + 24, 16))
    c.glow(Box.around((_LINE[0], 470), 330, 520), LAMPLIGHT, 0.35)
    hand = figure(c, _LINE, _HEIGHT, now.actor(seat), _stance(now, seat)).hand
    if not now.view.outcome and (not landing or now.t < RELEASED_AT):
        c.art("darts/dart", hand, 30, tint=now.colour(seat), anchor=(0.5, 0.62), angle=-100, shadow=3)
    return _LINE[0] + 190, _LINE[1] - 330


def _stance(now: Moment[Any], seat: int) -> Stance:
    if not now.during(DartLanded):
        return reacting(_AIMING, now, seat)
    stance = _AIMING.towards(_DRAWN_BACK, ease(span(now.t, 0, 0.12)))
    stance = stance.towards(_THROWN, span(now.t, 0.12, RELEASED_AT + 0.05))
    stance = stance.towards(_AIMING, ease(span(now.t, 0.55, 1)))
    verdict = EXULTING if now.state.darts[seat][-1].faces else DESPAIRING
    return stance.towards(verdict, 0.7 * there_and_back(span(now.t, 0.5, 1)))
