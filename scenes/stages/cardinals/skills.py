"""The 18 skills on either side of the wheel, each with its key and what it adds for either player."""

from collections.abc import Sequence

from rules.abilities import Skill
from rules.cardinals.state import CHANNEL, SKILL_KEYS, Bout, Channelled
from rules.engine import Decision, Seat
from rules.engine.figures import typeset
from rules.errors import IllegalError
from scenes.kit import keyboard, theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.tween import span, there_and_back
from scenes.stages.cardinals.wheel import ABILITY_COLOURS
from scenes.stages.moment import Moment

_SHORT_NAMES = {Skill.SLEIGHT_OF_HAND: "Sleight", Skill.ANIMAL_HANDLING: "Animals"}
_ASH = (126, 134, 126)


def draw_skills(c: Canvas, wings: Sequence[Box], now: Moment[Bout]) -> None:
    request = now.request
    picker = request.seat if isinstance(request, Decision) and request.topic == CHANNEL else None
    tiles = [tile for wing in wings for tile in wing.grid(len(Skill) // len(wings), 3, 8)]
    caps = keyboard.in_the_places_of("".join(SKILL_KEYS.values()))
    c.controls.stand_ins |= {cap: key for key, cap in caps.items()}
    for (skill, key), box in zip(SKILL_KEYS.items(), tiles, strict=True):
        _draw_skill(c, box, now, skill, picker, caps[key])


def _draw_skill(
    c: Canvas, box: Box, now: Moment[Bout], skill: Skill, picker: Seat | None, letter: str
) -> None:
    sides, key = now.state.sides, SKILL_KEYS[skill]
    burned = all(skill not in side.modifiers for seat, side in enumerate(sides) if picker in (None, seat))
    if burned and picker is not None:
        c.control(box, _refuse, "Burned", key)
    hot = now.offer(c, skill.value, box)
    colour = _ASH if burned else ABILITY_COLOURS[skill.ability]
    fill = (20, 34, 28) if burned else (theme.mix(theme.SOOT, colour, 0.4 if hot else 0.16), theme.SOOT)
    c.fill(box, fill, radius=9, edge=theme.WHITE if hot else theme.darker(colour, 0.5 * burned))
    cap, rest = box.cut_left(50, 10)
    c.fill(cap.inset(5), None if burned else (theme.lighter(colour, 0.3), colour), radius=6, edge=colour)
    c.text(letter.upper(), cap, _ASH if burned else theme.SOOT, 34, Face.BOLD, "centre")
    name, foot = rest.cut_right(4)[1].inset(0, 5).rows(2)
    width = c.text(_SHORT_NAMES.get(skill, skill.label), name, _ASH if burned else theme.INK, 28)
    if burned:
        c.line(name.at(0, 0.52), name._replace(w=width).at(1, 0.52), _ASH, 2)
    for seat, cell in enumerate(foot.inset(0, 1).cut_right(6)[1].columns(2, 8)):
        if (modifier := sides[seat].modifiers.get(skill)) is None:
            c.art("props/flame", cell.centre, 15, alpha=0.85)
        else:
            heeded = picker in (None, seat)
            c.fill(cell, theme.darker(now.colour(seat), 0.55), radius=16, alpha=1 if heeded else 0.25)
            ink = theme.INK if heeded else _ASH
            c.text(typeset(f"{modifier:+}"), cell, ink, 26, Face.BOLD, "centre")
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
