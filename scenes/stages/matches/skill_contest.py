"""Rivals on rising plinths under a gallery that takes sides, and a rope three steps from victory."""

from collections.abc import Mapping
from typing import ClassVar

from game.window.sounds import Sound
from rules.abilities import Ability, Skill
from rules.engine import Ended, Event, Seat, Summed, View
from rules.engine.figures import typeset
from rules.matches.lead import WINNING_LEAD, PhasePlayed
from rules.matches.skill_contest import Challenge, SuddenDeath, rating
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.tween import ease, lerp, overshoot, span, there_and_back
from scenes.stages.layout import Layout, beside
from scenes.stages.moment import Moment
from scenes.stages.props.crowd import crowd, thrown_coins
from scenes.stages.props.feats import perform
from scenes.stages.props.furniture import LAMPLIGHT, bunting, laurel, plaque, sparks
from scenes.stages.stage import Cue, Stage

_GALLERY = Box(10, 0, 1048, 130)
_FLOOR, _LOWEST_PLINTH, _STEP = 590, 76, 22
_ROPE = Box(84, 612, 900, 96)


class SkillContestStage(Stage[Challenge]):
    cues: ClassVar[Mapping[type[Event], Cue]] = {
        PhasePlayed: Cue(1.2, Sound.COINS, 0.55),
        SuddenDeath: Cue(1.2, Sound.CLANG),
    }
    has_a_rail = False

    def layout(self, view: View[Challenge]) -> Layout:
        return beside(sums=len(view.seats))

    def draw(self, c: Canvas, now: Moment[Challenge]) -> None:
        c.art("props/boards", (c.box.middle, _FLOOR - 14), 1060, grain=0.2, shadow=6)
        for flip, x in ((False, 6), (True, 1062)):
            c.art("curtain", (x, _GALLERY.bottom + 10), 206, anchor=(0, 0), flip=flip, shadow=6)
        bunting(c, (20, 176), (1048, 176), 18, 40)
        _draw_gallery(c, now)
        for seat, place in enumerate(Box(20, 0, 1028, _FLOOR).columns(len(now.view.seats), widest=360)):
            _draw_rival(c, now, seat, place)
        plaque(c, Box.around((c.box.middle, 152), 320, 52), now.state.options.skill.label, theme.GOLD, 32)
        if now.state.options.method == "points" and not now.state.finalists:
            _draw_rope(c, now)
        else:
            plaque(c, Box.around(_ROPE.centre, 620, 56), self.headline(now.view), theme.GOLD, lit=True)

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


def _draw_gallery(c: Canvas, now: Moment[Challenge]) -> None:
    """Each point wins over more of the crowd."""
    points, played = now.state.score.points, now.during(PhasePlayed)
    least = min(points)
    sides = [now.colour(seat) for seat in now.view.playing for _ in range(1 + points[seat] - least)]
    winners = now.view.outcome.winners if now.view.outcome else ()
    favourite = played.seat if played else winners[0] if len(winners) == 1 else None
    cheer = 0 if favourite is None else now.progress(PhasePlayed, Ended)
    crowd(
        c,
        _GALLERY,
        sides,
        cheer,
        cheering=None if favourite is None else now.colour(favourite),
        guests=now.watchers,
    )
    c.art("feats/gallery", (c.box.middle, _GALLERY.bottom - 14), c.box.w, anchor=(0.5, 0), shadow=8)


def _rise(view: View[Challenge], seat: Seat) -> float:
    """A step for each point by which the seat is less than a winning lead behind."""
    points = view.state.score.points
    behind = max(points) - points[seat]
    return _LOWEST_PLINTH + _STEP * max(0, min(WINNING_LEAD, max(points)) - behind)


