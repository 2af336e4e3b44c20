"""Three cups, and an operator who shuffles them behind a silk where no eye can follow."""

from collections.abc import Mapping
from math import cos, pi, sin
from typing import ClassVar

from game.window.sounds import Sound
from rules.abilities import Skill
from rules.carnival.shell_game import CUPS, Lifted, Pointed, Shells, Shuffled
from rules.engine import Event, Seat, View, bonus_of, check
from scenes.cast.stance import WATCHING
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point
from scenes.kit.scenery import Scenery
from scenes.kit.tween import along, ease, lerp, span, there_and_back, wobble
from scenes.stages.layout import STAGE, Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.booth import awning, backcloth, counter, lantern
from scenes.stages.props.furniture import LAMPLIGHT, plaque, slate, sparks
from scenes.stages.props.players import front_row
from scenes.stages.stage import POSTER, Cue, Stage

_PLUM = (112, 48, 140)
_CUP_X, _CUP_Y, _CUP_WIDTH = (224, STAGE.middle, 844), 530, 150
_WATCHERS = Box(34, 562, 1000, 146)
_PICKING = WATCHING._replace(arm=112, forearm=146, nod=-8)


class ShellGameStage(Stage[Shells]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        Shuffled: Cue(2.6, Sound.SHAKE, 0.2),
        Pointed: Cue(0.9, Sound.TICK, 0.8),
        Lifted: Cue(1.3, Sound.MAGIC, 0.5),
    }
    scenery = Scenery.FAIRGROUND
    cloth = (52, 34, 74)

    def layout(self, view: View[Shells]) -> Layout:
        return beside(len(view.seats))

    def draw(self, c: Canvas, now: Moment[Shells]) -> None:
        shells = now.state
        backcloth(c, "booth/drapes", theme.darker(_PLUM, 0.2))
        c.glow(Box.around((c.box.middle, 300), 760, 560), LAMPLIGHT, 0.35)
        for x in (330, 738):
            lantern(c, (x, 60), 150)
        lean = round(3 * wobble(now.progress(Shuffled), 4))
        c.art("shell/operator", (c.box.middle, 486), 420, anchor=(0.5, 1), angle=lean, shadow=8)
        _chalk_up(
            c, Box(52, 140, 214, 170), "To beat", "?" if shells.sleight is None else str(shells.sleight)
        )
        _chalk_up(c, Box(802, 140, 214, 170), "Pays", "1 : 1")
        counter(c, _PLUM)
        if now.during(Shuffled):
            _draw_shuffle(c, now.t)
        else:
            _draw_cups(c, now)
        awning(c, _PLUM)
        _draw_watchers(c, now)

    def poster(self, c: Canvas) -> None:
        c.art("booth/drapes", POSTER.centre, POSTER.w, tint=_PLUM)
        c.art("shell/operator", (300, 4), 240, anchor=(0.5, 0), shadow=5)
        c.art("booth/counter", (300, 160), 660, tint=_PLUM, anchor=(0.5, 0))
        c.art("shell/pea", (470, 176), 26, shadow=3)
        for x, y, angle in ((120, 196, 0), (478, 134, 16)):
            c.art("shell/cup", (x, y), 100, anchor=(0.5, 1), angle=angle, shadow=5)

    def headline(self, view: View[Shells]) -> str:
        return "Find the pea"

    def status(self, view: View[Shells], seat: Seat) -> str:
        if view.state.lifted and view.outcome:
            return "Found it" if view.state.spotted(seat) else "Fooled"
        return view.about(
            seat, f"Perception {bonus_of(view.characters[seat], check(seat, Skill.PERCEPTION)):+}"
        )


def _chalk_up(c: Canvas, box: Box, title: str, figures: str) -> None:
    c.text(figures, slate(c, box, title), theme.GOLD, 64, Face.TITLE, "centre")


