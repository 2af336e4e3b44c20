from hypothesis import given
from hypothesis import strategies as st

from rules.engine.pots import shares


def test_a_short_stake_wins_only_what_it_matched():
    assert shares({0: 30, 1: 100, 2: 100}, [[0], [2], [1]]) == {0: 90, 1: 0, 2: 140}


def test_the_odd_copper_goes_to_the_first_tied_seat():
    assert shares({0: 1, 1: 1, 2: 1}, [[2, 1]]) == {0: 0, 1: 2, 2: 1}


@given(st.lists(st.integers(0, 500), min_size=2, max_size=8), st.randoms())
def test_the_pot_is_paid_exactly_and_nobody_wins_more_than_they_matched(stakes, rng):
    staked = dict(enumerate(stakes))
    paid = shares(staked, [[seat] for seat in rng.sample(list(staked), rng.randint(1, len(staked)))])
    assert sum(paid.values()) == sum(stakes)
    assert all(0 <= paid[seat] <= sum(min(own, other) for other in stakes) for seat, own in staked.items())
