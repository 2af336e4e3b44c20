"""A board where each dart lands by its roll and stays, and a slate of scores."""

from collections.abc import Mapping
from typing import ClassVar

from game.window.sounds import Sound
from rules.engine import Event, Seat, View, attack, bonus_of
from rules.tavern.darts import GOAL, Dart, DartLanded, Leg
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point, polar
from scenes.kit.tween import along, lerp, scatter, span, wobble
from scenes.kit.widgets import meter
from scenes.stages.moment import Moment
from scenes.stages.props.furniture import CHALK, LAMPLIGHT, slate, sparks
from scenes.stages.stage import Cue, Stage

BOARD, RADIUS = (352, 354), 322
_STRIKES_AT = 0.5
_DARTS_LEFT_IN = 24


class TwentiesStage(Stage[Leg]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {DartLanded: Cue(0.85, Sound.DART, _STRIKES_AT)}

    def draw(self, c: Canvas, now: Moment[Leg]) -> None:
        c.glow(Box.around(BOARD, 760), LAMPLIGHT, 0.22)
        c.art("darts/board", BOARD, 2 * RADIUS, shadow=10, grain=0.2)
        _draw_darts(c, now)
        chalked = now.state if now.progress(DartLanded) > _STRIKES_AT else now.before.state
        room = slate(c, Box(716, 4, 352, 700), f"First to {GOAL}")
        for seat, row in zip(now.view.seats, room.rows(len(now.view.seats), 4), strict=True):
            _draw_score(c, row, now, chalked, seat)

    def poster(self, c: Canvas) -> None:
        c.glow(Box.around((300, 110), 520), LAMPLIGHT, 0.35)
        c.art("darts/board", (300, 130), 330, shadow=8, grain=0.2)
        for seat, (at, angle) in enumerate([((304, 126), 58), ((250, 96), -52), ((352, 170), 96)]):
            c.art(
                "darts/dart",
                at,
                44,
                tint=theme.SEAT_COLOURS[seat % 2],
                anchor=(0.5, 1),
                angle=angle,
                shadow=6,
            )

    def headline(self, view: View[Leg]) -> str:
        return f"Round {max(1, view.state.round)} · AC {view.state.options.ac}"

    def status(self, view: View[Leg], seat: Seat) -> str:
        return f"Dart {bonus_of(view.characters[seat], attack(seat, 'dart')):+}"


def landing(dart: Dart, ac: int, *key: object) -> Point:
    """The better the attack, the nearer the bull. A miss sticks in the rim or the wall."""
    if dart.faces:
        share = lerp(0.8, 0.02, span(dart.total + scatter(*key, "depth") - 0.5, min(ac, 20), 26))
    else:
        share = lerp(0.89, 1.02, span(ac - dart.total, 0, 10))
    return polar(BOARD, RADIUS * share, 360 * scatter(*key, dart.total))


def _draw_darts(c: Canvas, now: Moment[Leg]) -> None:
    leg, thrown = now.state, now.during(DartLanded)
    for seat, darts in enumerate(leg.darts):
        for index, dart in list(enumerate(darts))[-_DARTS_LEFT_IN // len(leg.darts) :]:
            t = now.t if thrown and thrown.seat == seat and index == len(darts) - 1 else 1
            target, flight, quiver = (
                landing(dart, leg.options.ac, seat, index),
                span(t, 0, _STRIKES_AT),
                span(t, _STRIKES_AT, 1),
            )
            lie = (BOARD[0] - target[0]) / RADIUS * 30 + 70 * scatter(seat, index, "lie") - 35
            if target[1] < 170:
                lie = 180 - lie  # it hangs from a high spot, and so stays on the stage
            if dart.faces:
                sparks(c, target, 70, quiver)
            c.art(
                "darts/dart",
                along((560, 860), target, flight, rise=150),
                50,
                tint=now.colour(seat),
                anchor=(0.5, 1),
                angle=round(lerp(150, lie, flight) + 14 * wobble(quiver, 4)),
                zoom=lerp(2.6, 1, flight),
                shadow=7,
            )


def _draw_score(c: Canvas, row: Box, now: Moment[Leg], leg: Leg, seat: Seat) -> None:
    score, ink = leg.score(seat), now.ink(seat)
    if seat in now.acting or now.victory(seat):
        c.fill(row.inset(-8, 0), CHALK, radius=8, alpha=0.08)
    head, row = row.cut_top(min(row.h * 0.66, 48 if row.h < 190 else 104))
    total, name = head.cut_right(70 if row.h < 90 else 120)
    c.text(now.name(seat), name, ink, 30, Face.BOLD)
    c.text(str(score), total, ink, 92, Face.TITLE, "right")
    bar, row = row.cut_top(16, 6)
    meter(c, bar, score / GOAL, now.colour(seat))
    if row.h >= 34:
        throws = ["+".join(map(str, dart.faces)) or "miss" for dart in leg.darts[seat]]
        count = 3 * int(row.h // 38 or 1)
        for throw, cell in zip(throws[-count:], row.grid(count, 3, 0, 38), strict=False):
            c.text(throw, cell, theme.FADED if throw == "miss" else CHALK, 28, align="centre")
