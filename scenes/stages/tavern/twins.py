"""A carved rack for each seat, on which the dice sort themselves into sets."""

from collections.abc import Mapping
from typing import ClassVar

from game.window.sounds import Sound
from rules.engine import Event, Seat, View
from rules.hands import Hand
from rules.tavern.dice_set import DiceSet, PotStays, best_set, describe_set, in_sets
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.stages.gaming import HANDS, POT, GamingStage
from scenes.stages.moment import Moment
from scenes.stages.props.furniture import sparks
from scenes.stages.props.hands import (
    dice_of,
    draw_cup,
    draw_die,
    draw_gambler,
    draw_samples,
    draw_socket,
    uncovered,
)
from scenes.stages.stage import POSTER, Cue

_MIDNIGHT = (36, 52, 116)
_OAK = ((150, 100, 52), (84, 50, 24))
_ROOM_FOR_LEGEND = 5


class TwinsStage(GamingStage[DiceSet]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {**GamingStage.cues, PotStays: Cue(2, Sound.GROAN)}
    cloth = _MIDNIGHT
    seal = "twins-seal"
    adds_up = False

    def draw_hands(self, c: Canvas, now: Moment[DiceSet]) -> None:
        room, count = HANDS.inset(10, 4), len(now.view.seats)
        if count <= _ROOM_FOR_LEGEND:
            legend, room = room.cut_top(120 if count < 4 else 76, 6)
            _draw_legend(c, legend)
        for seat, row in enumerate(room.rows(count)):
            self._draw_place(c, now, seat, Box.around(row.centre, row.w, min(row.h - 8, 170)))
        sparks(c, POT, 170, now.progress(PotStays))

    def _draw_place(self, c: Canvas, now: Moment[DiceSet], seat: Seat, row: Box) -> None:
        unit = min(row.h, 116)
        owner, rest = row.cut_left(unit * 2.1, 6)
        words, rack = rest.cut_right(170, 10)
        draw_cup(c, now, seat, (owner.x + unit * 1.62, row.centre[1] + unit * 0.42), unit * 0.8)
        draw_gambler(c, now, seat, (owner.x + unit * 0.5, row.centre[1]), unit * 0.38)
        _draw_set(c, now, seat, _draw_rack(c, rack, now.colour(seat)))
        self.caption(c, Box.around(words.centre, words.w, 46), now, seat)

    def poster(self, c: Canvas) -> None:
        c.fill(POSTER, (_MIDNIGHT, theme.darker(_MIDNIGHT)))
        c.art("gaming/twins-seal", (300, 104), 196)
        for x, face, colour in ((106, 6, theme.SEAT_COLOURS[0]), (494, 3, theme.SEAT_COLOURS[2])):
            _draw_rack(c, Box.around((x, 106), 184, 116), colour)
            draw_samples(c, [(6, face, (x - 36, 104)), (6, face, (x + 36, 104))], colour, 80)

    def worth(self, hand: Hand) -> str:
        return describe_set(hand.worth).capitalize()

    def headline(self, view: View[DiceSet]) -> str:
        return f"Deal {view.state.round} · the pot stayed" if view.state.round > 1 else "Largest set wins"


def _draw_legend(c: Canvas, box: Box) -> None:
    """The order of the sets, stitched along the top of the cloth."""
    c.fill(box, theme.BLACK, radius=16, edge=theme.GOLD, alpha=0.35)
    pitch, y = 52, box.centre[1]
    x = box.centre[0] - pitch * 8.5 + pitch / 2
    for size, face in ((2, 6), (3, 4), (4, 2), (5, 1)):
        draw_samples(c, [(6, face, (x + place * pitch, y)) for place in range(size)], theme.IVORY, 58)
        x += (size + 1) * pitch
        if size < 5:
            c.text("<", Box.around((x - pitch, y), pitch), theme.GOLD, 40, Face.BOLD, "centre")


def _draw_rack(c: Canvas, box: Box, colour: theme.Colour) -> Box:
    c.halo(box.moved(3, 6), theme.BLACK, reach=12)
    c.fill(box, _OAK, radius=16, edge=(40, 22, 10))
    well = box.inset(18, max(5, box.h * 0.1 - 3))
    c.fill(well, (theme.darker(colour, 0.86), theme.darker(colour, 0.62)), radius=10, edge=theme.BRASS)
    for x in (box.x + 9, box.right - 9):
        for down in (0.3, 0.7):
            c.disc((x, box.y + box.h * down), 4, (theme.GOLD, theme.BRASS))
    return well


def _draw_set(c: Canvas, now: Moment[DiceSet], seat: Seat, well: Box) -> None:
    dice = in_sets(dice_of(now.state, seat))
    slots = well.inset(8, 0).columns(max(len(dice), now.state.pool_of(seat)))
    size = round(min(slots[0].w * 1.08, well.h * 1.1))
    matched = best_set(tuple(die.face for die in dice))[0] if dice and dice[0].face else 0
    if matched > 1:
        span = Box(slots[0].x, well.centre[1] - size * 0.48, slots[0].w * matched, size * 0.96)
        c.halo(span, theme.GOLD, reach=14, alpha=0.7 * uncovered(now, seat))
        c.fill(span, (110, 80, 20), radius=12, edge=theme.GOLD, line=4, alpha=uncovered(now, seat))
    for place, slot in enumerate(slots):
        if place < len(dice):
            spare = now.state.hands[seat].shown and (place >= matched or matched == 1)
            draw_die(c, now, dice[place], slot.centre, size, 0.6 if spare else 1)
        else:
            draw_socket(c, slot.centre, size)
