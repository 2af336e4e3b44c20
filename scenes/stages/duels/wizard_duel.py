"""Two casters in a stone circle, whose spells shove each other back and forth with the score."""

from collections.abc import Mapping
from itertools import pairwise
from math import sin, tanh
from typing import ClassVar

from game.window.sounds import Sound
from rules.duels.shambles import Scored
from rules.duels.wizard_duel import Duel, SpellFailed, SpellsCast, Surged, spell_name
from rules.engine import Event, Seat, View
from rules.people.looks import Appearance
from scenes.cast.person import Person
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point, polar
from scenes.kit.scenery import Scenery
from scenes.kit.theme import Colour
from scenes.kit.tween import along, ease, ease_out, lerp, overshoot, scatter, span, there_and_back
from scenes.kit.widgets import panel
from scenes.stages.layout import STAGE, Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.figure import CHEERING, REELING, Joints, Stance, Who, colour_of, figure
from scenes.stages.props.furniture import plaque, sparks
from scenes.stages.props.tally import draw_side, draw_signal
from scenes.stages.stage import Cue, Stage

_MIDDLE, _FLOOR, _TALL, _APART = STAGE.middle, 618, 290, 376
_GATHERING = Stance(2, 30, 110, -48, -40, 12, 0, -12, -14, 6)
_CASTING = Stance(12, 78, 96, -60, -56, 22, 2, -20, -26, -8)
_WILD = ((255, 120, 220), (140, 255, 170), (255, 226, 110), (130, 210, 255))
_A_WIZARD = (
    Appearance(
        features="masculine",
        age="old",
        hair_colour="white",
        beard="long",
        headwear="wizard_hat",
        outfit="wizard",
    ),
    Appearance("elf", features="feminine", skin="brown", hair="long", headwear="witch_hat", outfit="warlock"),
)


class WizardDuelStage(Stage[Duel]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        SpellsCast: Cue(1.8, Sound.MAGIC, 0.3),
        Scored: Cue(0.8, Sound.WHOOSH),
        SpellFailed: Cue(1.2, Sound.SHATTER, 0.55),
        Surged: Cue(2.2, Sound.MAGIC),
    }
    scenery = Scenery.NIGHT
    cloth = (58, 44, 112)
    ambient = True

    def layout(self, view: View[Duel]) -> Layout:
        return beside(sums=2)

    def draw(self, c: Canvas, now: Moment[Duel]) -> None:
        duel = now.state
        c.art("duel/moor", c.box.centre, c.box.w)
        casters = [_draw_caster(c, now, seat) for seat in (0, 1)]
        _draw_spells(c, now, [caster.hand for caster in casters])
        for seat, box in enumerate(Box(20, 18, 1028, 150).columns(2, 200)):
            draw_side(c, panel(c, box, alpha=0.8).inset(0, -6), now, duel.tally, seat, seat)
            label = Box.around((_MIDDLE + (_APART - 10) * (2 * seat - 1), 668), 290, 46)
            plaque(c, label, _spell(duel, seat), now.ink(seat), lit=bool(duel.edge(seat)))
            if duel.is_struck(seat):
                _draw_surge(c, casters[seat], now.progress(Surged), now.sway(2))
        if duel.surge:
            room = panel(c, Box.around((_MIDDLE, 290), 520, 220), "Wild magic", lit=True)
            c.text(duel.surge, room, theme.INK, 32, wraps=True, alpha=span(now.progress(Surged), 0, 0.3))
        elif duel.levels:
            over = duel.loser is not None or now.view.outcome is not None
            draw_signal(c, Box.around((_MIDDLE, 212), 520, 52), duel.tally, over)

    def poster(self, c: Canvas) -> None:
        c.art("duel/moor", (300, 60), 640)
        colours, clash = theme.SEAT_COLOURS, (330, 104)
        for seat, x in enumerate((70, 530)):
            hand = _wizard(
                c, (x, 236), 180, Person(_A_WIZARD[seat], colours[seat], "intent"), _CASTING, 1 - 2 * seat
            ).hand
            _beam(c, hand, clash, colours[seat], 13, seat)
        _collision(c, clash, colours[0], colours[1], 110, 0)

    def headline(self, view: View[Duel]) -> str:
        return "One round" if view.state.levels else "Spells are picked in secret"

    def status(self, view: View[Duel], seat: Seat) -> str:
        duel = view.state
        if duel.is_struck(seat):
            return "Struck by wild magic"
        return "Higher spell: +1" if duel.edge(seat) else "Rolls a plain d6" if duel.levels else ""


def _spell(duel: Duel, seat: Seat) -> str:
    if duel.levels:
        return spell_name(duel.levels[seat]) + " · adds 1" * duel.edge(seat)
    return "Spell locked" if seat in duel.locked else "Choosing…"


def _wizard(c: Canvas, ground: Point, height: float, who: Who, stance: Stance, facing: int) -> Joints:
    unit = height / 335
    joints = figure(c, ground, height, who, stance, facing)
    c.art(
        "duel/staff", joints.far_hand, 62 * unit, tint=colour_of(who), anchor=(0.5, 0.52), angle=-6 * facing
    )
    return joints


def _push(now: Moment[Duel]) -> float:
    """How far the first spell has driven the second back, from -1 to 1."""

    def settled(duel: Duel) -> float:
        if duel.loser is not None:
            return 2 * duel.loser - 1
        return 0.78 * tanh((duel.tally.points[0] - duel.tally.points[1]) / 3.2)

    t = overshoot(now.t) if now.during(Scored) else ease(span(now.progress(SpellFailed), 0, 0.55))
    return lerp(settled(now.before.state), settled(now.state), t)


