from dataclasses import replace
from random import Random

import pytest

from game.dice import Tally, Tray, resting_pose
from game.dice.fairness import chi_squared_tail
from game.dice.geometry import about, compose
from game.dice.proof import Soak, faults


@pytest.mark.parametrize(
    ("statistic", "freedom", "p"),
    [
        (3.841, 1, 0.05),
        (5.991, 2, 0.05),
        (11.070, 5, 0.05),
        (36.191, 19, 0.01),
        (124.342, 100, 0.05),
        (0, 3, 1),
    ],
)
def test_p_values_match_the_tables(statistic, freedom, p):
    assert chi_squared_tail(statistic, freedom) == pytest.approx(p, rel=1e-3)


def test_a_tally_notices_a_loaded_die():
    tally = Tally(4)
    assert (tally.enough, tally.p_value) == (False, 1)
    for face in [1, 2, 3, 4] * 10 + [4] * 40:
        tally.add(face)
    assert (tally.counts, tally.chi_squared, tally.enough) == ([10, 10, 10, 50], 60, True)
    assert tally.p_value < 1e-9


def test_a_tally_has_no_outcome_zero():
    with pytest.raises(ValueError, match="between 1 and 6"):
        Tally(6, [0])


def test_the_inspection_sees_each_kind_of_fault():
    tray, die = Tray(8, 8), resting_pose(6, 1, 4, 4)
    cocked = replace(die, orientation=compose(about((1, 0, 0), 0.03), die.orientation))
    assert faults(tray, [die, replace(die, x=4.86)]) == []
    assert faults(tray, [die, replace(die, x=4.8)]) == ["two dice overlap"]
    assert faults(tray, [replace(die, y=7.7)]) == ["a d6 is off the felt"]
    assert faults(tray, [cocked]) == faults(tray, [replace(die, z=1)]) == ["a d6 is not lying flat"]


def test_a_slice_of_the_soak_finds_nothing_wrong():
    soak, rng = Soak(), Random(5)
    for _ in range(14):
        soak.throw_once(rng)
    assert soak.rerolls > 0
    assert soak.faults == []
