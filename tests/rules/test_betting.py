from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.setups import make_setup
from rules.betting import Betting, CrowdOptions, ante, betting_round, carry_over, heads_at
from rules.engine import FOLD, Bet, Outcome
from rules.engine.journal import Concede, Stop
from rules.engine.match import Match
from rules.errors import IllegalError
from rules.registry import CONTESTS
from tests.support import begin, decide, hero


def bare_betting(purses, strengths=None, deals=1, **options):
    """Antes and two rounds a deal, after which the strongest seat still in wins."""

    def start(table, options):
        return Betting(
            options=options, dealer=table.seats[-1], heads=heads_at(table.characters, options.crowd)
        )

    def play(table, betting):
        for deal in range(deals):
            if deal:
                carry_over(table, betting)
            ante(table, betting)
            yield from betting_round(table, betting)
            yield from betting_round(table, betting)
        ranks = strengths or range(len(purses), 0, -1)
        return Outcome.ranked({seat: ranks[seat] for seat in betting.live(table.playing)}, "Shown.")

    contest = replace(CONTESTS["twins"], options=CrowdOptions, start=start, play=play)
    seats = [hero(f"Seat {seat}", purse_cp=purse) for seat, purse in enumerate(purses)]
    return Match(contest, make_setup(contest, seats, {"stake": 10} | options))


def purses(match):
    return [character.purse_cp for character in match.table.characters]


def check_down(match):
    while match.request:
        decide(match, match.request.call)


def copper_by_copper(staked, heads, strengths, live):
    """The slow way: each puts up one copper a head at a time, and the best hand among them wins those."""
    left, pots = dict(staked), {}
    while any(left.values()):
        payers = [seat for seat in left if left[seat]]
        claimants = [seat for seat in payers if seat in live]
        best = max(strengths[seat] for seat in claimants)
        takers = tuple(seat for seat in claimants if strengths[seat] == best)
        for seat in payers:
            paid = min(heads[seat], left[seat])
            left[seat] -= paid
            pots[takers] = pots.get(takers, 0) + paid
    won = dict.fromkeys(staked, 0)
    for takers, copper in pots.items():
        for seat in takers:
            won[seat] += copper // len(takers) + (copper % len(takers) if seat == takers[0] else 0)
    return won


def any_action(data, bet):
    raises = (
        [st.sampled_from([bet.raises[0], bet.raises[-1]]), st.sampled_from(bet.raises)] if bet.raises else []
    )
    return data.draw(st.one_of(st.just(bet.call), *raises, st.just(FOLD)))


tables = st.lists(st.tuples(st.integers(0, 400), st.integers(0, 3)), min_size=2, max_size=8)


@settings(max_examples=50)
@given(tables, st.integers(1, 8), st.integers(1, 3), st.data())
def test_no_sequence_of_actions_makes_or_loses_a_copper(seats, crowd, deals, data):
    before, strengths = zip(*seats, strict=True)
    match = bare_betting(before, strengths, deals, crowd=crowd)
    while match.request:
        if data.draw(st.integers(0, 19)) == 19:
            match.add(Concede(data.draw(st.sampled_from(match.table.playing))))
        else:
            decide(match, any_action(data, match.request))
        assert min(purses(match)) >= 0
        assert sum(purses(match)) + match.table.pot == sum(before)
    assert sum(purses(match)) == sum(before)


@settings(max_examples=50)
@given(tables, st.integers(1, 8), st.data())
def test_side_pots_agree_with_counting_copper_by_copper(seats, crowd, data):
    before, strengths = zip(*seats, strict=True)
    match = bare_betting([purse + 1 for purse in before], strengths, crowd=crowd)
    while match.request:
        decide(match, any_action(data, match.request))
    staked = {seat: match.table.staked[seat] for seat in match.table.seats}
    won = copper_by_copper(staked, match.state.heads, strengths, match.state.live(match.table.playing))
    assert purses(match) == [before[seat] + 1 - staked[seat] + won[seat] for seat in staked]