def _draw_rival(c: Canvas, now: Moment[Challenge], seat: Seat, place: Box) -> None:
    challenge, played, colour = now.state, now.during(PhasePlayed), now.colour(seat)
    options, x = challenge.options, place.centre[0]
    top = _FLOOR - lerp(_rise(now.before, seat), _rise(now.view, seat), ease(now.progress(PhasePlayed)))
    height, width = min(250, round(place.w * 1.4)), min(170, place.w - 8)
    out = seat not in now.view.playing or bool(challenge.finalists and seat not in challenge.finalists)
    out |= bool(now.view.outcome and now.view.outcome.winners and not now.victory(seat))
    scores = played is not None and played.seat == seat
    if not out:
        c.glow(Box.around((x, top - height / 2), height * 1.5, height * 1.8), LAMPLIGHT, 0.4)
    with c.clipped(place.inset(-20, 0)):
        c.art("feats/plinth", (x, top - 6), width, tint=colour, anchor=(0.5, 0), shadow=5)
    effort = there_and_back(now.t) if scores else 0.4 * there_and_back(now.progress(Summed))
    ability = options.skill.ability if isinstance(options.skill, Skill) else options.skill
    effort = max(effort, ease(span(now.victory(seat), 0, 0.4)))
    perform(c, (x, top), height, now.actor(seat), ability, -1 if out else effort, 1 if x < 540 else -1)
    number = Box.around((x, top + 50), width * 0.66, 54)
    if options.method != "single":
        shown = str(challenge.score.points[seat])
        if options.method == "higher_score":
            shown = now.view.about(seat, str(rating(now.view.characters[seat], options.skill)), "?")
        c.text(typeset(shown), number, theme.WHITE, 50, Face.TITLE, "centre", shadow=True)
    laurel(c, number.centre, width * 0.9, now.victory(seat))
    if scores:
        thrown_coins(c, _GALLERY, (x, top), 4 * challenge.score.phases[-1].points, now.t)
        sparks(c, number.centre, 90, span(now.t, 0, 0.5))


def _ends(view: View[Challenge]) -> list[Seat]:
    """Who holds the rope: the two best placed."""
    points = view.state.score.points
    return sorted(sorted(view.seats, key=lambda seat: (seat not in view.playing, -points[seat]))[:2])


def _pull(view: View[Challenge]) -> int:
    left, right = (view.state.score.points[seat] for seat in _ends(view))
    return max(-WINNING_LEAD, min(WINNING_LEAD, right - left))


def _draw_rope(c: Canvas, now: Moment[Challenge]) -> None:
    ends, pull = _ends(now.view), _pull(now.view)
    middle, y, pace = _ROPE.centre[0], _ROPE.y + 26, (_ROPE.w / 2 - 70) / WINNING_LEAD
    c.fill(_ROPE.inset(-76, 0), (theme.WALNUT, theme.SOOT), radius=16, edge=theme.BRASS)
    c.art("feats/rope", (middle, y), _ROPE.w, shadow=4)
    for step in range(-WINNING_LEAD, WINNING_LEAD + 1):
        ink = now.ink(ends[step > 0]) if step else theme.MUTED
        label = "Wins" if abs(step) == WINNING_LEAD else f"+{abs(step)}" if step else "Level"
        c.disc((middle + pace * step, y), 13, theme.darker(ink, 0.3), edge=theme.SOOT)
        c.text(label, Box.around((middle + pace * step, y + 50), 100, 34), ink, 26, Face.BOLD, "centre")
    for seat, x in zip(ends, (_ROPE.x - 24, _ROPE.right + 24), strict=True):
        now.token(c, seat, (x, _ROPE.centre[1] - 6), 38)
    x = middle + pace * lerp(_pull(now.before), pull, overshoot(span(now.progress(PhasePlayed), 0.1, 0.8)))
    colour = now.colour(ends[pull > 0]) if pull else theme.IVORY
    c.glow(Box.around((x, y), 150), theme.lighter(colour), 0.6)
    c.art("feats/favour", (x, y - 14), 52, tint=colour, anchor=(0.5, 0.26), shadow=4)
