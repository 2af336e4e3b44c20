"""The presentation: a chest is opened before the crowd, or a stake is handed over."""

from collections.abc import Sequence

from game.window.app import App
from game.window.sounds import Sound
from rules.character import Character
from scenes.cast.person import Person, figure
from scenes.cast.stance import CHEERING, STANDING
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, polar
from scenes.kit.scenery import Scenery, backdrop
from scenes.kit.theme import Colour
from scenes.kit.tokens import token
from scenes.kit.tween import ease, overshoot, span, wobble
from scenes.kit.widgets import Button
from scenes.ledger.paper import FAINT, SEPIA, sheet
from scenes.stages.props.crowd import crowd
from scenes.stages.props.furniture import laurel, sparks
from scenes.stakes.art import chest, parcel

_SECONDS = 2.4
_OPENS_AT = 0.35
_RAYS = 14


class Ceremony(Dialog):
    """The first press hurries it along, and the second closes it."""

    size = (1400, 900)

    def __init__(
        self,
        app: App,
        winner: Character,
        colour: Colour,
        what: str,
        *,
        prize: bool = True,
        sealed: bool = False,
    ) -> None:
        super().__init__(app)
        self.title = "The prize" if prize else "The spoils"
        self._winner, self._colour, self._what = winner, colour, what[:1].upper() + what[1:]
        self._prize, self._sealed = prize, sealed
        self._t = float(app.settings.reduced_motion)
        app.audio.play(Sound.FANFARE)

    @property
    def animating(self) -> bool:
        return self._t < 1

    def update(self, seconds: float) -> None:
        before, self.stale = self._t, self.stale or self.animating
        self._t = min(1, self._t + seconds / _SECONDS)
        if before < _OPENS_AT <= self._t:
            self.app.audio.play(Sound.CHEER)

    def buttons(self) -> Sequence[Button]:
        if self._t < _OPENS_AT:
            return [Button("Open it", lambda: setattr(self, "_t", 1.0), "space", main=True)]
        return [Button("Hurrah!", self.close, "space", main=True)]

    def draw_body(self, c: Canvas, room: Box) -> None:
        opened = ease(span(self._t, _OPENS_AT, 0.55))
        with c.clipped(room):
            self._draw_hall(c, room, opened)
            x, y = room.at(0.68, 0.9)
            x += 8 * wobble(span(self._t, 0, _OPENS_AT), 6)
            if self._prize:
                chest(c, (x, y), 360, opened, sealed=self._sealed)
            else:
                parcel(c, (x, y - 150), 320, self._colour)
            sparks(c, (x, y - 210), 330, span(self._t, _OPENS_AT, 0.85))
            self._draw_winner(c, room, opened)
        c.fill(room, None, radius=4, edge=theme.BRASS, line=3)
        if opened:
            self._draw_proclamation(c, room, overshoot(span(self._t, _OPENS_AT, 0.7)))

    def _draw_winner(self, c: Canvas, room: Box, opened: float) -> None:
        if self._winner.portrait:
            token(c, medal := room.at(0.25, 0.64), 104, self._winner, self._colour)
            laurel(c, medal, 350, span(self._t, 0, 0.3))
        else:
            who = Person.of(self._winner, self._colour, "delighted" if opened else "calm")
            figure(c, room.at(0.27, 0.93), min(560, 440 / who.bulk), who, STANDING.towards(CHEERING, opened))

    def _draw_hall(self, c: Canvas, room: Box, opened: float) -> None:
        c.place(backdrop(Scenery.TAVERN, c.rect(room).size), room.centre)
        crowd(c, Box(room.x, room.bottom - 330, room.w, 220))
        c.fill(room, theme.BLACK, alpha=0.45)
        source = room.at(0.68, 0.6)
        for ray in range(_RAYS * bool(opened)):
            angle = 360 * ray / _RAYS + 20 * self._t
            c.polygon(
                [source, polar(source, 1400, angle), polar(source, 1400, angle + 9)],
                theme.GOLD,
                0.14 * opened,
            )
        c.art("props/boards", room.at(0.5, 1), room.w + 40, anchor=(0.5, 1))

    def _draw_proclamation(self, c: Canvas, room: Box, unrolled: float) -> None:
        scroll = Box.around(room.at(0.5, 0.18), room.w * 0.86, 200)
        with c.clipped(Box.around(scroll.centre, (scroll.w + 60) * max(0.05, unrolled), room.h)):
            who, what = sheet(c, scroll).cut_top(44)
            c.text(f"{self._winner.name} wins", who, FAINT, 34, Face.BOLD, "centre")
            c.text(self._what, what, SEPIA, 68, Face.TITLE, "centre", wraps=True)
