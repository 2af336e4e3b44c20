"""Eaters in bibs at a gingham table, with their empty tins stacking up."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar

from game.window.sounds import Sound
from rules.carnival.pie_eating import MOST_FAILURES, Bite, Feast, Gorged
from rules.engine import Event, Seat, View
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.scenery import Scenery
from scenes.kit.tween import along, ease, lerp, scatter, span, there_and_back, wobble
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.booth import awning
from scenes.stages.props.diners import Diner, Mood, Place, banquet, draw_body, draw_head_and_arms, name_card
from scenes.stages.props.furniture import CHALK, cross_out, slate
from scenes.stages.stage import Cue, Stage

_STRIPES = (226, 160, 40)
_CRUST = (226, 170, 84)
_SWALLOWED_AT = 0.6
_TALLEST_STACK = 14


class PieEatingStage(Stage[Feast]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {Gorged: Cue(1.7, Sound.GULP, 0.3)}
    scenery = Scenery.FAIRGROUND
    ambient = True

    def layout(self, view: View[Feast]) -> Layout:
        return beside(sums=len(view.seats))

    def draw(self, c: Canvas, now: Moment[Feast]) -> None:
        crowded, dc = len(now.view.seats) > 4, now.view.aloud(f"DC {now.state.dc}", f"Pie {now.state.round}")
        awning(c, _STRIPES)
        if crowded:
            c.text(dc, slate(c, Box(414, 8, 240, 92)), CHALK, 50, Face.TITLE, "centre")
        else:
            _draw_larder(c)
            c.text(dc, slate(c, Box(374, 44, 320, 180), "20 eats two pies"), CHALK, 78, Face.TITLE, "centre")
        diners = [_diner(now, seat) for seat in now.view.seats]
        room = c.box.cut_top(100 if crowded else 226)[1].moved(0, -14)
        banquet(c, room, "feast/gingham", now, diners, partial(_lay, c, now))

    def poster(self, c: Canvas) -> None:
        c.art("booth/awning", (300, 18), 640, tint=_STRIPES, shadow=6)
        place = Place((300, 178), 0.64, c.box)
        glutton = Diner(0, theme.SEAT_COLOURS[1], Mood.GLAD, bib=True, stained=True)
        draw_body(c, place, glutton)
        c.art("feast/gingham", (300, 166), 700, anchor=(0.5, 0), shadow=4)
        draw_head_and_arms(c, place, glutton)
        c.art("feast/pie", (110, 188), 170, anchor=(0.5, 1), shadow=4)
        _draw_tins(c, Place((310, 172), 1.2, c.box), 6)

    def headline(self, view: View[Feast]) -> str:
        return f"Round {view.state.round}"

    def status(self, view: View[Feast], seat: Seat) -> str:
        eater = view.state.eaters[seat]
        if eater.out:
            return "Disqualified" if eater.last_bite is Bite.SICK else "Tapped out"
        return f"Failures: {eater.failures} of {MOST_FAILURES}"


def _draw_larder(c: Canvas) -> None:
    for x in (186, 882):
        c.art("props/boards", (x, 222), 330, shadow=6)
        for dx, dy in ((-100, 0), (0, 0), (100, 0), (-50, -42), (50, -42)):
            c.art("feast/pie", (x + dx, 228 + dy), 100, anchor=(0.5, 1), shadow=3)


def _mouthful(now: Moment[Feast], seat: Seat) -> float:
    """How far this seat's go at a pie has got, or 1 if it is not having one."""
    return 1 if now.before.state.eaters[seat].out else now.progress(Gorged)


def _diner(now: Moment[Feast], seat: Seat) -> Diner:
    t = _mouthful(now, seat)
    eater = (now.state if t > _SWALLOWED_AT else now.before.state).eaters[seat]
    sick, full, cheer = eater.last_bite is Bite.SICK, eater.last_bite is Bite.FULL, now.victory(seat)
    after = ease(span(t, _SWALLOWED_AT, 1))
    moods = (
        (cheer > 0, Mood.GLAD),
        (0.1 < t < _SWALLOWED_AT, Mood.GULPING),
        (full, Mood.ASLEEP),
        (sick or eater.failures > 0, Mood.QUEASY),
        (eater.last_bite is Bite.DOUBLE, Mood.GLAD),
    )
    unsteady = 1 if sick else eater.failures / MOST_FAILURES
    return Diner(
        seat,
        now.colour(seat),
        next((mood for holds, mood in moods if holds), Mood.KEEN),
        green=1 if sick else 0.4 * eater.failures,
        lean=4 * wobble(t, 5) + (0 if full else unsteady * (5 * now.sway(2, seat) - 5)),
        slump=lerp(full * after, 0, cheer),
        swig=there_and_back(span(t, 0, _SWALLOWED_AT)),
        cheer=cheer,
        holding="feast/fork",
        bib=True,
        stained=eater.pies > 1,
        person=now.person(seat),
    )


def _lay(c: Canvas, now: Moment[Feast], place: Place, seat: Seat) -> None:
    t, scale = _mouthful(now, seat), place.scale
    eater = (now.state if t > _SWALLOWED_AT else now.before.state).eaters[seat]
    _draw_tins(c, place, eater.pies)
    if eater.last_bite is Bite.SICK:
        c.art("feast/bucket", place.at(-6, 16), 116 * scale, anchor=(0.5, 1), shadow=4)
    elif not eater.out:
        eaten = t > 0.4 and t < 1 and now.state.eaters[seat].pies > now.before.state.eaters[seat].pies
        at = along(place.at(0, 14), place.at(0, -84), there_and_back(span(t, 0, _SWALLOWED_AT)))
        c.art("feast/tin" if eaten else "feast/pie", at, 130 * scale, anchor=(0.5, 1), shadow=3)
    for crumb in range(9) if 0.2 < t < 0.7 else ():
        landing = place.at(260 * scatter(seat, crumb) - 130, 0)
        c.disc(along(place.at(0, -130), landing, span(t, 0.2, 0.7), 70 * scatter(crumb)), 5 * scale, _CRUST)
    words = "Sick" if eater.last_bite is Bite.SICK else f"{eater.pies} pie{'s' * (eater.pies != 1)}"
    for index, box in enumerate(name_card(c, place, now, seat, words, MOST_FAILURES)):
        c.disc(box.centre, 15, theme.BLACK, edge=theme.MUTED)
        if index < eater.failures:
            cross_out(c, box.centre, 24)


def _draw_tins(c: Canvas, place: Place, count: int) -> None:
    for level in range(min(count, _TALLEST_STACK)):
        foot = place.at(146 + 12 * scatter(level, "tin"), 14 - 17 * level)
        c.art("feast/tin", foot, 104 * place.scale, anchor=(0.5, 1), shadow=2)
