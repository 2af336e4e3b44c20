"""The tower with a die in each window, and a dragon guarding every hand."""

from collections.abc import Mapping
from itertools import groupby
from typing import ClassVar

from game.window.sounds import Sound
from rules.engine import Event, Seat, View
from rules.hands import Hand
from rules.tavern.three_dragon_ante import FULL_HAND, GAMBITS, Ante, GambitPlayed, TowerRaised
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.tween import ease_out, there_and_back
from scenes.stages.gaming import HANDS, POT, GamingStage
from scenes.stages.moment import Moment
from scenes.stages.props.furniture import LAMPLIGHT, sparks
from scenes.stages.props.hands import (
    dice_of,
    draw_cup,
    draw_die,
    draw_gambler,
    draw_samples,
    draw_socket,
    presence,
    uncovered,
)
from scenes.stages.stage import POSTER, Cue

_WINE = (104, 28, 38)
_TOWER = Box.around(HANDS.centre, 236, 620)
_WINDOWS = (_TOWER.at(0.5, 0.405), _TOWER.at(0.5, 0.662))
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
        _draw_tower(c, now)
        _draw_gambits(c, now)
        count = len(now.view.seats)
        left, right = HANDS.cut_left(396)[0], HANDS.cut_right(396)[0]
        rows = -(-count // 2)
        lairs = [*left.inset(6).rows(rows, 8), *right.inset(6).rows(count - rows, 8)]
        for seat, lair in enumerate(lairs):
            self._draw_lair(c, now, seat, lair, facing_left=seat >= rows)

    def _draw_lair(self, c: Canvas, now: Moment[Ante], seat: Seat, lair: Box, *, facing_left: bool) -> None:
        roomy = lair.h > 400
        edge = theme.GOLD if now.acting == {seat} else theme.BRASS
        c.fill(lair, (theme.darker(_WINE, 0.35), theme.darker(_WINE, 0.7)), radius=18, edge=edge, alpha=0.8)
        hoard, perch = lair.inset(8).cut_bottom(236 if roomy else 84)
        words = perch.cut_bottom(40)[0]
        _draw_dragon(c, now, seat, perch, facing_left)
        inward = -1 if facing_left else 1
        x, y = perch.centre[0] - inward * (perch.w / 2 - 50), perch.bottom - 44 if roomy else perch.y + 30
        draw_gambler(c, now, seat, (x, y), 34 if roomy else 26)
        if roomy:
            draw_cup(c, now, seat, (x + inward * 276, perch.bottom - 8), 76)
        else:
            draw_cup(
                c, now, seat, (x + inward * 4, y + 108) if lair.h > 280 else (x + inward * 96, y + 30), 56
            )
            words = words.cut_right(226)[0] if facing_left else words.cut_left(226)[0]
        _draw_flights(c, now, seat, hoard.grid(FULL_HAND, 3 if roomy else FULL_HAND))
        self.caption(c, words.inset(84 * roomy, 0), now, seat)

    def poster(self, c: Canvas) -> None:
        c.fill(POSTER, (_WINE, theme.darker(_WINE, 0.6)))
        c.glow(Box.around((300, 110), 420, 300), _FIRE, 0.4)
        c.art("gaming/tower", (300, -22), 150, anchor=(0.5, 0), shadow=6)
        draw_samples(c, [(6, 5, (300, 138))], theme.IVORY, 60)
        for at, width, seat in (((64, 52), 110, 2), ((138, 126), 180, 4), ((480, 104), 220, 0)):
            c.art("gaming/dragon", at, width, tint=theme.SEAT_COLOURS[seat], flip=at[0] > 300, shadow=5)

    def worth(self, hand: Hand) -> str:
        return "{} fly · best {}".format(*hand.worth)

    def headline(self, view: View[Ante]) -> str:
        return f"Gambit {view.state.round} of {GAMBITS}"


def _draw_tower(c: Canvas, now: Moment[Ante]) -> None:
    c.glow(_TOWER.inset(-60, 20), LAMPLIGHT, 0.25)
    c.art("gaming/tower", _TOWER.centre, _TOWER.w, grain=0.12, shadow=8)
    before = [die.id for die in now.before.state.tower]
    for die, (x, y) in zip(now.state.tower, _WINDOWS, strict=False):
        t = 1 if die.id in before else now.progress(TowerRaised)
        now.die(c, die, (x, y - 60 * (1 - ease_out(t))), 88, t)
        sparks(c, (x, y), 110, t, _FIRE)


def _draw_gambits(c: Canvas, now: Moment[Ante]) -> None:
    """Three small dragons over the pot, each taking the colour of whoever wins its gambit."""
    for index in range(GAMBITS):
        at = POT[0] + 66 * (index - 1), 92
        played = index < len(now.state.gambits)
        c.disc(at, 31, theme.SOOT, edge=theme.GOLD if index == now.state.round - 1 else theme.EDGE, line=3)
        colour = now.colour(now.state.gambits[index]) if played else theme.FADED
        c.art("gaming/dragon", at, 50, tint=colour, alpha=1 if played else 0.35)


def _draw_dragon(c: Canvas, now: Moment[Ante], seat: Seat, perch: Box, facing_left: bool) -> None:
    width = min(perch.w - 20, perch.h * (1.16 if perch.h > 150 else 1.3))
    across = 0.5 if width > 300 else 0.5 + (0.5 - width / perch.w / 2) * (-1 if facing_left else 1)
    x, y = perch.at(across, 0.42 if width > 300 else 0.5)
    roar = now.t if now.during(GambitPlayed) and now.event and now.event.seat == seat else 1
    at = x, y - width * 0.12 * there_and_back(roar)
    c.art(
        "gaming/dragon",
        at,
        width,
        tint=now.colour(seat),
        flip=facing_left,
        alpha=presence(now, seat),
        shadow=5,
    )
    sparks(c, (x + width * (-0.5 if facing_left else 0.5), at[1] - width * 0.2), 130, roar, _FIRE)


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
        draw_die(c, now, die, at, size, 0.55 if grounded else 1)
        if die.face in tower:
            c.art("gaming/tower", (at[0] + size * 0.38, at[1] - size * 0.36), size * 0.24, shadow=2)
        if die.id in now.spots and die.face:
            key = Box.around((at[0] - size * 0.3, at[1] + size * 0.42), 30)
            c.fill(key, theme.SOOT, radius=7, edge=theme.GOLD)
            c.text(now.spots[die.id].key, key, theme.INK, 26, Face.BOLD, "centre")
