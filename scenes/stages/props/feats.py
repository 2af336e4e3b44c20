"""A figure showing off one of the six abilities."""

from rules.abilities import Ability
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box, Point, polar
from scenes.stages.props.figure import SLUMPED, Stance, Who, figure
from scenes.stages.props.furniture import LAMPLIGHT

_POSES = {
    Ability.STR: (
        Stance(8, 14, 30, -6, 10, 36, -16, 0, -34),
        Stance(-4, 164, 178, 196, 182, 16, 4, -16, -18, -10),
    ),
    Ability.DEX: (Stance(0, 24, 104, 44, 124, nod=-10), Stance(-8, 50, 140, 70, 150, 76, -10, nod=-20)),
    Ability.CON: (Stance(0, 24, 104, -24, 30), Stance(-16, 70, 168, -40, 10, 20, 4, -14, -16, -22)),
    Ability.INT: (Stance(6, 24, 98, 34, 104, nod=16), Stance(-6, 30, 104, -130, -170, nod=-10)),
    Ability.WIS: (Stance(6, 44, 104, -20, 10), Stance(16, 104, 124, -40, -10, 30, 4, -20, -26, -12)),
    Ability.CHA: (Stance(0, 34, 130, -30, 30), Stance(-10, 110, 146, -100, -120, 26, 6, -16, -20, -16)),
}
"""At ease, and at full stretch."""
_HELD = {
    Ability.CON: ("tankard", 62, (0.3, 0.6)),
    Ability.INT: ("feats/tome", 104, (0.4, 0.8)),
    Ability.WIS: ("feats/lantern", 56, (0.5, 0.1)),
    Ability.CHA: ("feats/mask", 68, (0.4, 0.9)),
}
"""The art, its width, and where it is gripped."""


def perform(
    c: Canvas, ground: Point, height: float, colour: Who, ability: Ability, effort: float, facing: int
) -> None:
    """Effort runs from 0 to 1. Below 0, they have given up."""
    easy, stretched = _POSES[ability]
    unit = height / 335
    joints = figure(
        c, ground, height, colour, SLUMPED if effort < 0 else easy.towards(stretched, effort), facing
    )
    if effort < 0:
        return
    (near_x, near_y), (far_x, far_y) = joints.hand, joints.far_hand
    between = (near_x + far_x) / 2, (near_y + far_y) / 2
    if ability is Ability.STR:
        c.art("feats/weight", between, 200 * unit, shadow=3)
    elif ability is Ability.DEX:
        for ball, paint in enumerate(theme.SEAT_COLOURS[:5]):
            at = polar(
                (between[0] + 10 * facing, between[1] - 66 * unit), 56 * unit, 72 * ball + 200 * effort
            )
            c.disc(at, 14 * unit, (theme.lighter(paint), theme.darker(paint, 0.2)), edge=theme.SOOT)
    else:
        name, width, grip = _HELD[ability]
        if ability is Ability.WIS:
            c.glow(Box.around((near_x, near_y + 50 * unit), 260 * unit), LAMPLIGHT, 0.5 + 0.4 * effort)
        c.art(name, joints.hand, width * unit, anchor=grip, flip=facing < 0, shadow=2)
