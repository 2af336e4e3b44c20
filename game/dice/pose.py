"""Where a die is and how it lies, and the only way to read its number."""

import math
from dataclasses import dataclass

from game.dice.geometry import UP, Quaternion, about, compose, dot, matrix
from game.dice.solids import face_up, solid


@dataclass(frozen=True, slots=True)
class Pose:
    """In tray units: x runs right, y down the screen, and z up from the felt to the die's centre."""

    sides: int
    x: float
    y: float
    z: float
    orientation: Quaternion
    """(w, x, y, z): turns the vertices and faces of `solid(sides)` into the tray's axes."""


def top_face(pose: Pose) -> int:
    """The number on the face that points most nearly upwards."""
    return _uppermost(pose)[1]


def tilt_deg(pose: Pose) -> float:
    """How far that face is from level."""
    return math.degrees(math.acos(min(1.0, _uppermost(pose)[0])))


def resting_pose(sides: int, face: int, x: float, y: float, yaw: float = 0.0) -> Pose:
    """A die set down by hand, to display a number that was typed or thrown before.

    With no `yaw` the numeral is upright; radians turn it clockwise on the screen.
    """
    shape = solid(sides)
    shown = shape.face(face)
    return Pose(sides, x, y, shape.rest_height, compose(about(UP, yaw), face_up(shown, shown.up)))


def _uppermost(pose: Pose) -> tuple[float, int]:
    up = matrix(pose.orientation)[2]
    return max((dot(up, face.normal), face.label) for face in solid(pose.sides).faces if face.label)
