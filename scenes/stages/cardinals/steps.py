"""A clash in three steps. Each says its rule until it has happened, and then says what happened."""

from rules.cardinals.state import Bout, Channelled, Landed, Parried
from rules.cardinals.wheel import Matchup
from rules.engine import Summed
from rules.engine.figures import typeset
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.stages.cardinals.wheel import draw_wheel
from scenes.stages.moment import Moment

_LONGEST_BESIDE_THE_WHEEL = 140
_TITLES = ("Push a d10 forward", "Pick a skill in secret", "Roll a d20 each")
_RULES = (
    "You have two for the round. The one that you push is added to your roll, unless your skill is beaten.",
    "Each ability beats the next two round the wheel. The beaten side loses its d10.",
    "Add your skill, and your d10 if you kept it. A higher attack breaks a life token.",
)


def draw_steps(c: Canvas, room: Box, now: Moment[Bout]) -> None:
    told = [_pushed(now), _picked(now), _rolled(now)]
    current = min(sum(map(bool, told)), len(told) - 1) if now.state.round else None
    for number, box in enumerate(room.columns(len(told), 10)):
        lit = number == current
        c.fill(
            box, (theme.WALNUT, theme.SOOT), radius=12, edge=theme.GOLD if lit else theme.EDGE, line=2 + lit
        )
        head, words = box.inset(20, 10).cut_top(56)
        badge, title = head.cut_left(48, 12)
        c.disc(badge.centre, 22, theme.GOLD if lit else theme.BRASS)
        c.text(str(number + 1), badge, theme.SOOT, 30, Face.BOLD, "centre")
        c.text(_TITLES[number], title, theme.GOLD if lit else theme.MUTED, 32, Face.BOLD)
        ink = theme.INK if lit or told[number] else theme.MUTED
        c.text(told[number] or _RULES[number], words, ink, 30, wraps=True)


def draw_reminder(c: Canvas, felt: Box, now: Moment[Bout]) -> None:
    """On a bare felt: the wheel, and the last clash until the next one is revealed."""
    bout = now.state
    picked = frozenset(side.skill.ability for side in bout.sides if side.skill and _revealed(now))
    if picked or not bout.last_clash:
        draw_wheel(c, felt.centre, felt.h / 2 - 8, picked)
        return
    story, card = " ".join(bout.last_clash), felt.inset(8)
    if len(story) <= _LONGEST_BESIDE_THE_WHEEL:
        wheel, card = card.cut_left(felt.h - 28, 10)
        draw_wheel(c, wheel.centre, wheel.w / 2)
    c.fill(card, theme.SOOT, radius=12, alpha=0.72)
    title, words = card.inset(14, 6).cut_top(38)
    c.text("The last clash", title, theme.GOLD, 26, Face.BOLD)
    c.text(story, words, theme.INK, 28, wraps=True)


def _revealed(now: Moment[Bout]) -> bool:
    return now.state.matchup is not None and now.progress(Channelled) > 0.5


def _pushed(now: Moment[Bout]) -> str:
    bout = now.state
    dice = [side.committed for side in bout.sides if side.committed]
    if len(dice) < 2:
        return ""
    return "\n".join(
        f"{now.name(seat)} {'attacks' if seat == bout.attacker else 'defends'} with the {die.face}."
        for seat, die in enumerate(dice)
    )


def _picked(now: Moment[Bout]) -> str:
    bout, skills = now.state, [side.skill for side in now.state.sides if side.skill]
    if not _revealed(now):
        return ""
    if bout.matchup is Matchup.NORMAL:
        return f"Both are {skills[0].ability.label}.\nBoth keep their d10."
    loser = int(bout.counts_die(0))
    won, lost = skills[1 - loser].ability, skills[loser].ability
    return f"{won.label} beats {lost.label}.\n{now.name(loser)} loses the d10."


def _rolled(now: Moment[Bout]) -> str:
    bout = now.state
    if not _revealed(now):
        return ""
    if now.during(Landed) or now.during(Parried) or (now.view.sums and now.view.outcome and bout.last_clash):
        return bout.last_clash[-1]
    if now.view.sums and not now.during(Summed):
        return ""
    sums = []
    for seat, side in enumerate(bout.sides):
        assert side.skill and side.committed
        kept = f" + {side.committed.face}" * bout.counts_die(seat)
        sums.append(typeset(f"{now.name(seat)}: d20 + {side.skill.label}{kept}"))
    return "\n".join([*sums, "A higher attack breaks a life token."])
