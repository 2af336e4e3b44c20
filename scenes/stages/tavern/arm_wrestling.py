"""Two arms over a barrel, straining towards the pin."""

from collections.abc import Mapping
from typing import ClassVar

from game.window.sounds import Sound
from rules.abilities import Ability
from rules.engine import Event, Seat, View
from rules.tavern.arm_wrestling import Bout, Held, Pinned, Pushed
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.tween import ease, lerp, span, there_and_back, wobble
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.furniture import plaque, sparks
from scenes.stages.props.painting import painting
from scenes.stages.props.wrestlers import PINNED, straining, wrestlers
from scenes.stages.stage import Cue, Stage

_LEADING = 26
_SLAMS_AT = 0.45


class ArmWrestlingStage(Stage[Bout]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        Pushed: Cue(0.8, Sound.WHOOSH),
        Held: Cue(1.1, Sound.GROAN, 0.4),
        Pinned: Cue(1.0, Sound.THUD, _SLAMS_AT),
    }
    ambient = True

    def layout(self, view: View[Bout]) -> Layout:
        return beside(sums=2)

    def draw(self, c: Canvas, now: Moment[Bout]) -> None:
        tilt = _tilt(now) + (0 if now.view.outcome else 1.2 * now.sway(23) * now.sway(3))
        with painting(c, "props/taproom", c.box):
            hands = wrestlers(c, (c.box.middle, 524), straining(now), tilt, flicker=now.sway(9))
        sparks(c, hands, 190, span(now.progress(Pinned), _SLAMS_AT, 1))
        for seat, box in enumerate(Box(24, 22, 1020, 58).columns(2, 60)):
            need = now.view.characters[1 - seat].abilities[Ability.STR] + 1
            leads = now.state.leader == seat
            aim = now.view.aloud(
                f"{'Leading! ' * leads}Pins on {need} or more", "Leading!" if leads else now.name(seat)
            )
            plaque(
                c,
                box,
                ("Wins!" if leads else "Pinned") if now.state.pinned else aim,
                now.ink(seat),
                32,
                lit=leads,
            )

    def poster(self, c: Canvas) -> None:
        wrestlers(c, (300, 200), theme.SEAT_COLOURS, 14, size=0.42)

    def headline(self, view: View[Bout]) -> str:
        return f"Round {max(1, view.state.round)}"

    def status(self, view: View[Bout], seat: Seat) -> str:
        character = view.characters[seat]
        strength = f"Strength {character.abilities[Ability.STR]} ({character.modifier(Ability.STR):+})"
        edge = "advantage" * (view.state.leader == seat and not view.outcome)
        return " · ".join(filter(None, (view.about(seat, strength), edge)))


def _resting_tilt(bout: Bout) -> float:
    return 0 if bout.leader is None else (PINNED if bout.pinned else _LEADING) * (1 - 2 * bout.leader)


def _tilt(now: Moment[Bout]) -> float:
    before, after = _resting_tilt(now.before.state), _resting_tilt(now.state)
    if now.during(Pinned):
        return lerp(before, after, span(now.t, 0, _SLAMS_AT) ** 3)
    if now.during(Held):
        return after * (1 + 1.2 * there_and_back(ease(now.t))) + 2 * wobble(now.t, 9)
    t = now.progress(Pushed)
    return lerp(before, after, ease(t)) + 6 * wobble(t, 3)
