from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.tournaments import Format, Key, Leg, Scorebook, Split, leg_points, prizes, progress, scores

sizes = st.integers(3, 32)
seeds = st.integers(0, 10**6)


def leg(form, size, seats=8):
    return Leg(form, tuple(range(size)), seats)


def play(legs, decide):
    """`decide` gives a bout's places."""
    results = {}
    while (now := progress(legs, Scorebook(results))).champion is None:
        results |= {bout.key: decide(bout) for bout in now.ready}
    return now


def lowest_wins(bout):
    return tuple((entrant,) for entrant in sorted(bout.seated))


@pytest.mark.parametrize("size", range(3, 33))
def test_a_knockout_has_one_bout_for_each_loser_and_byes_only_at_first(size):
    now = play([leg(Format.KNOCKOUT, size)], lowest_wins)
    [draw] = now.draws
    byes = [bout for bout in draw.bouts if not bout.played]
    assert len(draw.bouts) - len(byes) == size - 1
    assert {bout.key.round for bout in byes} <= {0}
    assert sorted(bout.winner for bout in byes) == list(range(2 * len(draw.rounds[0]) - size))
    assert now.places[:2] == ((0,), (1,))


@pytest.mark.parametrize("size", [3, 4, 7, 10, 31, 32])
def test_a_round_robin_pairs_everyone_once_and_nobody_twice_in_a_round(size):
    [draw] = progress([leg(Format.ROUND_ROBIN, size)], Scorebook()).draws
    assert sorted(tuple(sorted(bout.entrants)) for bout in draw.bouts) == list(combinations(range(size), 2))
    for bouts in draw.rounds:
        assert len({entrant for bout in bouts for entrant in bout.entrants}) == size // 2 * 2
    first_seats = [sum(bout.entrants[0] == entrant for bout in draw.bouts) for entrant in range(size)]
    assert max(first_seats) - min(first_seats) <= 2


def by_table(beats):
    def decide(bout):
        a, b = bout.entrants
        return ((a,), (b,)) if b in beats[a] else ((b,), (a,))

    return decide


def test_level_wins_go_to_the_one_who_won_their_meeting():
    now = play([leg(Format.ROUND_ROBIN, 4)], by_table({0: [2, 3], 1: [0, 2], 2: [3], 3: [1]}))
    assert now.places == ((1,), (0,), (2,), (3,))
    assert len(now.draws) == 1


def test_a_circle_of_wins_goes_to_the_strength_of_those_beaten():
    beats = {0: [1, 3, 4, 5], 1: [2, 3, 4], 2: [0, 3, 5], 3: [4, 5], 4: [2, 5], 5: [1]}
    now = play([leg(Format.ROUND_ROBIN, 6)], by_table(beats))
    assert scores(range(6), now.draws[0].bouts)[2] == (3, 0, 7)
    circle = {0: [1, 3], 1: [2, 4], 2: [0, 4], 3: [1, 2, 4], 4: [0]}
    assert play([leg(Format.ROUND_ROBIN, 5)], by_table(circle)).places == ((3,), (0,), (1, 2), (4,))


def test_a_dead_heat_for_the_title_is_played_off():
    now = play([leg(Format.ROUND_ROBIN, 3)], by_table({0: [1], 1: [2], 2: [0]}))
    assert [draw.format for draw in now.draws] == [Format.ROUND_ROBIN, Format.KNOCKOUT]
    assert now.places == ((0,), (1,), (2,))


def test_a_drawn_bout_is_still_to_be_played():
    key = Key(0, 0, 1)
    now = progress([leg(Format.KNOCKOUT, 3)], Scorebook({key: ((1, 2),)}))
    assert [bout.key for bout in now.ready] == [key]


@given(sizes, st.integers(2, 8))
def test_heats_seat_everyone_once_and_evenly(size, seats):
    [draw] = progress([leg(Format.HEATS, size, seats)] * 2, Scorebook()).draws
    counts = [len(bout.entrants) for bout in draw.bouts]
    assert sorted(entrant for bout in draw.bouts for entrant in bout.entrants) == list(range(size))
    assert max(counts) <= min(seats, min(counts) + 1)


def test_a_festival_gives_a_point_for_each_rival_behind():
    now = play([leg(Format.KNOCKOUT, 4), leg(Format.HEATS, 4)], lowest_wins)
    assert leg_points(now.draws[0]) == {0: 3, 1: 2, 2: 0, 3: 0}
    assert now.points == {0: 6, 1: 4, 2: 1, 3: 0}


PROGRAMMES = [[Format.KNOCKOUT], [Format.ROUND_ROBIN], [Format.HEATS, Format.KNOCKOUT, Format.HEATS]]


@settings(max_examples=120)
@given(st.sampled_from(PROGRAMMES), sizes, seeds, st.sampled_from([0, 0.1, 0.6]))
def test_draws_and_withdrawals_never_rewrite_the_past_and_a_champion_comes(forms, size, seed, leaving):
    rng, results, withdrawn, decided = Random(seed), {}, [], {}
    size = min(size, 9) if Format.ROUND_ROBIN in forms else size
    legs = [Leg(form, tuple(rng.sample(range(size), size)), 6) for form in forms]
    while True:
        now = progress(legs, Scorebook(results, withdrawn))
        bouts = {bout.key: bout for draw in now.draws for bout in draw.bouts}
        assert all(bouts[key].places == places for key, places in decided.items())
        assert sorted([*withdrawn, *(one for tier in now.places for one in tier)]) == list(range(size))
        decided = {key: bout.places for key, bout in bouts.items() if bout.places}
        if now.champion is not None:
            break
        if now.may_withdraw and rng.random() < leaving:
            withdrawn.append(rng.choice(now.may_withdraw))
            continue
        bout = rng.choice(now.ready)
        assert not set(bout.entrants) & set(withdrawn)
        order = rng.sample(bout.entrants, len(bout.entrants))
        results[bout.key] = (tuple(order),) if rng.random() < 0.2 else tuple((one,) for one in order)
    assert now.places[0] == (now.champion,)
    assert not now.ready


@given(st.integers(0, 10**12), st.sampled_from(Split), st.lists(st.integers(1, 5), max_size=5))
def test_prizes_lose_no_copper_and_never_favour_a_lower_place(pot, split, ties):
    entrants = iter(range(1, 99))
    places = ((0,), *(tuple(next(entrants) for _ in range(tie)) for tie in ties))
    paid = prizes(pot, split, places)
    assert sum(paid.values()) == pot
    by_tier = [{paid.get(entrant, 0) for entrant in tier} for tier in places]
    assert all(len(amounts) == 1 for amounts in by_tier)
    assert [*map(min, by_tier)] == sorted(map(min, by_tier), reverse=True)


def test_semi_finalists_share_third_prize_and_the_odd_copper_goes_to_the_champion():
    assert prizes(1005, Split.TOP_THREE, ((7,), (8,), (9, 10))) == {7: 504, 8: 301, 9: 100, 10: 100}
