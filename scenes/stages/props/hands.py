"""A gambler's place at the table: who sits there, and their coins, cup and dice."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from rules.betting import Checked, Dropped
from rules.engine import CoinsMoved, Die, Event, Locked, Seat
from rules.hands import Deal, Dealt, Shown
from scenes.cast.stance import REACHING, Stance
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dice import die_sprite
from scenes.kit.geometry import Box, Point
from scenes.kit.theme import Colour
from scenes.kit.tokens import coin_stack, coins_high
from scenes.kit.tween import ease, ease_out, there_and_back, wobble
from scenes.stages.moment import Moment
from scenes.stages.props.furniture import laurel
from scenes.stages.props.players import player, rail

_OVER_THE_CUP = Stance(7, 10, 14, 16, 102, nod=2)
_RAPPING = _OVER_THE_CUP._replace(arm=34, forearm=150)


def own_progress(now: Moment[Any], seat: Seat, kind: type[Event]) -> float:
    """How far such an event has got if it is this seat's, or everybody's; and otherwise 1."""
    return now.progress(kind) if now.event and now.event.seat in (seat, None) else 1


def presence(now: Moment[Any], seat: Seat) -> float:
    """1 while the seat is in the hand, fading as it drops out."""
    if seat in now.state.live(now.view.playing):
        return 1
    return 1 - 0.65 * own_progress(now, seat, Dropped)


def dice_of(deal: Deal, seat: Seat) -> list[Die]:
    """The hand as far as this viewer knows it, and then blank dice for the rest."""
    hand = deal.hands[seat]
    if hand.shown:
        return hand.shown
    known = [*hand.glimpsed, *hand.open] if hand.held.value is None else hand.dice
    unseen = (Counter(hand.seeming) - Counter(die.sides for die in known)).elements()
    unseen = unseen if hand.held.value is None or seat in deal.own_cups else iter([6] * hand.blind)
    blanks = [Die(f"{seat}/unseen#{place}", sides, seat, seat) for place, sides in enumerate(unseen)]
    return sorted([*known, *blanks], key=lambda die: -die.sides)


def uncovered(now: Moment[Any], seat: Seat) -> float:
    """From 0 while the hand is hidden to 1 once it is in sight."""
    hand = now.state.hands[seat]
    return ease(own_progress(now, seat, Shown)) if hand.shown else float(bool(hand.held.value))


def draw_gambler(c: Canvas, now: Moment[Any], seat: Seat, at: Point, radius: float) -> None:
    """The token, lit on its turn, with this round's coins beside it."""
    rap = min(own_progress(now, seat, Checked), own_progress(now, seat, Locked))
    centre = at[0], at[1] - radius * 0.3 * abs(wobble(rap, 1))
    if now.acting == {seat}:
        c.glow(Box.around(at, radius * 4.4), theme.GOLD, 0.9)
        c.disc(at, radius + 6, None, edge=theme.WHITE, line=3)
    laurel(c, at, radius * 3.3, now.victory(seat))
    now.token(c, seat, centre, radius)
    c.disc(centre, radius, theme.SOOT, alpha=1 - presence(now, seat))
    _draw_chips(c, now, seat, (at[0] + radius * 1.15, at[1] + radius * 0.8), radius * 1.1)
    _draw_heads(c, now, seat, (at[0] - radius * 0.9, at[1] + radius * 0.6))


def seat_gambler(c: Canvas, now: Moment[Any], seat: Seat, room: Box, facing: int = 1) -> None:
    """They lean over their cup at the table's edge, rap it to check, and push their coins out to bet."""
    ledge, above = room.cut_bottom(min(16, room.h * 0.1))
    rap = min(own_progress(now, seat, Checked), own_progress(now, seat, Locked))
    stance = _OVER_THE_CUP.towards(_RAPPING, abs(wobble(rap, 1)))
    stance = stance.towards(REACHING, there_and_back(own_progress(now, seat, CoinsMoved)))
    stance = stance.towards(_RAPPING, there_and_back(own_progress(now, seat, Shown)))
    cup = min(room.w * 0.36, room.h * 0.3)
    place = above.moved(-facing * cup * 0.22, 2)
    player(c, place, now, seat, stance, facing, out=presence(now, seat) < 0.7, robbed=_was_robbed(now, seat))
    rail(c, Box.around(ledge.centre, min(room.w, room.h * 1.3), ledge.h))
    draw_cup(c, now, seat, (room.middle + facing * cup * 0.86, ledge.y), cup)
    draw_stake(c, now, seat, (room.middle - facing * cup * 0.95, ledge.y), cup * 0.7)


def draw_stake(c: Canvas, now: Moment[Any], seat: Seat, foot: Point, coin: float) -> None:
    """This round's coins, and how many people the seat stands for."""
    _draw_chips(c, now, seat, foot, coin)
    _draw_heads(c, now, seat, (foot[0], foot[1] - coin * 1.5 - 16))


def _was_robbed(now: Moment[Any], seat: Seat) -> bool:
    """They showed the best of the hands that lost."""
    shown = sorted({hand.worth for hand in now.state.hands if hand.shown})
    return shown[-2:-1] == [now.state.hands[seat].worth]


def _draw_chips(c: Canvas, now: Moment[Any], seat: Seat, foot: Point, coin: float) -> None:
    if copper := now.state.put_in.get(seat, 0) if now.view.pot else 0:
        coin_stack(c, foot, coins_high(copper * 100 // now.state.options.stake, 8) - 1 or 1, coin)


def _draw_heads(c: Canvas, now: Moment[Any], seat: Seat, centre: Point) -> None:
    if (heads := now.state.heads[seat]) > 1:
        badge = Box.around(centre, 46, 32)
        c.fill(badge, theme.SOOT, radius=16, edge=theme.GOLD)
        c.text(f"×{heads}", badge, theme.GOLD, 26, align="centre")


def draw_cup(c: Canvas, now: Moment[Any], seat: Seat, foot: Point, width: float) -> None:
    """It rattles as dice go in, tips up to show them, and lies on its side after a fold."""
    fallen = (1 - presence(now, seat)) / 0.65
    lift = uncovered(now, seat) * (1 - fallen)
    angle = 9 * wobble(own_progress(now, seat, Dealt)) - 32 * lift - 96 * fallen
    at = foot[0], foot[1] - width * (0.5 + 0.12 * lift)
    c.art("gaming/cup", at, width, tint=now.colour(seat), angle=round(angle / 2) * 2, shadow=5)


def draw_die(c: Canvas, now: Moment[Any], die: Die, at: Point, size: float, alpha: float = 1) -> None:
    """One of a hand. It drops in when dealt, and hops over to its face when shown."""
    assert die.seat is not None
    turning = own_progress(now, die.seat, Shown)
    rise = size * (
        0.5 * there_and_back(min(1, 2 * turning)) + 0.4 * (1 - ease_out(own_progress(now, die.seat, Dealt)))
    )
    face_up = die if turning > 0.25 else Die(die.id, die.sides, die.seat)
    now.die(c, face_up, (at[0], at[1] - rise), size, alpha * presence(now, die.seat))


def draw_socket(c: Canvas, at: Point, size: float) -> None:
    """Where a die is still to come."""
    c.fill(Box.around(at, size * 0.74), theme.BLACK, radius=size * 0.14, edge=theme.GOLD, alpha=0.35)


def draw_samples(c: Canvas, dice: Sequence[tuple[int, int, Point]], colour: Colour, size: float) -> None:
    """Dice that belong to nobody, for posters and legends: sides, face and place."""
    for sides, face, at in dice:
        c.place(die_sprite(sides, face, colour, "", c.length(size)), at)
