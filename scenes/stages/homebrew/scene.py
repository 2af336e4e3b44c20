"""A scene in its place, with the scores along its foot."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from game.window.sounds import Sound
from rules.homebrew.staging import Backdrop, SceneName
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.stages.homebrew.backdrops import draw_backdrop
from scenes.stages.homebrew.feats import draw_balance, draw_lift, draw_performance
from scenes.stages.homebrew.journeys import draw_climb, draw_track, draw_tug
from scenes.stages.homebrew.performer import Performer, lanes
from scenes.stages.homebrew.tables import draw_feast, draw_gaming_table
from scenes.stages.homebrew.targets import draw_targets
from scenes.stages.layout import STAGE
from scenes.stages.moment import Moment
from scenes.stages.props.figure import extra
from scenes.stages.props.furniture import cross_out, plaque
from scenes.stages.props.melee import picture_frame
from scenes.stages.stage import POSTER

_SCENES: Mapping[SceneName, tuple[Callable[[Canvas, Sequence[Performer], str], None], Sound]] = {
    SceneName.TARGETS: (draw_targets, Sound.DART),
    SceneName.TRACK: (draw_track, Sound.WHOOSH),
    SceneName.CLIMB: (draw_climb, Sound.WHOOSH),
    SceneName.BALANCE: (draw_balance, Sound.WHOOSH),
    SceneName.TUG: (draw_tug, Sound.THUD),
    SceneName.LIFT: (draw_lift, Sound.THUD),
    SceneName.FEAST: (draw_feast, Sound.THUD),
    SceneName.PERFORMANCE: (draw_performance, Sound.LUTE),
    SceneName.TABLE: (draw_gaming_table, Sound.CLACK),
}
_SCORES_Y, _MOST_STRIKES_DRAWN = 630, 3
_POSTER_FROM = 130  # down the stage


class Score(NamedTuple):
    points: str = ""
    at_risk: str = ""
    strikes: int = 0
    most_strikes: int = 0


class Setting(NamedTuple):
    scene: SceneName
    prop: str
    backdrop: Backdrop

    @property
    def sound(self) -> Sound:
        return _SCENES[self.scene][1]

    def draw(
        self, c: Canvas, now: Moment[Any], cast: Sequence[Performer], scores: Sequence[Score], sign: str
    ) -> None:
        self._act(c, cast)
        picture_frame(c)
        width = min(STAGE.w - 60, c.measure(sign, 32, Face.BOLD) + 60)
        plaque(c, Box.around((STAGE.middle, 50), width, 56), sign, theme.GOLD, 32)
        for seat, lane in enumerate(lanes(len(cast))):
            tag = Box.around((lane.middle, _SCORES_Y + 32), min(lane.w - 6, 250), 64)
            _draw_score(c, tag, now, seat, scores[seat], cast[seat])

    def poster(self, c: Canvas) -> None:
        cast = [
            Performer(extra(seat + len(self.prop), theme.SEAT_COLOURS[seat]), share, 0, 2, 0, attempt, True)
            for seat, (share, attempt) in enumerate(((0.25, 0.42), (0.55, 0.62), (0.1, 1)))
        ]
        scale = c.scale * POSTER.w / STAGE.w
        origin = c.origin[0], c.origin[1] - _POSTER_FROM * scale
        self._act(Canvas(c.surface, scale, origin, STAGE, c.controls, c.settings), cast)

    def _act(self, c: Canvas, cast: Sequence[Performer]) -> None:
        with c.clipped(STAGE):
            draw_backdrop(c, self.backdrop)
            _SCENES[self.scene][0](c, cast, self.prop)


def _draw_score(c: Canvas, tag: Box, now: Moment[Any], seat: int, score: Score, performer: Performer) -> None:
    """With little room, points at risk take the token's place, and strikes hang over the top."""
    plaque(c, tag, "", lit=performer.trying or performer.won > 0)
    badge, room = tag.inset(6, 4).cut_left(46, 2)
    if tag.w > 200 or not score.at_risk:
        now.token(c, seat, badge.centre, 23)
    else:
        room = tag.inset(6, 4)
    if score.most_strikes:
        roomy = tag.w > 200 or not score.points
        marks, room = room.cut_right(min(room.w, 84)) if roomy else (tag.cut_top(0)[0].inset(16, 0), room)
        _draw_strikes(c, marks, score)
    if score.at_risk:
        risk, room = room.cut_right(min(room.w / 2, 70))
        c.text(score.at_risk, risk, theme.GOLD, 30, Face.BOLD, "centre")
    if score.points:
        c.text(score.points, room, theme.FADED if performer.out else now.ink(seat), 44, Face.BOLD, "centre")


def _draw_strikes(c: Canvas, box: Box, score: Score) -> None:
    if score.most_strikes > _MOST_STRIKES_DRAWN:
        plaque(c, Box.around(box.centre, 84, 34), "")
        words = f"{score.strikes}/{score.most_strikes}"
        c.text(words, Box.around(box.centre, 80, 34), theme.BAD, 26, Face.BOLD, "centre")
        return
    for number, cell in enumerate(box.columns(score.most_strikes, 0, 30)):
        c.disc(cell.centre, min(13, cell.w / 2), theme.SOOT, edge=theme.MUTED)
        if number < score.strikes:
            cross_out(c, cell.centre, 18)
