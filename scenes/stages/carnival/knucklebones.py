"""Two dishes of bones, either side of a hide painted with the name of every total."""

from collections.abc import Mapping
from typing import ClassVar

from game.window.sounds import Sound
from rules.carnival.knucklebones import CASTS, Bones, BonesCast
from rules.engine import Event, Revealed, Seat, View
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dice import die_sprite
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.scenery import Scenery
from scenes.kit.tween import along, ease, lerp, overshoot, scatter, span, there_and_back
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.booth import awning, backcloth, counter, rosette
from scenes.stages.props.figure import POINTING, Stance, figure, taking_the_result
from scenes.stages.props.furniture import LAMPLIGHT, plaque
from scenes.stages.stage import POSTER, Cue, Stage

_OCHRE = (168, 96, 36)
_BROWN, _RED = (58, 32, 16), (140, 30, 26)
_SIDES = (176, 892)
_TOP_ROW, _ROW = 160, 38
_SHAKING = Stance(6, 40, 120, 50, 112, 14, 2, -12, -14, 8)


class KnucklebonesStage(Stage[Bones]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        BonesCast: Cue(1.3, Sound.CLACK, 0.3),
        Revealed: Cue(1.1, Sound.THUD),
    }
    scenery = Scenery.FAIRGROUND
    cloth = (98, 62, 36)
    dice_style = "bone"

    def layout(self, view: View[Bones]) -> Layout:
        return beside(2)

    def draw(self, c: Canvas, now: Moment[Bones]) -> None:
        backcloth(c, "booth/drapes", (58, 78, 52))
        for seat in now.view.seats:
            _draw_caster(c, now, seat)
        counter(c, _OCHRE, 478)
        c.art("bones/hide", (c.box.middle, 398), 420, grain=0.12, shadow=8)
        for total, name in CASTS.items():
            _draw_row(c, now, total, name)
        for seat in now.view.seats:
            _draw_dish(c, now, seat)
            _draw_marker(c, now, seat)
        for x in (52, 300, 768, 1016):
            _hang_bones(c, x, 3 if x in (52, 1016) else 2)
        awning(c, _OCHRE)

    def poster(self, c: Canvas) -> None:
        c.art("booth/drapes", POSTER.centre, POSTER.w, tint=(58, 78, 52))
        c.glow(Box.around((300, 110), 560, 300), LAMPLIGHT, 0.4)
        c.art("bones/dish", (300, 140), 400, tint=_RED, shadow=6)
        for place, face in enumerate((4, 3, 4, 1)):
            c.place(die_sprite(4, face, _RED, "bone", c.length(112)), (180 + 80 * place, 96 + place % 2 * 24))
        for x in (54, 546):
            _hang_bones(c, x, 3, -60)

    def headline(self, view: View[Bones]) -> str:
        return {1: "Higher cast wins", 2: "Stakes doubled", 4: "Stakes doubled twice"}[view.state.multiple]

    def status(self, view: View[Bones], seat: Seat) -> str:
        bones = view.state
        if bones.doublers is not None:
            return "Doubled" if seat in bones.doublers else "Stood"
        return "Stand or double?" if bones.hands else "Ready"


def _hang_bones(c: Canvas, x: float, count: int, top: float = 60) -> None:
    c.line((x, top), (x, top + 44 + 46 * count), (216, 196, 148), 2)
    for bone in range(count):
        c.art("bones/knuckle", (x, top + 90 + 46 * bone), 46, angle=round(140 * scatter(x, bone)), shadow=4)


def _draw_caster(c: Canvas, now: Moment[Bones], seat: Seat) -> None:
    facing, x = 1 - 2 * seat, _SIDES[seat]
    c.glow(Box.around((x, 330), 420, 480), LAMPLIGHT, 0.5 if seat in now.acting else 0.2)
    stance = _SHAKING.towards(POINTING, there_and_back(now.progress(BonesCast)))
    stance = taking_the_result(stance, now, seat)
    joints = figure(c, (x - facing * 20, 640), 440, now.actor(seat), stance, facing)
    rosette(c, joints.chest, 76, now.colour(seat), now.victory(seat))
    if not now.state.hands:
        c.art("bones/knuckle", joints.hand, 48, anchor=(0.4, 0.9), shadow=2)


def _row_of(total: float) -> Box:
    return Box(400, _TOP_ROW + (max(CASTS) - total) * _ROW - _ROW / 2, 268, _ROW)


def _draw_row(c: Canvas, now: Moment[Bones], total: int, name: str) -> None:
    row = _row_of(total).moved(0, 12)
    holders = [seat for seat in now.state.hands if now.state.total(seat) == total]
    for seat, half in zip(holders, row.inset(-8, 1).columns(len(holders)), strict=True):
        c.fill(
            half, theme.lighter(now.colour(seat), 0.55), radius=8, alpha=span(now.progress(BonesCast), 0.7, 1)
        )
    ink = _RED if total in (min(CASTS), max(CASTS)) else _BROWN
    number, words = row.cut_left(44, 16)
    c.text(str(total), number, ink, 30, Face.BOLD, "right")
    c.text(name, words, ink, 28, Face.BOLD)


def _draw_marker(c: Canvas, now: Moment[Bones], seat: Seat) -> None:
    if now.state.hands:
        before = now.before.state.total(seat) if now.before.state.hands else min(CASTS)
        row = _row_of(lerp(before, now.state.total(seat), ease(now.progress(BonesCast)))).moved(0, 12)
        now.token(c, seat, (row.right + 30 if seat else row.x - 30, row.centre[1]), 26)


def _draw_dish(c: Canvas, now: Moment[Bones], seat: Seat) -> None:
    bones, x = now.state, _SIDES[seat]
    c.art("bones/dish", (x, 540), 290, tint=now.colour(seat), shadow=6)
    if not bones.hands:
        return
    lying = [bone.id for bone in now.before.state.hands.get(seat, ())]
    for place, bone in enumerate(bones.hands[seat]):
        fall = 1 if bone.id in lying else span(now.progress(BonesCast), 0.08 * place, 0.3 + 0.08 * place)
        at = along((x + 60 - 120 * seat, 340), (x - 96 + 64 * place, 506 + 20 * (place in (1, 2))), fall, 50)
        now.die(c, bone, at, 84, min(1, 4 * fall))
    ahead = bones.total(seat) > bones.total(1 - seat)
    plaque(
        c,
        Box.around((x, 652), 280, 62),
        CASTS[bones.total(seat)],
        theme.GOLD if ahead else theme.INK,
        36,
        lit=ahead,
    )
    if bones.doublers is not None and not now.view.outcome:
        call = "Double!" if seat in bones.doublers else "Stand"
        rise = 40 * (1 - overshoot(now.progress(Revealed)))
        plaque(c, Box.around((x, 170 + rise), 170, 54), call, now.ink(seat), 34, lit=seat in bones.doublers)
