"""Scenes in which everyone stands side by side: balancing, lifting or performing."""

from collections.abc import Sequence
from math import pi, sin

from rules.abilities import Ability
from scenes.cast.stance import AKIMBO, DESPAIRING, EXULTING, PONDERING, Stance
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.tween import along, ease, lerp, span, there_and_back, wobble
from scenes.stages.homebrew.performer import DECIDED_AT, FLOOR, Performer, facing_in, height_in, lanes
from scenes.stages.layout import STAGE
from scenes.stages.props.feats import perform
from scenes.stages.props.figure import figure
from scenes.stages.props.furniture import LAMPLIGHT, dust, sparks
from scenes.stages.props.minstrel import minstrel, rising_notes

_PERCH, _SURFACE = 496, 540
_TEETERING = Stance(0, 76, 100, -76, -104, 14, -6, -10, -16)
_FLAILING = Stance(-20, 140, 110, -60, -150, 60, 20, -6, -14, -14)
_STOOPING = Stance(26, 24, 30, 30, 40, 50, -20, 10, -44, -18)
_HOISTING = Stance(-3, 158, 176, -158, -176, 18, 4, -18, -20, -6)
_CRADLING = Stance(-4, 20, 70, 24, 84, 18, 4, -18, -20)
_KICKING = Stance(-10, 120, 160, -44, 40, 80, 60, -6, -8, -6)
_LOADS = {"stone": 0.4, "barrel": 0.32, "anvil": 0.46}  # their widths, as shares of a lifter's height


def draw_balance(c: Canvas, cast: Sequence[Performer], prop: str) -> None:
    """The nearer they are to being out, the worse they lean. A log is over water, and the rest over straw."""
    places, below = lanes(len(cast)), "brew/water" if prop == "log" else "brew/straw"
    roll = max(abs(wobble(each.attempt, 2)) for each in cast)
    c.art(below, (STAGE.middle + 30, _PERCH - 76 * (prop == "log")), 1200, anchor=(0.5, 0))
    if prop == "barrel":
        for lane in places:
            c.art("brew/barrel", (lane.middle, _PERCH - 6), min(110, lane.w - 14), anchor=(0.5, 0), shadow=4)
    else:
        c.art(f"brew/{prop}", (STAGE.middle, _PERCH - 12 + 5 * roll * (prop == "log")), 1030, anchor=(0.5, 0))
    for number, (each, lane) in enumerate(zip(cast, places, strict=True)):
        height, fall = height_in(lane, 320), max(each.out, each.lost) * (not each.won)
        sway = (1 + 9 * each.peril) * c.breeze(3, number) + 12 * each.peril + 10 * wobble(each.attempt, 2)
        stance = _TEETERING._replace(lean=round(sway)).towards(
            _FLAILING, there_and_back(each.attempt) * (not each.success)
        )
        if fall:
            hip = (
                lane.middle,
                lerp(_PERCH - height * 0.36, _SURFACE + 40 + height * 0.1, span(fall, 0, 0.6) ** 2),
            )
            with c.clipped(STAGE.cut_top(FLOOR + 20)[0]):
                figure(
                    c,
                    hip,
                    height,
                    each.who,
                    _FLAILING.towards(DESPAIRING, span(fall, 0.6, 1)),
                    facing_in(lane),
                    seated=True,
                )
        else:
            figure(c, (lane.middle, _PERCH), height, each.who, each.at_the_end(stance), facing_in(lane))
    c.art(below, (STAGE.middle - 30 + 8 * c.breeze(1.2), _SURFACE + 14), 1200, anchor=(0.5, 0))
    for each, lane in zip(cast, places, strict=True):
        sparks(
            c,
            (lane.middle, _SURFACE + 20),
            130,
            span(each.out, 0.5, 1),
            (190, 226, 250) if prop == "log" else LAMPLIGHT,
        )


def draw_lift(c: Canvas, cast: Sequence[Performer], prop: str) -> None:
    for each, lane in zip(cast, lanes(len(cast)), strict=True):
        height, facing = height_in(lane, 330), facing_in(lane)
        ground = lane.middle - facing * height * 0.08, FLOOR
        if prop == "caber":
            _toss(c, ground, height, each, facing)
        else:
            _hoist(c, ground, height, each, facing, prop)


