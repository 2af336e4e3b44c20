"""A duck for every pip swims out two by two, and either one is left over or none is."""

from collections.abc import Mapping
from typing import ClassVar

from game.window.sounds import Sound
from rules.carnival.odds_or_evens import CALLER, CALLS, EVENS, ODDS, THROWER, Called, PairedOff, Toss
from rules.engine import Event, Option, Seat, View
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.scenery import Scenery
from scenes.kit.tween import along, ease, ease_out, lerp, span, wobble
from scenes.stages.moment import Moment
from scenes.stages.props.booth import awning, backcloth, rosette
from scenes.stages.props.figure import POINTING, STANDING, figure, taking_the_result
from scenes.stages.props.furniture import plaque
from scenes.stages.stage import POSTER, Cue, Stage

_BLUE = (44, 118, 186)
_YELLOW, _WHITE = (250, 206, 60), (244, 238, 226)
_SIGNS = {ODDS.key: Box(222, 96, 290, 204), EVENS.key: Box(556, 96, 290, 204)}
_PAINTS = {ODDS.key: (170, 52, 44), EVENS.key: (36, 104, 84)}
_DUCK = 108
_WAVES = ((452, (70, 150, 204)), (556, (44, 118, 186)))


class OddsOrEvensStage(Stage[Toss]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        Called: Cue(0.7, Sound.TICK, 0.7),
        PairedOff: Cue(2.2, Sound.WHOOSH),
    }
    scenery = Scenery.FAIRGROUND
    cloth = (26, 60, 96)
    dice_style = "bone"

    def draw(self, c: Canvas, now: Moment[Toss]) -> None:
        backcloth(c, "ducks/sky")
        for call in CALLS:
            _draw_sign(c, now, call)
        for seat in now.view.seats:
            _draw_player(c, now, seat)
        with c.clipped(Box(14, 0, 1040, c.box.h)):
            c.art("ducks/wave", (c.box.middle, 380), 1040, tint=(110, 180, 220), anchor=(0.5, 0))
            for wave, (y, tint) in enumerate(_WAVES):
                if not now.before.state.total:
                    _draw_decoys(c, y, wave, ease(span(now.t, 0, 0.25)) if now.state.total else 0)
                _draw_ducks(c, now, wave, y)
                swell = 14 * wobble(now.progress(PairedOff)) * (1 - 2 * wave)
                c.art("ducks/wave", (c.box.middle + swell, y), 1090, tint=tint, anchor=(0.5, 0), shadow=4)
            for x, y, width in ((48, 650, 96), (1022, 650, 104), (968, 660, 70)):
                c.art("ducks/reeds", (x, y), width, anchor=(0.5, 1), flip=x > c.box.middle, shadow=4)
        c.fill(Box(14, 626, 1040, 82), ((150, 100, 50), (84, 50, 22)), radius=4, edge=theme.SOOT)
        plaque(c, Box(234, 638, 600, 58), _verdict(now), theme.GOLD, 34)
        awning(c, _BLUE)

    def poster(self, c: Canvas) -> None:
        c.art("ducks/sky", (300, 130), POSTER.w)
        for x in (70, 150, 280, 360):
            c.art("ducks/duck", (x, 118), 100, tint=_YELLOW, shadow=4)
        c.art("ducks/duck", (516, 110), 112, tint=_WHITE, flip=True, angle=8, shadow=4)
        c.art("ducks/wave", (300, 136), 1000, tint=_BLUE, anchor=(0.5, 0))

    def headline(self, view: View[Toss]) -> str:
        return f"The call is {view.state.call}" if view.state.call else "Call it"

    def status(self, view: View[Toss], seat: Seat) -> str:
        role = "Calls" if seat == CALLER else "Throws"
        return f"{role} · needs {_side_of(view.state, seat)}" if view.state.call else role


def _side_of(toss: Toss, seat: Seat) -> str:
    return next(call.key for call in CALLS if (call.key == toss.call) == (seat == CALLER))


