"""Two strongmen at a painted drum, under a dial of lamps that runs down to a bell on each side."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from game.window.sounds import Sound
from rules.abilities import Ability
from rules.carnival.arm_wrestling import IN_A_ROW, Heaved, Slammed, Tussle
from rules.engine import Event, Seat, View
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point, polar
from scenes.kit.scenery import Scenery
from scenes.kit.theme import Colour
from scenes.kit.tween import ease, lerp, span, wobble
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.booth import awning
from scenes.stages.props.furniture import plaque, sparks
from scenes.stages.props.wrestlers import PINNED, straining, wrestlers
from scenes.stages.stage import Cue, Stage

_STRIPES = (46, 130, 86)
_SLAMS_AT = 0.35
_EDGES = {20: "advantage", 1: "disadvantage"}


class CarnivalArmWrestlingStage(Stage[Tussle]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        Heaved: Cue(0.9, Sound.WHOOSH),
        Slammed: Cue(1.5, Sound.CLANG, _SLAMS_AT),
    }
    scenery = Scenery.FAIRGROUND
    ambient = True

    def layout(self, view: View[Tussle]) -> Layout:
        return beside(sums=2)

    def draw(self, c: Canvas, now: Moment[Tussle]) -> None:
        tussle, tilt, rung = now.state, _tilt(now), span(now.progress(Slammed), _SLAMS_AT, 1)
        awning(c, _STRIPES)
        _draw_dial(c, (c.box.middle, 462), 1, now.cast.colours, tilt)
        for seat, x in enumerate((96, 972)):
            ringing = tussle.streak == IN_A_ROW and tussle.leader == seat
            c.glow(Box.around((x, 130), 260), theme.GOLD, 0.8 * ringing * (rung > 0))
            swing = round(34 * wobble(rung, 3)) * ringing
            c.art("props/bell", (x, 62), 104, anchor=(0.5, 0.05), angle=swing, shadow=6)
        strain = 0 if now.view.outcome else 1.2 * now.sway(23) * now.sway(3)
        with c.clipped(c.box):
            hands = wrestlers(c, (c.box.middle, 520), straining(now), tilt + strain, 0.92, at_the_fair=True)
        sparks(c, hands, 190, rung)
        for seat, box in enumerate(Box(10, 650, 1048, 52).columns(2, 400)):
            streak = tussle.streak * (tussle.leader == seat)
            words = ("Needs two in a row", "One more to win!", "Slam!")[streak]
            plaque(c, box, words, now.ink(seat), lit=streak > 0)

    def poster(self, c: Canvas) -> None:
        c.art("booth/awning", (300, 18), 640, tint=_STRIPES, shadow=6)
        _draw_dial(c, (300, 186), 0.46, theme.SEAT_COLOURS[2:], -40)
        wrestlers(c, (300, 200), theme.SEAT_COLOURS[2:], -22, 0.4, at_the_fair=True)

    def headline(self, view: View[Tussle]) -> str:
        return f"Round {max(1, view.state.round)}"

    def status(self, view: View[Tussle], seat: Seat) -> str:
        edge = None if view.outcome else _EDGES.get(view.state.naturals[seat])
        strength = f"Strength {view.characters[seat].modifier(Ability.STR):+}"
        return view.about(seat, f"{strength} · {edge}" if edge else strength)


def _draw_dial(c: Canvas, hub: Point, scale: float, colours: Sequence[Colour], tilt: float) -> None:
    """Lamps light in the leader's colour as far round as the arms have gone."""
    c.art("booth/dial", hub, 760 * scale, anchor=(0.5, 0.95), grain=0.1, shadow=8 * scale)
    for bearing in range(-80, 81, 10):
        at, lit = polar(hub, 325 * scale, bearing), min(0, tilt) <= bearing * 0.88 <= max(0, tilt)
        tint = (
            (theme.lighter(colours[bearing < 0], 0.25) if bearing else theme.IVORY) if lit else theme.WALNUT
        )
        c.glow(Box.around(at, 130 * scale), tint, 0.8 * lit)
        c.art("booth/bulb", at, (40 if bearing % 40 else 56) * scale, tint=tint)


def _resting_tilt(tussle: Tussle) -> float:
    return PINNED * tussle.streak / IN_A_ROW * (-1 if tussle.leader else 1)


def _tilt(now: Moment[Tussle]) -> float:
    before, after = _resting_tilt(now.before.state), _resting_tilt(now.state)
    if now.during(Slammed):
        return lerp(before, after, span(now.t, 0, _SLAMS_AT) ** 3)
    t = now.progress(Heaved)
    return lerp(before, after, ease(t)) + 6 * wobble(t, 3)
