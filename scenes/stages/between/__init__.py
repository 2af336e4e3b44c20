"""The company stands about in the taproom, between games."""

from rules.engine import Options, View
from scenes.kit.canvas import Canvas
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.figure import POINTING, STANDING, figure
from scenes.stages.props.painting import painting
from scenes.stages.stage import POSTER, Stage


class InterludeStage(Stage[Options]):
    def layout(self, view: View[Options]) -> Layout:
        return beside(2)

    def draw(self, c: Canvas, now: Moment[Options]) -> None:
        rolling = {result.attempt.seat for result in now.view.sums}
        with painting(c, "props/taproom", c.box):
            for seat, place in enumerate(c.box.inset(50, 0).columns(len(now.view.seats), widest=260)):
                ground = place.at(0.5, 0.9 + 0.04 * (seat % 2))
                facing = 1 if ground[0] <= c.box.centre[0] else -1
                figure(c, ground, 380, now.colour(seat), POINTING if seat in rolling else STANDING, facing)

    def poster(self, c: Canvas) -> None:
        c.art("props/taproom", POSTER.centre, POSTER.w)
