"""The chess strategy chart: its picture, and the DM's editor for it."""

from collections.abc import Callable, Sequence
from functools import partial

from pydantic import ValidationError

from assets import read_data
from game.campaign.campaign import HouseRules
from game.window.app import App
from rules.engine import AnyContest
from rules.engine.figures import typeset
from rules.matches.chess import CHESS_CHART, LARGEST_MODIFIER, STRATEGIES, Chart, best_mixes
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button, stepper


def chart_buttons(app: App, contest: AnyContest) -> list[Button]:
    """For set-up: a way into the editor, if this contest uses the chart."""
    return (
        [Button("Chart…", lambda: app.push(ChartEditor(app)), "c")] if CHESS_CHART in contest.tables else []
    )


def draw_chart(
    c: Canvas, room: Box, chart: Chart, step: Callable[[int, int, int], object] | None = None
) -> None:
    """With `step`, each cell can be nudged up or down."""
    head, *rows = room.rows(len(STRATEGIES) + 1, 8)
    corner, head = head.cut_left(330, 8)
    c.text("White, down the side; Black, across", corner, theme.MUTED, 26, wraps=True)
    for black, box in enumerate(head.columns(len(STRATEGIES), 8)):
        c.text(f"{black + 1} {STRATEGIES[black]}", box, theme.GOLD, 26, Face.BOLD, "centre", wraps=True)
    for white, row in enumerate(rows):
        name, row = row.cut_left(330, 8)
        c.text(f"{white + 1} {STRATEGIES[white]}", name, theme.GOLD, 26, Face.BOLD)
        for black, cell in enumerate(row.columns(len(STRATEGIES), 8)):
            value = chart[white][black]
            text = typeset(f"{value:+}") if value else "0"
            tone = theme.mix(theme.SOOT, theme.GOOD if value > 0 else theme.BAD, min(0.4, abs(value) / 12))
            c.fill(cell, tone, radius=10, edge=theme.EDGE)
            if step:
                stepper(c, cell.inset(8, 14), text, partial(step, white, black))
            else:
                c.text(text, cell, theme.INK, 36, Face.BOLD, "centre")


class ChartEditor(Dialog):
    """The campaign keeps a saved chart for every later game. Games under way keep their own."""

    title = "The strategy chart: what White adds"
    size = (1760, 940)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._ours = CHESS_CHART.parse(read_data(CHESS_CHART.name))
        try:
            self.chart = CHESS_CHART.parse(
                app.campaign.read(HouseRules).tables.get(CHESS_CHART.name, self._ours)
            )
        except ValidationError:
            self.chart = self._ours
            self.say("This campaign's chart cannot be read, so here is ours. Save to replace it.")

    def buttons(self) -> Sequence[Button]:
        restore = None if self.chart == self._ours else partial(setattr, self, "chart", self._ours)
        return [
            Button("Restore ours", restore, "r"),
            Button("Cancel", self.close, "escape"),
            Button("Save", self._save, "space", main=True),
        ]

    def draw_body(self, c: Canvas, room: Box) -> None:
        note, room = room.cut_bottom(40, 10)
        draw_chart(c, room, self.chart, self._step)
        edge = round(best_mixes(self.chart).value, 2)
        verdict = (
            f"{'White' if edge > 0 else 'Black'} gains {abs(edge):g} a phase"
            if edge
            else "neither side gains"
        )
        c.text(f"With best play, {verdict}.", note, theme.GOLD if edge else theme.MUTED)

    def _step(self, white: int, black: int, step: int) -> None:
        rows = [list(row) for row in self.chart]
        rows[white][black] = max(-LARGEST_MODIFIER, min(LARGEST_MODIFIER, rows[white][black] + step))
        self.chart = CHESS_CHART.parse(rows)

    def _save(self) -> None:
        tables = self.app.campaign.read(HouseRules).tables | {CHESS_CHART.name: self.chart}
        if self.chart == self._ours:
            del tables[CHESS_CHART.name]
        self.app.campaign.amend(HouseRules, tables=tables)
        self.close()
