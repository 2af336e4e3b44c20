"""An exhibition match on a candy-striped board: two players on their feet, with rosettes and a mask each."""

from collections.abc import Mapping
from typing import ClassVar

from game.window.sounds import Sound
from rules.carnival.dragon_chess import CHECKMATE, BoardWon, Exhibition, Feinted
from rules.engine import Event, Seat, View, bonus_of
from rules.tavern.dragonchess import wits
from scenes.cast.stance import PONDERING
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, polar
from scenes.kit.scenery import Scenery
from scenes.kit.tween import along, ease, span, there_and_back
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.booth import awning, rosette
from scenes.stages.props.figure import CHEERING, POINTING, REELING, SLUMPED, Stance, figure
from scenes.stages.props.furniture import LAMPLIGHT, plaque, slate
from scenes.stages.props.tiers import STRIKES_AT, Army, tiered_board
from scenes.stages.stage import Cue, Stage

_STRIPES = (122, 62, 160)
_CANDY = (214, 48, 52)
_FLOOR = 668


class CarnivalDragonChessStage(Stage[Exhibition]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        BoardWon: Cue(1.4, Sound.CRACK, STRIKES_AT),
        Feinted: Cue(1.4, Sound.MAGIC),
    }
    scenery = Scenery.FAIRGROUND

    def layout(self, view: View[Exhibition]) -> Layout:
        return beside(sums=2)

    def draw(self, c: Canvas, now: Moment[Exhibition]) -> None:
        awning(c, _STRIPES)
        c.art("props/boards", (c.box.middle, _FLOOR - 14), c.box.w, grain=0.2, shadow=6)
        for seat, box in enumerate(Box(0, 116, c.box.w, 130).columns(2, 568)):
            _draw_rosettes(c, slate(c, box), now, seat)
        armies = [_army(now, seat) for seat in now.view.seats]
        tiered_board(c, (c.box.middle, 610), 0.86, armies, now.progress(BoardWon), _CANDY)
        for seat in now.view.seats:
            _draw_player(c, now, seat)

    def poster(self, c: Canvas) -> None:
        c.art("booth/awning", (300, 18), 640, tint=_STRIPES, shadow=6)
        armies = [Army(theme.SEAT_COLOURS[2], 3, 3), Army(theme.SEAT_COLOURS[4], 3, 2)]
        tiered_board(c, (300, 212), 0.35, armies, posts=_CANDY)
        c.art("dragonchess/mask", (96, 124), 150, tint=theme.SEAT_COLOURS[2], angle=-14, shadow=6)
        rosette(c, (504, 108), 88, theme.SEAT_COLOURS[4])

    def headline(self, view: View[Exhibition]) -> str:
        return f"First to {CHECKMATE}"

    def status(self, view: View[Exhibition], seat: Seat) -> str:
        game, check = view.state, f"Check {bonus_of(view.characters[seat], wits(seat)):+}"
        feint = f"feint {'ready' if game.feints[seat] else 'spent'}" * game.options.feints
        return " · ".join(filter(None, (view.about(seat, check), feint)))


def _army(now: Moment[Exhibition], seat: Seat) -> Army:
    won = now.during(BoardWon)
    return Army(
        now.colour(seat),
        CHECKMATE,
        CHECKMATE - now.state.wins[1 - seat],
        just_lost=won is not None and won.seat != seat,
        striking=won is not None and won.seat == seat,
        lit=now.victory(seat) > 0,
    )


def _draw_rosettes(c: Canvas, room: Box, now: Moment[Exhibition], seat: Seat) -> None:
    for index, cell in enumerate(room.columns(CHECKMATE)):
        c.disc(cell.at(0.5, 0.38), 24, None, edge=theme.MUTED, alpha=0.6)
        t = span(now.progress(BoardWon), STRIKES_AT, 1) if index >= now.before.state.wins[seat] else 1
        if index < now.state.wins[seat]:
            rosette(c, cell.at(0.5, 0.38), 72, now.colour(seat), t)


def _stance(now: Moment[Exhibition], seat: Seat) -> Stance:
    stance = PONDERING
    if move := now.during(BoardWon) or now.during(Feinted):
        hurt = now.during(BoardWon) or seat in now.state.fooled
        stance = stance.towards(
            POINTING if move.seat == seat else REELING if hurt else stance, there_and_back(now.t)
        )
    return stance.towards(CHEERING, ease(span(now.victory(seat), 0, 0.4))).towards(
        SLUMPED, ease(now.victory(1 - seat))
    )


def _draw_player(c: Canvas, now: Moment[Exhibition], seat: Seat) -> None:
    x, feint = (110, 958)[seat], now.during(Feinted)
    c.glow(Box.around((x, 480), 330, 520), LAMPLIGHT, 0.5 if seat in now.acting else 0.15)
    joints = figure(c, (x, _FLOOR), 350, now.actor(seat), _stance(now, seat), 1 - 2 * seat)
    hook = x, 284
    if feint and feint.seat == seat:
        at = along(hook, (c.box.w - x, 370), ease(span(now.t, 0, 0.7)), rise=140)
        c.art("dragonchess/mask", at, 104, tint=now.colour(seat), alpha=1 - span(now.t, 0.8, 1), shadow=5)
    elif now.state.feints[seat] and not now.view.outcome:
        c.art("dragonchess/mask", hook, 104, tint=now.colour(seat), angle=16 * seat - 8, shadow=5)
    if seat in now.state.fooled and now.progress(Feinted) > 0.7:
        for bearing in (-60, 0, 60):
            c.art(
                "dragonchess/mask",
                polar(joints.head, 62, bearing),
                36,
                tint=now.colour(1 - seat),
                angle=bearing,
            )
        plaque(c, Box.around((x, 674), 200, 46), "Fooled!", theme.BAD)
