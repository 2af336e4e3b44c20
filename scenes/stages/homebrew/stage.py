"""Puts a homebrew contest into the scene that its definition names."""

from dataclasses import replace
from statistics import fmean

from game.window.sounds import Sound
from rules.engine import Ended, Seat, View
from rules.engine.figures import typeset
from rules.homebrew.card import counted
from rules.homebrew.definition import RIVALS, Definition
from rules.homebrew.state import Attempted, Banked, Busted, Contestant, Proceedings, WentOut
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.scenery import Scenery
from scenes.kit.tween import ease, lerp, span
from scenes.stages.homebrew.backdrops import SCENERY
from scenes.stages.homebrew.performer import DECIDED_AT, Performer, lanes
from scenes.stages.homebrew.scene import Score, Setting
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.melee import callout
from scenes.stages.stage import Cue, Stage

_CALLOUTS_Y = 190


class HomebrewStage(Stage[Proceedings]):
    def __init__(self, definition: Definition) -> None:
        self.definition = definition
        self._setting = Setting(definition.scene, definition.prop, definition.backdrop)
        self._counts_points = any(each.points for step in definition.steps for each in step.consequences)
        cues = {
            Attempted: Cue(1, self._setting.sound, DECIDED_AT),
            WentOut: Cue(1.1, Sound.GROAN, 0.3),
            Banked: Cue(0.6, Sound.COIN),
            Busted: Cue(0.9, Sound.GROAN),
        }
        # Other stages give these as a class, but this one serves every definition.
        vars(self).update(cues=cues, scenery=SCENERY.get(definition.backdrop, Scenery.TAVERN))

    def layout(self, view: View[Proceedings]) -> Layout:
        return beside(len(view.seats))

    def draw(self, c: Canvas, now: Moment[Proceedings]) -> None:
        shown = now.state if now.progress(Attempted) > DECIDED_AT else now.before.state
        cast = [self._performer(now, seat) for seat in now.view.seats]
        scores = [self._score(each) for each in shown.contestants]
        self._setting.draw(c, now, cast, scores, self._sign(now.view))
        _draw_news(c, now)

    def poster(self, c: Canvas) -> None:
        self._setting.poster(c)

    def headline(self, view: View[Proceedings]) -> str:
        state, rounds = view.state, self.definition.end.rounds
        return "Tie-break" if state.playing_on else f"Round {state.round}" + f" of {rounds}" * bool(rounds)

    def status(self, view: View[Proceedings], seat: Seat) -> str:
        contestant = view.state.contestants[seat]
        states = (
            (contestant.out, "Out"),
            (contestant.bust, "Bust"),
            (contestant.stopped, "Banked"),
            (contestant.advantage > contestant.disadvantage, "Advantage"),
            (contestant.disadvantage > contestant.advantage, "Disadvantage"),
            (self._counts_points, counted(contestant.points, "point")),
            (contestant.strikes, counted(contestant.strikes, "strike")),
        )
        return next((words for holds, words in states if holds), "")

    def _sign(self, view: View[Proceedings]) -> str:
        """What is being tried, and what ends it."""
        step, end = view.state.current_step, self.definition.end
        target = step.target(view.state.round)
        need = (
            "highest wins" if step.against == RIVALS else "" if target is None else view.aloud(f"{target}+")
        )
        doing = ": ".join(filter(None, (step.label, typeset(need) * (not step.press_rise))))
        prizes = [prize.points for prize in self.definition.prizes]
        goals = (
            (end.points, f"First to {end.points}" if len(view.seats) > 1 else f"Reach {end.points}"),
            (end.lead, f"Lead by {end.lead}"),
            (end.strikes, f"Out on {end.strikes}"),
            (len(view.seats) == 1, f"Prizes from {min(prizes)}" if prizes else "Last to the end"),
        )
        goal = next((words for given, words in goals if given), "Most points wins")
        return " · ".join(filter(None, (doing[:1].upper() + doing[1:], goal)))

    def _score(self, contestant: Contestant) -> Score:
        points = typeset(contestant.points) * self._counts_points
        at_risk = typeset(f"{contestant.unbanked:+}") * bool(contestant.unbanked)
        return Score(points, at_risk, contestant.strikes, self.definition.end.strikes or 0)

    def _performer(self, now: Moment[Proceedings], seat: Seat) -> Performer:
        contestant, was = now.state.contestants[seat], now.before.state.contestants[seat]
        own = now.event if now.event and now.event.seat == seat else None
        tried = own if isinstance(own, Attempted) else None
        moved, outcome = ease(now.progress(Attempted, Busted)), now.view.outcome
        out = contestant.out or seat not in now.view.playing
        beaten = outcome and not (outcome.drawn or outcome.void or seat in outcome.winners)
        return Performer(
            replace(now.actor(seat), expression="dismayed") if isinstance(own, Busted) else now.actor(seat),
            progress=lerp(self._progress(now.before.state, seat), self._progress(now.state, seat), moved),
            peril=min(1, lerp(was.strikes, contestant.strikes, moved) / (self.definition.end.strikes or 3)),
            hits=contestant.successes,
            misses=contestant.failures,
            attempt=now.t if tried and tried.success is not None else 1,
            success=bool(tried and tried.success),
            out=now.t if isinstance(own, WentOut) else float(out),
            won=now.victory(seat),
            lost=now.progress(Ended) * bool(beaten),
            in_focus=seat == now.focus,
        )

    def _progress(self, state: Proceedings, seat: Seat) -> float:
        """With no total to reach, the leader is as far along as the contest is."""
        end, held = self.definition.end, [max(0, each.points + each.unbanked) for each in state.contestants]
        if not self._counts_points:
            held = [each.successes for each in state.contestants]
        if end.points:
            return min(1, held[seat] / end.points)
        if end.lead and len(held) > 1:
            return max(0, min(1, min(0.5, fmean(held) / end.lead) + (held[seat] - fmean(held)) / end.lead))
        elapsed = min(1, state.round / end.rounds) if end.rounds else state.round / (state.round + 3)
        return elapsed * held[seat] / max(1, *held)


def _draw_news(c: Canvas, now: Moment[Proceedings]) -> None:
    """What came of it springs up over their lane."""
    event, t, ink = now.event, now.t, theme.GOLD
    if isinstance(event, Attempted):
        words = typeset(f"{event.points:+}") if event.points else "Strike" * (event.strikes > 0)
        t, ink = span(t, DECIDED_AT - 0.1, 1), theme.GOLD if event.points > 0 else theme.BAD
    elif isinstance(event, Banked):
        words = "Banked"
    else:
        words, ink = "Bust!" if isinstance(event, Busted) else "Out!" * isinstance(event, WentOut), theme.BAD
    if words and event and event.seat is not None:
        lane = lanes(len(now.view.seats))[event.seat]
        callout(c, words, (max(120, min(c.box.w - 120, lane.middle)), _CALLOUTS_Y), t, ink)
