"""An old sailor's stall on a painted quay, and his cloth with coins on its six squares."""

from collections.abc import Mapping
from typing import ClassVar

from game.window.sounds import Sound
from rules.carnival.crown_and_anchor import SQUARES, Cloth, SquaresCalled
from rules.carnival.stall import BetsPlaced
from rules.engine import Event, Option, Seat, View
from rules.engine.figures import ceil_div
from rules.money import coins
from scenes.cast.stance import REACHING, STANDING, WATCHING
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dice import die_sprite
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point
from scenes.kit.scenery import Scenery
from scenes.kit.tween import ease, overshoot, span, there_and_back, wobble
from scenes.stages.layout import STAGE, Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.bets import draw_stakes, punter_status, stakes_on
from scenes.stages.props.booth import awning, backcloth
from scenes.stages.props.figure import figure
from scenes.stages.props.furniture import CHALK, plaque, slate
from scenes.stages.props.players import player, rail, reacting
from scenes.stages.stage import Cue, Stage

_NAVY = (40, 76, 148)
_CLOTH = Box(34, 294, 1000, 410)
_SQUARES = Box(51, 311, 966, 369)
_PRICES = ("One die", "Two dice", "Three dice")


class CrownAndAnchorStage(Stage[Cloth]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        BetsPlaced: Cue(0.4, Sound.COIN, 0.5),
        SquaresCalled: Cue(1.2, Sound.MAGIC),
    }
    scenery = Scenery.FAIRGROUND
    adds_up = False

    def layout(self, view: View[Cloth]) -> Layout:
        return beside(0, felt_width=440)

    def draw(self, c: Canvas, now: Moment[Cloth]) -> None:
        stall, punters = c.box.cut_right(STAGE.w, 10)
        self._draw_stall(c.within(stall), now)
        _draw_punters(c, punters, now)

    def _draw_stall(self, c: Canvas, now: Moment[Cloth]) -> None:
        backcloth(c, "crown/quay")
        awning(c, _NAVY)
        rock = round(3 * wobble(now.progress(SquaresCalled)))
        c.art("crown/banker", (c.box.middle, 292), 316, anchor=(0.5, 1), angle=rock, shadow=6)
        _draw_prices(c, now.state)
        _draw_call(c, now)
        c.art("crown/cloth", _CLOTH.centre, _CLOTH.w, grain=0.12, shadow=4)
        for square, box in zip(SQUARES, _SQUARES.grid(6, 3), strict=True):
            _draw_square(c, box.inset(4), now, square)

    def poster(self, c: Canvas) -> None:
        c.art("crown/quay", (300, -30), 760, anchor=(0.5, 0))
        c.art("crown/banker", (300, 180), 250, anchor=(0.5, 1), shadow=5)
        for x, symbol in ((92, "crown"), (508, "anchor")):
            _draw_tile(c, (x, 96), 132, symbol)

    def headline(self, view: View[Cloth]) -> str:
        return f"Pays up to {_price(view.state, len(_PRICES))}"

    def status(self, view: View[Cloth], seat: Seat) -> str:
        return punter_status(view, seat)


def _draw_punters(c: Canvas, room: Box, now: Moment[Cloth]) -> None:
    """In tiers beside the stall. Each reaches out to lay a bet."""
    count, placed = len(now.view.seats), now.during(BetsPlaced)
    if count == 1:
        stance = STANDING.towards(REACHING, there_and_back(now.progress(BetsPlaced)))
        figure(c, room.at(0.46, 0.98), 500, now.actor(0, "calm"), reacting(stance, now, 0))
        return
    across = 1 if count <= 3 else 2
    tiers = room.cut_bottom(min(room.h, 290 * ceil_div(count, across)))[0].rows(ceil_div(count, across))
    c.glow(room.inset(-40, -20), theme.BLACK, 0.6)
    for number, tier in enumerate(tiers):
        ledge, above = tier.cut_bottom(18)
        seats = now.view.seats[number * across :][:across]
        for seat, place in zip(seats, above.inset(4, 0).columns(len(seats)), strict=True):
            reach = there_and_back(now.t) if placed and placed.seat == seat else 0
            player(
                c,
                place.cut_bottom(min(place.h - 10, place.w * 1.3))[0],
                now,
                seat,
                WATCHING.towards(REACHING, reach),
            )
        rail(c, ledge)


def _price(cloth: Cloth, hits: int) -> str:
    return f"{hits} to 1" if cloth.options.payout == "plus_stake" else f"{hits}× back"


def _draw_prices(c: Canvas, cloth: Cloth) -> None:
    for hits, row in enumerate(slate(c, Box(44, 132, 286, 150)).rows(len(_PRICES)), 1):
        c.text(_PRICES[hits - 1], row, CHALK, 26)
        c.text(_price(cloth, hits), row, theme.GOLD, 28, Face.BOLD, "right")


def _draw_tile(c: Canvas, centre: Point, size: float, symbol: str, zoom: float = 1) -> None:
    tile = Box.around(centre, size)
    c.fill(tile, (theme.WHITE, theme.MUTED), radius=size / 6, edge=theme.SOOT, line=3)
    c.art(f"crown/{symbol}", centre, size * 0.78, zoom=zoom)


def _draw_call(c: Canvas, now: Moment[Cloth]) -> None:
    """The three symbols thrown go up in a rack, one after another."""
    rack, faces = Box(716, 166, 310, 116), now.state.faces
    plaque(c, rack, "")
    for index, slot in enumerate(rack.inset(8).columns(len(_PRICES))):
        shown = span(now.progress(SquaresCalled), index / 5, index / 5 + 0.3) if faces else 0
        if shown:
            _draw_tile(
                c, slot.centre, 92, SQUARES[faces[index] - 1].label.lower(), max(0.05, overshoot(shown))
            )
        else:
            c.fill(Box.around(slot.centre, 88), theme.BLACK, radius=15, edge=theme.EDGE)
            c.text("?", slot, theme.FADED, 54, Face.TITLE, "centre")


def _draw_square(c: Canvas, box: Box, now: Moment[Cloth], square: Option) -> None:
    hits, called = now.state.matches(square.key), ease(now.progress(SquaresCalled)) if now.state.faces else 0
    if now.offer(c, square.key, box) or hits:
        c.glow(box, (255, 244, 170), called or 0.7)
        c.fill(box, None, radius=6, edge=(226, 150, 20), line=7, alpha=called or 1)
    pulse = 1 + 0.25 * there_and_back(called) * bool(hits)
    c.art(f"crown/{square.label.lower()}", box.at(0.44, 0.42), 124, zoom=pulse, shadow=2)
    c.place(die_sprite(6, int(square.key), theme.IVORY, "", c.length(60)), (box.x + 38, box.y + 38))
    stakes = stakes_on(now, now.state.bets, square.key)
    draw_stakes(c, box.inset(6, 10), now, stakes, 50)
    if not hits:
        c.fill(box.inset(-2), theme.SOOT, alpha=0.5 * called)
    label = _price(now.state, hits) if hits else coins(sum(stakes.values())) if stakes else ""
    if label:
        width = min(200, c.measure(label, 26, Face.BOLD) + 24)
        plaque(c, Box(box.right - width - 4, box.y + 6, width, 40), label, theme.GOLD, 26, lit=hits > 0)
