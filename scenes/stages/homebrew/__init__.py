"""The stage of a homebrew contest."""

from rules.homebrew.definition import Definition
from rules.homebrew.state import Proceedings
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.stages.moment import Moment
from scenes.stages.stage import POSTER, Stage


class HomebrewStage(Stage[Proceedings]):
    def __init__(self, definition: Definition) -> None:
        self.definition = definition

    def draw(self, c: Canvas, now: Moment[Proceedings]) -> None:
        for seat, row in enumerate(c.box.inset(40).rows(len(now.view.seats), 8, tallest=80)):
            c.text(f"{now.name(seat)}: {now.state.contestants[seat].points}", row, now.ink(seat), 40)

    def poster(self, c: Canvas) -> None:
        c.glow(POSTER, theme.GOLD, 0.4)
