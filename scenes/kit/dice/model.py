"""A solid as the camera sees it: the view, the lamp, and where the numerals and pips go."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from game.dice import Face, Solid, solid
from game.dice.geometry import Quaternion, Vector, about, compose, cross, dot, matrix, minus, scaled, unit
from scenes.kit.dice.styles import Field

SHEAR = (0.07, 0.2)
"""How far left and up the screen a point moves for each unit of height. Top faces stay undistorted."""
VIEW: Vector = unit((*SHEAR, 1.0))
RAY = np.array((*SHEAR, 1), np.float32)
"""The line of sight, scaled to rise by one unit."""
LAMP: Vector = unit((-0.48, -0.52, 0.72))
SHADOW = (0.3, 0.3)
"""How far right and down a shadow falls for each unit of height."""

_D4_RADIUS = 0.86
_D4_LEAN = 0.44  # radians: from straight above, the sides of a pyramid are too steep to read
_D4_NUMERAL_REACH = 0.31
_NUMERAL_HEIGHT = {4: 0.33, 6: 0.55, 8: 0.38, 10: 0.34, 12: 0.36, 20: 0.265}
_PIP_SPACING = 0.225
_PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


@dataclass(frozen=True, slots=True)
class Mark:
    """A numeral, or a pip if it has no text, in the die's own axes."""

    text: str
    centre: Vector
    right: Vector
    down: Vector
    height: float


@dataclass(frozen=True, eq=False)
class Model:
    shape: Solid
    vertices: Field
    normals: Field
    reaches: Field
    """Each face's distance from the centre."""
    marks: tuple[tuple[Mark, ...], ...]
    """For each face."""
    edges: tuple[tuple[int, int, int, int], ...]
    """Two vertices in the order of the first face's loop, then the two faces that meet there."""
    lean: float = 0.0
    """How much further than other dice it is seen from the front, in radians."""
    overprinted: int | None = None
    """The one face whose marks are shown, which may spill over its edges."""

    def turn(self, orientation: Quaternion) -> Field:
        """The matrix from the die's own axes to the camera's."""
        seen = compose(about((1, 0, 0), self.lean), orientation) if self.lean else orientation
        return np.array(matrix(seen), np.float32)


@cache
def model(sides: int) -> Model:
    shape = _pyramid() if sides == 4 else solid(sides)
    owner = {
        (start, end): index
        for index, face in enumerate(shape.faces)
        for start, end in zip(face.loop, (*face.loop[1:], face.loop[0]), strict=True)
    }
    return Model(
        shape,
        np.array(shape.vertices, np.float32),
        np.array([face.normal for face in shape.faces], np.float32),
        np.array([dot(face.normal, face.centre) for face in shape.faces], np.float32),
        tuple(_marks(shape, face) for face in shape.faces),
        tuple((start, end, face, owner[end, start]) for (start, end), face in owner.items() if start < end),
        _D4_LEAN if sides == 4 else 0,
    )


@cache
def renumbered(sides: int, numerals: tuple[str, ...]) -> Model:
    """The same solid with other numerals on faces 1 and up, such as the tens of a d100."""
    die = model(sides)
    if not numerals:
        return die
    marks = (
        (_numeral(face, numerals[face.label - 1], sides),) if face.label else () for face in die.shape.faces
    )
    return replace(die, marks=tuple(marks))


def numeral_on(face: Face, text: str, height: float) -> Mark:
    return _mark(text, face.centre, face.normal, face.up, height)


def _pyramid() -> Solid:
    """The d4 as it is drawn: with the tips that the physics cuts off, and shrunk to about the same room."""
    cut = solid(4)
    tips = tuple(scaled(face.normal, _D4_RADIUS) for face in cut.faces[:4])
    faces = []
    for opposite, tip in enumerate(tips):
        a, b, c = (index for index in range(4) if index != opposite)
        normal, centre = unit(scaled(tip, -1)), scaled(tip, -1 / 3)
        loop = (a, b, c) if dot(cross(tips[a], tips[b]), normal) > 0 else (a, c, b)
        faces.append(Face(loop, normal, centre, unit(minus(tips[a], centre)), None))
    return replace(cut, vertices=tips, faces=tuple(faces), radius=_D4_RADIUS, rest_height=_D4_RADIUS / 3)


def _marks(shape: Solid, face: Face) -> tuple[Mark, ...]:
    height = _NUMERAL_HEIGHT[shape.sides]
    if face.label is None:
        return tuple(_beneath_tip(face, shape.vertices[tip], str(tip + 1), height) for tip in face.loop)
    if shape.sides == 6:
        return tuple(_pip(face, across, up) for across, up in _PIPS[face.label])
    return (_numeral(face, str(face.label), shape.sides),)


def _numeral(face: Face, text: str, sides: int) -> Mark:
    return numeral_on(face, text, _NUMERAL_HEIGHT[sides] * (0.9 if len(text) > 1 else 1))


def _mark(text: str, centre: Vector, normal: Vector, up: Vector, height: float) -> Mark:
    return Mark(text, centre, cross(normal, up), scaled(up, -1), height)


def _beneath_tip(side: Face, tip: Vector, text: str, height: float) -> Mark:
    """A d4's sides repeat the number of each tip that they touch, so its value is upright at the top."""
    up = unit(minus(tip, side.centre))
    return _mark(text, minus(side.centre, scaled(up, -_D4_NUMERAL_REACH)), side.normal, up, height)


def _pip(face: Face, across: int, up: int) -> Mark:
    centre = minus(face.centre, scaled(face.up, -up * _PIP_SPACING))
    centre = minus(centre, scaled(cross(face.normal, face.up), -across * _PIP_SPACING))
    return _mark("", centre, face.normal, face.up, 0.25 if face.label == 1 else 0.17)
