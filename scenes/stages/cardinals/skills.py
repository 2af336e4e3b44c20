"""The 18 skills along the near edge of the felt, each with its key and what it adds for either player."""

from rules.abilities import Skill
from rules.cardinals.state import CHANNEL, SKILL_KEYS, Bout, Channelled
from rules.engine import Decision, Seat
from rules.errors import IllegalError
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.tween import span, there_and_back
from scenes.stages.cardinals.wheel import ABILITY_COLOURS
from scenes.stages.moment import Moment

_SHORT_NAMES = {Skill.SLEIGHT_OF_HAND: "Sleight", Skill.ANIMAL_HANDLING: "Animals"}
_ASH = (126, 134, 126)


def draw_skills(c: Canvas, room: Box, now: Moment[Bout]) -> None:
    request = now.request
    picker = request.seat if isinstance(request, Decision) and request.topic == CHANNEL else None
    for skill, box in zip(SKILL_KEYS, room.grid(len(Skill), len(Skill) // 2, 6), strict=True):
        _draw_skill(c, box, now, skill, picker)


def _draw_skill(c: Canvas, box: Box, now: Moment[Bout], skill: Skill, picker: Seat | None) -> None:
    sides, key = now.state.sides, SKILL_KEYS[skill]
    burned = all(skill not in side.modifiers for seat, side in enumerate(sides) if picker in (None, seat))
    if burned and picker is not None:
        c.control(box, _refuse, "Burned", key)
    hot = now.offer(c, skill.value, box)
    colour = _ASH if burned else ABILITY_COLOURS[skill.ability]
    fill = (20, 34, 28) if burned else (theme.mix(theme.SOOT, colour, 0.4 if hot else 0.16), theme.SOOT)
    c.fill(box, fill, radius=9, edge=theme.WHITE if hot else theme.darker(colour, 0.5 * burned))
    name, foot = box.inset(8, 3).rows(2)
    ink = _ASH if burned else theme.INK
    width = c.text(_SHORT_NAMES.get(skill, skill.label), name, ink, 26, align="centre")
    if burned:
        x, y = name.centre
        c.line((x - width / 2 - 4, y + 1), (x + width / 2 + 4, y + 1), _ASH, 2)
    left, middle, right = foot.columns(3)
    cap = Box.around(middle.centre, 36, 28)
    c.fill(cap, None if burned else colour, radius=6, edge=colour)
    c.text(key.upper(), cap.inset(0, -3), _ASH if burned else theme.SOOT, 26, Face.BOLD, "centre")
    for seat, cell in enumerate((left, right)):
        if (modifier := sides[seat].modifiers.get(skill)) is None:
            c.art("props/flame", cell.centre, 15, alpha=0.85)
        else:
            ink = now.ink(seat) if picker in (None, seat) else _ASH
            c.text(f"{modifier:+}".replace("-", "−"), cell, ink, 26, Face.BOLD, "centre")
    if skill in (sides[0].skill, sides[1].skill):
        _burn(c, box, there_and_back(span(now.progress(Channelled), 0.3, 1)))


def _refuse() -> None:
    raise IllegalError("That skill is burned. Pick another.")


def _burn(c: Canvas, box: Box, heat: float) -> None:
    if heat > 0.05:
        c.glow(box.inset(-40), (255, 140, 40), heat)
        for tongue in range(6):
            zoom = heat * (0.6 + 0.2 * (tongue * 2 % 3))
            c.art("props/flame", box.at(0.1 + 0.16 * tongue, 1), 52, anchor=(0.5, 0.95), zoom=zoom)