def _counted(now: Moment[Toss]) -> bool:
    return now.state.total > 0 and now.progress(PairedOff) > 0.85


def _verdict(now: Moment[Toss]) -> str:
    if not _counted(now):
        return "A duck for every pip, two by two"
    pairs, odd = divmod(now.state.total, 2)
    return f"{now.state.total} ducks: {pairs} pairs, and {'one' if odd else 'none'} left over"


def _draw_sign(c: Canvas, now: Moment[Toss], call: Option) -> None:
    box, won = _SIGNS[call.key], _counted(now) and now.state.parity == call.key
    if now.offer(c, call.key, box) or won:
        c.glow(box.inset(-70).moved(0, 20), (255, 244, 170), 1)
    paint = theme.darker(_PAINTS[call.key], 0.6 * (_counted(now) and not won))
    c.art("ducks/sign", box.centre, box.w, tint=paint, shadow=6)
    c.text(call.label, Box(box.x, box.y + 54, box.w, 64), theme.INK, 54, Face.TITLE, "centre", shadow=True)
    for dx in (0,) if call is ODDS else (-34, 34):
        c.art("ducks/duck", (box.centre[0] + dx, box.y + 152), 66, tint=_WHITE if call is ODDS else _YELLOW)


def _draw_player(c: Canvas, now: Moment[Toss], seat: Seat) -> None:
    """Each stands on the bank, and hangs a token on the sign that wins for them."""
    facing, x = (1, 112) if seat == THROWER else (-1, 956)
    stance = STANDING
    if seat in now.acting or (seat == CALLER and now.during(Called)):
        stance = POINTING._replace(arm=112, forearm=124)
    stance = taking_the_result(stance, now, seat)
    joints = figure(c, (x, 392), 250, now.actor(seat, "calm"), stance, facing)
    rosette(c, joints.chest, 52, now.colour(seat), now.victory(seat))
    if now.state.call:
        hook = _SIGNS[_side_of(now.state, seat)].at(0.5, 1.1)
        now.token(c, seat, along(joints.hand, hook, ease(now.progress(Called)), 60), 36)


def _draw_decoys(c: Canvas, y: float, wave: int, gone: float) -> None:
    """Lone ducks and pairs wait on the sides of their signs, and dive when the count begins."""
    for apart in ((190, 360), (90, 270))[wave][::-1]:
        for x, tint in ((c.box.middle - apart, _WHITE), (500 + apart, _YELLOW), (560 + apart, _YELLOW)):
            angle = 10 * round(6 * gone)
            c.art("ducks/duck", (x, y - 16 + 96 * gone), _DUCK, tint=tint, angle=angle, shadow=3)


def _draw_ducks(c: Canvas, now: Moment[Toss], wave: int, y: float) -> None:
    """The pairs share the two waves, and a duck without a partner comes last."""
    pairs, odd = divmod(now.state.total, 2)
    far = (pairs + 1) // 2
    groups = [2] * far if wave == 0 else [2] * (pairs - far) + [1] * odd
    places = Box(70, y, 928, 0).columns(len(groups), 0, 250)[::-1]
    for order, (ducks, place) in enumerate(zip(groups, places, strict=True)):
        leaves = 0.06 * (order + far * wave)
        swum = ease_out(span(now.progress(PairedOff), leaves, leaves + 0.45))
        x = lerp(-130, place.centre[0], swum)
        if ducks == 1:
            c.glow(Box.around((x, y - 20), 240, 190), theme.WHITE, 0.8 * swum)
        for dx in (-38, 38) if ducks == 2 else (0,):
            bob = 3 * round(2 * wobble(swum))
            c.art(
                "ducks/duck",
                (x + dx, y - 16 + dx / 6),
                _DUCK,
                tint=_YELLOW if ducks == 2 else _WHITE,
                angle=bob,
                shadow=3,
            )
