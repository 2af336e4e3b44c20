"""A three-tier board between two racks of dice. A piece falls for every die that is taken."""

from collections.abc import Mapping
from typing import ClassVar

from game.window.sounds import Sound
from rules.engine import Event, Seat, View, bonus_of
from rules.tavern.dragonchess import AT_RISK, Battle, Outplayed, Quickened, Taken, pool_of, wits
from scenes.cast.stance import DESPAIRING, POINTING, PONDERING, Stance
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dice import die_sprite
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.tween import ease, span, there_and_back
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.figure import figure
from scenes.stages.props.furniture import LAMPLIGHT, candle, cross_out, plaque
from scenes.stages.props.players import reacting
from scenes.stages.props.tiers import STRIKES_AT, Army, tiered_board
from scenes.stages.stage import Cue, Stage

_RACKS = Box(4, 80, 170, 620), Box(1094, 80, 170, 620)
_PLAYERS, _FLOOR = (252, 1016), 694


class DragonchessStage(Stage[Battle]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        Outplayed: Cue(0.6, Sound.CLACK),
        Taken: Cue(1.3, Sound.CRACK, STRIKES_AT),
        Quickened: Cue(1, Sound.WHOOSH),
    }

    def layout(self, view: View[Battle]) -> Layout:
        return beside(sums=2, felt_width=560)

    def draw(self, c: Canvas, now: Moment[Battle]) -> None:
        for seat, rack in enumerate(_RACKS):
            _draw_rack(c, rack, now, seat)
        tiered_board(
            c, (c.box.middle, 610), 0.86, [_army(now, seat) for seat in now.view.seats], now.progress(Taken)
        )
        if now.state.speed:
            turn = round(180 * (1 - ease(now.progress(Quickened))))
            c.glow(Box.around((c.box.middle, 180), 260), LAMPLIGHT, 0.5)
            c.art("dragonchess/hourglass", (c.box.middle, 180), 76, angle=turn, shadow=5)
        else:
            candle(c, (c.box.middle, 244), 90)
        for seat, x in enumerate(_PLAYERS):
            figure(c, (x, _FLOOR), 370, now.actor(seat), _stance(now, seat), 1 - 2 * seat)
        for seat, box in enumerate(Box(0, 8, c.box.w, 54).columns(2, 250)):
            leads = now.state.leader == seat and not now.view.outcome
            words = "Won the check" if leads else now.name(seat)
            plaque(c, box, words, now.ink(seat), lit=leads or now.victory(seat) > 0)

    def poster(self, c: Canvas) -> None:
        red, blue = theme.SEAT_COLOURS[:2]
        tiered_board(c, (300, 206), 0.37, [Army(red, 5, 5), Army(blue, 5, 3)])
        for name, x, tint in (("dragon", 92, red), ("king", 508, blue)):
            c.art(f"dragonchess/{name}", (x, 104), 144, tint=tint, shadow=6)

    def headline(self, view: View[Battle]) -> str:
        return f"Round {max(1, view.state.round)}{' · speed' * view.state.speed}"

    def status(self, view: View[Battle], seat: Seat) -> str:
        check = f" · check {bonus_of(view.characters[seat], wits(seat)):+}"
        return f"Pool {view.state.pools[seat]}d6" + view.about(seat, check)


class SpeedDragonchessStage(DragonchessStage):
    def poster(self, c: Canvas) -> None:
        c.glow(Box.around((300, 100), 460, 320), LAMPLIGHT, 0.5)
        c.art("dragonchess/tier", (300, 190), 580, tint=(160, 58, 40), shadow=6)
        c.art("dragonchess/hourglass", (300, 100), 112, angle=10, shadow=6)
        for seat, (name, side) in enumerate((("unicorn", -1), ("dragon", 1))):
            tint, at = theme.SEAT_COLOURS[seat], (300 + 160 * side, 100)
            c.art(f"dragonchess/{name}", at, 136, tint=tint, angle=-20 * side, flip=side > 0, shadow=6)


def _stance(now: Moment[Battle], seat: Seat) -> Stance:
    if taken := now.during(Taken):
        if taken.seat == seat:
            return PONDERING.towards(POINTING, there_and_back(span(now.t, 0, 0.8)))
        return PONDERING.towards(DESPAIRING, there_and_back(span(now.t, STRIKES_AT, 1)))
    return reacting(PONDERING, now, seat)


def _army(now: Moment[Battle], seat: Seat) -> Army:
    taken, left = now.during(Taken), now.state.pools[seat]
    return Army(
        now.colour(seat),
        pool_of(now.view.characters[seat]),
        left,
        just_lost=left < now.before.state.pools[seat],
        striking=taken is not None and taken.seat == seat,
        lit=now.victory(seat) > 0 if now.view.outcome else now.state.leader == seat,
    )


def _draw_rack(c: Canvas, rack: Box, now: Moment[Battle], seat: Seat) -> None:
    """The pool, highest first. The dice on offer can be clicked here."""
    battle = now.state if span(now.progress(Taken), STRIKES_AT, 1) else now.before.state
    c.art("dragonchess/rack", rack.centre, rack.w, tint=now.colour(seat), grain=0.15, shadow=6)
    now.token(c, seat, rack.at(0.5, 0.095), 40)
    slots = Box(rack.x + 20, rack.y + 116, 130, 484).rows(pool_of(now.view.characters[seat]))
    rolled, size = battle.rolled[seat], min(110, slots[0].h - 12)
    for place, slot in enumerate(slots):
        c.fill(Box.around(slot.centre, size), theme.BLACK, radius=14, alpha=0.4)
        if place >= max(len(rolled), battle.pools[seat]):
            cross_out(c, slot.centre, 54, theme.FADED)
        elif not rolled:
            c.place(die_sprite(6, 0, now.colour(seat), now.cast.style(seat), c.length(size)), slot.centre)
        elif rolled[place].id in battle.fallen:
            now.die(c, rolled[place], slot.centre, size, alpha=0.45)
            cross_out(c, slot.centre, 54)
        else:
            now.die(c, rolled[place], slot.centre, size)
            if rolled[place] in battle.standing(seat)[AT_RISK:]:
                c.text(
                    "safe",
                    slot.cut_bottom(30)[0].moved(0, 6),
                    theme.INK,
                    26,
                    Face.BOLD,
                    "centre",
                    shadow=True,
                )