def _hoist(c: Canvas, ground: Point, height: float, each: Performer, facing: int, load: str) -> None:
    """It goes overhead, or else as far as the knees."""
    t, width = each.attempt, height * _LOADS[load]
    raised = (ease(span(t, 0.25, DECIDED_AT)) - ease(span(t, 0.8, 1))) * (1 if each.success else 0.2)
    raised = max(raised, ease(each.won))
    stance = AKIMBO.towards(_STOOPING, ease(span(t, 0, 0.2)) - ease(span(t, 0.9, 1)))
    joints = figure(c, ground, height, each.who, each.at_the_end(stance).towards(_HOISTING, raised), facing)
    x, y = along(joints.hand, joints.far_hand, 0.5)
    overhead = x, min(y, joints.head[1] - height * 0.15) + 4
    foot = along((ground[0] + facing * height * 0.2, FLOOR + 14), overhead, raised)
    c.art(f"brew/{load}", foot, width, anchor=(0.5, 0.96), shadow=4)
    dust(c, (foot[0], FLOOR + 10), width * 1.4, span(t, 0.85, 1))


def _toss(c: Canvas, ground: Point, height: float, each: Performer, facing: int) -> None:
    """A good toss turns it end over end, and a bad one lets it topple."""
    t, held = each.attempt, not (each.won or each.lost or each.out)
    heave = there_and_back(span(t, 0.1, 0.7))
    stance = each.reacting(_CRADLING.towards(_HOISTING if each.success else _STOOPING, heave * 0.7))
    figure(c, ground, height, each.who, stance, facing)
    flight = span(t, 0.2, 0.9) * each.trying
    foot = ground[0] + facing * height * 0.25, FLOOR - height * 0.36 * held
    turn = 180 * ease(flight) if each.success else 80 * flight**2
    middle = (
        foot[0] + facing * height * 0.5 * flight,
        foot[1] - height * (0.58 + 0.5 * there_and_back(flight) * each.success - 0.4 * flight),
    )
    angle, fading = 6 * round(facing * turn / 6), 1 - span(t, 0.9, 1) * each.trying
    c.art("brew/caber", middle, height * 0.112, tint=each.person.colour, angle=angle, alpha=fading, shadow=4)


def draw_performance(c: Canvas, cast: Sequence[Performer], prop: str) -> None:
    c.art("props/boards", (STAGE.middle, FLOOR - 44), 1040, anchor=(0.5, 0), grain=0.2, shadow=6)
    for each, lane in zip(cast, lanes(len(cast)), strict=True):
        ground, height, facing, t = (lane.middle, FLOOR), height_in(lane), facing_in(lane), each.attempt
        if each.trying or each.won:
            c.glow(Box.around((lane.middle, FLOOR - height / 2), height * 1.3, height * 1.7), LAMPLIGHT, 0.7)
        if each.won or each.lost or each.out:
            figure(c, ground, height, each.who, each.at_the_end(AKIMBO), facing)
        elif prop == "lute":
            chest = minstrel(c, ground, height, each.who, prop, facing, round(sin(6 * pi * t), 1)).chest
            rising_notes(c, chest, each.person.colour, 7 if each.success else 2, t, lane.w)
        elif prop == "juggling":
            perform(
                c,
                ground,
                height,
                each.who,
                Ability.DEX,
                -1 if t > DECIDED_AT and each.trying and not each.success else there_and_back(t),
                facing,
            )
        elif prop == "dance":
            step = AKIMBO.towards(_KICKING, abs(sin(3 * pi * t)))
            figure(c, ground, height, each.who, step if t < DECIDED_AT else each.reacting(AKIMBO), facing)
        else:
            _riddle(c, ground, height, each, facing)


def _riddle(c: Canvas, ground: Point, height: float, each: Performer, facing: int) -> None:
    dawning = span(each.attempt, DECIDED_AT, 1) if each.success else 0
    stance = each.reacting(PONDERING.towards(EXULTING, there_and_back(dawning)))
    x, y = figure(c, ground, height, each.who, stance, facing).head
    thought = x + facing * height * 0.22, y - height * 0.3
    if 0 < dawning < 1:
        c.art("gaming/star", thought, height * 0.26)
        sparks(c, thought, height * 0.4, dawning)
    else:
        tilt = facing * round(12 + 16 * wobble(each.attempt))
        c.art("brew/query", thought, height * 0.14, tint=each.person.colour, angle=tilt, shadow=3)
