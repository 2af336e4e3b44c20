import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.mixing import solve

games = st.integers(1, 6).flatmap(
    lambda width: st.lists(
        st.lists(st.integers(-4, 4), min_size=width, max_size=width), min_size=1, max_size=6
    )
)


@given(games)
def test_no_pick_does_better_than_the_value_against_either_mix(gains):
    rows, columns, value = solve(gains)
    assert (sum(rows), sum(columns)) == pytest.approx((1, 1))
    against_columns = [sum(map(float.__mul__, columns, row)) for row in gains]
    against_rows = [sum(map(float.__mul__, rows, column)) for column in zip(*gains, strict=True)]
    assert (max(against_columns), min(against_rows)) == pytest.approx((value, value), abs=1e-7)
