"""The lists: knights in their own heraldry charge, lances splinter and riders fall."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar, NamedTuple

from game.window.sounds import Sound
from rules.carnival.jousting import HITS, Charged, Splintered, Spurred, Tilt, Unhorsed, Wheeled
from rules.engine import Event, Seat, View, attack, bonus_of
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point, polar
from scenes.kit.scenery import Scenery
from scenes.kit.theme import Colour
from scenes.kit.tween import along, ease, ease_out, lerp, scatter, span
from scenes.stages.layout import Layout, below
from scenes.stages.moment import Moment
from scenes.stages.props import melee
from scenes.stages.props.crowd import crowd
from scenes.stages.props.figure import Joints, Stance, Who, figure, somebody
from scenes.stages.props.furniture import dust, laurel, plaque
from scenes.stages.props.horse import COATS, RIDER_HEIGHT, RIDING, horse
from scenes.stages.stage import Cue, Stage

_MIDDLE, _LANES, _LENGTH = 924, (424, 392), 270
_MEET_AT = 0.5
_OFF, _END, _SPURRED, _MEETING, _PAST = -1150, -720, -540, -170, 300  # distances past the middle
_STRIDE = 260
_SHIELDS = ("tourney/shield_chevron", "tourney/shield_cross")
_COUCHED = RIDING._replace(lean=20, nod=-14)
_ROCKED = RIDING._replace(lean=-38, arm=-20, forearm=40, thigh=66, shin=20)
_DAZED = Stance(-24, -40, -20, -50, -30, 116, 60, 92, 88, 30)
_TRIUMPHANT = RIDING._replace(lean=-4, far_arm=130, far_forearm=160)


class Ride(NamedTuple):
    """Where a knight is in the pass."""

    distance: float
    galloping: bool = False
    couched: float = 0  # the lance, from upright to level
    rocked: float = 0
    broken: bool = False


class JoustingStage(Stage[Tilt]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        Spurred: Cue(0.9, Sound.HOOVES),
        Charged: Cue(1.7, Sound.HOOVES),
        Splintered: Cue(2.1, Sound.CRACK, _MEET_AT),
        Unhorsed: Cue(1.3, Sound.THUD, 0.6),
        Wheeled: Cue(1.5, Sound.HOOVES),
    }
    scenery = Scenery.FAIRGROUND
    has_a_rail = False

    def layout(self, view: View[Tilt]) -> Layout:
        return below(2)

    def draw(self, c: Canvas, now: Moment[Tilt]) -> None:
        met = span(now.progress(Charged), _MEET_AT, 1)
        melee.setting(c, "lists")
        cheer = max(met if now.during(Splintered) else 0, now.victory(0), now.victory(1))
        with c.clipped(c.box):
            crowd(
                c,
                Box(536, 88, 776, 112),
                (now.colour(0), None, now.colour(1)),
                cheer,
                rows=2,
                guests=now.watchers,
            )
            c.art("tourney/gallery", (_MIDDLE, 232), 808)
            c.fill(Box(524, 72, 800, 202), theme.SOOT, alpha=0.42)  # the awning's shade sets off the knights
            _draw_rider(c, now, 1)
            c.art("tourney/tilt", (_MIDDLE, 374), 1240, shadow=4)
            _draw_rider(c, now, 0)
            for seat in now.state.fallen:
                _draw_fallen(c, now, seat)
            for seat, blow in enumerate(now.state.blows if now.during(Charged) else ()):
                struck = _MIDDLE + (1 - 2 * seat) * 140, _LANES[1 - seat] - 196
                if blow.hit:
                    _draw_splinters(c, struck, now.colour(seat), met)
                melee.impact(c, blow, struck, met, 90)
        for seat in now.view.seats:
            _draw_score(c, now, seat, met)
        melee.picture_frame(c)

    def poster(self, c: Canvas) -> None:
        c.art("tourney/lists", (300, 125), 1080, grain=0.1)
        crowd(c, Box(74, 48, 452, 66), cheer=1)
        c.art("tourney/gallery", (300, 134), 472)
        for seat, x in ((1, 470), (0, 130)):
            colour = theme.SEAT_COLOURS[seat]
            saddle = charger(c, (x, 240), 230, colour, seat, 0.3 + 0.4 * seat)
            hand = knight(c, saddle, 230, colour, seat, _COUCHED).far_hand
            lance(c, hand, 230, colour, seat, 4 + 6 * seat)

    def headline(self, view: View[Tilt]) -> str:
        return f"Pass {max(1, view.state.passes)} · two hits and a lead"

    def status(self, view: View[Tilt], seat: Seat) -> str:
        rider = view.characters[seat]
        bonus = bonus_of(rider, attack(seat, "lance"))
        return (
            view.about(seat, f"Lance {bonus:+} · AC {rider.armor_class} · ") + f"hits {view.state.hits[seat]}"
        )


def charger(
    c: Canvas, ground: Point, length: float, colour: Colour, seat: Seat, stride: float | None
) -> Point:
    saddle = horse(c, ground, length, colour, stride, 1 - 2 * seat, coat=COATS[1 + seat])
    c.art("tourney/caparison", saddle, length * 0.68, tint=colour, anchor=(0.5, 0.08), flip=bool(seat))
    return saddle


def knight(c: Canvas, hip: Point, length: float, colour: Who, seat: Seat, stance: Stance) -> Joints:
    """In proportion to a horse of this length."""
    facing, height = 1 - 2 * seat, length * RIDER_HEIGHT
    who = somebody(colour)
    helmed = replace(who, looks=who.looks._replace(headwear="visored_helm"))
    joints = figure(c, hip, height, helmed, stance, facing, seated=True)
    lean = round(stance.lean) * facing
    c.art(
        _SHIELDS[seat], joints.chest, height * 0.25, tint=who.colour, anchor=(0.5, 0.1), angle=lean, shadow=2
    )
    return joints


def lance(
    c: Canvas, hand: Point, length: float, colour: Colour, seat: Seat, raised: float, broken: bool = False
) -> None:
    name, angle = "tourney/stump" if broken else "tourney/lance", -round(raised) * (1 - 2 * seat)
    c.art(name, hand, length * 0.95, tint=colour, anchor=(0.1, 0.5), angle=angle, flip=bool(seat))


def _ride(now: Moment[Tilt], seat: Seat) -> Ride:
    tilt, t = now.state, now.t
    if now.during(Spurred):
        return Ride(lerp(_END, _SPURRED, ease(t)), True, ease(t))
    if now.during(Wheeled):
        if t < 0.6:
            return Ride(lerp(_PAST, -_OFF, (t / 0.6) ** 2), True, 1, 0, now.before.state.blows[seat].hit)
        return Ride(lerp(_OFF, _END, ease_out(span(t, 0.6, 1))), True)
    if not tilt.blows:
        return Ride(_SPURRED, couched=1) if tilt.under_way else Ride(_END)
    t = now.progress(Charged)
    if t < _MEET_AT:
        return Ride(lerp(_SPURRED, _MEETING, (t / _MEET_AT) ** 1.6), True, 1)
    after = span(t, _MEET_AT, 1)
    rocked = ease_out(span(after, 0, 0.25)) * tilt.blows[1 - seat].hit
    return Ride(lerp(_MEETING, _PAST, ease(after)), t < 1, 1, rocked, tilt.blows[seat].hit)


def _draw_rider(c: Canvas, now: Moment[Tilt], seat: Seat) -> None:
    ride, colour, facing, lane = _ride(now, seat), now.colour(seat), 1 - 2 * seat, _LANES[seat]
    fall = now.progress(Unhorsed) if seat in now.state.fallen else 0
    x, bolted = _MIDDLE + facing * ride.distance, 330 * ease(fall)
    stride = (ride.distance + bolted) / _STRIDE if ride.galloping or 0 < fall < 1 else None
    if stride is not None:
        dust(c, (x + facing * (bolted - 130), lane), 150, stride % 1)
    saddle = charger(c, (x + facing * bolted, lane), _LENGTH, colour, seat, stride)
    stance = RIDING.towards(_COUCHED, ride.couched).towards(_ROCKED, ride.rocked)
    if seat in now.state.fallen:
        return
    joy = ease(now.victory(seat))
    joints = knight(c, saddle, _LENGTH, now.actor(seat), seat, stance.towards(_TRIUMPHANT, joy))
    raised = lerp(lerp(32, 7, ride.couched) + 24 * ride.rocked, 40, joy)
    lance(c, joints.far_hand, _LENGTH, colour, seat, raised, ride.broken)
    laurel(c, polar(joints.head, 84, 0), 84, now.victory(seat))
    if now.state.better_seat == seat and not now.state.blows:
        plaque(c, Box.around((x - facing * 150, 210), 170, 42), "Advantage", theme.GOLD, lit=True)


def _draw_fallen(c: Canvas, now: Moment[Tilt], seat: Seat) -> None:
    """Either rider lands on the near side of the tilt, where all can see."""
    fall, facing = now.progress(Unhorsed), 1 - 2 * seat
    x, drop = _MIDDLE + facing * _PAST, span(fall, 0, 0.6)
    saddle, ground = (x, _LANES[seat] - _LENGTH * 0.58), (x - facing * 70, _LANES[0] - 22)
    c.glow(Box.around((ground[0], ground[1] + 6), 330, 70), theme.BLACK, 0.7 * drop)
    joints = knight(
        c,
        along(saddle, ground, drop, 90),
        _LENGTH,
        now.person(seat, "drunk"),
        seat,
        _ROCKED.towards(_DAZED, drop),
    )
    dust(c, ground, 260, span(fall, 0.6, 1))
    for star in range(3 if drop == 1 else 0):
        c.art("tourney/star", polar(joints.head, 58, 42 * star - 42), 28, shadow=2)


def _draw_splinters(c: Canvas, at: Point, colour: Colour, t: float) -> None:
    for piece in range(14 if 0 < t < 1 else 0):
        lands = at[0] + lerp(-260, 260, scatter(piece, at)), lerp(330, 420, scatter(piece, "lands"))
        spin = 15 * round(t * 40 * (scatter(piece, "spin") - 0.5) + piece * 5) % 360
        where = along(at, lands, t, 60 + 150 * scatter(piece, "arc"))
        c.art("tourney/splinter", where, 30 + 14 * (piece % 3), tint=colour, angle=spin)


def _draw_score(c: Canvas, now: Moment[Tilt], seat: Seat, met: float) -> None:
    box, before = Box(1392 if seat else 16, 14, 440, 92), now.before.state
    melee.health_board(c, box, now, seat, melee.drained(before.tracks[seat], now.state.tracks[seat], met))
    hits = (now.state if met else before).hits[seat]
    for hit in range(max(HITS, min(hits, 5))):
        at = box.x - 34 if seat else box.right + 34, box.y + 26 + 54 * hit
        c.disc(at, 25, theme.SOOT, edge=theme.BRASS)
        c.art(
            _SHIELDS[seat],
            at,
            38 if hit < hits else 30,
            tint=now.colour(seat),
            alpha=1 if hit < hits else 0.22,
        )
