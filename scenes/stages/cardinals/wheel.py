"""Which ability beats which: as a wheel, and as the matrix of all 18 skills."""

from itertools import permutations
from math import atan2, degrees, dist

from rules.abilities import Ability, Skill
from rules.cardinals.state import SKILL_KEYS
from rules.cardinals.wheel import WHEEL, Matchup, matchup
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point, polar
from scenes.kit.theme import Colour
from scenes.kit.tween import along

ABILITY_COLOURS: dict[Ability, Colour] = dict(
    zip(WHEEL, ((236, 112, 72), (96, 196, 112), (226, 122, 196), (236, 190, 72), (92, 170, 240)), strict=True)
)
_MEANINGS = {
    Matchup.EFFECTIVE: "Only the attacker's d10 counts",
    Matchup.NORMAL: "Both d10s count",
    Matchup.INEFFECTIVE: "Only the defender's d10 counts",
}


def draw_wheel(
    c: Canvas, centre: Point, radius: float, lit: frozenset[Ability] = frozenset(), *, lettered: bool = True
) -> None:
    """Arrows run from each ability to the two that it beats. If any are `lit`, the rest are dimmed."""
    c.art("cardinals/wheel", centre, 2 * radius)
    places = {ability: polar(centre, radius * 0.73, 72 * index) for index, ability in enumerate(WHEEL)}
    stud = radius * 0.235
    for winner, loser in permutations(WHEEL, 2):
        if matchup(winner, loser) is Matchup.EFFECTIVE:
            chosen = lit == {winner, loser}
            width, alpha = radius * (0.06 if chosen else 0.032), 0.22 if lit and not chosen else 1
            _arrow(c, places[winner], places[loser], stud, ABILITY_COLOURS[winner], width, alpha)
    for ability, place in places.items():
        colour = ABILITY_COLOURS[ability]
        if ability in lit:
            c.glow(Box.around(place, stud * 4.4), theme.lighter(colour), 0.9)
        face = theme.mix(colour, (140, 146, 140), 0.75) if lit and ability not in lit else colour
        c.art("token", place, 2 * stud, tint=theme.lighter(face, 0.2), shadow=3)
        if lettered:
            c.text(ability.short, Box.around(place, 2 * stud, 36), theme.SOOT, 26, Face.BOLD, "centre")


def _arrow(
    c: Canvas, start: Point, end: Point, gap: float, colour: Colour, width: float, alpha: float
) -> None:
    share = (gap + 3) / dist(start, end)
    tail, tip = along(start, end, share), along(start, end, 1 - share)
    back, head = degrees(atan2(start[0] - end[0], end[1] - start[1])), 7 + 2.2 * width
    c.line(tail, polar(tip, head * 0.85, back), colour, width, alpha)
    c.polygon([tip, polar(tip, head, back - 26), polar(tip, head, back + 26)], colour, alpha)


def draw_matrix(c: Canvas, room: Box) -> None:
    legend, room = room.cut_bottom(40, 8)
    head, *rows = room.rows(len(Skill) + 1, 2)
    corner, head = head.cut_left(250)
    c.text("Attack \\ defence", corner, theme.MUTED, 26)
    for skill, box in zip(SKILL_KEYS, head.columns(len(Skill), 2), strict=True):
        c.text(skill.label[:4], box, ABILITY_COLOURS[skill.ability], 26, Face.BOLD, "centre")
    for attack, row in zip(SKILL_KEYS, rows, strict=True):
        name, row = row.cut_left(250)
        c.text(attack.label, name, ABILITY_COLOURS[attack.ability], 26, Face.BOLD)
        for defence, cell in zip(SKILL_KEYS, row.columns(len(Skill), 2), strict=True):
            _draw_cell(c, cell, matchup(attack.ability, defence.ability))
    for (clash, meaning), box in zip(_MEANINGS.items(), legend.columns(3, 10), strict=True):
        sample, box = box.cut_left(56, 12)
        _draw_cell(c, sample, clash)
        c.text(f"{clash.title()}: {meaning.lower()}", box, theme.INK, 26)


def _draw_cell(c: Canvas, cell: Box, clash: Matchup) -> None:
    ink = {Matchup.EFFECTIVE: theme.GOOD, Matchup.INEFFECTIVE: theme.BAD}.get(clash, theme.MUTED)
    c.fill(cell, theme.mix(theme.SOOT, ink, 0.2), radius=4)
    x, y = cell.centre
    if clash is Matchup.NORMAL:
        for offset in (-4, 4):
            c.line((x - 10, y + offset), (x + 10, y + offset), ink, 3)
    else:
        rise = 10 if clash is Matchup.EFFECTIVE else -10
        c.polygon([(x, y - rise), (x + 12, y + rise), (x - 12, y + rise)], ink)
