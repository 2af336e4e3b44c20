import math
import subprocess
import sys
from dataclasses import replace
from itertools import cycle
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.dice import (
    MOST_DICE,
    SIDES,
    TRAY_ASPECTS,
    Gesture,
    Release,
    Throw,
    Tray,
    resting_pose,
    solid,
    throw_undrawn,
    top_face,
)
from game.dice.die import Die
from game.dice.geometry import about, compose, random_turn
from game.dice.proof import WEAKEST_FLICK, faults
from rules.errors import UserError

UNTURNED = (1.0, 0.0, 0.0, 0.0)
TRAY = Tray.fitting(1.4, 6)


def release(seed=1, sides=SIDES, tray=TRAY, gesture=None, resting=()):
    gesture = gesture or Gesture.toss(Random(seed))
    return Release(seed=seed, tray=tray, gesture=gesture, sides=sides, resting=resting)


def finished(released):
    throw = Throw(released)
    throw.advance(20)
    assert throw.settled
    return throw


@pytest.fixture
def throw_by_hand(monkeypatch):
    """A throw of one die that starts exactly as the test says."""

    def start(die, resting=()):
        monkeypatch.setattr("game.dice.throw.launch", lambda release, rng: [die])
        return finished(release(sides=(die.solid.sides,), resting=resting))

    return start


def tumbling(sides, orientation, numbering):
    die = Die(solid(sides), (2, 3, 2), orientation, numbering)
    die.send((12, 3, 2), (4, 15, -3))
    return die


def test_the_value_is_the_top_face_and_turning_the_die_changes_it():
    throw = finished(release())
    assert throw.faces == tuple(map(top_face, throw.poses))
    for pose, face in zip(throw.poses, throw.faces, strict=True):
        assert top_face(replace(pose, orientation=compose(about((1, 0, 0), 2.5), pose.orientation))) != face


def test_moving_dice_have_no_value():
    throw = Throw(release())
    throw.advance(0.3)
    assert not any(throw.resting)
    assert min(throw.spins) > 0
    with pytest.raises(RuntimeError, match="until they stop"):
        _ = throw.faces


