"""The 18 skills in five groups, each of which says what it beats. Only the chooser's numbers show."""

from collections.abc import Mapping, Sequence

from rules.abilities import Ability, Skill
from rules.cardinals.state import CHANNEL, SKILL_KEYS, Bout
from rules.cardinals.wheel import WHEEL, Matchup, matchup
from rules.engine import Decision, Seat
from rules.engine.figures import typeset
from rules.errors import IllegalError
from scenes.kit import keyboard, theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.stages.cardinals.wheel import ABILITY_COLOURS
from scenes.stages.moment import Moment

_ASH = (140, 146, 140)
_MOST_IN_A_GROUP = 5


def draw_skills(c: Canvas, wings: Sequence[Box], now: Moment[Bout]) -> None:
    """Across all of the wings, from the first to the last."""
    request, room = now.request, wings[0]._replace(w=wings[-1].right - wings[0].x)
    picker = request.seat if isinstance(request, Decision) and request.topic == CHANNEL else None
    caps = keyboard.in_the_places_of("".join(SKILL_KEYS.values()))
    c.controls.stand_ins |= {cap: key for key, cap in caps.items()}
    groups = room.columns(len(WHEEL), 8)
    for ability, box in zip(WHEEL, groups, strict=True):
        _draw_group(c, box, now, ability, picker, caps)
    if picker is not None:
        _draw_key(c, groups[0].cut_bottom(140)[0].inset(14, 8), now, picker)


def _draw_group(
    c: Canvas, box: Box, now: Moment[Bout], ability: Ability, picker: Seat | None, caps: Mapping[str, str]
) -> None:
    colour = ABILITY_COLOURS[ability]
    c.fill(box, (theme.mix(theme.SOOT, colour, 0.2), theme.SOOT), radius=10, edge=colour)
    head, rows = box.cut_top(42, 3)
    c.fill(head, (theme.lighter(colour, 0.35), colour), radius=10)
    onward = (WHEEL * 2)[WHEEL.index(ability) :][: len(WHEEL)]
    beaten = [other.short for other in onward if matchup(ability, other) is Matchup.EFFECTIVE]
    width = c.text(f"beats {', '.join(beaten)}", head.inset(8, 0), theme.SOOT, 26, align="right")
    c.text(ability.label, head.inset(8, 0).cut_right(width, 4)[1], theme.SOOT, 26, Face.BOLD)
    skills = [skill for skill in SKILL_KEYS if skill.ability is ability]
    for skill, row in zip(skills, rows.inset(5, 2).rows(_MOST_IN_A_GROUP), strict=False):
        _draw_skill(c, row, now, skill, picker, caps[SKILL_KEYS[skill]])


def _draw_key(c: Canvas, box: Box, now: Moment[Bout], picker: Seat) -> None:
    """In the room that Strength, with its one skill, has to spare."""
    whose, used = box.cut_top(box.h / 2)
    c.text("Each skill works once.", whose, theme.MUTED, 26)
    if len(now.state.sides[1 - picker].modifiers) < len(Skill):
        flame, words = used.cut_left(24, 6)
        c.art("props/flame", flame.centre, 15)
        c.text(f"{now.name(1 - picker)} has used it", words, theme.MUTED, 26, wraps=True)


def _draw_skill(
    c: Canvas, box: Box, now: Moment[Bout], skill: Skill, picker: Seat | None, letter: str
) -> None:
    sides = now.state.sides
    burned = all(skill not in side.modifiers for seat, side in enumerate(sides) if picker in (None, seat))
    if burned and picker is not None:
        c.control(box, _refuse, "Burned", SKILL_KEYS[skill])
    colour = _ASH if burned else ABILITY_COLOURS[skill.ability]
    if now.offer(c, skill.value, box):
        c.fill(box, theme.mix(theme.SOOT, colour, 0.4), radius=6, edge=theme.WHITE)
    cap, rest = box.cut_left(40, 8)
    c.fill(cap.inset(2), None if burned else theme.lighter(colour, 0.3), radius=6, edge=colour)
    c.text(letter.upper(), cap, _ASH if burned else theme.SOOT, 26, Face.BOLD, "centre")
    bonus, rest = rest.cut_right(52)
    flame, name = rest.cut_right(20)
    width = c.text(skill.label, name, _ASH if burned else theme.INK, 26)
    if burned:
        c.line(name.at(0, 0.52), name._replace(w=width).at(1, 0.52), _ASH, 2)
    elif picker is not None:
        adds = now.view.about(picker, typeset(f"{sides[picker].modifiers[skill]:+}"))
        c.text(adds, bonus.inset(4, 0), now.ink(picker), 28, Face.BOLD, "right")
    if picker is not None and skill not in sides[1 - picker].modifiers:
        c.art("props/flame", flame.centre, 15)


def _refuse() -> None:
    raise IllegalError("That skill is burned. Pick another.")
