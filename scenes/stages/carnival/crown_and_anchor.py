"""A painted cloth with coins on its six squares."""

from collections.abc import Mapping
from typing import ClassVar

from game.window.sounds import Sound
from rules.carnival.crown_and_anchor import SQUARES, Cloth, SquaresCalled
from rules.carnival.stall import BetsPlaced
from rules.engine import Event, Option, Seat, View
from rules.money import gold
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dice import die_sprite
from scenes.kit.geometry import Box
from scenes.kit.scenery import Scenery
from scenes.kit.tokens import coin_stack
from scenes.kit.tween import ease, there_and_back
from scenes.stages.moment import Moment
from scenes.stages.props.bets import draw_stakes, stakes_on
from scenes.stages.props.furniture import bunting, plaque
from scenes.stages.stage import Cue, Stage

_CLOTH = Box(14, 66, 1040, 640)
_SQUARES = Box(36, 30, 968, 570).moved(_CLOTH.x, _CLOTH.y)


class CrownAndAnchorStage(Stage[Cloth]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        BetsPlaced: Cue(0.4, Sound.COIN, 0.5),
        SquaresCalled: Cue(1.2, Sound.MAGIC),
    }
    scenery = Scenery.FAIRGROUND

    def draw(self, c: Canvas, now: Moment[Cloth]) -> None:
        c.art("crown/cloth", _CLOTH.centre, _CLOTH.w, grain=0.12, shadow=8)
        for square, box in zip(SQUARES, _SQUARES.grid(6, 3), strict=True):
            _draw_square(c, box.inset(6), now, square)
        bunting(c, (-10, -6), (534, -6), 22)
        bunting(c, (534, -6), (1078, -6), 22)

    def poster(self, c: Canvas) -> None:
        c.art("crown/cloth", (300, 140), 430, grain=0.12, shadow=8)
        for square, box in zip(SQUARES[::-1], Box(100, 20, 400, 236).grid(6, 3), strict=True):
            c.art(f"crown/{square.label.lower()}", box.centre, 84)
        coin_stack(c, (66, 170), 6, 60)
        coin_stack(c, (536, 176), 4, 60)

    def headline(self, view: View[Cloth]) -> str:
        return "Pays up to 3 to 1"

    def status(self, view: View[Cloth], seat: Seat) -> str:
        if seat not in view.state.bets:
            return "Yet to bet"
        if view.state.faces:
            return f"Back: {gold(view.state.returns(seat))}"
        return f"Bet {gold(view.staked[seat])}"


def _draw_square(c: Canvas, box: Box, now: Moment[Cloth], square: Option) -> None:
    hits, called = now.state.matches(square.key), ease(now.progress(SquaresCalled)) if now.state.faces else 0
    if now.offer(c, square.key, box) or hits:
        c.glow(box, (255, 244, 170), called or 0.7)
        c.fill(box, None, radius=6, edge=(226, 150, 20), line=7, alpha=called or 1)
    pulse = 1 + 0.25 * there_and_back(called) * bool(hits)
    c.art(f"crown/{square.label.lower()}", box.at(0.5, 0.44), 150, zoom=pulse, shadow=2)
    c.place(die_sprite(6, int(square.key), theme.IVORY, "", c.length(54)), (box.x + 42, box.y + 42))
    stakes = stakes_on(now, now.state.bets, square.key)
    draw_stakes(c, box.inset(8, 12), now, stakes)
    if not hits:
        c.fill(box.inset(-2), theme.SOOT, alpha=0.5 * called)
    label = f"{hits} to 1" if hits else gold(sum(stakes.values())) if stakes else ""
    if label:
        width = min(200, c.measure(label, 26) + 36)
        plaque(c, Box(box.right - width - 8, box.y + 10, width, 40), label, theme.GOLD, 26, lit=hits > 0)
