"""A figure who plays whatever instrument their sheet names."""

from math import sin
from typing import NamedTuple

from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Point
from scenes.kit.theme import Colour
from scenes.kit.tween import scatter, span
from scenes.stages.props.figure import Joints, Stance, Who, colour_of, figure, somebody, staged_height


class _Hold(NamedTuple):
    art: str
    width: float  # this and the offset from the chest are shares of the figure's height
    offset: Point
    angle: float
    stance: Stance


_STRUMMING = Stance(-3, 44, 120, -14, 74, 16, 2, -12, -14, 6)
_BLOWING = Stance(-5, 66, 136, 62, 120, 16, 2, -12, -14, -4)
_BEATING = Stance(0, 26, 110, 20, 90, 16, 2, -12, -14)
_LUTE = _Hold("lute", 0.6, (0.16, 0.04), -28, _STRUMMING)
_HOLDS = (
    (("viol", "fiddle"), _LUTE._replace(art="viol", offset=(0.18, -0.04), angle=-12)),
    (("lyre", "harp", "dulcimer"), _Hold("lyre", 0.3, (0.22, 0), 10, _BEATING)),
    (("drum", "tabor"), _Hold("drum", 0.3, (0.2, 0.2), 8, _BEATING)),
    (("bagpipe",), _Hold("bagpipes", 0.44, (0.04, -0.06), 0, _STRUMMING)),
    (("horn", "trumpet"), _Hold("horn", 0.42, (0.26, -0.22), 0, _BLOWING)),
    (("flute", "pipe", "shawm"), _Hold("flute", 0.42, (0.26, -0.14), 12, _BLOWING)),
)


def minstrel(
    c: Canvas, ground: Point, height: float, colour: Who, instrument: str, facing: int = 1, beat: float = 0
) -> Joints:
    """`beat` swings between -1 and 1 as they play. An instrument with no picture is drawn as a lute."""
    hold = next((hold for words, hold in _HOLDS if any(word in instrument.lower() for word in words)), _LUTE)
    rest = hold.stance
    stance = rest._replace(
        lean=rest.lean + 4 * beat, far_forearm=rest.far_forearm + 12 * beat, thigh=16 + 10 * beat
    )
    joints = figure(c, ground, height, colour, stance, facing)
    height = staged_height(colour, height) * somebody(colour).stature ** 0.7
    at = joints.chest[0] + facing * hold.offset[0] * height, joints.chest[1] + hold.offset[1] * height
    angle = facing * round(hold.angle + 3 * beat)
    c.art(
        f"music/{hold.art}",
        at,
        hold.width * height,
        tint=colour_of(colour),
        angle=angle,
        flip=facing < 0,
        shadow=3,
    )
    return joints


def rising_notes(c: Canvas, source: Point, colour: Colour, count: int, t: float, spread: float) -> None:
    for note in range(count):
        leaves = 0.5 * note / count
        if 0 < (rise := span(t, leaves, leaves + 0.5)) < 1:
            drift = spread * (scatter(note, colour) - 0.5) * rise + 12 * sin(9 * rise + note)
            at = source[0] + drift, source[1] - 190 * rise
            c.art("music/note", at, 36, tint=colour, angle=note % 3 * 14 - 14, alpha=min(1, 3 * (1 - rise)))
