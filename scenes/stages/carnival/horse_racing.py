"""Five horses in their silks, the bookmaker's slate, and the judge's view of a close finish."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import pi, sin
from typing import ClassVar

from game.window.sounds import Sound
from rules.carnival.horse_racing import HORSES, LEGS, NAMES, PURPOSES, Galloped, Meeting, Photographed, Placed
from rules.carnival.stall import BetsPlaced
from rules.engine import Ended, Event, Seat, View
from rules.money import coins
from rules.people.looks import Appearance
from scenes.cast.person import Person
from scenes.cast.stance import DESPAIRING, EXULTING, WATCHING, Stance
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point
from scenes.kit.scenery import Scenery
from scenes.kit.tween import ease, lerp, span
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Livery, Moment
from scenes.stages.props.bets import draw_stakes, punter_status, stakes_on
from scenes.stages.props.booth import rosette
from scenes.stages.props.furniture import CHALK, plaque, slate
from scenes.stages.props.horse import COATS
from scenes.stages.props.melee import picture_frame
from scenes.stages.props.players import front_row
from scenes.stages.props.track import TURF, Course, kicked_dust, rider, track_poster
from scenes.stages.stage import Cue, Stage

_SILKS = ((138, 70, 196), (236, 232, 220), (52, 112, 214), (240, 200, 56), (204, 48, 52))
_JOCKEYS = (
    Appearance("halfling", features="feminine", skin="fair", hair="ponytail", hair_colour="red"),
    Appearance("goblin", "slight", skin="green", headwear="woollen_cap"),
    Appearance("human", "slight", "feminine", skin="dark", hair="bun", hair_colour="black"),
    Appearance("gnome", features="masculine", hair_colour="white", beard="moustache", headwear="goggles"),
    Appearance("elf", "slight", "masculine", skin="olive", hair_colour="black", headwear="bandana"),
)
_LENGTH = 176
_COURSE = Course(Box(0, 186, 1388, 510), len(HORSES), TURF, 526, 1100, 150)
_SLATE = Box(0, 112, 330, 596)
_AT_THE_RAIL = Box(440, 14, 650, 140)
_LEAN = 30  # the slanting lines are this much further back at the height of a nose
_A_PIP = (_COURSE.finish - _COURSE.start) / (4 * LEGS)
_PLACES = ("1st: 2 to 1", "2nd: half back")


class HorseRacingStage(Stage[Meeting]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        BetsPlaced: Cue(0.4, Sound.COIN, 0.5),
        Galloped: Cue(2.2, Sound.HOOVES),
        Photographed: Cue(1.8, Sound.CARD),
        Placed: Cue(0.7, Sound.TICK),
    }
    scenery = Scenery.FAIRGROUND
    liveries: ClassVar[Mapping[str, Livery]] = {
        key: Livery(name, silks) for key, name, silks in zip(PURPOSES, NAMES, _SILKS, strict=True)
    }
    adds_up = False

    def layout(self, view: View[Meeting]) -> Layout:
        return beside(0, felt_width=440)

    def draw(self, c: Canvas, now: Moment[Meeting]) -> None:
        meeting = now.state
        cheer = now.t if now.during(Galloped) or now.during(Ended) else bool(meeting.placed)
        _COURSE.draw(c, cheer)
        with c.clipped(c.box):
            front_row(c, _AT_THE_RAIL, now, partial(_urging, now))
        _COURSE.draw_rail(c)
        for number in range(len(HORSES)):
            _draw_horse(c, now, number)
        picture_frame(c)
        room = slate(c, _SLATE, "Win pays 2 to 1").inset(-10, 0)
        for number in range(len(HORSES)):
            _draw_entry(c, _COURSE.lane(number)._replace(x=room.x, w=room.w), now, number)
        if now.during(Photographed):
            _draw_photo(c, now, now.before.state.front(), ease(span(now.t, 0.1, 0.6)))
        elif meeting.leg == LEGS and now.request and not now.view.outcome:
            _draw_photo(c, now, meeting.front(), 0)

    def poster(self, c: Canvas) -> None:
        track_poster(c, TURF)
        for number, nose in enumerate(((230, 172), (530, 186), (372, 212))):
            rider(c, nose, 186, _jockey(number), COATS[number], 0.33 + 0.3 * number)

    def headline(self, view: View[Meeting]) -> str:
        if not view.state.leg:
            return "Win 2:1 · 2nd half back"
        return f"Leg {view.state.leg} of {LEGS} run"

    def status(self, view: View[Meeting], seat: Seat) -> str:
        return punter_status(view, seat)


def _jockey(number: int) -> Person:
    return Person(_JOCKEYS[number], _SILKS[number], "intent")


def _urging(now: Moment[Meeting], seat: Seat) -> Stance:
    """They pump the air while a horse of theirs is in front, and clutch their heads while none is."""
    meeting = now.state
    backed = [number for number, horse in enumerate(HORSES) if horse.key in meeting.bets.get(seat, {})]
    if not (backed and now.during(Galloped)):
        return WATCHING
    ahead = now.t < 0.5 or any(meeting.lengths[number] == max(meeting.lengths) for number in backed)
    return WATCHING.towards(EXULTING if ahead else DESPAIRING, abs(sin(pi * now.t * (4 if ahead else 2))))


def _nose(meeting: Meeting, number: int) -> float:
    """The last leg brings the leaders to the line, whatever their total."""
    if meeting.leg < LEGS:
        return _COURSE.start + meeting.lengths[number] * _A_PIP
    by_a_head = 16 * (len(_PLACES) - meeting.placed.index(number)) if number in meeting.placed else 0
    return _COURSE.finish + 14 - (max(meeting.lengths) - meeting.lengths[number]) * _A_PIP + by_a_head


def _draw_horse(c: Canvas, now: Moment[Meeting], number: int) -> None:
    meeting, t = now.state, now.progress(Galloped)
    along = lerp(
        _nose(now.before.state, number), _nose(meeting, number), ease(now.progress(Galloped, Placed))
    )
    x, y = _COURSE.footing(number, along - _LEAN)
    stride = 5 * t + number * 0.3 if meeting.leg and not now.view.outcome else None
    won = meeting.placed[:1] == [number]
    run = (meeting if t > 0.8 else now.before.state).lengths[number]
    if run:
        leading = run == max(meeting.lengths) and t > 0.8
        box = Box.around((_COURSE.ground.right - 50, _COURSE.lane(number).centre[1]), 72, 56)
        plaque(c, box, str(run), theme.GOLD if leading else theme.INK, 40, lit=leading)
    kicked_dust(c, (x - _LENGTH * 0.8, y), _LENGTH, t)
    joints = rider(c, (x, y), _LENGTH, _jockey(number), COATS[number], stride, won)
    rosette(c, joints.hip, 48, _SILKS[number], now.progress(Ended) if won and now.view.outcome else 0)
    if number in meeting.placed:
        box = Box(_SLATE.right + 10, _COURSE.lane(number).centre[1] - 26, 250, 52)
        plaque(c, box, _PLACES[meeting.placed.index(number)], theme.GOLD, 32, lit=won)


def _draw_number(c: Canvas, centre: Point, number: int) -> None:
    c.disc(centre, 19, theme.SOOT, edge=_SILKS[number], line=5)
    c.text(HORSES[number].key, Box.around(centre, 36), theme.INK, 26, Face.BOLD, "centre")


def _draw_entry(c: Canvas, box: Box, now: Moment[Meeting], number: int) -> None:
    """A horse's line on the slate is level with its lane."""
    spot = HORSES[number]
    if now.offer(c, spot.key, box) or number in now.state.placed:
        c.fill(box.inset(2), theme.GOLD, radius=6, alpha=0.16)
        c.fill(box.inset(2), None, radius=6, edge=theme.GOLD)
    if number:
        c.fill(box.cut_top(2)[0].inset(6, 0), CHALK, alpha=0.35)
    head, piles = box.inset(6, 3).cut_top(40)
    badge, name = head.cut_left(40, 6)
    _draw_number(c, badge.centre, number)
    named = c.text(spot.label, name, theme.lighter(_SILKS[number], 0.6), 28, Face.BOLD)
    if stakes := stakes_on(now, now.state.bets, spot.key):
        c.text(coins(sum(stakes.values())), name.cut_left(named, 6)[1], theme.GOLD, 26, align="right")
        draw_stakes(c, piles.inset(2, 6), now, stakes, 42)
    else:
        c.text(
            "No takers",
            piles.inset(46, 6)._replace(w=230),
            theme.MUTED,
            26,
        )


