from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from game.dice import Gesture, Release, Throw, Tray, resting_pose, top_face
from game.dice.cup import Shake, cup_release, reach, set_down
from game.dice.die import overlap
from game.dice.proof import Soak, faults
from rules.errors import MalformedError

TOSS = Gesture.toss(Random(1))


def test_a_slice_of_the_soak_under_cups_finds_nothing_wrong():
    soak, rng = Soak(), Random(5)
    for _ in range(8):
        soak.shake_once(rng)
    assert (soak.throws, soak.faults) == (24, [])


def test_a_die_left_with_no_gap_has_the_whole_cup_shaken_again():
    release = Release.model_validate_json(Path(__file__).with_name("jammed_cup.json").read_bytes())
    (throw := Throw(release)).advance(20)
    assert throw.settled
    assert faults(release.tray, release.resting + throw.poses) == []


def test_a_cups_floor_has_no_corners():
    assert faults(Tray(4, 4, circular=True), [resting_pose(6, 1, 0.6, 0.6)]) == ["a d6 is off the felt"]
    with pytest.raises(MalformedError):
        Tray(4, 5, circular=True)


def test_cups_shaken_together_fall_as_each_would_alone():
    releases = [cup_release(sides, (), seed, TOSS) for seed, sides in enumerate([(6, 6, 6), (20,)])]
    shake, alone = Shake(releases), [Throw(release) for release in releases]
    for throw in (shake, *alone):
        throw.finish()
    assert shake.faces == alone[0].faces + alone[1].faces == tuple(map(top_face, shake.poses))
    assert reach(shake.poses[:3]) < releases[0].tray.width / 2 + 0.02


def test_dice_set_down_keep_their_places_unless_another_is_there():
    first, second = resting_pose(6, 2, 0.4, 0.4, 1), resting_pose(6, 5, 0.5, 0.5, 2)
    poses = set_down([(20, 17, None), (6, 2, first), (6, 5, second), *[(6, 3, None)] * 12])
    assert list(map(top_face, poses)) == [17, 2, 5, *[3] * 12]
    assert (poses[1], poses[2].orientation) == (first, second.orientation)
    assert not any(overlap(a, b) for a, b in combinations(poses, 2))
