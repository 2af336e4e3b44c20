"""The stage that the tavern's and the carnival's drinkers share."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import partial
from typing import ClassVar

from game.window.sounds import Sound
from rules.drinking import Binge, Drank, Reeled
from rules.engine import Event, Seat, View
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.tween import ease, ease_out, lerp, span, wobble
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.diners import Diner, Mood, Place, banquet, draw_body, draw_head_and_arms, snore
from scenes.stages.stage import Cue, Stage

_PILE = ((0, 0), (1, 0), (0.5, 1), (-1, 0), (-0.5, 1), (0, 2), (1, 2), (0.5, 3), (-2, 0), (0.5, 4))
"""The column and the height of each empty, in the order that they are put down."""
_DRAINED_AT = 0.7


class DrinkingStage(Stage[Binge]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        Drank: Cue(1.1, Sound.GULP, 0.3),
        Reeled: Cue(1.2, Sound.GROAN, 0.1),
    }
    ambient = True
    table: ClassVar[str]
    full: ClassVar[str]
    drained: ClassVar[str]

    @abstractmethod
    def tipsiness(self, view: View[Binge], seat: Seat) -> float:
        """From 0, sober, to 1, under the table."""

    @abstractmethod
    def label(self, c: Canvas, place: Place, now: Moment[Binge], seat: Seat) -> None: ...

    def layout(self, view: View[Binge]) -> Layout:
        return beside(sums=len(view.seats))

    def draw_drinkers(self, c: Canvas, room: Box, now: Moment[Binge]) -> None:
        diners = [self._diner(now, seat) for seat in now.view.seats]
        banquet(c, room, self.table, now, diners, partial(self._lay, c, now))

    def draw_poster_drinkers(self, c: Canvas, *diners: Diner) -> None:
        places = [Place((130 + 310 * index, 176), 0.62, c.box) for index in range(2)]
        for place, diner in zip(places, diners, strict=True):
            draw_body(c, place, diner)
        c.art(self.table, (300, 166), 700, anchor=(0.5, 0), shadow=4)
        for place, diner in zip(places, diners, strict=True):
            draw_head_and_arms(c, place, diner)
        self._draw_empties(c, Place((170, 176), 0.95, c.box), 6)

    def _diner(self, now: Moment[Binge], seat: Seat) -> Diner:
        drinker, was, t = now.state.drinkers[seat], now.before.state.drinkers[seat], now.progress(Reeled)
        tipsy = lerp(self.tipsiness(now.before, seat), self.tipsiness(now.view, seat), ease(t))
        cheer = 0 if drinker.out else now.victory(seat)
        slump = span(t, 0.5, 1) if drinker.out and not was.out else float(drinker.out)
        draught = now.progress(Drank) if drinker.drinks > was.drinks else 1
        swig = ease(span(draught, 0, 0.3)) - ease(span(draught, _DRAINED_AT, 1))
        lurch = 13 * wobble(t, 2) * (drinker.failures > was.failures)
        lean = (tipsy * (7 * (-1) ** seat + 7 * now.sway(2.2, seat)) + lurch) * (1 - slump) * (1 - swig)
        moods = (
            (slump > 0.5, Mood.ASLEEP),
            (cheer > 0, Mood.GLAD),
            (swig > 0.5, Mood.GULPING),
            (tipsy >= 0.5, Mood.QUEASY),
            (tipsy > 0, Mood.MERRY),
        )
        mood = next((mood for holds, mood in moods if holds), Mood.KEEN)
        holding = self.drained if 0.5 < draught < 1 else self.full
        shares = span(tipsy, 0.2, 0.9), lean, slump, swig, cheer
        return Diner(seat, now.colour(seat), mood, *shares, holding, person=now.person(seat))

    def _lay(self, c: Canvas, now: Moment[Binge], place: Place, seat: Seat) -> None:
        drinker, was = now.state.drinkers[seat], now.before.state.drinkers[seat]
        landing = span(now.progress(Drank), _DRAINED_AT, 1) if drinker.drinks > was.drinks else 1
        self._draw_empties(c, place, drinker.drinks, landing)
        if drinker.out and was.out:
            snore(c, place, now.sway(2))
        self.label(c, place, now, seat)

    def _draw_empties(self, c: Canvas, place: Place, count: int, landing: float = 1) -> None:
        for index, (column, height) in enumerate(_PILE[:count]):
            t = landing if index == count - 1 else 1
            foot = place.at(134 + 44 * column, 14 - 49 * height - 60 * (1 - ease_out(t)))
            c.art(self.drained, foot, 60 * place.scale, anchor=(0.42, 0.96), alpha=span(t, 0, 0.3), shadow=2)


def poster_drinker(seat: Seat, mood: Mood, holding: str, green: float = 0, lean: float = 0) -> Diner:
    asleep, gulping = mood is Mood.ASLEEP, mood is Mood.GULPING
    return Diner(seat, theme.SEAT_COLOURS[seat], mood, green, lean, asleep, gulping, holding=holding)
