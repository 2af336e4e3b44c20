"""The scene when a cheat is noticed."""

from collections.abc import Sequence
from functools import partial

from rules.cheating import Caught
from rules.engine import Choose
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button
from scenes.stages.props.figure import COWERING, POINTING, figure
from scenes.table.host import Host


class CaughtScene(Dialog):
    title = "Caught cheating!"
    size = (1300, 760)

    def __init__(self, host: Host, ruling: Choose) -> None:
        super().__init__(host.app)
        self._host, self._ruling = host, ruling
        self._caught = next(
            event for event in reversed(host.sitting.match.table.events) if isinstance(event, Caught)
        )

    def buttons(self) -> Sequence[Button]:
        first, *rest = (
            Button(option.label, self.closing(partial(self._host.decide, option.key)), str(number))
            for number, option in enumerate(self._ruling.options, 1)
        )
        return [*rest, first._replace(key="space", main=True)]

    def draw_body(self, c: Canvas, room: Box) -> None:
        now, caught = self._host.moment(), self._caught
        words, scene = room.cut_bottom(110, 6)
        c.glow(Box.around(scene.at(0.64, 0.55), 620, scene.h * 1.1), (214, 60, 40), 0.55)
        figure(c, scene.at(0.32, 0.97), 390, now.colour(caught.witness), POINTING)
        figure(c, scene.at(0.66, 0.97), 390, now.colour(caught.seat), COWERING, facing=-1)
        c.text(f"{caught.text} Your ruling, DM?", words, theme.INK, 34, Face.BOLD, "centre", wraps=True)