def _draw_caster(c: Canvas, now: Moment[Duel], seat: Seat) -> Joints:
    duel, facing, colour = now.state, 1 - 2 * seat, now.colour(seat)
    stance = _GATHERING.towards(_CASTING, ease(span(now.progress(SpellsCast), 0, 0.3)) * bool(duel.levels))
    stance = stance._replace(lean=stance.lean + round(14 * _push(now) * facing))
    if duel.loser == seat:
        stance = stance.towards(REELING, ease(span(now.progress(SpellFailed), 0.5, 0.8)))
    stance = stance.towards(CHEERING, ease(span(now.victory(seat), 0, 0.4)))
    ground = _MIDDLE - facing * _APART, _FLOOR
    c.glow(Box.around((ground[0], 480), 330, 400), colour, 0.45 if seat in now.acting else 0.25)
    c.art("duel/circle", ground, 220, tint=colour)
    return _wizard(c, ground, _TALL, now.actor(seat), stance, facing)


def _draw_spells(c: Canvas, now: Moment[Duel], hands: list[Point]) -> None:
    duel, churn = now.state, 3 * now.t + now.sway(1.3)
    if not duel.levels:
        for seat, (x, y) in enumerate(hands):
            size = 150 if seat in duel.locked else 70
            c.art("duel/orb", (x, y - 40), size, tint=now.colour(seat), angle=_turned(churn))
        return
    clash = along(hands[0], hands[1], 0.5 + 0.47 * _push(now))
    if duel.loser is not None and now.progress(SpellFailed) > 0.55:
        sparks(
            c, hands[duel.loser], 240, span(now.progress(SpellFailed), 0.55, 1), now.colour(1 - duel.loser)
        )
        if not duel.surge:
            winner = 1 - duel.loser
            _beam(c, hands[winner], clash, now.colour(winner), 16 + 2 * duel.levels[winner], churn)
            _collision(c, clash, now.colour(winner), now.colour(winner), 150, churn)
            for index, colour in enumerate(_WILD):
                at = polar((hands[duel.loser][0], 400), 70, 90 * index + 60 * churn)
                c.art("duel/orb", at, 90, tint=colour, angle=_turned(churn))
        return
    reach = ease_out(span(now.progress(SpellsCast), 0.3, 0.6))
    for seat, hand in enumerate(hands):
        c.glow(Box.around((lerp(hand[0], clash[0], 0.6), _FLOOR), 420, 90), now.colour(seat), 0.55 * reach)
        _beam(c, hand, along(hand, clash, reach), now.colour(seat), 16 + 2 * duel.levels[seat], churn + seat)
    if reach == 1:
        _collision(c, clash, now.colour(0), now.colour(1), 190, churn)
        sparks(c, clash, 210, span(now.progress(SpellsCast), 0.6, 1) * now.progress(Scored), theme.WHITE)


def _turned(churn: float) -> int:
    """The orb repeats every 60 degrees, so a few pictures make a whole turn."""
    return round(churn * 8) % 6 * 10


def _beam(c: Canvas, start: Point, end: Point, colour: Colour, girth: float, churn: float) -> None:
    pale = theme.lighter(colour, 0.6)
    for spread, paint, alpha in ((2.4, colour, 0.2), (1.6, colour, 0.45), (1, colour, 0.9), (0.45, pale, 1)):
        near, far = girth * spread * 0.3, girth * spread
        edges = ((start, -near), (end, -far), (end, far), (start, near))
        c.polygon([(x, y + offset) for (x, y), offset in edges], paint, alpha)
    for strand in range(3):
        path = []
        for step in range(25):
            x, y = along(start, end, step / 24)
            path.append((x, y + girth * (0.4 + step / 16) * sin(step * 0.55 - 5 * churn + 2.1 * strand)))
        for tail, head in pairwise(path):
            c.line(tail, head, pale if strand else theme.WHITE, 3)
    c.art("duel/orb", start, girth * 3.5, tint=colour)


def _collision(c: Canvas, centre: Point, left: Colour, right: Colour, size: float, churn: float) -> None:
    c.glow(Box.around(centre, size * 2.2), theme.WHITE, 0.35)
    for way, colour in ((-1, left), (1, right)):
        c.art("duel/orb", (centre[0] + way * size * 0.16, centre[1]), size, tint=colour, angle=_turned(churn))
    for fork in range(8):
        angle, seed = 45 * fork + 20, round(churn * 4)
        bolt = [
            polar(centre, size * 0.16 * step, angle + 36 * scatter(fork, step, seed)) for step in range(5)
        ]
        for tail, head in pairwise(bolt):
            c.line(tail, head, theme.lighter(right if angle < 180 else left, 0.75), 3)
    c.glow(Box.around(centre, size * 0.8), theme.WHITE, 1)


def _draw_surge(c: Canvas, victim: Joints, t: float, drift: float) -> None:
    for mote in range(14):
        at = polar(victim.chest, ease_out(t) * (60 + 55 * scatter(mote)), mote * 77 + 200 * t + 14 * drift)
        c.art("duel/orb", at, 26 + 10 * (mote % 3), tint=_WILD[mote % len(_WILD)])
    c.glow(Box.around(victim.chest, 420), theme.WHITE, there_and_back(span(t, 0, 0.3)))