def _draw_cup(c: Canvas, foot: Point, lift: float = 0) -> None:
    c.glow(Box.around((foot[0], foot[1] - 6), 220, 60), theme.BLACK, 0.7 - 0.4 * lift)
    at = foot[0] + 8 * lift, foot[1] - 58 * lift
    c.art("shell/cup", at, _CUP_WIDTH, anchor=(0.5, 0.94), angle=2 * round(6 * lift))


def _draw_cups(c: Canvas, now: Moment[Shells]) -> None:
    """The pea is shown before the shuffle and after the checks. Between them it is not drawn at all."""
    shells, t = now.state, now.progress(Lifted)
    for cup, x in enumerate(_CUP_X):
        holds_pea = cup == (1 if shells.sleight is None else shells.pea)
        if shells.lifted:
            lift = ease(span(t, 0.5, 0.9) if holds_pea else span(t, 0, 0.35))
        else:
            lift = shells.sleight is None and holds_pea
        if holds_pea and lift:
            c.glow(Box.around((x, _CUP_Y - 14), 300, 150), theme.GOLD, 0.8 * lift)
            c.art("shell/pea", (x, _CUP_Y - 18), 44, shadow=4)
        _draw_cup(c, (x, _CUP_Y), lift)
        if holds_pea and shells.lifted:
            sparks(c, (x, _CUP_Y - 18), 150, span(t, 0.6, 1))
    _draw_hands(c, 178, 470)


def _draw_shuffle(c: Canvas, t: float) -> None:
    """The same every time: the cups whirl, huddle wholly behind the silk, and come out again."""
    huddle = ease(span(t, 0.3, 0.45)) - ease(span(t, 0.68, 0.82))
    turn = 4 * pi * ease(t)
    feet = []
    for cup in range(CUPS):
        angle = turn + (cup - 1) * 2 * pi / CUPS
        across = sin(angle) / sin(2 * pi / CUPS) * lerp(310, 70, huddle)
        feet.append((c.box.middle + across, _CUP_Y + 24 * cos(angle) * there_and_back(t) * (1 - huddle)))
    for foot in sorted(feet, key=lambda foot: foot[1]):
        _draw_cup(c, foot)
    silk = ease(span(t, 0.26, 0.42)) - ease(span(t, 0.7, 0.86))
    flutter = round(2 * sin(40 * t))
    c.art(
        "shell/silk",
        (c.box.middle, lerp(180, 296, silk)),
        480,
        anchor=(0.5, 0),
        angle=flutter,
        alpha=min(1, 2 * silk),
    )
    _draw_hands(c, lerp(178 + 90 * sin(2 * turn), 222, silk), lerp(470, 296, silk))


def _draw_hands(c: Canvas, apart: float, y: float) -> None:
    for side in (-1, 1):
        c.art("shell/hand", (c.box.middle + side * apart, y), 104, flip=side < 0, shadow=5)


def _draw_watchers(c: Canvas, now: Moment[Shells]) -> None:
    """Each points, and their token goes to lie before the cup that they pick."""
    shells, pointed = now.state, ease(now.progress(Pointed))
    places = front_row(
        c, _WATCHERS, now, lambda seat: WATCHING.towards(_PICKING, pointed * (seat in shells.checks))
    )
    for seat, total in shells.checks.items():
        cup = shells.pointing_at(seat)
        party = [other for other in shells.checks if shells.pointing_at(other) == cup]
        spot = Box.around((_CUP_X[cup], _CUP_Y + 8), 300, 0).columns(len(party), 0, 46)[party.index(seat)]
        now.token(c, seat, along(places[seat].centre, spot.centre, pointed, 40), 21)
        right = shells.lifted and shells.spotted(seat) and now.progress(Lifted) > 0.7
        badge = Box.around(places[seat].at(0.5, 0.9), 62, 40)
        plaque(c, badge, str(total), theme.GOLD if right else theme.INK, 30, lit=right)
