from game.forecast import find_rival, forecast
from game.setups import make_setup
from game.worker import Worker
from rules.engine.journal import Thrown
from rules.registry import CONTESTS
from tests.support import BRUTE, YEOMAN, odds


def test_a_spawned_job_reports_and_a_new_one_cancels_it():
    setup, worker = make_setup(CONTESTS["shambles"], [BRUTE, YEOMAN]), Worker()
    endless = worker.start(forecast, setup, games=10**9)
    short = worker.start(forecast, setup, games=30)
    while short.running:
        short.poll()
    assert (short.latest.games, endless.running, endless.latest) == (30, False, None)


def test_live_odds_go_on_from_the_journal():
    setup = make_setup(CONTESTS["shambles"], [BRUTE, YEOMAN])
    rout = [Thrown({f"0/roll/{n}#d6.0": 6, f"1/roll/{n}#d6.0": 1}) for n in range(1, 9)]
    *_, tally = forecast(setup, rout, games=100)
    assert tally.win(0) > 0.95


def test_a_rival_is_tuned_to_the_chance_asked_for():
    *_, rival = find_rival(make_setup(CONTESTS["arm-wrestling"], [BRUTE, YEOMAN]), 0.3)
    assert abs(odds("arm-wrestling", BRUTE, rival.character, games=800).win(0) - 0.3) < 0.1
