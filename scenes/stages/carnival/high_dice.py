"""A striker's tower for each seat, up which its two dice fly as high as their total."""

from collections.abc import Mapping
from typing import ClassVar

from game.window.sounds import Sound
from rules.carnival.high_dice import Struck, Throws
from rules.engine import Ended, Event, Seat, View, leaders
from scenes.cast.stance import EXULTING, WATCHING
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dice import die_sprite
from scenes.kit.geometry import Box
from scenes.kit.scenery import Scenery
from scenes.kit.tween import ease, lerp, overshoot, span, there_and_back
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.booth import awning, backcloth
from scenes.stages.props.crowd import crowd
from scenes.stages.props.figure import CHEERING, Stance, figure
from scenes.stages.props.furniture import laurel, plaque, sparks
from scenes.stages.props.players import front_row
from scenes.stages.stage import POSTER, Cue, Stage

_TEAL = (24, 132, 138)
_FLOOR, _BELL = 650, 166
_NOTCH, _LOWEST = 36, 570  # of the totals on a tower, from 2 upwards
_READY = Stance(-8, 130, 176, -40, 36, 22, 2, -16, -22, -10)
_SWUNG = Stance(26, 48, 62, 42, 58, 36, 0, -22, -36)


class HighDiceStage(Stage[Throws]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        Struck: Cue(1.5, Sound.THUD, 0.2),
        Ended: Cue(1.4, Sound.CLANG, 0.3),
    }
    scenery = Scenery.FAIRGROUND
    cloth = (24, 48, 58)
    adds_up = False  # each tower shows its own dice and their total

    def layout(self, view: View[Throws]) -> Layout:
        return beside(0)

    def draw(self, c: Canvas, now: Moment[Throws]) -> None:
        backcloth(c, "striker/rays")
        places = Box(40, 0, 988, 0).columns(len(now.view.seats), 0, 440)
        roomy = places[0].w > 230
        if roomy:
            crowd(c, Box(30, 470, 1008, 136), cheer=max(map(now.victory, now.view.seats)))
        c.shade(Box(14, 400, 1040, 208), alpha=0.6)
        awning(c, _TEAL)
        for seat, place in enumerate(places):
            side = -1 if len(places) == 2 and seat == 1 else 1
            x = place.centre[0] + roomy * side * place.w * 0.2
            _draw_tower(c, x, now, seat, min(200, place.w - 4))
            if roomy:
                _draw_striker(c, x, round(min(280, place.w * 0.76)), now, seat, side)
        if not roomy:
            row = Box(40, 584, 988, 124)
            front_row(c, row, now, lambda seat: WATCHING.towards(EXULTING, there_and_back(_swing(now, seat))))

    def poster(self, c: Canvas) -> None:
        c.art("striker/rays", (300, 70), POSTER.w)
        for seat, (x, y, faces) in enumerate(((130, 150, (2, 3)), (300, 92, (6, 6)), (470, 126, (5, 3)))):
            colour = theme.SEAT_COLOURS[seat]
            c.art("striker/tower", (x, 8), 70, tint=colour, anchor=(0.5, 0), shadow=5)
            for dx, face in zip((-33, 33), faces, strict=True):
                c.place(die_sprite(6, face, colour, "", c.length(78)), (x + dx, y))

    def headline(self, view: View[Throws]) -> str:
        return "Tie-break" if view.state.round > 1 else "Highest wins"

    def status(self, view: View[Throws], seat: Seat) -> str:
        thrown_in, total = view.state.standing(seat)
        if not thrown_in:
            return "Ready"
        return f"Threw {total}" if thrown_in == view.state.round else f"Out on {total}"


def _swing(now: Moment[Throws], seat: Seat) -> float:
    """How far through its blow a seat is: 0 before its first, and 1 when its dice hang still."""
    thrown_in = now.state.standing(seat)[0]
    return now.progress(Struck) if thrown_in and thrown_in == now.state.round else bool(thrown_in)


def _draw_tower(c: Canvas, x: float, now: Moment[Throws], seat: Seat, width: float) -> None:
    throws, colour, won = now.state, now.colour(seat), now.victory(seat)
    thrown_in, total = throws.standing(seat)
    out = thrown_in < throws.round
    c.glow(Box.around((x, _BELL), 300), theme.GOLD, won)
    top = seat in leaders({other: throws.standing(other) for other in now.view.playing})
    beaten = not top and (out or _swing(now, seat) == 1)
    tint, alpha = theme.darker(colour, 0.4 * beaten), 0.4 if beaten else 1
    c.art("striker/tower", (x, _FLOOR), 100, tint=tint, anchor=(0.5, 1), alpha=alpha, shadow=7)
    sparks(c, (x, _BELL), 170, span(won, 0.3, 1))
    laurel(c, (x, _BELL), 130, won)
    if not thrown_in:
        return
    flight = span(_swing(now, seat), 0.2, 1)
    y = lerp(_FLOOR - 50, _LOWEST - (total - 2) * _NOTCH, overshoot(flight))
    size = min(92, width * 0.56)
    for side, face in zip((-1, 1), throws.faces[seat], strict=True):
        sprite = die_sprite(6, face, colour, now.cast.style(seat), c.length(size))
        c.place(sprite, (x + side * size * 0.42, y), 0.5 if out else 1)
    if flight > 0.6:
        label = Box.around((x, y - size * 0.4 - 28 if total < 7 else y + size * 0.4 + 28), 76, 52)
        plaque(c, label, str(total), theme.GOLD if top else theme.MUTED, 40, lit=top)


def _draw_striker(
    c: Canvas, tower: float, height: float, now: Moment[Throws], seat: Seat, facing: int
) -> None:
    blow = span(_swing(now, seat), 0, 0.2) ** 2
    stance = _READY.towards(_SWUNG, blow).towards(CHEERING, ease(now.victory(seat)))
    joints = figure(c, (tower - facing * height * 0.72, 690), height, now.actor(seat), stance, facing)
    angle = facing * 5 * round(lerp(lerp(-50, 105, blow), -20, ease(now.victory(seat))) / 5)
    c.art("striker/mallet", joints.hand, height * 0.26, anchor=(0.5, 0.9), angle=angle, shadow=3)
    sparks(c, (tower, _FLOOR - 30), 80, span(_swing(now, seat), 0.2, 0.45))
