"""The skill contest, in whichever homebrew scene suits its skill."""

from collections.abc import Mapping
from typing import ClassVar

from game.window.sounds import Sound
from rules.abilities import Ability, Skill
from rules.engine import Ended, Event, Seat, View
from rules.engine.figures import typeset
from rules.homebrew.staging import PROPS, Backdrop, SceneName, scene_for
from rules.matches.lead import WINNING_LEAD, PhasePlayed
from rules.matches.skill_contest import Challenge, SuddenDeath, rating
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.tween import ease, lerp
from scenes.stages.homebrew.performer import DECIDED_AT, Performer
from scenes.stages.homebrew.scene import Score, Setting
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.feats import perform
from scenes.stages.props.furniture import LAMPLIGHT
from scenes.stages.stage import Cue, Stage

_PROPS: Mapping[Skill | Ability, str] = {
    Skill.ANIMAL_HANDLING: "horse",
    Skill.DECEPTION: "cards",
    Skill.INSIGHT: "cards",
    Skill.SLEIGHT_OF_HAND: "coins",
    Skill.PERFORMANCE: "lute",
    Ability.CHA: "dance",
    Ability.DEX: "knife",
}
_BACKDROPS = {
    SceneName.TARGETS: Backdrop.FIELD,
    SceneName.TRACK: Backdrop.FIELD,
    SceneName.CLIMB: Backdrop.FAIR,
    SceneName.BALANCE: Backdrop.QUAY,
    SceneName.LIFT: Backdrop.FAIR,
}


class SkillContestStage(Stage[Challenge]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        PhasePlayed: Cue(1.2, Sound.COINS, DECIDED_AT),
        SuddenDeath: Cue(1.2, Sound.CLANG),
    }

    def layout(self, view: View[Challenge]) -> Layout:
        return beside(sums=len(view.seats))

    def draw(self, c: Canvas, now: Moment[Challenge]) -> None:
        options = now.state.options
        counted = now.view if now.progress(PhasePlayed) > DECIDED_AT else now.before
        by_points = options.method == "points" and not now.state.finalists
        sign = f"{options.skill.label} · Lead by {WINNING_LEAD}" if by_points else self.headline(now.view)
        cast = [_performer(now, seat) for seat in now.view.seats]
        _setting(options.skill).draw(c, now, cast, [_score(counted, seat) for seat in now.view.seats], sign)

    def poster(self, c: Canvas) -> None:
        c.glow(Box.around((300, 110), 560, 320), LAMPLIGHT, 0.5)
        for seat, ability in enumerate((Ability.DEX, Ability.STR, Ability.INT)):
            perform(
                c, (130 + 170 * seat, 236), 180, theme.SEAT_COLOURS[seat], ability, 1, 1 if seat < 2 else -1
            )

    def title(self, view: View[Challenge]) -> str:
        return view.state.options.title

    def headline(self, view: View[Challenge]) -> str:
        options, played = view.state.options, len(view.state.score.phases)
        phase = f"Phase {max(1, played + (not view.outcome))}" + f" of {options.phases}" * bool(
            options.phases
        )
        how = {"single": "One check", "higher_score": "No dice"}.get(options.method, phase)
        return f"{'Sudden death' if view.state.finalists else how} · {options.skill.label}"

    def status(self, view: View[Challenge], seat: Seat) -> str:
        subject, character = view.state.options.skill, view.characters[seat]
        bonus = character.skill_total(subject) if isinstance(subject, Skill) else character.modifier(subject)
        adds = typeset(f"{subject.label if len(view.seats) <= 3 else 'Adds'} {bonus:+}")
        return view.about(seat, adds)


def _setting(subject: Skill | Ability) -> Setting:
    scene = scene_for(subject)
    usual = "riddle" if scene is SceneName.PERFORMANCE else PROPS[scene][0]
    return Setting(scene, _PROPS.get(subject, usual), _BACKDROPS.get(scene, Backdrop.TAVERN))


def _score(view: View[Challenge], seat: Seat) -> Score:
    options = view.state.options
    if options.method == "higher_score":
        return Score(view.about(seat, typeset(rating(view.characters[seat], options.skill)), "?"))
    return Score(str(view.state.score.points[seat]) if options.method == "points" else "")


def _performer(now: Moment[Challenge], seat: Seat) -> Performer:
    """Everyone tries in every phase, and only whoever scores succeeds."""
    challenge, outcome, t = now.state, now.view.outcome, now.progress(PhasePlayed)
    scorers, points = [phase.scorer for phase in challenge.score.phases], challenge.score.points
    hits, played = scorers.count(seat), now.during(PhasePlayed)
    return Performer(
        now.actor(seat),
        progress=lerp(_progress(now.before.state, seat), _progress(challenge, seat), ease(t)),
        peril=min(1, (max(points) - points[seat]) / WINNING_LEAD),
        hits=hits,
        misses=0,
        attempt=t,
        success=bool(played and played.seat == seat),
        out=float(
            seat not in now.view.playing or bool(challenge.finalists and seat not in challenge.finalists)
        ),
        won=now.victory(seat),
        lost=now.progress(Ended) * bool(outcome and outcome.winners and seat not in outcome.winners),
        in_focus=seat == now.focus,
    )


def _progress(challenge: Challenge, seat: Seat) -> float:
    """The top is a winning lead."""
    points = challenge.score.points
    return min(1, points[seat] / max(max(points), sorted(points)[-2] + WINNING_LEAD))
