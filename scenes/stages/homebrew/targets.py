"""One throws while the others wait: at a stump, or at a stake for things that loop over it."""

from collections.abc import Sequence
from typing import NamedTuple

from scenes.cast.stance import STANDING, Stance
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point, polar
from scenes.kit.tween import along, ease, lerp, scatter, span, wobble
from scenes.stages.homebrew.performer import DECIDED_AT, FLOOR, Performer, in_focus
from scenes.stages.props.figure import figure
from scenes.stages.props.furniture import dust, sparks


class _Missile(NamedTuple):
    art: str
    width: float
    lie: float  # degrees, as it sticks
    turns: int  # in the air
    lobbed: bool = False


_MISSILES = {
    "axe": _Missile("brew/axe", 84, 14, 2),
    "knife": _Missile("brew/knife", 32, 84, 2),
    "dart": _Missile("darts/dart", 34, -98, 0),
    "horseshoe": _Missile("brew/horseshoe", 66, 90, 1, lobbed=True),
    "ring": _Missile("brew/ring", 92, 0, 0, lobbed=True),
}
_LINE, _HEIGHT = (150, FLOOR + 10), 400
_WAITING = Box(300, FLOOR - 34, 350, 0)
_MARK_X, _BULL, _STAKE_FOOT = 850, (845, 318), (850, FLOOR - 60)
_LEAVES_AT, _MOST_LEFT_IN = 0.22, 12
_OVERARM = (
    Stance(-4, 120, 200, -30, 36, 20, 2, -14, -18, -4),
    Stance(16, 104, 92, -44, -10, 28, 0, -26, -44, -12),
)
_UNDERARM = (
    Stance(10, -10, 24, -30, 36, 20, 2, -14, -18, -8),
    Stance(4, 100, 124, -44, -10, 28, 0, -26, -44, -6),
)


def draw_targets(c: Canvas, cast: Sequence[Performer], prop: str) -> None:
    missile, turn = _MISSILES[prop], in_focus(cast)
    c.art("brew/stake" if missile.lobbed else "brew/stump", (_MARK_X, FLOOR), 330, anchor=(0.5, 1), shadow=6)
    waiting = [each for number, each in enumerate(cast) if number != turn]
    for each, place in zip(waiting, _WAITING.columns(len(waiting), 0, 120), strict=True):
        figure(c, place.centre, 240 - 9 * len(waiting), each.who, each.at_the_end(STANDING))
    thrower, (ready, thrown) = cast[turn], _UNDERARM if missile.lobbed else _OVERARM
    swing = ease(span(thrower.attempt, 0.1, _LEAVES_AT + 0.06)) - ease(span(thrower.attempt, 0.6, 1))
    hand = figure(c, _LINE, _HEIGHT, thrower.who, thrower.reacting(ready.towards(thrown, swing))).hand
    if not (thrower.won or thrower.lost or thrower.out or _LEAVES_AT <= thrower.attempt < 1):
        c.art(
            missile.art,
            hand,
            missile.width,
            tint=thrower.person.colour,
            anchor=(0.4, 0.7),
            angle=missile.lie - 30,
        )
    for number, each in enumerate(cast):
        for hit, count in ((False, each.misses), (True, each.hits)):
            for throw in range(count)[-max(1, _MOST_LEFT_IN // len(cast) // (2 - hit)) :]:
                t = each.attempt if throw == count - 1 and hit == each.success else 1
                _draw_throw(c, missile, each, _landing(missile, hit, number, throw), hit, t)


def _landing(missile: _Missile, hit: bool, *key: int) -> Point:
    across, far = scatter(*key, hit), scatter(*key, "far")
    if not hit:
        return lerp(660, 1020, across), FLOOR - 4 + 18 * far
    if missile.lobbed:
        return _STAKE_FOOT[0] + 24 * across - 12, _STAKE_FOOT[1] - 56 * far
    x, y = polar(_BULL, 104 * far**0.5, 360 * across)
    return x - 36, y


def _draw_throw(c: Canvas, missile: _Missile, thrower: Performer, at: Point, hit: bool, t: float) -> None:
    if t < _LEAVES_AT:
        return
    flight, after = span(t, _LEAVES_AT, DECIDED_AT), span(t, DECIDED_AT, 1)
    lie = missile.lie + 24 * scatter(at) - 12 + (0 if hit or missile.lobbed or not missile.turns else 70)
    angle = lie - 30 * round(12 * missile.turns * (1 - flight)) + round(8 * wobble(after, 3))
    place = along((_LINE[0] + 170, 300), at, flight, 220 if missile.lobbed else 70)
    c.art(missile.art, place, missile.width, tint=thrower.person.colour, angle=round(angle), shadow=4)
    if hit:
        sparks(c, at, 110, after)
    else:
        dust(c, at, 110, after)