def test_it_opens_at_the_dealers_left_and_a_bet_goes_round_to_those_who_checked():
    match, asked = bare_betting([500] * 3), []
    for answer in (0, 20, 20, 20):
        asked.append((match.request.seat, match.request.owed))
        decide(match, answer)
    assert asked == [(0, 0), (1, 0), (2, 20), (0, 20)]
    assert (match.table.pot, match.request.seat, match.request.owed) == (90, 0, 0)


def test_a_bet_may_be_raised_three_times():
    match = bare_betting([500] * 2)
    decide(match, 10, 20, 20, 20)
    with pytest.raises(IllegalError, match="no more raising"):
        decide(match, 20)
    decide(match, 10)
    assert match.request.raises


@pytest.mark.parametrize(
    ("amount", "why"), [(31, "runs from 1 sp to 3 sp"), (491, "the purse holds 4 gp 9 sp")]
)
def test_an_impossible_bet_is_explained(amount, why):
    match = bare_betting([500] * 2, limit=3)
    with pytest.raises(IllegalError, match=why):
        decide(match, amount)
    assert match.table.pot == 20


def test_a_short_purse_wins_only_the_main_pot():
    match = bare_betting([30, 500, 500])
    decide(match, 0, 100, 100, 20)
    assert match.state.side_pots == [160]
    assert match.request.seat == 1
    check_down(match)
    assert purses(match) == [90, 550, 390]


def test_nobody_is_asked_to_bet_against_empty_purses():
    match = bare_betting([10, 500])
    assert match.outcome
    assert purses(match) == [20, 490]


def test_a_crowd_pays_for_every_head_and_is_matched_as_one():
    match = bare_betting([500] * 2, crowd=3)
    decide(match, 20)
    assert match.request == Bet(1, "Seat 1, 6 sp to call.", 60, 470, 30, 300, step=3, chip=30)
    with pytest.raises(IllegalError, match="equal shares"):
        decide(match, 100)
    decide(match, 90)
    assert match.request.owed == 10
    check_down(match)
    assert purses(match) == [620, 380]


def test_the_crowd_is_the_first_npc():
    contest = CONTESTS["peaks"]
    seats = [hero("A"), hero("B", npc=True), hero("C", npc=True)]
    assert Match(contest, make_setup(contest, seats, {"crowd": 4})).state.heads == [1, 4, 1]


@pytest.mark.parametrize(("purse", "gravity"), [(400, "note"), (399, "warning")])
def test_set_up_names_the_crowd_and_warns_of_a_short_purse(purse, gravity):
    (notice,) = CONTESTS["twins"].notices([hero("A"), hero("B", purse_cp=purse)], CrowdOptions(crowd=4))
    assert notice.text.startswith("B plays for 4, and antes 4 gp")
    assert notice.gravity == gravity


def test_a_carried_pot_is_open_to_those_who_folded_but_not_to_a_short_purse():
    def ending(strengths):
        match = bare_betting([500, 500, 15, 500], strengths, deals=2)
        decide(match, 50, 50, 5, FOLD)
        check_down(match)
        return purses(match)

    assert ending([0, 0, 0, 1]) == [430, 430, 0, 655]
    assert ending([1, 0, 2, 0]) == [550, 430, 55, 480]


@pytest.mark.parametrize(("options", "after"), [({"betting": "off"}, [510, 490]), ({"stake": 0}, [500, 500])])
def test_with_no_betting_or_no_stake_nobody_is_asked(options, after):
    assert purses(bare_betting([500] * 2, **options)) == after


def test_a_seat_that_folded_has_no_share_of_a_side_pot_when_the_dm_calls_a_winner():
    match = begin("peaks", hero("A", purse_cp=10), hero("B"), hero("C"), cheating="off")
    decide(match, 0, FOLD)
    match.add(Stop(0))
    assert [match.table.net(seat) for seat in range(3)] == [20, 80, -100]