def _draw_photo(c: Canvas, now: Moment[Meeting], level: Sequence[int], parted: float) -> None:
    """Heads on the line, which draw apart by their dice as `parted` runs to 1."""
    frame = Box(350, 200, 470, 430)
    c.halo(frame.moved(4, 8), theme.BLACK, reach=24)
    c.fill(frame, (theme.GOLD, theme.BRASS), radius=10, edge=theme.SOOT)
    caption, plate = frame.inset(14).cut_bottom(48, 6)
    c.fill(plate, ((232, 210, 164), (176, 142, 96)), edge=theme.SOOT)
    line = plate.x + 300
    with c.clipped(plate):
        for number, row in zip(level, plate.inset(0, 14).rows(len(level)), strict=True):
            pips = now.state.photos[number][-1] if parted else 0
            nose = line + 20 * pips * parted, row.centre[1] + 8
            c.art(
                "horse/body",
                nose,
                420 if len(level) < 4 else 300,
                tint=COATS[number],
                anchor=(0.97, 0.44),
                shadow=5,
            )
            _draw_number(c, (plate.right - 34, row.centre[1]), number)
    c.line((line, plate.y), (line, plate.bottom), (176, 30, 30), 3)
    c.fill(plate, theme.WHITE, alpha=0.8 * (1 - span(now.progress(Photographed), 0, 0.2)))
    plaque(c, caption, "Photo finish", theme.GOLD, 32)
