"""The six dice as solids: their corners, faces, numbers and symmetries, in tray units."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise, product

from game.dice.geometry import (
    UP,
    Quaternion,
    Vector,
    about,
    compose,
    cross,
    dot,
    minus,
    onto_up,
    rotate,
    scaled,
    unit,
)
from rules.errors import MalformedError

SIDES = (4, 6, 8, 10, 12, 20)

_RADIUS = {4: 0.68, 6: 0.74, 8: 0.72, 10: 0.72, 12: 0.68, 20: 0.72}
_GOLDEN = (1 + math.sqrt(5)) / 2
_D4_CUT = 0.31  # of each edge; a sharp tip could not be read from above
_D10_APEX = 1.17857  # in ring radii; at this height the inertia is the same about every axis
_TINY = 1e-6


@dataclass(frozen=True)
class Face:
    loop: tuple[int, ...]
    """Vertex indices, in right-hand order about the normal: clockwise on a screen whose y runs down."""
    normal: Vector
    centre: Vector
    up: Vector
    """The unit direction in the face towards the top of its numeral."""
    label: int | None
    """None on the four broad sides of a d4, which carries its numbers on its cut tips."""


@dataclass(frozen=True, eq=False)
class Solid:
    sides: int
    vertices: tuple[Vector, ...]
    faces: tuple[Face, ...]
    """The numbered faces in order, then any blank ones."""
    rotations: tuple[Quaternion, ...]
    """Every turn that leaves the solid looking the same, numbers aside."""
    radius: float
    rest_height: float
    """How high the centre is when the die lies flat."""
    inertia: float
    """For unit mass, about any axis."""

    def face(self, label: int) -> Face:
        if not 1 <= label <= self.sides:
            raise MalformedError(f"A d{self.sides} shows 1 to {self.sides}, not {label}.")
        return self.faces[label - 1]


def check_sides(sides: int) -> None:
    if sides not in SIDES:
        known = ", ".join(f"d{known}" for known in SIDES)
        raise MalformedError(f"There is no d{sides}. The dice are {known}.")


@cache
def solid(sides: int) -> Solid:
    check_sides(sides)
    corners = _corners(sides)
    size = _RADIUS[sides] / max(math.hypot(*corner) for corner in corners)
    vertices = tuple(scaled(corner, size) for corner in corners)
    faces = tuple(_face(vertices, normal, label) for normal, label in _numbered(sides, vertices))
    return Solid(
        sides,
        vertices,
        faces,
        _rotations(vertices, faces[:sides]),
        radius=_RADIUS[sides],
        rest_height=min(dot(face.normal, face.centre) for face in faces),
        inertia=_inertia(vertices, faces),
    )


def _corners(sides: int) -> list[Vector]:
    cube = _mirrored((1, 1, 1))
    if sides == 4:
        tips = [corner for corner in cube if math.prod(corner) > 0]
        return [minus(a, scaled(minus(a, b), _D4_CUT)) for a in tips for b in tips if a != b]
    if sides == 10:
        step = math.tau / 10
        zigzag = _D10_APEX * math.tan(step / 2) ** 2  # keeps each kite flat
        ring = [(math.cos(n * step), math.sin(n * step), zigzag * (-1) ** n) for n in range(10)]
        return [*ring, (0, 0, _D10_APEX), (0, 0, -_D10_APEX)]
    return {
        6: cube,
        8: _mirrored((1, 0, 0)),
        12: cube + _mirrored((0, 1 / _GOLDEN, _GOLDEN)),
        20: _mirrored((0, 1, _GOLDEN)),
    }[sides]


def _mirrored(point: Vector) -> list[Vector]:
    """The point under every change of sign and every cycling of the axes."""
    signed = product(*((value, -value) for value in point))
    return sorted({cycled for x, y, z in signed for cycled in ((x, y, z), (y, z, x), (z, x, y))})


def _normals(vertices: tuple[Vector, ...]) -> list[Vector]:
    """The outward normal of every plane that has the whole solid behind it."""
    found: list[Vector] = []
    for a, b, c in combinations(vertices, 3):
        normal = unit(cross(minus(b, a), minus(c, a)))
        normal = scaled(normal, math.copysign(1, dot(normal, a)))
        reach = dot(normal, a) + _TINY
        if all(dot(normal, vertex) < reach for vertex in vertices) and not _among(normal, found):
            found.append(normal)
    return found


def _among(point: Vector, points: list[Vector] | tuple[Vector, ...]) -> bool:
    return any(math.dist(point, other) < _TINY for other in points)


def _numbered(sides: int, vertices: tuple[Vector, ...]) -> list[tuple[Vector, int | None]]:
    """Opposite faces add up to sides + 1, and high and low numbers alternate round the die."""
    normals = _normals(vertices)
    if sides == 4:
        normals.sort(key=lambda normal: len(_on_plane(vertices, normal)))
        return list(zip(normals, (1, 2, 3, 4, None, None, None, None), strict=True))
    upper = [normal for normal in normals if dot(normal, (0.01, 0.02, 1)) > 0]
    low = [scaled(normal, (-1) ** n) for n, normal in enumerate(upper)]
    high = [scaled(normal, -1) for normal in reversed(low)]
    return [(normal, label) for label, normal in enumerate(low + high, 1)]


def _on_plane(vertices: tuple[Vector, ...], normal: Vector) -> list[int]:
    reach = max(dot(normal, vertex) for vertex in vertices)
    return [index for index, vertex in enumerate(vertices) if dot(normal, vertex) > reach - _TINY]


def _face(vertices: tuple[Vector, ...], normal: Vector, label: int | None) -> Face:
    loop = _on_plane(vertices, normal)
    x, y, z = (sum(vertices[index][axis] for index in loop) / len(loop) for axis in range(3))
    spokes = {index: minus(vertices[index], (x, y, z)) for index in loop}
    up = unit(max(spokes.values(), key=lambda spoke: round(math.hypot(*spoke), 6)))
    side = cross(normal, up)
    loop.sort(key=lambda i: (math.atan2(dot(spokes[i], side), dot(spokes[i], up)) + _TINY) % math.tau)
    if len(vertices) == 8:  # a cube's numbers sit square to an edge
        up = unit(minus(spokes[loop[0]], spokes[loop[1]]))
    return Face(tuple(loop), normal, (x, y, z), up, label)


def face_up(face: Face, bearing: Vector) -> Quaternion:
    """The turn that points a face straight up, with `bearing` towards the top of the screen."""
    lift = onto_up(face.normal)
    x, y, _ = rotate(lift, bearing)
    return compose(about(UP, -math.pi / 2 - math.atan2(y, x)), lift)


def _rotations(vertices: tuple[Vector, ...], numbered: tuple[Face, ...]) -> tuple[Quaternion, ...]:
    """Try carrying each corner of each face onto one fixed corner, and keep the turns that fit."""
    w, x, y, z = face_up(numbered[0], minus(vertices[numbered[0].loop[0]], numbered[0].centre))
    turns = (
        compose((w, -x, -y, -z), face_up(face, minus(vertices[index], face.centre)))
        for face in numbered
        for index in face.loop
    )
    probes = [vertices[index] for index in numbered[0].loop]
    return tuple(turn for turn in turns if all(_among(rotate(turn, probe), vertices) for probe in probes))


def _inertia(vertices: tuple[Vector, ...], faces: tuple[Face, ...]) -> float:
    """Two thirds of the mean squared radius, summed over tetrahedra that meet at the centre."""
    volume = moment = 0.0
    for face in faces:
        a, *others = (vertices[index] for index in face.loop)
        for b, c in pairwise(others):
            piece = dot(a, cross(b, c)) / 6
            volume += piece
            moment += piece * (dot(a, a) + dot(b, b) + dot(c, c) + dot(a, b) + dot(b, c) + dot(c, a)) / 10
    return 2 / 3 * moment / volume
