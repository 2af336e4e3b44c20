"""A piste in a fencing hall. The leader drives their opponent back, and each touch wins a rose."""

from collections.abc import Mapping
from typing import ClassVar

from game.window.sounds import Sound
from rules.carnival.fencing import TOUCHES, Assault, guard, reach
from rules.combat import Missed, Struck, Swung
from rules.engine import Ended, Event, Seat, View
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point, polar
from scenes.kit.tween import along, ease, lerp
from scenes.stages.layout import STAGE, Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props import melee
from scenes.stages.props.figure import LUNGE, REELING, SLUMPED, Joints, Stance, Who, figure
from scenes.stages.props.furniture import laurel, sparks
from scenes.stages.stage import Cue, Stage

_MIDDLE, _GROUND, _HEIGHT = STAGE.middle, 628, 350
_GROUND_A_TOUCH = 62
_EN_GARDE = Stance(2, 44, 104, -96, -172, 40, -4, -26, -22)
_PARRY = Stance(-12, 40, 146, -84, -150, 34, 8, -34, -14)
_SALUTE = Stance(-4, 128, 150, -24, 30, 10, 2, -10, -12, -10)


class FencingStage(Stage[Assault]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        Struck: Cue(1.15, Sound.DART, melee.LANDS_AT),
        Missed: Cue(0.85, Sound.CLANG, melee.LANDS_AT),
    }
    ambient = True

    def layout(self, view: View[Assault]) -> Layout:
        return beside(2)

    def draw(self, c: Canvas, now: Moment[Assault]) -> None:
        melee.setting(c, "salle")
        swung, t = now.during(Swung), melee.aftermath(now)
        order = (0, 1) if swung and swung.seat else (1, 0)
        defender, _ = (_draw_seat(c, now, seat) for seat in order)
        if swung:
            sparks(c, defender.chest if swung.blow.hit else defender.hand, 80, t)
            word, colour = ("Touch!", theme.GOLD) if swung.blow.hit else ("Parried", theme.INK)
            melee.callout(c, word, (defender.head[0], 270), t, colour)
        for seat, box in enumerate(Box(22, 18, 1024, 112).columns(2, 100)):
            _draw_touches(c, box, now, seat, defender.chest)
        melee.picture_frame(c)

    def poster(self, c: Canvas) -> None:
        melee.setting(c, "salle", 0.7)
        fencer(c, (440, 232), 210, theme.SEAT_COLOURS[1], _PARRY, -1)
        fencer(c, (180, 232), 210, theme.SEAT_COLOURS[0], LUNGE, 1)

    def headline(self, view: View[Assault]) -> str:
        return "First to three touches"

    def status(self, view: View[Assault], seat: Seat) -> str:
        return view.about(
            seat, f"Rapier {reach(view.characters[seat]):+} · AC {guard(view.characters[seat])}"
        )


def fencer(c: Canvas, ground: Point, height: float, colour: Who, stance: Stance, facing: int) -> Joints:
    joints = figure(c, ground, height, colour, stance, facing)
    blade = round(90 - stance.forearm) * facing
    c.art("tourney/rapier", joints.hand, height * 0.6, anchor=(0.1, 0.5), angle=blade, flip=facing < 0)
    return joints


def _draw_seat(c: Canvas, now: Moment[Assault], seat: Seat) -> Joints:
    swung, facing = now.during(Swung), 1 - 2 * seat
    was, lead = (state.touches[0] - state.touches[1] for state in (now.before.state, now.state))
    middle = _MIDDLE + _GROUND_A_TOUCH * max(-2, min(2, lerp(was, lead, ease(melee.aftermath(now)))))
    stance, back = _EN_GARDE._replace(forearm=104 + 5 * now.sway(4, 2 * seat)), 235.0
    if swung and swung.seat == seat:
        stance = stance.towards(LUNGE, melee.thrust(now.t))
        back -= (130 if swung.blow.hit else 70) * melee.thrust(now.t)
    elif swung and swung.blow.hit:
        stance = stance.towards(REELING, 0.7 * melee.recoil(now.t))
    elif swung:
        stance = stance.towards(_PARRY, melee.thrust(now.t))
    elif now.view.outcome:
        bow = SLUMPED._replace(arm=30, forearm=54)
        stance = stance.towards(
            _SALUTE if seat in now.view.outcome.winners else bow, ease(now.progress(Ended))
        )
    joints = fencer(c, (middle - facing * back, _GROUND), _HEIGHT, now.actor(seat), stance, facing)
    laurel(c, polar(joints.head, 104, 0), 110, now.victory(seat))
    return joints


def _draw_touches(c: Canvas, box: Box, now: Moment[Assault], seat: Seat, touched: Point) -> None:
    score, under = melee.name_board(c, box, now, seat, "right" if seat else "left")
    t = melee.aftermath(now)
    won, held = now.state.touches[seat], now.before.state.touches[seat]
    tall = score._replace(h=box.h - 16)
    c.text(str(won if t else held), tall, theme.GOLD, 84, Face.TITLE, "centre")
    for touch in range(TOUCHES):
        socket = under.right - 28 - 62 * touch if seat else under.x + 28 + 62 * touch, under.centre[1]
        c.disc(socket, 23, theme.BLACK, edge=theme.BRASS)
        if touch < held or (touch < won and t):
            at = socket if touch < held else along(touched, socket, ease(t), 60)
            c.art("tourney/rose", at, 56, tint=theme.lighter(now.colour(seat), 0.2), shadow=3)
        else:
            c.art("tourney/rose", socket, 36, tint=now.colour(seat), alpha=0.25)
