"""One moving die. pymunk owns its place on the felt and its collisions; this adds height and tumble."""

import math

import pymunk

from game.dice.felt import STEP, Impulses, press
from game.dice.geometry import UP, Quaternion, Vector, about, compose, matrix, normalised
from game.dice.pose import Pose
from game.dice.solids import Solid, solid

TOUCHING = 0.02  # tray units, or two pixels: outlines that overlap by less than this are merely touching

_GRIP = 0.42
_GRIP_WHEN_LEANING = 0.05
_LEANING_AFTER = 0.15
_DRAG = 0.5  # a second, on the spin of a die that touches the felt
_DRAG_RISES_AFTER = 0.6
_DRAG_RISE = 12.0
_STILL_SPEED = 0.05
_STILL_SPIN = 0.12
_STILL_FOR = 0.05
_WAKING_SPEED = 0.3
_PERCH_HEIGHT = 0.22
_PERCH_ROCKING = 0.8
_KNOCK = 1.5
_KNOCK_ROLL = 0.9  # radians a second of tumble for each unit of speed that a knock changes
_NOTHING: Vector = (0.0, 0.0, 0.0)
_AS_GIVEN = pymunk.Transform.identity()  # any transform makes pymunk take the convex hull


def corners_of(shape: Solid, orientation: Quaternion) -> list[Vector]:
    (a, b, c), (d, e, f), (g, h, i) = matrix(orientation)
    return [
        (a * x + b * y + c * z, d * x + e * y + f * z, g * x + h * y + i * z) for x, y, z in shape.vertices
    ]


def silhouette(body: pymunk.Body, corners: list[Vector]) -> pymunk.Poly:
    """The outline that a die shows from above, which is what other dice and the rails meet."""
    outline = pymunk.Poly(body, [(x, y) for x, y, _ in corners])
    outline.elasticity, outline.friction = 0.75, 0.3
    return outline


def overlap(a: Pose, b: Pose) -> bool:
    """Convex outlines are apart exactly when an edge of one has all of the other outside it."""
    if math.hypot(a.x - b.x, a.y - b.y) > solid(a.sides).radius + solid(b.sides).radius:
        return False
    first, second = _outline(a), _outline(b)
    for one, other in ((first, second), (second, first)):
        for start, end in zip(one, one[1:] + one[:1], strict=True):
            inwards = (end - start).perpendicular_normal()
            if all(inwards.dot(corner - start) < TOUCHING for corner in other):
                return False
    return True


def _outline(pose: Pose) -> list[pymunk.Vec2d]:
    corners = corners_of(solid(pose.sides), pose.orientation)
    return pymunk.Poly(None, [(pose.x + x, pose.y + y) for x, y, _ in corners]).get_vertices()


