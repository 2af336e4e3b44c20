"""Each hand is a constellation between twin moons, who wake when its dice match."""

from collections.abc import Mapping
from itertools import pairwise
from typing import ClassVar

from game.window.sounds import Sound
from rules.engine import Event, Seat, View
from rules.hands import Hand
from rules.tavern.dice_set import DiceSet, PotStays, best_set, describe_set, in_sets
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point
from scenes.stages.gaming import HANDS, POT, GamingStage
from scenes.stages.moment import Moment
from scenes.stages.props.furniture import sparks
from scenes.stages.props.hands import (
    dice_of,
    draw_die,
    draw_samples,
    presence,
    seat_gambler,
    uncovered,
)
from scenes.stages.props.painting import painting
from scenes.stages.stage import POSTER, Cue

_MIDNIGHT = (36, 52, 116)
_ROOM_FOR_LEGEND, _ONE_COLUMN = 6, 3


class TwinsStage(GamingStage[DiceSet]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {**GamingStage.cues, PotStays: Cue(2, Sound.GROAN)}
    cloth = _MIDNIGHT
    seal = "twins-seal"
    adds_up = False
    open_dice = True

    def draw_hands(self, c: Canvas, now: Moment[DiceSet]) -> None:
        room, count = HANDS.inset(14, 12), len(now.view.seats)
        with painting(c, "gaming/firmament", HANDS):
            if count <= _ROOM_FOR_LEGEND:
                legend, room = room.cut_top(76, 6)
                _draw_legend(c, legend)
            for seat, place in enumerate(room.grid(count, 1 if count <= _ONE_COLUMN else 2, 8)):
                self._draw_place(c, now, seat, place)
        sparks(c, POT, 170, now.progress(PotStays))

    def _draw_place(self, c: Canvas, now: Moment[DiceSet], seat: Seat, place: Box) -> None:
        colour, lit = now.colour(seat), now.acting == {seat} or now.victory(seat) > 0
        c.fill(place, (theme.darker(colour, 0.7), colour), radius=26, alpha=0.4 * presence(now, seat))
        c.fill(place, None, radius=26, edge=theme.GOLD, line=4 if lit else 2, alpha=1 if lit else 0.4)
        inside = place.inset(8, 5)
        owner, sky = inside.cut_left(min(inside.h * 0.9, inside.w * 0.27))
        words, sky = sky.cut_bottom(46)
        cramped = place.w < 600  # so the moons set, and leave the sky to the dice
        moon = 44 if cramped else round(min(90, place.h * 0.5))
        matched = _draw_constellation(c, now, seat, sky if cramped else sky.inset(moon * 0.98, 0))
        for side, across in enumerate((0, 1)):
            at = (words if cramped else sky).inset(moon * 0.5 + 4, 0).at(across, 0.5)
            _draw_twin(c, at, moon, colour, bool(side), awake=matched > 1, alpha=presence(now, seat))
        seat_gambler(c, now, seat, owner.cut_bottom(min(owner.h, owner.w * 1.4))[0])
        self.caption(c, Box.around(words.centre, words.w - 2 * moon - 12, 42), now, seat)

    def poster(self, c: Canvas) -> None:
        c.art("gaming/firmament", POSTER.centre, 620)
        for side, x in enumerate((110, 490)):
            _draw_twin(c, (x, 104), 130, theme.SEAT_COLOURS[0], bool(side), awake=True)
        c.glow(Box.around((300, 104), 360, 240), theme.GOLD, 0.7)
        draw_samples(c, [(6, 6, (246, 112)), (6, 6, (354, 96))], theme.SEAT_COLOURS[0], 116)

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


def _draw_twin(
    c: Canvas, at: Point, width: float, colour: theme.Colour, flip: bool, *, awake: bool, alpha: float = 1
) -> None:
    c.glow(Box.around(at, width * 2), theme.GOLD, 0.6 * awake * alpha)
    art = "gaming/twin-awake" if awake else "gaming/twin-asleep"
    c.art(art, at, width, tint=colour, flip=flip, alpha=alpha, shadow=4)


def _draw_constellation(c: Canvas, now: Moment[DiceSet], seat: Seat, sky: Box) -> int:
    """A star for each die, and a beam through the best set. Says how many dice are seen to match."""
    dice, seen = in_sets(dice_of(now.state, seat)), uncovered(now, seat)
    slots = sky.columns(max(len(dice), now.state.pool_of(seat)))
    size = round(min(slots[0].w * 1.04, sky.h * 0.92))
    swing = min(size * 0.4, (sky.h - size) / 2)
    stars = [(slot.centre[0], slot.centre[1] + swing * (-1) ** place) for place, slot in enumerate(slots)]
    matched = best_set(tuple(die.face for die in dice))[0] if dice and dice[0].face and seen > 0.5 else 0
    for start, end in pairwise(stars):
        c.line(start, end, theme.INK, 2, 0.5 * presence(now, seat))
    for start, end in pairwise(stars[:matched]):
        c.line(start, end, theme.GOLD, size * 0.16)
    for star in stars[:matched] if matched > 1 else ():
        c.glow(Box.around(star, size * 1.9), theme.GOLD, seen)
        c.fill(Box.around(star, size * 0.94), theme.GOLD, radius=size * 0.18, edge=theme.WHITE)
    for star in stars[len(dice) :]:
        c.art("gaming/star", star, size * 0.6, alpha=0.8 * presence(now, seat))
    for place, (die, star) in enumerate(zip(dice, stars, strict=False)):
        spare = now.state.hands[seat].shown and (place >= matched or matched == 1)
        draw_die(c, now, die, star, round(size * 0.8) if spare else size)
    return matched
