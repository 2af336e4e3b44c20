import pytest

from rules.carnival.music import MUSIC, tip_for
from rules.engine import Gravity, Staked
from tests.support import BRUTE, SHARP, assert_win_rates, begin, hero, throw


def played(*songs):
    match = begin("music", *(hero(name) for name in "ABC"[: len(songs[0])]))
    for song in songs:
        throw(match, *song)
    return match


@pytest.mark.parametrize(("total", "tip"), [(14, 0), (15, 100), (19, 100), (20, 200), (24, 200), (25, 500)])
def test_tips(total, tip):
    assert tip_for(total) == tip


def test_all_three_songs_are_played_and_the_loser_is_tipped_by_the_house():
    match = played((3, 2), (3, 2))
    assert match.outcome is None
    throw(match, 1, 20)
    assert match.outcome.winners == (0,)
    assert [match.table.net(seat) for seat in (0, 1, None)] == [100, 100, -200]


def test_a_tied_song_is_played_again_and_earns_nothing():
    match = played((20, 20, 16), (2, 2, 3))
    assert match.state.songs == [{0: 2, 1: 2, 2: 3}]
    assert match.table.net(None) == 0


def test_level_on_songs_the_sum_decides_and_then_it_is_a_draw():
    assert played((9, 1, 1), (1, 10, 1), (1, 1, 9)).outcome.winners == (1,)
    level = played((9, 1, 1), (1, 9, 1), (1, 1, 8)).outcome
    assert (level.drawn, level.winners) == (True, (0, 1))


def test_an_instrument_is_an_entry_condition():
    (notice,) = MUSIC.notices([BRUTE, hero("Tuneless")], Staked())
    assert notice.gravity is Gravity.ENTRY
    assert "Tuneless" in notice.text


def test_the_reference_odds():
    assert_win_rates("music", [BRUTE, SHARP], [0.185, 0.815])
