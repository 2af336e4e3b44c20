"""A dancer against the full moon, under an arch of little moons, one for each total."""

from collections.abc import Mapping, Sequence
from math import cos, pi, sin
from typing import ClassVar

from game.window.sounds import Sound
from rules.carnival.moondancers_favor import FAVOURED, Dance, Danced, saving_faces
from rules.engine import Ended, Event, Seat, View
from rules.money import coins
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dice import die_sprite
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point
from scenes.kit.scenery import Scenery
from scenes.kit.tokens import coin_stack, coins_high
from scenes.kit.tween import ease, lerp, there_and_back, wobble
from scenes.stages.layout import STAGE
from scenes.stages.moment import Moment
from scenes.stages.props.booth import awning, backcloth, counter
from scenes.stages.props.furniture import sparks
from scenes.stages.props.players import front_row
from scenes.stages.stage import POSTER, Cue, Stage

_INDIGO = (62, 66, 168)
_SILVER = (206, 216, 255)
_MOON = (STAGE.middle, 372)
_TOTALS = range(2, 18)


class MoondancersFavorStage(Stage[Dance]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {Danced: Cue(1.6, Sound.MAGIC)}
    scenery = Scenery.FAIRGROUND
    cloth = (34, 38, 104)

    def draw(self, c: Canvas, now: Moment[Dance]) -> None:
        dance, t = now.state, now.progress(Danced)
        backcloth(c, "moon/sky")
        _draw_moon(c, now)
        spinning = 0 < t < 1 and int(t * 6) % 2 == 1
        toe = _MOON[0] + 10, 548 - 40 * there_and_back(t)
        spurned = now.view.outcome is not None and not now.view.outcome.winners
        counter(c, _INDIGO, 520)
        c.art("moon/dancer", toe, 310, anchor=(0.53, 1), flip=spinning or spurned, angle=round(8 * wobble(t)))
        for total in _TOTALS:
            _draw_total(c, now, total)
        if dance.faces:
            at = _on_arch(lerp(now.before.state.total or _TOTALS[0], dance.total, ease(t)))
            c.halo(Box.around(at, 92), theme.WHITE, radius=46, alpha=0.25)
            c.disc(at, 48, None, edge=theme.WHITE, line=6)
        if t > 0.9 or not now.during(Danced):
            _draw_dice(c, dance.faces)
        awning(c, _INDIGO)
        gone = [seat for seat, doubled in dance.doubled.items() if not doubled]
        for seat, place in enumerate(front_row(c, Box(40, 568, 988, 140), now, out=gone)):
            _draw_bet(c, place, now, seat)

    def poster(self, c: Canvas) -> None:
        c.art("moon/sky", POSTER.centre, POSTER.w)
        c.glow(Box.around((300, 106), 380), _SILVER, 0.6)
        c.art("moon/full", (300, 106), 196)
        c.art("moon/dancer", (300, 108), 176)
        for x, face in ((110, 3), (490, 4)):
            c.place(die_sprite(6, face, theme.IVORY, "", c.length(92)), (x, 130))
            c.art("moon/crescent", (x, 48), 46, flip=x > 300)

    def headline(self, view: View[Dance]) -> str:
        return f"7 or 12 pays {view.state.options.payout}"

    def status(self, view: View[Dance], seat: Seat) -> str:
        dance = view.state
        if view.outcome and seat in dance.bets:
            return "Favoured" if seat in view.outcome.winners else "Lost"
        if seat in dance.doubled:
            return "Doubled" if dance.doubled[seat] else "Walked away"
        return f"Bet {coins(view.staked[seat])}"


def _on_arch(total: float) -> Point:
    angle = pi * lerp(-0.52, 0.52, (total - _TOTALS[0]) / (len(_TOTALS) - 1))
    evenly = lerp(sin(angle), angle / (0.52 * pi), 0.35)
    return STAGE.middle + 452 * evenly, 454 - 296 * cos(angle)


def _draw_moon(c: Canvas, now: Moment[Dance]) -> None:
    """It blazes for a win, and is eclipsed by a loss."""
    outcome, t = now.view.outcome, ease(now.progress(Ended))
    won = outcome is not None and bool(outcome.winners)
    c.glow(Box.around(_MOON, 640), theme.GOLD if won else _SILVER, 0.5 + 0.4 * t * won)
    c.art("moon/full", _MOON, 320)
    if won:
        sparks(c, _MOON, 330, t)
    elif outcome:
        c.disc(_MOON, 161, (150, 60, 70), alpha=0.6 * t)


def _draw_total(c: Canvas, now: Moment[Dance], total: int) -> None:
    dance, at = now.state, _on_arch(total)
    box = Box.around(at, 60)
    if total not in FAVOURED:
        c.art("moon/crescent", at, 62, flip=total > 9)
        c.text(str(total), box, theme.INK, 30, Face.BOLD, "centre", shadow=True)
        return
    c.glow(box.inset(-50), theme.GOLD, 0.8)
    c.art("moon/full", at, 78)
    c.text(str(total), box, theme.darker(_INDIGO), 44, Face.BOLD, "centre")
    within_reach = len(dance.faces) == 2 and total - dance.total in saving_faces(dance.total)
    if within_reach and now.request and not now.view.outcome:
        needed = die_sprite(6, total - dance.total, theme.IVORY, "", c.length(56))
        c.place(needed, (at[0], at[1] + 76), 0.75)


def _draw_dice(c: Canvas, faces: Sequence[int]) -> None:
    """The dice on one side of the dancer, and their total on the other."""
    for place, face in enumerate(faces):
        at = ((222, 440), (304, 440), (263, 366))[place]
        c.place(die_sprite(6, face, theme.IVORY, "", c.length(92)), at)
    if faces:
        colour = theme.GOLD if sum(faces) in FAVOURED else _SILVER
        c.text(str(sum(faces)), Box(720, 350, 170, 140), colour, 110, Face.TITLE, "centre", shadow=True)


def _draw_bet(c: Canvas, place: Box, now: Moment[Dance], seat: Seat) -> None:
    doubled = now.state.doubled.get(seat)
    if doubled is False or (now.view.outcome and not now.victory(seat)):
        return
    coin = min(46, round(place.w * 0.26))
    for pile in range(2 if doubled else 1):
        foot = place.middle + min(84, place.w / 2), 574 + 20 * pile
        coin_stack(c, foot, coins_high(now.view.staked[seat], 6), coin)