class Die:
    """`numbering` is one of the solid's symmetries. It moves the numbers, and the physics never reads it."""

    def __init__(self, shape: Solid, place: Vector, orientation: Quaternion, numbering: Quaternion) -> None:
        self.solid = shape
        self._orientation = orientation
        self._numbering = numbering
        self._corners = corners_of(shape, orientation)
        self.body = pymunk.Body(1, shape.inertia)
        self.hold_at(place)
        self.outline = silhouette(self.body, self._corners)
        self._age = 0.0
        self.send(_NOTHING, _NOTHING)

    def hold_at(self, place: Vector) -> None:
        self.x, self.y, self.z = place
        self.body.position = self.x, self.y
        self._previous = (*place, self._orientation)

    def send(self, velocity: Vector, spin: Vector) -> None:
        self.velocity, self.spin = velocity, spin
        self.resting = False
        self.moving_for = self.wedged_for = 0.0
        self._impulses: Impulses = {}
        self._still_for = self._slow_for = 0.0

    @property
    def perched(self) -> bool:
        """Standing on a face that is not meant to be stood on, as a d4 can on a cut tip."""
        return (
            len(self._impulses) >= 3
            and self.z > self.solid.rest_height + _PERCH_HEIGHT
            and math.hypot(*self.spin[:2], self.velocity[2]) < _PERCH_ROCKING
        )

    def pose(self, through: float = 1.0) -> Pose:
        """The die as it was `through` the latest step, from 0 to 1."""
        x, y, z, turn = self.x, self.y, self.z, self._orientation
        if through < 1 and not self.resting:
            x0, y0, z0, (a0, b0, c0, d0) = self._previous
            a, b, c, d = turn
            t, u = through, 1 - through
            x, y, z = x * t + x0 * u, y * t + y0 * u, z * t + z0 * u
            turn = normalised((a * t + a0 * u, b * t + b0 * u, c * t + c0 * u, d * t + d0 * u))
        return Pose(self.solid.sides, x, y, z, compose(turn, self._numbering))

    def tumble(self) -> float:
        """Fall, meet the felt and turn, ready for pymunk's step. Returns the speed gained in a bounce."""
        self._previous = (self.x, self.y, self.z, self._orientation)
        self._age += STEP
        self.moving_for += STEP
        wx, wy, wz = self.spin
        if self._impulses:
            kept = 1 / (1 + STEP * (_DRAG + _DRAG_RISE * min(1, max(0.0, self._age - _DRAG_RISES_AFTER))))
            wx, wy, wz = wx * kept, wy * kept, wz * kept
        grip = _GRIP_WHEN_LEANING if self._slow_for > _LEANING_AFTER else _GRIP
        falling = self.velocity[2]
        self.velocity, self.spin, self._impulses = press(
            self._corners, self.z, self.velocity, (wx, wy, wz), self.solid.inertia, grip, self._impulses
        )
        (vx, vy, vz), (wx, wy, wz) = self.velocity, self.spin
        self._orientation = normalised(compose((2 / STEP, wx, wy, wz), self._orientation))
        self._reshape()
        self.z = max(self.z + vz * STEP, -min([corner[2] for corner in self._corners]))
        self._come_to_rest(math.hypot(vx, vy, vz), math.hypot(wx, wy, wz))
        self.body.velocity = self.velocity[:2]
        self.body.angular_velocity = self.spin[2]
        # The outline has already turned, so pymunk's step must bring the body's angle back to zero.
        self.body.angle = -self.spin[2] * STEP
        return vz - falling

    def follow_body(self) -> bool:
        """Take up what pymunk's step did. Returns whether something struck the die."""
        body = self.body
        self.x, self.y = body.position
        if nudge := body.angle:  # from pushing overlapping dice apart
            self._orientation = compose(about(UP, nudge), self._orientation)
            if self.resting:
                body.angle = 0
                self._reshape()
        vx, vy = body.velocity
        dx, dy = vx - self.velocity[0], vy - self.velocity[1]
        if not (dx or dy):
            return False
        knock = math.hypot(dx, dy)
        if self.resting:
            if knock < _WAKING_SPEED:
                body.velocity, body.angular_velocity = (0, 0), 0
                return False
            self.resting, self._still_for, self._slow_for = False, 0.0, 0.0
            self._previous = (self.x, self.y, self.z, self._orientation)
        # A flat collision knows nothing of topspin, which would drive the die straight back into the rail.
        roll = _KNOCK_ROLL if knock > _KNOCK else 0.0
        self.velocity = (vx, vy, self.velocity[2])
        self.spin = (self.spin[0] - dy * roll, self.spin[1] + dx * roll, body.angular_velocity)
        return knock > _KNOCK

    def _reshape(self) -> None:
        self._corners = corners_of(self.solid, self._orientation)
        self.outline.unsafe_set_vertices([(x, y) for x, y, _ in self._corners], _AS_GIVEN)

    def _come_to_rest(self, speed: float, spin: float) -> None:
        touching = len(self._impulses)
        if touching >= 3:
            self._slow_for = 0.0
        elif speed < 1.5:
            self._slow_for += STEP
        still = touching >= 3 and speed < _STILL_SPEED and spin < _STILL_SPIN
        self._still_for = self._still_for + STEP if still else 0.0
        if self._still_for >= _STILL_FOR:
            self.resting = True
            self.velocity = self.spin = _NOTHING
