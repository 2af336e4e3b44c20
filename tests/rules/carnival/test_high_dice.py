from rules.engine.journal import Concede
from tests.support import begin, company, throw


def test_everyone_throws_at_once_and_the_highest_takes_the_pot():
    match = begin("high-dice", *company(3))
    throw(match, 1, 2, 6, 5, 4, 6)
    assert [match.table.net(seat) for seat in range(3)] == [-100, 200, -100]


def test_only_the_tied_throw_again_and_a_low_throw_then_still_beats_the_rest():
    match = begin("high-dice", *company(3))
    throw(match, 6, 5, 5, 5, 5, 6)
    assert [die.seat for die in match.request.dice] == [0, 0, 2, 2]
    throw(match, 1, 1, 1, 2)
    assert match.outcome.winners == (2,)


def test_if_the_tied_all_concede_the_next_best_wins():
    match = begin("high-dice", *company(4))
    throw(match, 6, 6, 6, 6, 1, 1, 2, 2)
    match.add(Concede(0))
    match.add(Concede(1))
    throw(match, 6, 6, 5, 5)
    assert match.outcome.winners == (3,)
