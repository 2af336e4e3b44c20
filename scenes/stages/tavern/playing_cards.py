"""Card players behind their fans. The d20 that stands for each hand is turned over at the showdown."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import ClassVar

from game.window.sounds import Sound
from rules.betting import Checked
from rules.engine import Event, Seat, View
from rules.hands import Dealt, Hand, Shown
from rules.tavern.playing_cards import Cards, MoveMade, MoveSettled
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Point
from scenes.kit.theme import Colour
from scenes.kit.tween import along, ease_out, lerp, scatter, span, there_and_back, wobble
from scenes.stages.gaming import HANDS, POT, GamingStage
from scenes.stages.moment import Moment
from scenes.stages.props.diners import Diner, Mood, Place, banquet
from scenes.stages.props.hands import dice_of, draw_die, draw_samples, draw_stake, own_progress, presence
from scenes.stages.props.painting import painting
from scenes.stages.stage import POSTER, Cue

_SUITS = ("spade", "heart", "club", "diamond")
_CARDS = 5
_DECK = (POT[0], 96)
_DECK_RED = (150, 30, 40)


class PlayingCardsStage(GamingStage[Cards]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        **GamingStage.cues,
        Dealt: Cue(1.1, Sound.CARD, 0.2),
        MoveMade: Cue(0.7, Sound.WHOOSH),
        MoveSettled: Cue(0.8, Sound.TICK),
    }
    seal = "cards-seal"

    def open_rolls(self, view: View[Cards]) -> int:
        return len(view.seats)

    def draw_hands(self, c: Canvas, now: Moment[Cards]) -> None:
        for level in range(5):
            at = _DECK[0] - level, _DECK[1] - 2 * level
            c.art("gaming/card-back", at, 72, tint=_DECK_RED, angle=84, shadow=0 if level else 5)
        players = [_player(now, seat) for seat in now.view.seats]
        with painting(c, "props/taproom", HANDS):
            c.fill(HANDS, theme.SOOT, alpha=0.3)
        banquet(c, HANDS.inset(6), "gaming/baize", now, players, partial(self._lay, c, now), bench=3)

    def _lay(self, c: Canvas, now: Moment[Cards], place: Place, seat: Seat) -> None:
        scale, coaster = place.scale, place.at(140, -48)
        hand = now.state.hands[seat]
        if hand.seeming:
            _draw_fan(c, now, seat, place.at(0, 26), 78 * scale)
        if hand.seeming and _dealing(now, seat) > 0.8 and presence(now, seat) > 0.5:
            edge = theme.GOLD if hand.shown else theme.BRASS
            c.disc(coaster, 60 * scale, (theme.WALNUT, theme.SOOT), edge=edge, line=3)
            draw_die(c, now, dice_of(now.state, seat)[0], coaster, 112 * scale)
        if seat == now.state.dealer:
            c.art("gaming/button", place.at(88, 2), 56 * scale, shadow=4)
        draw_stake(c, now, seat, place.at(-104, 16), 46 * scale)
        self.caption(c, place.label.inset(0, 3).moved(0, 2), now, seat, otherwise=now.name(seat))

    def poster(self, c: Canvas) -> None:
        c.fill(POSTER, (theme.BAIZE, theme.darker(theme.BAIZE)))
        for index in range(_CARDS):
            _draw_card(c, index, (170, 210), 104, 1, None, _DECK_RED)
            _draw_card(c, index, (420, 210), 104, 1, _SUITS[index % 4], _DECK_RED)
        draw_samples(c, [(20, 20, (420, 116))], theme.SEAT_COLOURS[1], 110)
        c.art("gaming/button", (290, 164), 62, shadow=4)

    def worth(self, hand: Hand) -> str:
        return f"Holds {hand.worth[0]}"

    def headline(self, view: View[Cards]) -> str:
        return f"Round {view.state.round} of {view.state.rounds}"


def _player(now: Moment[Cards], seat: Seat) -> Diner:
    """Faces tell only what the whole table knows."""
    here, cheer = presence(now, seat), now.victory(seat)
    move = own_progress(now, seat, MoveMade)
    moods = (
        (cheer > 0, Mood.GLAD),
        (here < 1, Mood.IDLE),
        (now.view.outcome is not None, Mood.QUEASY),
        (move < 1, Mood.SLY),
    )
    mood = next((mood for holds, mood in moods if holds), Mood.KEEN)
    lean = 8 * wobble(move, 2) + 4 * wobble(own_progress(now, seat, Checked), 1) - 10 * (1 - here)
    colour = now.colour(seat) if here == 1 else theme.darker(now.colour(seat), 0.55)
    reach, who = lerp(118, 96, span(here, 0.35, 1)), replace(now.person(seat), colour=colour)
    return Diner(seat, colour, mood, lean=lean, cheer=cheer, reach=reach, person=who)


def _dealing(now: Moment[Cards], seat: Seat) -> float:
    """How far the first deal has got for this seat, going round the table."""
    if now.before.state.hands[seat].seeming:
        return 1
    delay = 0.5 * seat / len(now.view.seats)
    return span(now.progress(Dealt), delay, delay + 0.5)


def _draw_fan(c: Canvas, now: Moment[Cards], seat: Seat, grip: Point, width: float) -> None:
    """Dealt from the deck, flourished for a move, closed by a fold, and turned over one card at a time."""
    here, dealt = presence(now, seat), _dealing(now, seat)
    spread = (
        span(dealt, 0.6, 1)
        * (here - 0.3)
        / 0.7
        * (1 + 0.4 * there_and_back(own_progress(now, seat, MoveMade)))
    )
    turned = own_progress(now, seat, Shown) if now.state.hands[seat].shown else 0
    drawn = own_progress(now, seat, Dealt) if now.before.state.hands[seat].seeming else 1
    deck = _DECK[0], _DECK[1] + width * 0.9
    colour = theme.darker(now.colour(seat), 0 if here == 1 else 0.6)
    for index in range(_CARDS):
        flight = span(dealt, 0, 0.6) * (drawn if index == _CARDS - 1 else 1)
        suit = _SUITS[int(scatter(seat, index) * len(_SUITS))] if turned > (index + 0.5) / 10 else None
        if flight:
            _draw_card(c, index, along(deck, grip, ease_out(flight)), width, spread, suit, colour)


def _draw_card(
    c: Canvas, index: int, grip: Point, width: float, spread: float, suit: str | None, colour: Colour
) -> None:
    angle = round((index - _CARDS // 2) * 13 * spread)
    tint = None if suit else colour
    c.art(f"gaming/card-{suit or 'back'}", grip, width, tint=tint, anchor=(0.5, 1.14), angle=angle, shadow=3)
