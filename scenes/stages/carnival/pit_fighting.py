"""A sand pit in a cellar, with a crowd at the rail and two fighters trading blows."""

from collections.abc import Mapping
from math import cos, sin
from typing import ClassVar

from rules.carnival.pit_fighting import Brawl, punch
from rules.combat import Struck, Swung, unarmoured_ac
from rules.engine import Event, Seat, View, bonus_of
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.scenery import Scenery
from scenes.kit.tween import ease, ease_out, span
from scenes.stages.layout import STAGE, Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props import melee
from scenes.stages.props.crowd import crowd
from scenes.stages.props.figure import CHEERING, FALLEN, GUARD, REELING, Joints, Stance, figure
from scenes.stages.props.furniture import dust, sparks
from scenes.stages.stage import Cue, Stage

_MIDDLE, _GROUND, _HEIGHT = STAGE.middle, 650, 390
_PUNCH = Stance(20, 100, 104, 20, 140, 48, 4, -34, -52, -12)
_SWAY = Stance(-22, 40, 160, 56, 168, 44, 20, 4, -44, 20)
_WEARY = Stance(22, 14, 96, 30, 116, 38, -12, -4, -38, 10)


class PitStage(Stage[Brawl]):
    cues: ClassVar[Mapping[type[Event], Cue]] = melee.BLOW_CUES
    scenery = Scenery.NIGHT
    ambient = True
    has_a_rail = False

    def layout(self, view: View[Brawl]) -> Layout:
        return beside(2)

    def draw(self, c: Canvas, now: Moment[Brawl]) -> None:
        swung = now.during(Swung)
        with c.clipped(c.box):
            _draw_pit(c, now)
            order = (0, 1) if swung and swung.seat else (1, 0)
            joints = {seat: _draw_fighter(c, now, seat) for seat in order}
            if swung:
                melee.impact(c, swung.blow, joints[order[0]].head, melee.aftermath(now))
        for seat, box in enumerate(Box(22, 18, 1024, 92).columns(2, 60)):
            track = melee.drained(now.before.state.tracks[seat], now.state.tracks[seat], melee.aftermath(now))
            melee.health_board(c, box, now, seat, track)
        melee.picture_frame(c)

    def poster(self, c: Canvas) -> None:
        melee.setting(c, "cellar", 0.6)
        crowd(c, Box(0, -10, 600, 90), cheer=1)
        melee.setting(c, "pit", 0.6)
        head = figure(c, (372, 262), 240, theme.SEAT_COLOURS[1], REELING, -1).head
        figure(c, (258, 262), 240, theme.SEAT_COLOURS[0], _PUNCH)
        sparks(c, (head[0] - 26, head[1] + 12), 70, 0.45)

    def headline(self, view: View[Brawl]) -> str:
        return f"Round {view.state.round}" if view.state.round else "Initiative"

    def status(self, view: View[Brawl], seat: Seat) -> str:
        fighter = view.characters[seat]
        fists = bonus_of(fighter, punch(view.characters, seat).aim)
        return view.about(seat, f"Fists {fists:+} · AC {unarmoured_ac(fighter)[0]}")


def _draw_pit(c: Canvas, now: Moment[Brawl]) -> None:
    melee.setting(c, "cellar")
    struck = now.during(Struck)
    cheer, favourite = (melee.aftermath(now) % 1, struck.seat) if struck else (0, None)
    for seat in now.view.seats:
        if now.victory(seat):
            cheer, favourite = now.victory(seat), seat
    sides = now.colour(0), None, now.colour(1)
    cheering = None if favourite is None else now.colour(favourite)
    crowd(c, Box(-20, 118, 1108, 190), sides, cheer, cheering=cheering, rows=2, guests=now.watchers)
    melee.setting(c, "pit")
    for x in (110, 958):
        c.art("props/flame", (x, 398), 44, anchor=(0.5, 0.92), angle=round(8 * now.sway(7, x)))


def _draw_fighter(c: Canvas, now: Moment[Brawl], seat: Seat) -> Joints:
    track, swung, facing = now.state.tracks[seat], now.during(Swung), 1 - 2 * seat
    stance = GUARD.towards(_WEARY, 1 - now.before.state.tracks[seat].left / track.most)
    stance = stance._replace(lean=stance.lean + 3 * now.sway(5, 2 * seat))
    back = 120.0 if seat in now.acting else 150.0
    if swung and swung.seat == seat:
        stance = stance.towards(_PUNCH, melee.thrust(now.t))
        back = 120 - 106 * melee.thrust(now.t)
    elif not track.left:
        fall = ease_out(melee.aftermath(now))
        stance, back = stance.towards(FALLEN, fall), 150 + 90 * fall
    elif swung and swung.blow.hit:
        stance = stance.towards(REELING, melee.recoil(now.t))
        back += 46 * melee.recoil(now.t)
    elif swung:
        stance = stance.towards(_SWAY, melee.thrust(now.t))
        back += 60 * melee.thrust(now.t)
    ground, who = (_MIDDLE - facing * back, _GROUND), now.actor(seat)
    if not track.left or (swung and swung.seat != seat and swung.blow.hit and melee.aftermath(now)):
        who = now.person(seat, "straining" if track.left else "asleep")
    joints = figure(c, ground, _HEIGHT, who, stance.towards(CHEERING, ease(now.victory(seat))), facing)
    if not track.left:
        dust(c, ground, 300, span(melee.aftermath(now), 0.3, 1))
        if melee.aftermath(now) == 1:
            _draw_stars(c, joints.head, now.sway(3))
    return joints


def _draw_stars(c: Canvas, head: Point, turn: float) -> None:
    for star in range(5):
        angle = star * 1.257 + turn
        c.art("tourney/star", (head[0] + 58 * cos(angle), head[1] - 70 + 18 * sin(angle)), 30, shadow=2)
