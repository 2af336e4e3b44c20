import math
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.dice import SIDES, Pose, resting_pose, solid, tilt_deg, top_face
from game.dice.geometry import about, compose, cross, dot, minus, rotate
from rules.errors import UserError

each_die = pytest.mark.parametrize("sides", SIDES)


@each_die
def test_every_symmetry_maps_the_solid_onto_itself(sides):
    shape = solid(sides)
    assert len(shape.rotations) == {4: 12, 6: 24, 8: 24, 10: 10, 12: 60, 20: 60}[sides]
    for turn in shape.rotations:
        for vertex in shape.vertices:
            assert min(math.dist(rotate(turn, vertex), other) for other in shape.vertices) < 1e-9


@each_die
def test_however_a_die_lies_its_symmetries_show_every_number_equally_often(sides):
    turns = solid(sides).rotations
    for face in range(1, sides + 1):
        lying = resting_pose(sides, face, 0, 0).orientation
        shown = Counter(top_face(Pose(sides, 0, 0, 0, compose(lying, turn))) for turn in turns)
        assert shown == dict.fromkeys(range(1, sides + 1), len(turns) // sides)


@pytest.mark.parametrize("sides", SIDES[1:])
def test_opposite_faces_add_up(sides):
    shape = solid(sides)
    for label in range(1, sides + 1):
        assert dot(shape.face(label).normal, shape.face(sides + 1 - label).normal) == pytest.approx(-1)


@each_die
def test_faces_close_the_surface_and_wind_about_their_normals(sides):
    shape = solid(sides)
    edges = [(face.loop[n - 1], index) for face in shape.faces for n, index in enumerate(face.loop)]
    assert sorted(edges) == sorted((b, a) for a, b in edges)
    for face in shape.faces:
        a, b, c = (shape.vertices[index] for index in face.loop[:3])
        assert dot(cross(minus(b, a), minus(c, b)), face.normal) > 0


def test_a_cube_has_the_textbook_inertia():
    cube = solid(6)
    assert cube.inertia == pytest.approx((2 * cube.rest_height) ** 2 / 6)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.sampled_from(SIDES), st.floats(-7, 7))
def test_a_die_set_down_shows_its_face_and_lies_flat_on_the_felt(sides, yaw):
    for face in range(1, sides + 1):
        pose = resting_pose(sides, face, 1, 2, yaw)
        lowest = min(rotate(pose.orientation, vertex)[2] for vertex in solid(sides).vertices)
        assert top_face(pose) == face
        assert tilt_deg(pose) < 1e-4
        assert pose.z + lowest == pytest.approx(0, abs=1e-9)


def test_tilt_is_the_angle_from_level():
    leaning = compose(about((1, 0, 0), math.radians(12)), resting_pose(6, 3, 0, 0).orientation)
    assert tilt_deg(Pose(6, 0, 0, 0, leaning)) == pytest.approx(12)


@pytest.mark.parametrize("face", [0, -1, 11])
def test_a_face_that_does_not_exist_is_refused(face):
    with pytest.raises(UserError, match="1 to 10"):
        resting_pose(10, face, 0, 0)
