"""A tally with a bell that rings when equal totals would end it, over the rivals at their chosen sport."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from game.window.sounds import Sound
from rules.duels.shambles import POINTS_TO_WIN, ROUNDS_TO_WIN, RoundWon, Scored, Series
from rules.engine import Event, Seat, View
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.tokens import coin_stack
from scenes.kit.tween import ease, lerp, span, there_and_back, wobble
from scenes.stages.layout import STAGE, Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.crowd import crowd
from scenes.stages.props.figure import CHEERING, GUARD, LUNGE, REELING, SLUMPED, Stance, figure, running
from scenes.stages.props.furniture import LAMPLIGHT, bunting, candle, slate, sparks
from scenes.stages.props.hands import draw_samples
from scenes.stages.props.painting import painting
from scenes.stages.props.tally import can_end, draw_side, draw_signal, tally_marks
from scenes.stages.stage import Cue, Stage

_FLOOR, _MIDDLE, _TALL = 640, STAGE.middle, 410
_BARREL_TOP = 500
_AT_THE_BARREL = Stance(14, 30, 84, 10, 60, 14, 0, -12, -16, 10)
_GRAPPLING = Stance(36, 70, 108, 96, 118, 40, -8, -26, -48, -26)
_EN_GARDE = GUARD._replace(arm=50, forearm=100, far_arm=-70, far_forearm=-150)
_SETTINGS = {
    "gambling": "props/taproom",
    "wrestling": "shambles/barn",
    "duel": "shambles/bridge",
    "footrace": "shambles/street",
}


class _Sport(NamedTuple):
    apart: float  # from the middle
    ready: Stance
    scoring: Stance


_SPORTS = {
    "gambling": _Sport(296, _AT_THE_BARREL, _AT_THE_BARREL._replace(lean=26, arm=74, forearm=84)),
    "wrestling": _Sport(150, _GRAPPLING, _GRAPPLING._replace(lean=48, far_thigh=-44, far_shin=-62)),
    "duel": _Sport(270, _EN_GARDE, LUNGE),
}


class ShamblesStage(Stage[Series]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        Scored: Cue(0.7, Sound.TICK, 0.2),
        RoundWon: Cue(1.4, Sound.CLANG),
    }

    def layout(self, view: View[Series]) -> Layout:
        return beside(sums=2)

    def draw(self, c: Canvas, now: Moment[Series]) -> None:
        series, over = now.state, now.view.outcome is not None
        with painting(c, _SETTINGS[series.options.theme], c.box):
            (_draw_race if series.options.theme == "footrace" else _draw_bout)(c, now)
        for seat, box in enumerate(Box(18, 16, 1032, 156).columns(2, 176)):
            draw_side(c, slate(c, box), now, series.tally, seat, seat)
        live = not over and can_end(series.tally)
        c.glow(Box.around((_MIDDLE, 96), 300), LAMPLIGHT, 0.9 if live else 0.1)
        swing = 24 * wobble(now.progress(Scored, RoundWon), 2) if live or now.during(RoundWon) else 0
        c.art("props/bell", (_MIDDLE, 14), 132, anchor=(0.5, 0.05), angle=round(swing), shadow=8)
        draw_signal(c, Box.around((_MIDDLE, 674), 560, 50), series.tally, over)

    def poster(self, c: Canvas) -> None:
        c.glow(Box.around((300, 100), 460, 330), LAMPLIGHT, 0.5)
        c.art("props/bell", (300, 14), 130, anchor=(0.5, 0.05), angle=14, shadow=6)
        for seat, x in enumerate((120, 480)):
            tally_marks(c, Box(x - 62, 26, 300, 50), 5 + 2 * seat, theme.lighter(theme.SEAT_COLOURS[seat]))
            draw_samples(c, [(6, 4, (x, 142))], theme.SEAT_COLOURS[seat], 104)

    def headline(self, view: View[Series]) -> str:
        goals = {"round": "One round", "best_of_5": f"Round {view.state.round} · first to {ROUNDS_TO_WIN}"}
        return goals.get(view.state.options.match, f"Round {view.state.round} · first to {POINTS_TO_WIN}")

    def status(self, view: View[Series], seat: Seat) -> str:
        series = view.state
        so_far = {
            "best_of_5": f"Rounds won: {series.rounds_won[seat]}",
            "first_to_20": f"Banked: {series.banked[seat]}",
        }
        edge = "+1 edge" if series.options.edge == ("first", "second")[seat] else ""
        return " · ".join(filter(None, (so_far.get(series.options.match), edge))) or "Rolls a plain d6"


def _points(now: Moment[Series], seat: Seat) -> float:
    return lerp(now.before.state.tally.points[seat], now.state.tally.points[seat], ease(now.progress(Scored)))


def _finale(now: Moment[Series], seat: Seat, stance: Stance) -> Stance:
    return stance.towards(CHEERING, ease(span(now.victory(seat), 0, 0.4))).towards(
        SLUMPED, ease(now.victory(1 - seat))
    )


def _draw_bout(c: Canvas, now: Moment[Series]) -> None:
    sport, scored = now.state.options.theme, now.during(Scored)
    apart, ready, scoring = _SPORTS[sport]
    middle = _MIDDLE + (0 if sport == "gambling" else 24 * max(-6, min(6, _points(now, 0) - _points(now, 1))))
    if sport == "gambling":
        c.art("arm/barrel", (_MIDDLE, _BARREL_TOP), 420, anchor=(0.5, 0.24), grain=0.16, shadow=6)
        candle(c, (_MIDDLE, _BARREL_TOP - 6), 100)
    if sport == "wrestling":
        _draw_onlookers(c, now, Box(330, 380, 408, 150))
    for seat, facing in enumerate((1, -1)):
        effort = there_and_back(now.t) if scored else 0
        scores = scored is not None and seat in scored.sides
        stance = _finale(
            now, seat, ready.towards(scoring if scores else REELING, effort * (1 if scores else 0.6))
        )
        joints = figure(c, (middle - facing * apart, _FLOOR), _TALL, now.actor(seat), stance, facing)
        if sport == "duel":
            c.art(
                "props/sword",
                joints.hand,
                40,
                anchor=(0.5, 0.88),
                angle=round(facing * (165 - stance.forearm)),
            )
        if sport == "gambling":
            coin_stack(c, (_MIDDLE - facing * 104, _BARREL_TOP), min(14, round(_points(now, seat))), 76)
    if sport != "gambling":
        sparks(c, (middle, 380), 120, span(now.progress(Scored), 0.4, 1))


def _draw_onlookers(c: Canvas, now: Moment[Series], box: Box) -> None:
    scored = now.during(Scored)
    winners = now.view.outcome.winners if now.view.outcome else scored.sides if scored else ()
    cheer = max(now.victory(0), now.victory(1), there_and_back(now.t) if scored else 0)
    cheering = now.colour(winners[0]) if len(winners) == 1 else None
    crowd(c, box, (now.colour(0), None, now.colour(1)), cheer, cheering=cheering)
    c.art("feats/gallery", (box.centre[0], box.bottom - 12), box.w, anchor=(0.5, 0), shadow=4)


def _draw_race(c: Canvas, now: Moment[Series]) -> None:
    bunting(c, (0, 180), (c.box.w, 180), 26, 40)
    _draw_onlookers(c, now, Box(0, 384, c.box.w, 116))
    c.fill(c.box, theme.IVORY, alpha=0.22)  # haze, so that the runners stand out
    furthest = max(7, _points(now, 0), _points(now, 1))
    for seat in (0, 1):
        points = _points(now, seat)
        stance = _finale(now, seat, running(points + 0.2 + 0.5 * seat))
        ground = 130 + 800 * points / furthest, _FLOOR - 80 + 90 * seat
        figure(c, ground, _TALL * 0.76, now.actor(seat), stance)
