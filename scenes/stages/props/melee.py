"""What the tourney field's stages share: painted settings, health bars and the timing of a blow."""

from collections.abc import Mapping
from typing import Any

from game.window.sounds import Sound
from rules.combat import Blow, Missed, Struck, Swung, Track
from rules.engine import Event, Seat
from scenes.kit import theme
from scenes.kit.canvas import Align, Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point
from scenes.kit.theme import Colour
from scenes.kit.tween import ease, ease_out, lerp, span
from scenes.kit.widgets import meter
from scenes.stages.moment import Moment
from scenes.stages.props.furniture import sparks
from scenes.stages.stage import Cue

LANDS_AT = 0.35
BLOW_CUES: Mapping[type[Event], Cue] = {
    Struck: Cue(0.95, Sound.THUD, LANDS_AT),
    Missed: Cue(0.6, Sound.WHOOSH, 0.15),
}


def setting(c: Canvas, name: str, down: float = 0.5) -> None:
    """A painting as wide as the canvas. A poster has room for only a band of it, this far down."""
    c.art(f"tourney/{name}", c.box.at(0.5, down), c.box.w, anchor=(0.5, down), grain=0.1)


def picture_frame(c: Canvas) -> None:
    c.fill(c.box, None, edge=theme.SOOT, line=9)
    c.fill(c.box.inset(2), None, radius=4, edge=theme.BRASS, line=4)


def thrust(t: float) -> float:
    """Out to 1 as the blow lands, and back."""
    return ease(span(t, 0, LANDS_AT)) - ease(span(t, LANDS_AT + 0.15, 1))


def recoil(t: float) -> float:
    """Up to 1 just after the blow lands, and back."""
    return ease_out(span(t, LANDS_AT, LANDS_AT + 0.15)) - ease(span(t, 0.6, 1))


def aftermath(now: Moment[Any]) -> float:
    """From 0 as a blow lands to 1 when it is over, and 1 when there is none."""
    return span(now.progress(Swung), LANDS_AT, 1)


def drained(before: Track, after: Track, t: float) -> Track:
    return Track(after.most, round(lerp(before.left, after.left, ease_out(t))))


def name_board(c: Canvas, box: Box, now: Moment[Any], seat: Seat, align: Align) -> tuple[Box, Box]:
    """A duellist's token and name, lit on their turn. Returns the room beside the name, and under it."""
    lit = seat in now.acting or bool(now.victory(seat))
    if lit:
        c.halo(box, theme.GOLD, reach=18)
    c.fill(box, (theme.WALNUT, theme.SOOT), radius=12, edge=theme.GOLD if lit else theme.BRASS)
    outer, inner = (Box.cut_left, Box.cut_right) if align == "left" else (Box.cut_right, Box.cut_left)
    badge, room = outer(box.inset(12, 8), 70, 10)
    now.token(c, seat, badge.centre, 34)
    head, under = room.cut_top(40, 2)
    beside, name = inner(head, 120, 6)
    c.text(now.name(seat), name, now.ink(seat), 30, Face.BOLD, align)
    return beside, under


def health_board(c: Canvas, box: Box, now: Moment[Any], seat: Seat, track: Track) -> None:
    beside, under = name_board(c, box, now, seat, "right" if seat else "left")
    c.text(f"{track.left} HP", beside, theme.INK, 30, Face.BOLD, "left" if seat else "right")
    meter(c, under.cut_top(26)[0], track.left / track.most, now.colour(seat))


def callout(c: Canvas, text: str, at: Point, t: float, colour: Colour = theme.GOLD) -> None:
    """Words that spring up from a point and fade, while `t` is between 0 and 1."""
    if 0 < t < 1:
        box = Box.around((at[0], at[1] - 50 * ease_out(t)), c.measure(text, 44, Face.BOLD) + 30, 60)
        alpha = 1 - span(t, 0.8, 1)
        c.fill(box, theme.SOOT, radius=30, edge=colour, alpha=alpha * 0.9)
        c.text(text, box, colour, 44, Face.BOLD, "centre", alpha=alpha)


def impact(c: Canvas, blow: Blow, at: Point, t: float, above: float = 110) -> None:
    over = at[0], at[1] - above
    if blow.hit:
        sparks(c, at, 150 if blow.critical else 90, t)
        callout(c, f"{'Critical! ' * blow.critical}−{blow.damage}", over, t)
    else:
        callout(c, "Miss", over, t, theme.INK)
