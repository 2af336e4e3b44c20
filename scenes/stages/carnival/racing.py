"""A cinder track where runners jostle, clear hurdles or ride."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import pi, sin
from typing import ClassVar

from game.window.sounds import Sound
from rules.carnival.racing import Race, Ran, Rode
from rules.engine import Ended, Event, Seat, View
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.scenery import Scenery
from scenes.kit.tween import ease, lerp, scatter, there_and_back
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.booth import rosette
from scenes.stages.props.figure import CHEERING, SLUMPED, Stance, figure, running
from scenes.stages.props.furniture import CHALK, plaque
from scenes.stages.props.horse import COATS
from scenes.stages.props.track import CINDERS, FINISH, START, course, dust, footing, rider, track_poster
from scenes.stages.stage import Cue, Stage

_RUN_OUT = 126  # the room beyond the line
_HURDLES = (402, 568, 734)
_TAPE = (220, 48, 48)
_SET = Stance(38, -40, 10, 50, 110, 62, -8, -14, -58, -30)


class RacingStage(Stage[Race]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {Ran: Cue(2, Sound.WHOOSH), Rode: Cue(2, Sound.HOOVES)}
    scenery = Scenery.FAIRGROUND

    def layout(self, view: View[Race]) -> Layout:
        return beside(len(view.seats))

    def draw(self, c: Canvas, now: Moment[Race]) -> None:
        options, seats = now.state.options, now.view.seats
        cheer = now.t if now.during(Ran) else max(map(now.victory, seats))
        lanes = course(c, 664, len(seats), CINDERS, cheer)
        _draw_distances(c, options.distance)
        fronts = [_front(now, seat) for seat in seats]
        for seat, lane in enumerate(lanes):
            ribbon = Box(START, footing(lane) - 5, fronts[seat] - START, 10)
            c.polygon(
                [ribbon.at(0, 0), ribbon.at(1, 0), ribbon.at(1, 1), ribbon.at(0, 1)], now.colour(seat), 0.7
            )
            _draw_tally(c, lane, now, seat)
        for seat, lane in enumerate(lanes):
            if options.skill == "dex":
                for x in _HURDLES:
                    c.art(
                        "track/hurdle",
                        (x, footing(lane) + 8),
                        round(_height(lane) * 0.3),
                        anchor=(0.5, 1),
                        shadow=3,
                    )
            _draw_racer(c, lane, now, seat, fronts)
        _draw_tape(c, max(fronts))

    def poster(self, c: Canvas) -> None:
        track_poster(c, CINDERS)
        for seat, (x, y) in enumerate(((130, 168), (420, 184), (272, 204))):
            dust(c, (x - 30, y), 130, 0.5)
            figure(c, (x, y), 172, theme.SEAT_COLOURS[seat], running(0.25 + 0.45 * seat))

    def headline(self, view: View[Race]) -> str:
        return f"{view.state.options.subject.label} to {view.state.options.distance}"

    def status(self, view: View[Race], seat: Seat) -> str:
        left = view.state.options.distance - view.state.covered[seat]
        return f"{left} to go" if left > 0 else "Over the line"


def _height(lane: Box) -> int:
    return round(min(270, 96 + lane.h * 0.95))


def _mark(race: Race, seat: Seat) -> float:
    """To scale as far as the line, and squeezed beyond it so that the furthest stays in sight."""
    distance, covered = race.options.distance, race.covered[seat]
    unit = (FINISH - START) / distance
    if covered <= distance:
        return START + covered * unit
    return FINISH + (covered - distance) * min(unit, _RUN_OUT / (max(race.covered) - distance))


def _front(now: Moment[Race], seat: Seat) -> float:
    """Each surges and fades in their own rhythm, so that places change on the way."""
    t = now.progress(Ran)
    surge = 0.07 * sin(2 * pi * (t + scatter(seat, now.state.round))) * there_and_back(t)
    return lerp(_mark(now.before.state, seat), _mark(now.state, seat), ease(t) + surge)


def _draw_distances(c: Canvas, distance: int) -> None:
    board = Box(2, 664, 1064, 44)
    c.fill(board, (theme.WALNUT, theme.SOOT), radius=4, edge=theme.BRASS)
    for mark in sorted({distance * third // 3 for third in range(4)}):
        x = lerp(START, FINISH, mark / distance)
        c.line((x, 262), (x, 664), CHALK, 2, 0.35)
        c.polygon([(x - 7, 672), (x + 7, 672), (x, 660)], theme.GOLD)
        c.text(str(mark), Box.around((x, 689), 90, 34), theme.GOLD, 28, Face.BOLD, "centre")


def _draw_tape(c: Canvas, front: float) -> None:
    """Strung from the post, until the first one home breaks it."""
    ends = (FINISH + 14, 190), (FINISH + 40, 590)
    c.line(ends[1], (ends[1][0], 662), CHALK, 8)
    if front < FINISH:
        c.line(*ends, _TAPE, 6)
    else:
        for x, y in ends:
            streamer = [(x + 11 * step, y + 6 * step + 7 * sin(step * 1.3 + front / 9)) for step in range(8)]
            for start, end in pairwise(streamer):
                c.line(start, end, _TAPE, 6)


def _draw_tally(c: Canvas, lane: Box, now: Moment[Race], seat: Seat) -> None:
    race = now.state
    covered = round(lerp(now.before.state.covered[seat], race.covered[seat], ease(now.progress(Ran))))
    leading = covered > 0 and covered == max(race.covered)
    box = Box.around((62, lane.centre[1]), 104, 44)
    plaque(c, box, "", lit=leading)
    now.token(c, seat, (box.x + 22, box.centre[1]), 21)
    c.text(str(covered), box.cut_right(60)[0], theme.GOLD if leading else theme.INK, 30, Face.BOLD, "centre")


def _draw_racer(c: Canvas, lane: Box, now: Moment[Race], seat: Seat, fronts: Sequence[float]) -> None:
    race, t, height, x = now.state, now.progress(Ran), _height(lane), fronts[seat]
    moving = t < 1 and race.covered[seat] != now.before.state.covered[seat]
    midrace = race.round > 0 and not now.view.outcome
    stride = 5 * t * moving + 0.25 + seat / 2
    shove = _shove(fronts, seat) * there_and_back(t) * abs(sin(5 * pi * t)) * moving
    y = footing(lane) + shove * lane.h * 0.35
    if race.options.mounted:
        dust(c, (x - height * 0.8, y), height, t * moving)
        pace = stride if moving or midrace else None
        length = round(min(220, 70 + lane.h * 1.1))
        joints = rider(
            c, (x, y), length, now.colour(seat), COATS[seat % len(COATS)], pace, bool(now.victory(seat))
        )
        rosette(c, joints.chest, length * 0.22, now.colour(seat), now.victory(seat))
        return
    stance = _SET if not race.round else running(round(stride * 12) / 12)
    if now.view.outcome:
        stance = stance.towards(
            CHEERING if seat in now.view.outcome.winners else SLUMPED, ease(now.progress(Ended))
        )
    elif abs(shove) > 0.4:
        stance = stance._replace(arm=-80, forearm=30, lean=26)
    x -= height * 0.16
    if race.options.skill == "dex" and moving:
        y -= height * 0.25 * max(0, *(1 - ((x - hurdle) / 70) ** 2 for hurdle in _HURDLES))
    dust(c, (x - 20, footing(lane)), height * 0.8, t * moving)
    joints = figure(c, (x, y), height, now.colour(seat), stance)
    rosette(c, joints.chest, height * 0.24, now.colour(seat), now.victory(seat))


def _shove(fronts: Sequence[float], seat: Seat) -> float:
    """Towards whichever neighbour is most nearly alongside: -1 for the far lane, and 1 for the near."""
    neighbours = [other for other in (seat - 1, seat + 1) if 0 <= other < len(fronts)]
    rival = min(neighbours, key=lambda other: abs(fronts[other] - fronts[seat]))
    return (rival - seat) * max(0, 1 - abs(fronts[rival] - fronts[seat]) / 130)
