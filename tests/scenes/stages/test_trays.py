import pytest

from game.dice import TRAY_ASPECTS
from rules.registry import CONTESTS
from scenes.stages.registry import STAGES
from tests.support import begin, company


@pytest.mark.parametrize("contest", CONTESTS.values(), ids=CONTESTS)
def test_its_tray_has_a_shape_that_the_dice_are_proved_in(contest):
    for seats in range(contest.seats[0], contest.seats[1] + 1):
        tray = STAGES[contest.id].layout(begin(contest.id, *company(seats)).view()).tray
        assert TRAY_ASPECTS[0] <= tray.w / tray.h <= TRAY_ASPECTS[-1]