@pytest.mark.parametrize("sides", SIDES)
def test_one_flight_under_every_numbering_shows_every_face_equally_often(sides, throw_by_hand):
    start, turns = random_turn(Random(sides)), solid(sides).rotations
    throws = [throw_by_hand(tumbling(sides, start, turn)) for turn in turns]
    assert len({(throw.poses[0].x, throw.elapsed) for throw in throws}) == 1
    assert sorted(throw.faces[0] for throw in throws) == sorted(
        [*range(1, sides + 1)] * (len(turns) // sides)
    )


@pytest.mark.parametrize("sides", SIDES)
def test_the_physics_cannot_tell_one_corner_from_another(sides, throw_by_hand):
    rng = Random(sides)
    for _ in range(5):
        start, turn = random_turn(rng), rng.choice(solid(sides).rotations)
        renumbered = throw_by_hand(tumbling(sides, start, turn))
        turned = throw_by_hand(tumbling(sides, compose(start, turn), UNTURNED))
        assert turned.faces == renumbered.faces


def test_a_d4_left_on_its_tip_hops_into_the_air(throw_by_hand):
    on_its_tip = compose(about((1, 0, 0), math.pi), resting_pose(4, 1, 0, 0).orientation)
    throw = throw_by_hand(Die(solid(4), (4, 3, 0.62), on_its_tip, UNTURNED))
    assert throw.rethrows >= 1
    assert faults(TRAY, throw.poses) == []


def test_a_die_trapped_between_kept_dice_is_picked_up_and_thrown_again(throw_by_hand):
    pen = (resting_pose(6, 1, 1.2, 0.43), resting_pose(6, 1, 0.43, 1.2), resting_pose(6, 1, 1.3, 1.3))
    throw = throw_by_hand(Die(solid(6), (0.4, 0.4, 0.43), UNTURNED, UNTURNED), pen)
    (pose,) = throw.poses
    assert throw.rethrows == 1
    assert math.hypot(pose.x, pose.y) > 1.5
    assert faults(TRAY, throw.poses) == []


def test_dice_never_jump_or_snap_even_in_slow_motion():
    throw = Throw(release())
    while not throw.settled:
        before = throw.poses
        throw.advance(1 / 600)
        for a, b in zip(before, throw.poses, strict=True):
            assert math.dist((a.x, a.y, a.z), (b.x, b.y, b.z)) < 0.08
            assert math.dist(a.orientation, b.orientation) < 0.06


@settings(max_examples=12, deadline=None, derandomize=True)
@given(st.integers(0, 2**63), st.lists(st.floats(0.002, 3), min_size=1, max_size=5))
def test_how_time_is_divided_changes_nothing(seed, chunks):
    whole, pieces = finished(release(seed)), Throw(release(seed))
    for seconds in cycle(chunks):
        pieces.advance(seconds)
        if pieces.settled:
            break
    assert (pieces.poses, pieces.elapsed) == (whole.poses, whole.elapsed)


def test_a_stored_release_ends_the_same_in_another_process():
    stored = release(2**63 - 1, SIDES[:4], resting=finished(release(sides=(6, 20))).poses)
    assert Release.model_validate_json(stored.model_dump_json()) == stored
    program = (
        "from game.dice import *; t = Throw(Release.model_validate_json(input())); t.finish(); print(t.poses)"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", program], input=stored.model_dump_json(), text=True
    )
    assert printed.strip() == str(finished(stored).poses)


@pytest.mark.parametrize("aspect", TRAY_ASPECTS)
def test_a_full_tray_comes_to_rest_flat_apart_and_on_the_felt(aspect):
    throw = throw_undrawn(SIDES * (MOST_DICE // len(SIDES)), seed=3, aspect=aspect)
    assert faults(throw.release.tray, throw.poses) == []


@pytest.mark.parametrize("seed", range(8))
def test_a_reroll_cannot_move_or_cover_the_dice_that_stay(seed):
    wall = tuple(resting_pose(6, 1 + n, 5, 0.6 + 1.05 * n) for n in range(6))
    throw = finished(release(seed, (20, 4, 8), Tray(9, 6.45), Gesture((0, 0.5), (1, 0), 1), wall))
    assert all(pose.x < 5 for pose in throw.poses)
    assert faults(throw.release.tray, wall + throw.poses) == []


def test_a_reroll_finds_room_on_a_felt_with_no_clear_spot():
    spread = tuple(resting_pose(4, 1, 1 + 2 * x, 1 + 2 * y) for x in range(3) for y in range(3))
    throw = finished(release(sides=(6,), tray=Tray(6, 6), resting=spread))
    assert faults(throw.release.tray, spread + throw.poses) == []


@pytest.mark.parametrize("direction", [(1, 0), (-1, 0), (0, 5), (-2, -2)])
def test_dice_go_where_the_hand_sends_them_and_further_when_it_is_harder(direction):
    def distance(force):
        poses = finished(release(1, SIDES, Tray(60, 60), Gesture((0.5, 0.5), direction, force))).poses
        return sum((pose.x - 30) * direction[0] + (pose.y - 30) * direction[1] for pose in poses)

    assert 0 < distance(0) < distance(0.5) < distance(1)


def test_even_the_weakest_flick_reaches_every_face():
    assert {throw_undrawn((6,), seed, gesture=WEAKEST_FLICK).faces[0] for seed in range(40)} == {*range(1, 7)}


def test_impacts_name_what_was_struck_and_are_taken_once():
    crowd = finished(release(gesture=Gesture((0, 0.5), (1, 0), 1)))
    impacts = crowd.take_impacts()
    assert {impact.kind for impact in impacts} == {"felt", "rail", "die"}
    assert all(0 < impact.strength <= 1 for impact in impacts)
    assert crowd.take_impacts() == []
    alone = finished(release(sides=(6,), tray=Tray(40, 40), gesture=WEAKEST_FLICK))
    assert {impact.kind for impact in alone.take_impacts()} == {"felt"}


@pytest.mark.parametrize("aspect", TRAY_ASPECTS)
def test_trays_keep_their_shape_and_grow_with_the_dice(aspect):
    few, many = Tray.fitting(aspect, 2), Tray.fitting(aspect, 40)
    assert few.width / few.height == pytest.approx(aspect)
    assert 3.4 <= few.height < many.height


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: release(sides=(6,) * 61), "at most 60"),
        (lambda: release(sides=(6,) * 60, resting=(resting_pose(6, 1, 1, 1),)), "at most 60"),
        (lambda: release(sides=(6,) * 40), "room for 20"),
        (lambda: release(sides=()), "at least one"),
        (lambda: release(sides=(7,)), "no d7"),
        (lambda: Tray(1, math.nan), "sides are"),
        (lambda: Tray.fitting(0, 1), "aspect"),
        (lambda: Gesture((0, 0), (math.inf, 0), 1), "finite"),
        (lambda: Gesture((0, 0), (1, 0), 1.5), "force"),
    ],
)
def test_impossible_throws_are_refused(mistake, message):
    with pytest.raises(UserError, match=message):
        mistake()
