"""A stone table in limbo, with a soul in the scales and a hooded figure on the far side."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from game.window.sounds import Sound
from rules.duels.dice_with_death import MORTAL, ORDINARY_DEATH_SAVES, Claimed, Limbo, chance_of_winning
from rules.duels.shambles import Scored
from rules.engine import Ended, Event, Seat, View
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dice import die_sprite
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point
from scenes.kit.scenery import Scenery
from scenes.kit.theme import Colour
from scenes.kit.tween import along, ease, lerp, there_and_back
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.balance import balance
from scenes.stages.props.figure import Stance, figure
from scenes.stages.props.tally import draw_side, draw_signal
from scenes.stages.stage import Cue, Stage

_ASHEN = (70, 74, 88)
_GRAVELIGHT: Colour = (130, 220, 230)
_SEATED = Stance(10, 36, 92, 24, 84, 86, 4, 78, -6, 4)
_BOWED = _SEATED._replace(lean=34, nod=30, arm=50, far_arm=40)
_SPARED = _SEATED._replace(lean=-8, nod=-16, arm=14, forearm=140)
_SCALES = (510, 528)
_HEART, _GRASP = (226, 440), (716, 440)


class DeathStage(Stage[Limbo]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        Scored: Cue(0.9, Sound.THUD, 0.5),
        Claimed: Cue(1.8, Sound.KNELL),
        Ended: Cue(2.2, Sound.KNELL, 0.1),
    }
    scenery = Scenery.NIGHT
    cloth = (30, 34, 48)
    tempo = 0.65
    ambient = True
    solemn = True
    has_a_rail = False

    def layout(self, view: View[Limbo]) -> Layout:
        return beside(sums=2)

    def draw(self, c: Canvas, now: Moment[Limbo]) -> None:
        limbo, outcome, scored = now.state, now.view.outcome, now.during(Scored)
        ending = ease(now.progress(Ended)) if outcome else 0
        lives = bool(outcome and (outcome.winners or outcome.void))
        spared, taken = ending * lives, ending * (not lives)
        reach = ease(now.progress(Claimed)) * limbo.lost * (1 - spared)
        c.art("death/crypt", c.box.centre, c.box.w, grain=0.12)
        c.glow(Box.around((220, 470), 460, 520), now.colour(MORTAL), 0.28 * (1 - taken) + 0.25 * spared)
        c.art("death/reaper", (880, 690), 372, anchor=(0.5, 1), alpha=1 - 0.7 * spared, shadow=8)
        c.glow(Box.around((856, 332), 110, 60), _GRAVELIGHT, (0.3 + 0.3 * reach) * (1 - spared))
        c.art("death/seat", (170, 690), 170, anchor=(0.5, 1), shadow=5)
        stance = _SEATED.towards(_BOWED, max(reach, taken)).towards(_SPARED, spared)
        figure(
            c,
            (160, 566),
            380,
            replace(now.actor(MORTAL), colour=_ASHEN, expression="asleep")
            if taken > 0.5
            else now.actor(MORTAL),
            stance,
            seated=True,
        )
        c.art("death/table", (520, 700), 500, anchor=(0.5, 1), grain=0.2, shadow=8)
        beckon = there_and_back(now.t) if scored and 1 in scored.sides else 0
        shoulder = 880 - 40 * reach - 16 * beckon, 452
        c.art(
            "death/arm", shoulder, 240, anchor=(1, 0.3), angle=round(-12 + 16 * reach), alpha=1 - 0.7 * spared
        )
        chance = lerp(_chance(now.before), _chance(now.view), ease(now.progress(Scored, Ended)))
        pan, his_pan = balance(c, _SCALES, 190, 1 - 2 * chance)
        c.art("emblems/skull", his_pan, 56, anchor=(0.5, 0.9))
        soul = along(along(pan, _HEART, spared, 60), _GRASP, taken, 110)
        _draw_soul(c, soul, now.colour(MORTAL), now.sway(2.2))
        _draw_tallies(c, now)

    def poster(self, c: Canvas) -> None:
        c.art("death/crypt", (300, 40), 620)
        c.art("death/reaper", (440, -6), 290, anchor=(0.5, 0), shadow=6)
        c.art("death/arm", (420, 190), 170, anchor=(1, 0.3), angle=12)
        _draw_soul(c, (286, 140), _GRAVELIGHT, 0)
        for face, at in ((1, (96, 126)), (6, (186, 146))):
            c.place(die_sprite(6, face, theme.IVORY, "", c.length(78)), at)

    def headline(self, view: View[Limbo]) -> str:
        peril = view.state.options.peril
        return "A life at stake" if peril == "death" else f"A save against {peril}"

    def status(self, view: View[Limbo], seat: Seat) -> str:
        return "Aided: a plain d6" if view.state.options.aided else "Alone: −1 to each roll"


def _chance(view: View[Limbo]) -> float:
    limbo = view.state
    if limbo.lost or view.outcome:
        return float(bool(view.outcome and (view.outcome.winners or view.outcome.void)))
    return chance_of_winning(limbo.options.bonus, *limbo.tally.points, limbo.tally.overtime)


def _draw_soul(c: Canvas, foot: Point, colour: Colour, flicker: float) -> None:
    c.glow(Box.around((foot[0], foot[1] - 30), 190), theme.lighter(colour, 0.3), 0.6 + 0.1 * flicker)
    c.art("death/soul", foot, 48, tint=colour, anchor=(0.5, 0.96), angle=round(6 * flicker))


def _draw_tallies(c: Canvas, now: Moment[Limbo]) -> None:
    limbo = now.state
    for side, box in enumerate(Box(20, 18, 1028, 140).columns(2, 290)):
        c.fill(box, ((40, 46, 62), (14, 16, 24)), radius=8, edge=(84, 94, 124), alpha=0.92)
        draw_side(c, box.inset(18, 8), now, limbo.tally, side, (MORTAL, None)[side])
    if limbo.lost or now.view.outcome:
        return
    signal = Box.around((440, 204), 520, 52)
    if now.view.screened:
        draw_signal(c, signal, limbo.tally, False)
        return
    odds, caption = Box(394, 18, 280, 140).cut_top(96)
    chance = _chance(now.before if now.t < 0.5 else now.view)
    shown = "<1%" if chance < 0.01 else ">99%" if chance > 0.99 else f"{chance:.0%}"
    c.text(shown, odds, _GRAVELIGHT, 80, Face.TITLE, "centre", shadow=True)
    c.text("chance to win", caption, theme.INK, 28, align="centre", shadow=True)
    if any(limbo.tally.points):
        draw_signal(c, signal, limbo.tally, False)
        return
    lines = [f"Alone, {chance_of_winning(-1):.0%}. With companions' aid, {chance_of_winning(0):.0%}."]
    if limbo.options.peril == "death":
        lines.append(f"Ordinary death saves give {ORDINARY_DEATH_SAVES:.1%}.")
    for row, line in enumerate(lines):
        c.text(line, signal.inset(-40, 6).moved(-30, 40 * row), theme.INK, 28, align="centre", shadow=True)
