"""Fanned cards and a dealer's button. The d20 that stands for each hand is turned over at the showdown."""

from collections.abc import Mapping
from typing import ClassVar

from game.window.sounds import Sound
from rules.engine import Event, Seat, View
from rules.hands import Dealt, Hand, Shown
from rules.tavern.playing_cards import Cards, MoveMade, MoveSettled
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point
from scenes.kit.theme import Colour
from scenes.kit.tween import along, ease_out, scatter, span, there_and_back
from scenes.stages.gaming import HANDS, POT, GamingStage
from scenes.stages.moment import Moment
from scenes.stages.props.hands import dice_of, draw_die, draw_gambler, draw_samples, own_progress, presence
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
        c.fill(HANDS.inset(2), theme.BLACK, radius=48, edge=theme.GOLD, line=4, alpha=0.25)
        for level in range(5):
            at = _DECK[0] - level, _DECK[1] - 2 * level
            c.art("gaming/card-back", at, 72, tint=_DECK_RED, angle=84, shadow=0 if level else 5)
        count, room = len(now.view.seats), HANDS.inset(16, 10)
        if count <= 3:
            places = room.inset(0, 50).columns(count)
        else:
            top, bottom = room.rows(2)
            places = [*top.columns(-(-count // 2)), *reversed(bottom.columns(count // 2))]
        scale = round(min(places[0].w / 2.6, places[0].h / 2.6))
        for seat, place in enumerate(places):
            self._draw_place(c, now, seat, place, scale)

    def _draw_place(self, c: Canvas, now: Moment[Cards], seat: Seat, place: Box, card: float) -> None:
        words, room = place.cut_bottom(42, 4)
        radius = min(44, card * 0.32)
        grip = room.centre[0], room.centre[1] + card * 0.8
        hand = now.state.hands[seat]
        if hand.seeming:
            _draw_fan(c, now, seat, grip, card)
            best = dice_of(now.state, seat)[0]
            at = grip[0], grip[1] - card
            if _dealing(now, seat) > 0.8:
                c.disc(
                    at,
                    card * 0.54,
                    (theme.WALNUT, theme.SOOT),
                    edge=theme.GOLD,
                    line=3,
                    alpha=presence(now, seat),
                )
                draw_die(c, now, best, at, card * 0.9)
        else:
            c.art("gaming/card-back", grip, card, tint=now.colour(seat), anchor=(0.5, 1.14), alpha=0.4)
        draw_gambler(c, now, seat, grip, radius)
        if seat == now.state.dealer:
            c.art("gaming/button", (grip[0] - radius * 2.6, grip[1] + radius * 0.2), radius * 1.7, shadow=4)
        self.caption(c, words.inset(4, 0), now, seat)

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
