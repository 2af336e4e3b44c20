"""Histograms of the campaign's real throws, and of a test run on the spot."""

from collections.abc import Sequence

from game.dice import SIDES, Tally
from game.dice.trial import TRIAL_THROWS, trial
from game.window.app import App
from game.worker import Task
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button, meter, panel

_SURPRISING = 0.01


class FairnessPanel(Dialog):
    title = "Are the dice fair?"
    size = (1840, 1000)

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._test: Task[list[Tally]] | None = None
        self._campaign = [Tally(sides) for sides in SIDES]
        for tally, sides in zip(self._campaign, SIDES, strict=True):
            tally.counts = list(app.campaign.face_counts(sides))

    @property
    def animating(self) -> bool:
        return self._test is not None and self._test.running

    def update(self, seconds: float) -> None:
        self.stale |= self._test is not None and self._test.poll()

    def closed(self) -> None:
        if self._test:
            self._test.cancel()
        self._test = None

    def buttons(self) -> Sequence[Button]:
        return [
            Button("This campaign’s throws", self.closed, "c", lit=self._test is None),
            Button("Close", self.close, "escape"),
            Button(f"Throw each die {TRIAL_THROWS:,} times", self._run, "space", main=True),
        ]

    def draw_body(self, c: Canvas, room: Box) -> None:
        tallies = (self._test.latest or [Tally(sides) for sides in SIDES]) if self._test else self._campaign
        advice, room = room.cut_top(44, 10)
        if self.animating:
            meter(c, advice.inset(0, 8), tallies[0].total / TRIAL_THROWS)
        else:
            source = (
                "A test on the same felt, undrawn." if self._test else "Every open throw in this campaign."
            )
            meaning = (
                "p is the chance that a fair die looks this uneven: it is under 0.01 one time in a hundred."
            )
            c.text(f"{source} {meaning}", advice, theme.MUTED, 26)
        small, large = room.rows(2, 14)
        twenty, large = large.cut_right(800, 14)
        for tally, box in zip(tallies, [*small.columns(3, 14), *large.columns(2, 14), twenty], strict=True):
            _draw_histogram(c, panel(c, box), tally)

    def _run(self) -> None:
        self._test = self.app.worker.start(trial, self.app.rng.getrandbits(48))


def _draw_histogram(c: Canvas, room: Box, tally: Tally) -> None:
    sides = len(tally.counts)
    head, room = room.cut_top(40, 8)
    verdict, room = room.cut_bottom(36, 4)
    c.text(f"d{sides}", head.cut_left(90)[0], theme.GOLD, 34, Face.BOLD)
    c.text(f"{tally.total:,} thrown", head.cut_left(90)[1], theme.MUTED, 26, align="right")
    labels, chart = room.cut_bottom(34)
    tallest = max(1, *tally.counts) * 1.04
    for face, (count, column) in enumerate(zip(tally.counts, chart.columns(sides), strict=True), 1):
        bar = column.inset(3, 0).cut_bottom(max(2, round(chart.h * count / tallest)))[0]
        c.fill(bar, (theme.GOLD, theme.BRASS), radius=3)
        c.text(str(face), labels._replace(x=column.x, w=column.w), theme.INK, 26, align="centre")
    even = chart.bottom - chart.h * tally.total / sides / tallest
    c.line((chart.x, even), (chart.right, even), theme.WHITE, 2, 0.7)
    if not tally.enough:
        c.text("Too few throws to judge", verdict, theme.MUTED, 26, align="centre")
        return
    fair = tally.p_value >= _SURPRISING
    words = f"χ² {tally.chi_squared:.1f}, p {tally.p_value:.2f}: {'even' if fair else 'unusual'}"
    c.text(words, verdict, theme.GOOD if fair else theme.BAD, 26, Face.BOLD, "centre")
