from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.dice import MOST_DICE, parse_dice
from game.dice.reckoning import Reckoning


def reckoned(text, *throws):
    reckoning = Reckoning(parse_dice(text))
    for faces in throws:
        reckoning.land(faces)
    assert not reckoning.waiting
    return reckoning


@pytest.mark.parametrize(
    ("text", "throws", "working", "total"),
    [
        ("4d6kh3", [(2, 6, 1, 5)], "2 + 6 + 5 (dropped 1)", 13),
        ("4d6dl1", [(2, 2, 3, 4)], "2 + 3 + 4 (dropped 2)", 9),
        ("3d6dh2", [(2, 6, 1)], "1 (dropped 2, 6)", 1),
        ("d20+5 dis", [(17, 4)], "4 (dropped 17) + 5 bonus", 9),
        ("1d8-2d4kh1", [(2, 1, 4)], "2 - 4 (dropped 1)", -2),
        ("3d%", [(10, 10, 10, 7, 4, 10)], "100 (00 and 0) + 7 (00 and 7) + 40 (40 and 0)", 147),
        ("d3+d2", [(5, 3)], "3 (from 5) + 1 (from 3)", 4),
        ("2d6!+d4", [(6, 2, 4), (6,), (1,)], "6! + 2 + 6! + 1 + 4", 19),
        ("2d6!kh2", [(6, 2), (5,)], "6! + 5 (dropped 2)", 11),
    ],
)
def test_the_working_accounts_for_every_face(text, throws, working, total):
    reckoning = reckoned(text, *throws)
    assert (reckoning.working(), reckoning.total) == (working, total)


@pytest.mark.parametrize("sides", [2, 3, 100])
def test_a_die_read_from_others_is_even_and_says_how(sides):
    falls = list(product(*(range(1, n + 1) for n in parse_dice(f"d{sides}").sides)))
    totals = Counter(reckoned(f"d{sides}", faces).total for faces in falls)
    assert totals == dict.fromkeys(range(1, sides + 1), len(falls) // sides)
    assert f"d{sides}" in reckoned(f"d{sides}", falls[0]).rules()[0]


@pytest.mark.parametrize(("text", "total"), [("7d6!", 360), ("d100!", 3000), ("60d2!", 120)])
def test_explosions_stop_when_the_felt_is_full_and_say_so(text, total):
    reckoning, thrown = Reckoning(parse_dice(text)), 0
    while highest := reckoning.waiting:
        reckoning.land(highest)
        thrown += len(highest)
    assert (thrown, reckoning.total) == (MOST_DICE, total)
    assert "could not explode" in reckoning.rules()[-1]


@given(st.lists(st.integers(1, 8), min_size=2, max_size=9), st.data())
def test_keeping_some_is_dropping_the_rest(faces, data):
    count, kept = len(faces), data.draw(st.integers(1, len(faces) - 1))
    for keep, drop, best in (("kh", "dl", sorted(faces)[-kept:]), ("kl", "dh", sorted(faces)[:kept])):
        assert reckoned(f"{count}d8{keep}{kept}", faces).total == sum(best)
        assert reckoned(f"{count}d8{drop}{count - kept}", faces).total == sum(best)
