"""The tower with a die in each window, and a dragon on a crag guarding every hand."""

from collections.abc import Mapping
from itertools import groupby
from typing import ClassVar

from game.window.sounds import Sound
from rules.engine import Event, Seat, View
from rules.engine.figures import ceil_div
from rules.hands import Hand
from rules.tavern.three_dragon_ante import FULL_HAND, GAMBITS, Ante, GambitPlayed, TowerRaised
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point
from scenes.kit.tween import ease_out, there_and_back
from scenes.stages.gaming import HANDS, POT, GamingStage
from scenes.stages.moment import Moment
from scenes.stages.props.furniture import sparks
from scenes.stages.props.hands import (
    dice_of,
    draw_die,
    draw_samples,
    draw_socket,
    presence,
    seat_gambler,
    uncovered,
)
from scenes.stages.props.painting import painting
from scenes.stages.stage import POSTER, Cue

_WINE = (104, 28, 38)
_TOWER = Box.around(HANDS.at(0.5, 0.57), 204, 536)
_WINDOWS = (_TOWER.at(0.5, 0.405), _TOWER.at(0.5, 0.662))
_TABLET = ((84, 64, 78), (40, 28, 42))
_PETRIFIED = (112, 102, 104)
_FIRE = (255, 150, 50)


class ThreeDragonAnteStage(GamingStage[Ante]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        **GamingStage.cues,
        TowerRaised: Cue(0.8, Sound.THUD, 0.5),
        GambitPlayed: Cue(1.2, Sound.WHOOSH),
    }
    cloth = _WINE
    seal = "ante-seal"

    def draw_hands(self, c: Canvas, now: Moment[Ante]) -> None:
        _draw_gambits(c, now)
        count, room = len(now.view.seats), HANDS.inset(10)
        rows = ceil_div(count, 2)
        lairs = [*room.cut_left(410)[0].rows(rows), *room.cut_right(410)[0].rows(rows)][:count]
        with painting(c, "gaming/wastes", HANDS):
            _draw_tower(c, now)
            for seat, lair in reversed(list(enumerate(lairs))):
                c.art("gaming/crag", lair.at(0.5, 1), lair.w, anchor=(0.5, 0.72), flip=seat >= rows, shadow=5)
            for seat, lair in enumerate(lairs):
                self._draw_lair(c, now, seat, lair, facing_left=seat >= rows)

    def _draw_lair(self, c: Canvas, now: Moment[Ante], seat: Seat, lair: Box, *, facing_left: bool) -> None:
        """With room, the player and their dragon sit on top of the dice; otherwise beside them."""
        ledge, above = lair.cut_bottom(46)
        inner, outer = (Box.cut_left, Box.cut_right) if facing_left else (Box.cut_right, Box.cut_left)
        if lair.h > 400:
            hoard, perch = above.inset(14, 0).cut_bottom(250)
            chair, roost = inner(perch.cut_bottom(230)[0], 200)[0], outer(perch, 250)[0]
        else:
            hoard, perch = inner(above, 240)
            hoard = hoard.cut_bottom(min(hoard.h - 4, 170))[0]
            chair = outer(lair, 166)[0].cut_bottom(170)[0].moved(0, -8)
            roost = perch.cut_top(min(150, lair.h - 100))[0].moved(30 if facing_left else -30, 0)
        edge = theme.GOLD if now.acting == {seat} else theme.lighter(now.colour(seat), 0.2)
        _draw_dragon(c, now, seat, roost.at(0.5, 1), min(roost.w, roost.h * 1.15), facing_left)
        seat_gambler(c, now, seat, chair, -1 if facing_left else 1)
        if presence(now, seat) > 0.4:
            c.fill(hoard, _TABLET, radius=14, edge=edge, line=3, alpha=0.9 * presence(now, seat))
            _draw_flights(c, now, seat, hoard.inset(5, 3).grid(FULL_HAND, 3))
        self.caption(c, (ledge if lair.h > 400 else inner(ledge, 250)[0]).inset(4, 2), now, seat)

    def poster(self, c: Canvas) -> None:
        c.art("gaming/wastes", POSTER.centre, 620)
        c.art("gaming/tower", (300, -22), 150, anchor=(0.5, 0), shadow=6)
        draw_samples(c, [(6, 5, (300, 138))], theme.IVORY, 60)
        for at, width, seat in (((64, 52), 110, 2), ((138, 126), 180, 4), ((480, 104), 220, 0)):
            c.art("gaming/dragon", at, width, tint=theme.SEAT_COLOURS[seat], flip=at[0] > 300, shadow=5)

    def worth(self, hand: Hand) -> str:
        return "{} fly · best {}".format(*hand.worth)

    def headline(self, view: View[Ante]) -> str:
        return f"Gambit {view.state.round} of {GAMBITS}"


