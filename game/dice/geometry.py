"""Vectors and unit quaternions as plain tuples."""

import math
from random import Random

Vector = tuple[float, float, float]
Quaternion = tuple[float, float, float, float]
Matrix = tuple[Vector, Vector, Vector]

UP: Vector = (0.0, 0.0, 1.0)


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Vector, b: Vector) -> Vector:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def minus(a: Vector, b: Vector) -> Vector:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2])


def scaled(a: Vector, factor: float) -> Vector:
    return (a[0] * factor, a[1] * factor, a[2] * factor)


def unit(a: Vector) -> Vector:
    return scaled(a, 1 / math.hypot(*a))


def compose(second: Quaternion, first: Quaternion) -> Quaternion:
    """The turn `first`, and then the turn `second`."""
    a, b, c, d = second
    w, x, y, z = first
    return (
        a * w - b * x - c * y - d * z,
        a * x + b * w + c * z - d * y,
        a * y - b * z + c * w + d * x,
        a * z + b * y - c * x + d * w,
    )


def normalised(turn: Quaternion) -> Quaternion:
    w, x, y, z = turn
    length = math.sqrt(w * w + x * x + y * y + z * z)
    return (w / length, x / length, y / length, z / length)


def about(axis: Vector, angle: float) -> Quaternion:
    """A turn of `angle` radians about a unit axis."""
    return (math.cos(angle / 2), *scaled(axis, math.sin(angle / 2)))


def onto_up(direction: Vector) -> Quaternion:
    """The shortest turn that points a unit vector straight up."""
    x, y, z = direction
    return (0.0, 1.0, 0.0, 0.0) if z < -1 + 1e-9 else normalised((1 + z, y, -x, 0.0))


def random_turn(rng: Random) -> Quaternion:
    """Uniform over all orientations."""
    return normalised((rng.gauss(0, 1), rng.gauss(0, 1), rng.gauss(0, 1), rng.gauss(0, 1)))


def matrix(turn: Quaternion) -> Matrix:
    """The rows that give a turned vector's x, y and z."""
    w, x, y, z = turn
    return (
        (1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y)),
        (2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)),
        (2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)),
    )


def rotate(turn: Quaternion, vector: Vector) -> Vector:
    across, down, up = matrix(turn)
    return (dot(across, vector), dot(down, vector), dot(up, vector))
