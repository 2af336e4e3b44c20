"""How the felt pushes back on the corners of one die: a small impulse solver.

This is the innermost loop of a throw, so its vector arithmetic is written out in plain floats.
"""

import math

from game.dice.geometry import Vector

STEP = 1 / 60
GRAVITY = 78.0

_BOUNCE = 0.5
_BOUNCE_ABOVE = 2.5  # slower corners land dead, or nothing would ever settle
_MARGIN = 0.03
_PASSES = 4
_SOLVED = 1e-3

Impulses = dict[int, Vector]
"""What each touching corner received in a step, by vertex index."""


def press(
    corners: list[Vector],
    height: float,
    velocity: Vector,
    spin: Vector,
    inertia: float,
    friction: float,
    before: Impulses,
) -> tuple[Vector, Vector, Impulses]:
    """The velocity and spin after one step of gravity and felt, starting from the impulses `before`."""
    vx, vy, vz = velocity
    wx, wy, wz = spin
    fall = GRAVITY * STEP
    reach = _MARGIN - height - (vz - fall) * STEP
    # Taken by height, never by index: the solver must not be able to tell one corner from another.
    near = sorted(
        [(z, x, y, index) for index, (x, y, z) in enumerate(corners) if z + (wx * y - wy * x) * STEP < reach]
    )
    vz -= fall
    if not near:
        return (vx, vy, vz), spin, {}

    give = 1 / inertia
    contacts = []
    for z, x, y, index in near:
        gap = height + z
        closing = spin[1] * x - spin[0] * y - velocity[2]
        if closing > _BOUNCE_ABOVE and closing * STEP > gap:
            target = _BOUNCE * closing
            jx = jy = jz = 0.0
        else:
            target = -gap / STEP
            jx, jy, jz = before.get(index, (0.0, 0.0, 0.0))
            vx += jx
            vy += jy
            vz += jz
            wx += (y * jz - z * jy) * give
            wy += (z * jx - x * jz) * give
            wz += (x * jy - y * jx) * give
        lever = 1 + (x * x + y * y) * give
        contacts.append([x, y, z, target, 1 / lever, 1 / (lever + z * z * give), jx, jy, jz])

    for _ in range(_PASSES):
        change = 0.0
        for contact in contacts:
            x, y, z, target, normal_mass, sliding_mass, old_x, old_y, old_z = contact
            jz = old_z + (target - vz - wx * y + wy * x) * normal_mass
            if jz <= 0:
                if not old_z:
                    continue
                jz = 0.0
            dz = jz - old_z
            vz += dz
            wx += y * dz * give
            wy -= x * dz * give
            jx = old_x - (vx + wy * z - wz * y) * sliding_mass
            jy = old_y - (vy + wz * x - wx * z) * sliding_mass
            drag = math.hypot(jx, jy)
            if drag > friction * jz:
                slip = friction * jz / drag
                jx *= slip
                jy *= slip
            dx = jx - old_x
            dy = jy - old_y
            vx += dx
            vy += dy
            wx -= z * dy * give
            wy += z * dx * give
            wz += (x * dy - y * dx) * give
            contact[6:] = jx, jy, jz
            change += dx * dx + dy * dy + dz * dz
        if change < _SOLVED * _SOLVED:
            break

    after = {corner[3]: (c[6], c[7], c[8]) for corner, c in zip(near, contacts, strict=True) if c[8]}
    return (vx, vy, vz), (wx, wy, wz), after
