"""The scenes in which cheating comes to light: when it is noticed, and when the DM tells."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.window.sounds import Sound
from rules.cheating import Caught
from rules.engine import Choose
from rules.engine.events import Disclosed
from rules.engine.journal import Disclose
from scenes.cast.person import Person, figure
from scenes.cast.stance import POINTING, STANDING, Stance
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.dice import die_sprite
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.scenery import backdrop
from scenes.kit.scroller import Scroller
from scenes.kit.tokens import coin_stack
from scenes.kit.tween import along, ease_out, span
from scenes.kit.widgets import Button
from scenes.seating import own_colour
from scenes.stages.moment import Moment
from scenes.stages.props.crowd import crowd
from scenes.stages.props.furniture import candle, plaque, sparks
from scenes.table.host import Host

_SECONDS = 1.1
_ALARM = (230, 70, 40)
_FOUND_OUT = Stance(-12, 70, 150, -60, -150, 20, 8, -8, -20, -6)


class CaughtScene(Dialog):
    """The witness points, the cheat starts back, and dice spill from a sleeve."""

    title = "Caught cheating!"
    size = (1800, 932)

    def __init__(self, host: Host, ruling: Choose) -> None:
        super().__init__(host.app)
        self._host, self._ruling = host, ruling
        self._caught = host.screen.seen.events(Caught)[-1]
        self._t = float(host.app.settings.reduced_motion)
        host.app.audio.play(Sound.GROAN)

    @property
    def animating(self) -> bool:
        return self._t < 1

    def update(self, seconds: float) -> None:
        self.stale |= self.animating
        self._t = min(1, self._t + seconds / _SECONDS)

    def buttons(self) -> Sequence[Button]:
        first, *rest = (
            Button(option.label, self.closing(partial(self._host.decide, option.key)), str(number))
            for number, option in enumerate(self._ruling.options, 1)
        )
        return [Button("Not yet", self.close, "escape"), *rest, first._replace(key="space", main=True)]

    def draw_body(self, c: Canvas, room: Box) -> None:
        meanings, room = room.cut_bottom(68, 4)
        told = [
            f"{each.label}: {hint}."
            for each in self._ruling.options
            if (hint := self._ruling.hints.get(each.key))
        ]
        c.text(" ".join(told), meanings, theme.MUTED, 26, align="centre", wraps=True)
        words, scene = room.cut_bottom(100, 6)
        with c.clipped(scene):
            self._draw_scene(c, scene)
        c.fill(scene, None, radius=4, edge=theme.BRASS, line=3)
        c.text(f"{self._caught.text} Your ruling, DM?", words, theme.INK, 34, Face.BOLD, "centre", wraps=True)

    def _witness(self, now: Moment[Any]) -> Person:
        roster = self.app.campaign.roster
        if key := self._caught.onlooker and roster.find(self._caught.onlooker):
            return Person.of(roster[key], own_colour(self.app, key, roster[key]), "intent")
        return now.person(self._caught.witness, "intent")

    def _draw_scene(self, c: Canvas, scene: Box) -> None:
        now, caught = self._host.moment(), self._caught
        start, spill = ease_out(span(self._t, 0, 0.4)), span(self._t, 0.3, 1)
        c.place(backdrop(self._host.stage.scenery, c.rect(scene).size), scene.centre)
        crowd(c, Box(scene.x, scene.bottom - 320, scene.w, 210))
        c.fill(scene, theme.BLACK, alpha=0.5)
        c.art("props/boards", scene.at(0.5, 1), scene.w + 40, anchor=(0.5, 1))
        c.glow(Box.around(scene.at(0.67, 0.5), 620, scene.h * 1.2), _ALARM, 0.6 * start)
        accuser, accused = self._witness(now), now.person(caught.seat, "dismayed")
        pointing = STANDING.towards(POINTING, start)
        figure(c, scene.at(0.3, 0.9), accuser.fitting(370), accuser, pointing, hands=("pointing", "fist"))
        reeling = STANDING.towards(_FOUND_OUT, start)
        cheat = figure(
            c, scene.at(0.69, 0.9), accused.fitting(370), accused, reeling, -1, hands=("open", "open")
        )
        x, top = scene.at(0.5, 0.66)
        c.art("arm/barrel", (x, top), 330, anchor=(0.5, 0.1), shadow=8)
        candle(c, (x - 100, top + 16), 90)
        coin_stack(c, (x - 40, top + 20), 5, 40)
        for index in range(3):
            at = along(cheat.hand, (x + 20 + 48 * index, top + 8 * (index % 2)), spill, 70 + 30 * index)
            c.place(die_sprite(6, 0, now.colour(caught.seat), "", c.length(52)), at, spill * 4)
        sparks(c, cheat.hand, 120, span(self._t, 0.2, 0.8), _ALARM)
        for seat, name, across in ((caught.witness, caught.onlooker, 0.28), (caught.seat, "", 0.72)):
            plaque(c, Box.around(scene.at(across, 0.94), 330, 44), name or now.name(seat), now.ink(seat))


class Disclosure(Dialog):
    """Every cheat that nobody noticed, for the whole table to read."""

    title = "The DM reveals"

    def __init__(self, host: Host, since: int = 0) -> None:
        super().__init__(host.app)
        self._host = host
        told = host.screen.seen.events(Disclosed)[since:]
        self._deeds = [deed for deed in told if deed.seat is not None]
        self._scroller = Scroller()
        self.size = (1300, 200 + 100 * max(1, min(7, len(self._deeds))))

    def buttons(self) -> Sequence[Button]:
        return [Button("Back to the table", self.close, "space", main=True)]

    def draw_body(self, c: Canvas, room: Box) -> None:
        now = self._host.moment()
        if not self._deeds:
            c.text("Nobody has cheated unseen.", room, theme.INK, 36, Face.BOLD, "centre")
        for deed, row in self._scroller.rows(c, room, self._deeds, 90, 10):
            assert deed.seat is not None
            c.fill(row, theme.SOOT, radius=12, edge=now.colour(deed.seat))
            now.token(c, deed.seat, (row.x + 52, row.centre[1]), 34)
            c.text(deed.deed, row.inset(16, 4).cut_left(90)[1], theme.INK, 32, Face.BOLD, wraps=True)


def disclose(host: Host) -> None:
    told_before = len(host.screen.seen.events(Disclosed))
    host.add(Disclose())
    host.skip()
    host.app.push(Disclosure(host, told_before))
