"""A set of Pan's pipes for each seat, with a die on every pipe, in a glade under the fair's canvas."""

from collections.abc import Mapping
from typing import ClassVar

from game.window.sounds import Sound
from rules.carnival.pans_gambit import PIPES, Gambit, Piped
from rules.engine import Event, Seat, View
from rules.engine.figures import ceil_div
from rules.hands import Hand
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.scenery import Scenery
from scenes.kit.tokens import coin_stack
from scenes.kit.tween import along, span, there_and_back
from scenes.stages.gaming import HANDS, GamingStage
from scenes.stages.layout import Layout
from scenes.stages.moment import Moment
from scenes.stages.props.furniture import bunting
from scenes.stages.props.hands import dice_of, draw_die, draw_samples, presence, seat_gambler
from scenes.stages.props.painting import painting
from scenes.stages.stage import Cue

_GRAPE = (78, 42, 104)
_CANOPY = 44
_GLADE = HANDS.cut_top(_CANOPY + 14)[1]
_PIPE_PITCH = 66 / 210
_LEAST_DIE = 94


class PansGambitStage(GamingStage[Gambit]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {**GamingStage.cues, Piped: Cue(1.4, Sound.LUTE)}
    scenery = Scenery.FAIRGROUND
    cloth = _GRAPE
    seal = "pan-seal"
    ambient = True
    open_dice = True
    headroom = _CANOPY + 14

    def open_rolls(self, view: View[Gambit]) -> int:
        return max(2, super().open_rolls(view))

    def layout(self, view: View[Gambit]) -> Layout:
        layout = super().layout(view)
        return layout._replace(felt=layout.felt.cut_top(_CANOPY)[1])

    def draw_hands(self, c: Canvas, now: Moment[Gambit]) -> None:
        count, room = len(now.view.seats), _GLADE.inset(8)
        if count <= 4:
            stagger = 0 if count == 2 else 70
            places = [
                place.inset(0, 24 + stagger).moved(0, stagger * (1 if seat % 2 else -1))
                for seat, place in enumerate(room.columns(count))
            ]
        else:
            top, bottom = room.rows(2)
            places = [*top.columns(ceil_div(count, 2)), *bottom.columns(count // 2)]
        width = round(min(places[0].w * 0.8, (places[0].h - 40) * 0.76))
        with painting(c, "gaming/glade", _GLADE):
            for seat, place in enumerate(places):
                self._draw_place(c, now, seat, place, width)
        if piped := now.during(Piped):
            assert piped.seat is not None
            _draw_tune(c, places[piped.seat].at(0.5, 0.3), places[piped.mark].at(0.5, 0.4), now.t)
        for left in range(-18, 1866, 471):
            bunting(c, (left, 26), (left + 471, 26), 16, 38, now.sway(2, left))
        _draw_valance(c, -18, 1866, -12)

    def _draw_place(self, c: Canvas, now: Moment[Gambit], seat: Seat, place: Box, width: float) -> None:
        words, room = Box.around(place.centre, place.w, min(place.h, width * 1.4 + 44)).cut_bottom(42, 2)
        x, mouths = room.centre[0], room.centre[1] - width * 0.3
        c.glow(Box.around(room.centre, width * 1.5), theme.GOLD if now.acting == {seat} else theme.BLACK, 0.4)
        here = presence(now, seat)
        c.art(
            "gaming/pipes",
            (x, mouths),
            width,
            tint=now.colour(seat),
            anchor=(0.5, 0.07),
            alpha=max(0.5, here),
            shadow=5,
        )
        spread = max(1, _LEAST_DIE / (width * 0.36))  # small pipes hold dice that overhang them
        for pipe, die in enumerate(dice_of(now.state, seat)):
            at = x + (pipe - 1) * width * _PIPE_PITCH * spread, mouths - width * 0.11 / spread**2
            draw_die(c, now, die, at, round(width * 0.36 * spread))
        tall = max(116, width * 0.72)
        chair = Box.around((x + width * 0.3, words.y - tall / 2), tall, tall)
        seat_gambler(c, now, seat, chair, -1)
        if now.state.tales and seat not in now.state.deceivers:
            c.art(
                "gaming/note", (x - width * 0.58, mouths + width * 0.34), width * 0.14, alpha=here, shadow=3
            )
        self.caption(c, words.inset(4, 0), now, seat)

    def poster(self, c: Canvas) -> None:
        c.fill(Box(-20, 40, 640, 240), (_GRAPE, theme.darker(_GRAPE)), edge=theme.BRASS, line=5)
        c.art("gaming/pan-seal", (150, 126), 160)
        c.art("gaming/pipes", (370, 108), 190, tint=theme.SEAT_COLOURS[6], anchor=(0.5, 0.07), shadow=5)
        dice = [(sides, sides, (310 + 60 * pipe, 84)) for pipe, sides in enumerate(PIPES)]
        draw_samples(c, dice, theme.SEAT_COLOURS[2], 74)
        coin_stack(c, (530, 170), 8, 60)
        _draw_valance(c, 0, 600, -6)

    def worth(self, hand: Hand) -> str:
        return f"Total {hand.worth[0]}"

    def headline(self, view: View[Gambit]) -> str:
        die = f"The d{PIPES[view.state.round - 1]}"
        return f"{die} · the House keeps 20%" if view.state.casino else f"{die} · highest total wins"


def _draw_valance(c: Canvas, left: int, right: int, top: float) -> None:
    for x in range(left, right, 157):
        c.art("gaming/valance", (x, top), 158, anchor=(0, 0), shadow=4)


def _draw_tune(c: Canvas, start: Point, end: Point, t: float) -> None:
    for note in range(6):
        drift = span(t, note * 0.08, 0.6 + note * 0.08)
        at = along(start, end, drift, 50 + 30 * (note % 3))
        c.art("gaming/note", at, 48, angle=12 * (note % 3 - 1), alpha=2 * there_and_back(drift), shadow=3)
