"""The company stands about in the taproom, between games."""

from rules.engine import Options, View
from scenes.cast.line_up import line_up
from scenes.cast.stance import POINTING, STANDING
from scenes.kit.canvas import Canvas
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.painting import painting
from scenes.stages.stage import POSTER, Stage


class InterludeStage(Stage[Options]):
    def layout(self, view: View[Options]) -> Layout:
        return beside(2)

    def draw(self, c: Canvas, now: Moment[Options]) -> None:
        rolling = {result.attempt.seat for result in now.view.sums}
        with painting(c, "props/taproom", c.box):
            people = [now.person(seat, "intent" if seat in rolling else "calm") for seat in now.view.seats]
            stances = [POINTING if seat in rolling else STANDING for seat in now.view.seats]
            line_up(c, c.box.inset(50, 44), people, stances, 380)

    def poster(self, c: Canvas) -> None:
        c.art("props/taproom", POSTER.centre, POSTER.w)
