"""A cinder track where runners jostle, clear hurdles or ride."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import pi, sin
from typing import ClassVar

from game.window.sounds import Sound
from rules.abilities import Ability
from rules.carnival.racing import Race, Ran, Rode
from rules.engine import Event, Seat, View
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.scenery import Scenery
from scenes.kit.tween import ease, lerp, scatter, there_and_back
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.booth import rosette
from scenes.stages.props.figure import Stance, figure, running, taking_the_result
from scenes.stages.props.furniture import CHALK, plaque
from scenes.stages.props.horse import COATS
from scenes.stages.props.melee import picture_frame
from scenes.stages.props.track import CINDERS, Course, kicked_dust, rider, track_poster
from scenes.stages.stage import Cue, Stage

_GROUND = Box(0, 196, 1128, 468)
_RUN_OUT = 96  # the room beyond the line
_HURDLES = (1 / 3, 2 / 3)
_TAPE = (220, 48, 48)
_SET = Stance(38, -40, 10, 50, 110, 62, -8, -14, -58, -30)


class RacingStage(Stage[Race]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {Ran: Cue(2, Sound.WHOOSH), Rode: Cue(2, Sound.HOOVES)}
    scenery = Scenery.FAIRGROUND
    has_a_rail = False

    def layout(self, view: View[Race]) -> Layout:
        return beside(len(view.seats), felt_width=700)

    def draw(self, c: Canvas, now: Moment[Race]) -> None:
        race, seats = now.state, now.view.seats
        course = _course(race)
        course.draw(c, now.t if now.during(Ran) else max(map(now.victory, seats)), now.watchers)
        fronts = [_front(now, seat) for seat in seats]
        for seat in seats:
            y = course.footing(seat, 0)[1]
            c.polygon(course.patch(course.start, fronts[seat], y - 7, y + 7), now.colour(seat))
        _draw_tape(c, course, max(fronts))
        for seat in seats:
            for x in _hurdles(race, seat):
                width = round(min(96, course.lane(seat).h * 1.05))
                c.art("track/hurdle", course.footing(seat, x), width, anchor=(0.5, 0.85), shadow=3)
            _draw_racer(c, now, seat, fronts)
        for seat in seats:
            _draw_tally(c, course.lane(seat), now, seat)
        _draw_distances(c, course, race.options.distance)
        picture_frame(c)

    def poster(self, c: Canvas) -> None:
        track_poster(c, CINDERS)
        for seat, (x, y) in enumerate(((130, 168), (420, 184), (272, 204))):
            kicked_dust(c, (x - 30, y), 130, 0.5)
            figure(c, (x, y), 172, theme.SEAT_COLOURS[seat], running(0.25 + 0.45 * seat))

    def headline(self, view: View[Race]) -> str:
        return f"{view.state.options.billing(view.seats)} checks to {view.state.options.distance}"

    def status(self, view: View[Race], seat: Seat) -> str:
        left = view.state.options.distance - view.state.covered[seat]
        return f"{left} to go" if left > 0 else "Over the line"


def _horse_length(lanes: int) -> int:
    return round(min(250, 84 + _GROUND.h / lanes))


def _course(race: Race) -> Course:
    lanes = len(race.covered)
    start = 130 + _horse_length(lanes) if any(map(race.options.rides, range(lanes))) else 240
    slant = min(210, 20 + 26 * lanes)
    return Course(_GROUND, lanes, CINDERS, start, 1020 - slant, slant)


def _hurdles(race: Race, seat: Seat) -> list[float]:
    course, hurdling = _course(race), race.options.subject_of(seat) is Ability.DEX
    return [lerp(course.start, course.finish, share) for share in _HURDLES if hurdling]


def _mark(race: Race, seat: Seat) -> float:
    """To scale as far as the line, and squeezed beyond it so that the furthest stays in sight."""
    course, distance, covered = _course(race), race.options.distance, race.covered[seat]
    unit = (course.finish - course.start) / distance
    if covered <= distance:
        return course.start + covered * unit
    return course.finish + (covered - distance) * min(unit, _RUN_OUT / (max(race.covered) - distance))


def _front(now: Moment[Race], seat: Seat) -> float:
    """Each surges and fades in their own rhythm, so that places change on the way."""
    t = now.progress(Ran)
    surge = 0.07 * sin(2 * pi * (t + scatter(seat, now.state.round))) * there_and_back(t)
    return lerp(_mark(now.before.state, seat), _mark(now.state, seat), ease(t) + surge)


def _draw_distances(c: Canvas, course: Course, distance: int) -> None:
    c.fill(c.box.cut_top(_GROUND.bottom)[1], (theme.WALNUT, theme.SOOT), edge=theme.BRASS)
    for mark in sorted({distance * third // 3 for third in range(4)}):
        x = lerp(course.start, course.finish, mark / distance) + course.slant
        c.polygon([(x - 7, 672), (x + 7, 672), (x, 660)], theme.GOLD)
        c.text(str(mark), Box.around((x, 686), 90, 34), theme.GOLD, 28, Face.BOLD, "centre")


def _draw_tape(c: Canvas, course: Course, front: float) -> None:
    """Strung from the post, until the first one home breaks it."""
    far, near = (course.at(course.finish + 17, y) for y in (_GROUND.y, _GROUND.bottom))
    ends = (far[0], far[1] - 60), (near[0], near[1] - 60)
    c.fill(Box(near[0] - 5, near[1] - 70, 10, 70), CHALK, radius=4, edge=theme.SOOT)
    if front < course.finish:
        c.line(*ends, _TAPE, 6)
    else:
        for x, y in ends:
            streamer = [(x + 11 * step, y + 6 * step + 7 * sin(step * 1.3 + front / 9)) for step in range(7)]
            for start, end in pairwise(streamer):
                c.line(start, end, _TAPE, 6)


def _draw_tally(c: Canvas, lane: Box, now: Moment[Race], seat: Seat) -> None:
    race = now.state
    covered = round(lerp(now.before.state.covered[seat], race.covered[seat], ease(now.progress(Ran))))
    leading = covered > 0 and covered == max(race.covered)
    box = Box.around((68, lane.centre[1]), 112, 50)
    plaque(c, box, "", lit=leading)
    now.token(c, seat, (box.x + 25, box.centre[1]), 24)
    c.text(str(covered), box.cut_right(62)[0], theme.GOLD if leading else theme.INK, 34, Face.BOLD, "centre")


def _draw_racer(c: Canvas, now: Moment[Race], seat: Seat, fronts: Sequence[float]) -> None:
    race, t, course = now.state, now.progress(Ran), _course(now.state)
    lane, (x, ground) = course.lane(seat), course.footing(seat, fronts[seat])
    moving = t < 1 and race.covered[seat] != now.before.state.covered[seat]
    midrace = race.round > 0 and not now.view.outcome
    stride = 5 * t * moving + 0.25 + seat / 2
    shove = _shove(fronts, seat) * there_and_back(t) * abs(sin(5 * pi * t)) * moving
    y = ground + shove * lane.h * 0.35
    if race.options.rides(seat):
        length = _horse_length(course.lanes)
        kicked_dust(c, (x - length * 0.8, y), length, t * moving)
        pace, coat = stride if moving or midrace else None, COATS[seat % len(COATS)]
        joints = rider(c, (x, y), length, now.actor(seat), coat, pace, bool(now.victory(seat)))
        rosette(c, joints.chest, length * 0.22, now.colour(seat), now.victory(seat))
        return
    height = round(min(290, 140 + lane.h * 0.75))
    if any(map(race.options.rides, now.view.seats)):
        height = round(_horse_length(course.lanes) * 0.85)  # to the horses' scale
    stance = _SET if not race.round else running(round(stride * 12) / 12)
    stance = taking_the_result(stance, now, seat)
    if abs(shove) > 0.4:
        stance = stance._replace(arm=-80, forearm=30, lean=26)
    x -= height * 0.16
    if moving:
        leaps = [1 - ((fronts[seat] - height * 0.16 - hurdle) / 70) ** 2 for hurdle in _hurdles(race, seat)]
        y -= height * 0.25 * max([0, *leaps])
    kicked_dust(c, (x - 20, ground), height * 0.8, t * moving)
    joints = figure(c, (x, y), height, now.actor(seat), stance)
    rosette(c, joints.chest, height * 0.24, now.colour(seat), now.victory(seat))


def _shove(fronts: Sequence[float], seat: Seat) -> float:
    """Towards whichever neighbour is most nearly alongside: -1 for the far lane, and 1 for the near."""
    neighbours = [other for other in (seat - 1, seat + 1) if 0 <= other < len(fronts)]
    rival = min(neighbours, key=lambda other: abs(fronts[other] - fronts[seat]))
    return (rival - seat) * max(0, 1 - abs(fronts[rival] - fronts[seat]) / 130)
