"""A painted range with a mountain for each seat, which rises out of the cloud as high as its hand."""

from rules.engine import Seat, View
from rules.hands import Hand, Shown
from rules.tavern.dice_set import DiceSet, highest_three
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.tween import ease, lerp
from scenes.stages.gaming import HANDS, GamingStage
from scenes.stages.moment import Moment
from scenes.stages.props.hands import (
    dice_of,
    draw_die,
    draw_samples,
    own_progress,
    presence,
    seat_gambler,
)
from scenes.stages.props.painting import painting

_LOWEST, _UNKNOWN, _HIGHEST = 230, 106, 102
_HIGHEST_DIE = 6
_ROOMY = 200
_ROCK = (128, 132, 150)


class PeaksStage(GamingStage[DiceSet]):
    cloth = (34, 92, 104)
    seal = "peaks-seal"
    adds_up = False
    open_dice = True

    def draw_hands(self, c: Canvas, now: Moment[DiceSet]) -> None:
        camps = HANDS.inset(8, 4).columns(len(now.view.seats))
        summits = [(camp.centre[0], _summit(now, seat)) for seat, camp in enumerate(camps)]
        with painting(c, "gaming/sky", HANDS):
            for seat in sorted(now.view.seats, key=lambda seat: summits[seat][1]):
                _draw_mountain(c, now, seat, summits[seat], camps[seat].w)
            c.art("gaming/foothills", HANDS.at(0.5, 1), HANDS.w, anchor=(0.5, 1), grain=0.1)
            for seat, camp in enumerate(camps):
                self._draw_camp(c, now, seat, camp)
                _draw_cairn(c, now, seat, summits[seat], camp.w)

    def _draw_camp(self, c: Canvas, now: Moment[DiceSet], seat: Seat, camp: Box) -> None:
        tall = min(190, camp.w * 1.05)
        room = Box(camp.x, camp.bottom - 52 - tall, camp.w, tall)
        seat_gambler(c, now, seat, room, 1 if camp.middle <= HANDS.middle else -1)
        self.caption(c, Box(camp.x + 2, camp.bottom - 50, camp.w - 4, 42), now, seat)

    def poster(self, c: Canvas) -> None:
        c.art("gaming/sky", (300, 70), 620)
        for seat, at in ((2, (130, 70)), (3, (470, 50)), (1, (300, 8))):
            c.art("gaming/mountain", at, 330, tint=_rock(theme.SEAT_COLOURS[seat]), anchor=(0.5, 0))
        c.art("gaming/cloud", (110, 150), 190)
        c.art("gaming/cloud", (500, 130), 170)
        draw_samples(
            c, [(6, 4, (266, 160)), (6, 5, (336, 160)), (6, 6, (300, 96))], theme.SEAT_COLOURS[0], 84
        )

    def worth(self, hand: Hand) -> str:
        return "–".join(map(str, hand.worth))

    def headline(self, view: View[DiceSet]) -> str:
        return "Highest die wins" if view.state.score is highest_three else "Highest total wins"


def _rock(colour: theme.Colour) -> theme.Colour:
    return theme.mix(colour, _ROCK, 0.5)


def _clouded(seat: Seat) -> float:
    """Where the summit of a hidden hand stands."""
    return _UNKNOWN + 44 * (seat % 2)


def _summit(now: Moment[DiceSet], seat: Seat) -> float:
    worth = now.state.hands[seat].worth
    if not worth:
        return lerp(_LOWEST + 140, _clouded(seat), presence(now, seat))
    if len(worth) == 1:
        height = worth[0] / (3 * _HIGHEST_DIE)
    else:
        height = (sum(face * weight for face, weight in zip(worth, (36, 6, 1), strict=True)) / 258) ** 2
    return lerp(_clouded(seat), lerp(_LOWEST, _HIGHEST, height), ease(own_progress(now, seat, Shown)))


def _draw_mountain(c: Canvas, now: Moment[DiceSet], seat: Seat, summit: Point, room: float) -> None:
    tint = _rock(now.colour(seat)) if presence(now, seat) > 0.6 else _ROCK
    c.art("gaming/mountain", summit, max(300, min(640, room * 1.4)), tint=tint, anchor=(0.5, 0))
    if now.state.hands[seat].shown:
        raised = ease(own_progress(now, seat, Shown))
        at = summit[0], summit[1] + 16
        c.art("gaming/flag", at, 56, tint=now.colour(seat), anchor=(0.1, 1), zoom=max(0.05, raised))


def _draw_cairn(c: Canvas, now: Moment[DiceSet], seat: Seat, summit: Point, room: float) -> None:
    """The best three dice, highest on top, under a cloud until they are shown."""
    if presence(now, seat) < 0.4:
        return
    x, y = summit
    size = min(116, max(88, round(room * 0.36)))
    top = min(y + size * 1.2, 440 - size * (1.5 if room > _ROOMY else 1.8))
    steps = ((0, 0), (-0.46, 0.86), (0.46, 0.86)) if room > _ROOMY else ((0, 0), (0, 0.88), (0, 1.76))
    dice = dice_of(now.state, seat)
    for place, (across, down) in reversed(list(enumerate(steps))):
        at = x + across * size, top + down * size
        if place < len(dice):
            draw_die(c, now, dice[place], at, size)
        else:
            c.art("gaming/ledge", at, size * 0.8)
    parted = ease(own_progress(now, seat, Shown)) if now.state.hands[seat].shown else 0
    width = min(250, room * 0.7)
    for side in (-1, 1):
        at = x + side * width * (0.2 + 0.6 * parted), y + 14 + side * 10
        c.art("gaming/cloud", at, width, flip=side > 0, alpha=(1 - parted) * presence(now, seat) ** 2)