def _draw_tower(c: Canvas, now: Moment[Ante]) -> None:
    c.art("gaming/tower", _TOWER.centre, _TOWER.w, grain=0.12, shadow=8)
    before = [die.id for die in now.before.state.tower]
    for die, (x, y) in zip(now.state.tower, _WINDOWS, strict=False):
        t = 1 if die.id in before else now.progress(TowerRaised)
        now.die(c, die, (x, y - 60 * (1 - ease_out(t))), 80, t)
        sparks(c, (x, y), 110, t, _FIRE)


def _draw_gambits(c: Canvas, now: Moment[Ante]) -> None:
    """Three small dragons over the pot, each taking the colour of whoever wins its gambit."""
    for index in range(GAMBITS):
        at = POT[0] + 66 * (index - 1), 92
        played = index < len(now.state.gambits)
        c.disc(at, 31, theme.SOOT, edge=theme.GOLD if index == now.state.round - 1 else theme.EDGE, line=3)
        colour = now.colour(now.state.gambits[index]) if played else theme.FADED
        c.art("gaming/dragon", at, 50, tint=colour, alpha=1 if played else 0.35)


def _draw_dragon(c: Canvas, now: Moment[Ante], seat: Seat, foot: Point, width: float, flip: bool) -> None:
    roar = now.t if now.during(GambitPlayed) and now.event and now.event.seat == seat else 1
    x, y = foot[0], foot[1] - width * 0.12 * there_and_back(roar)
    colour = now.colour(seat) if presence(now, seat) > 0.6 else _PETRIFIED
    c.art("gaming/dragon", (x, y), width, tint=colour, anchor=(0.5, 0.96), flip=flip, shadow=5)
    sparks(c, (x + width * (-0.5 if flip else 0.5), y - width * 0.6), 130, roar, _FIRE)


def _draw_flights(c: Canvas, now: Moment[Ante], seat: Seat, slots: list[Box]) -> None:
    """Dice in a flight are lit, and marked if the tower is part of it. A private hand is numbered."""
    dice, tower = dice_of(now.state, seat), now.state.tower_faces
    faces = [*tower, *(die.face for die in dice)]
    size = round(min(slots[0].w * 0.98, slots[0].h * 0.88))
    for (face, _), run in groupby(zip(dice, slots, strict=False), lambda pair: (pair[0].face, pair[1].y)):
        beds = [slot for _, slot in run]
        if face and faces.count(face) > 1:
            bed = Box(beds[0].x + 2, beds[0].centre[1] - size * 0.56, beds[0].w * len(beds) - 4, size * 1.12)
            c.fill(bed, (150, 104, 24), radius=12, edge=theme.GOLD, line=3, alpha=uncovered(now, seat))
    for slot in slots[len(dice) :]:
        draw_socket(c, slot.centre, size)
    for die, slot in zip(dice, slots, strict=False):
        at, grounded = slot.centre, now.state.hands[seat].shown and faces.count(die.face) == 1
        draw_die(c, now, die, at, size, 0.7 if grounded else 1)
        if die.face in tower:
            c.art("gaming/tower", (at[0] + size * 0.38, at[1] - size * 0.36), size * 0.24, shadow=2)
        if die.id in now.spots and die.face:
            key = Box.around((at[0] - size * 0.3, at[1] + size * 0.42), 30)
            c.fill(key, theme.SOOT, radius=7, edge=theme.GOLD)
            c.text(now.spots[die.id].key, key, theme.INK, 26, Face.BOLD, "centre")
