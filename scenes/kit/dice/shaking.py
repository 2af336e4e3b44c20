"""How cups are picked up, shaken and slammed. It is the same every time, whatever is in them."""

import math
from typing import NamedTuple

from game.window.sounds import Sound
from scenes.kit.tween import ease, ease_out, span, wobble

SHAKEN_SECONDS = 1.6

_STROKE = 0.125
_STROKES = [0.12 + _STROKE * n for n in range(6)]
_RAISED, _FALLING, _LANDING = 0.82, 0.075, 1.04
_RIPPLE = 0.04  # from one cup's landing to the next
_SETTLING = 0.27


class Stance(NamedTuple):
    """How a cup is held. Lengths are in its own radii."""

    across: float = 0
    height: float = 0
    tilt: float = 0  # degrees clockwise
    jolt: float = 0  # from 0 to 1, just after it has struck the table


def held(lift: float, swing: float) -> Stance:
    """`lift` runs from 0, on the cloth, to 1; a lifted cup is swung from -1 to 1."""
    return Stance(0.16 * lift * swing, lift * (0.42 + 0.12 * abs(swing)), 19 * lift * swing)


def shaken(seconds: float, turn: int) -> Stance:
    """The cup that is `turn`th to come down."""
    landing = _landing(turn)
    if seconds >= landing:
        jolt = span(seconds, landing, landing + _SETTLING)
        return Stance(tilt=2.5 * wobble(jolt, 2) * (-1) ** turn, jolt=jolt % 1)
    raised = ease(span(seconds, _RAISED, _LANDING - _FALLING))
    swing = math.sin(math.pi * seconds / _STROKE + 0.55 * turn) * (1 - raised)
    across, height, tilt, _ = held(ease_out(span(seconds, 0, 0.16)), swing)
    aloft = 1 - span(seconds, landing - _FALLING, landing) ** 2
    return Stance(across, (height + 0.5 * raised) * aloft, tilt - 9 * raised * aloft)


def heard(since: float, until: float, cups: int) -> list[tuple[Sound, float]]:
    """The sounds between two moments, and how loud. However fast it is played, each is heard once."""
    sounds = []
    if any(since <= stroke < until for stroke in _STROKES) and until < _LANDING:
        sounds.append((Sound.RATTLE, min(1, 0.6 + 0.1 * cups)))
    if landed := [turn for turn in range(cups) if since < _landing(turn) <= until]:
        sounds.append((Sound.SLAM, 1 if landed[0] == 0 else 0.55))
    return sounds


def _landing(turn: int) -> float:
    return _LANDING + _RIPPLE * min(turn, 7)
