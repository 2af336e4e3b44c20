import pytest

from rules.engine import Gravity
from rules.registry import CONTESTS
from tests.support import BRUTE, SHARP

BODILY = """arm-wrestling darts-20s darts-perfect-20 darts-around-the-world drinking-competition pie-eating
drinking-contest carnival-arm-wrestling archery pit-fighting fencing racing arena jousting skill-contest
blood-cardinals"""


def bars(contest, hp, **settings):
    notices = contest.notices([BRUTE.changed(hp_lost=BRUTE.max_hp - hp), SHARP], contest.options(**settings))
    return sum(notice.gravity is Gravity.ENTRY and "Brute is at 0 HP" in notice.text for notice in notices)


def test_every_bodily_contest_and_no_other_stops_a_character_at_0_hp_at_the_door():
    barred = {key: count for key, contest in CONTESTS.items() if (count := bars(contest, 0))}
    assert barred == dict.fromkeys(BODILY.split(), 1)
    assert not any(bars(contest, 1) for contest in CONTESTS.values())


@pytest.mark.parametrize(
    ("contest", "settings", "barred"),
    [
        ("skill-contest", {"skill": "history"}, 0),
        ("skill-contest", {"skill": "con"}, 1),
        ("shambles", {"theme": "footrace"}, 1),
    ],
)
def test_options_can_decide_whether_it_is_bodily(contest, settings, barred):
    assert bars(CONTESTS[contest], 0, **settings) == barred
