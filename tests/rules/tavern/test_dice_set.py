import pytest

from rules.cheating import CHEAT, FAIR, Ruling
from rules.engine import FOLD
from rules.engine.journal import Disclose
from rules.engine.pieces import PUBLIC
from tests.support import BRUTE, SHARP, assert_win_rates, begin, decide, hero, throw

pytestmark = pytest.mark.usefixtures("first_edition")

PLAIN = {"betting": "off", "cheating": "off"}
A, B, C = hero("A"), hero("B"), hero("C")


@pytest.mark.parametrize(
    ("game", "settings", "rates"),
    [
        ("peaks", {}, [0.491, 0.488]),
        ("peaks", {"score": "total"}, [0.453, 0.454]),
        ("twins", {}, [0.452, 0.456]),
    ],
)
def test_win_rates(game, settings, rates):
    assert_win_rates(game, [BRUTE, SHARP], rates, **PLAIN, **settings)


@pytest.mark.parametrize(("game", "early"), [("peaks", [1, 2, 2]), ("twins", [1, 1, 2, 2, 2])])
def test_training_throws_dice_early_and_in_private(game, early):
    match = begin(game, A, hero("B", games={"dice": "proficient"}), hero("C", games={"dice": "expertise"}))
    assert [die.private_to for die in match.request.dice] == early


@pytest.mark.parametrize(
    ("score", "faces", "winners"),
    [
        ("highest", (1, 6, 1, 5, 5, 5), (0,)),
        ("total", (1, 6, 1, 5, 5, 5), (1,)),
        ("highest", (6, 4, 1, 2, 4, 6), (1,)),
        ("highest", (6, 4, 2, 2, 4, 6), (0, 1)),
    ],
)
def test_peaks_scoring(score, faces, winners):
    match = begin("peaks", A, B, score=score, **PLAIN)
    throw(match, *faces)
    assert match.outcome.winners == winners


def test_a_crowd_has_a_die_for_each_extra_npc_and_counts_its_best_three():
    match = begin("peaks", A, B, crowd=3, score="total", **PLAIN)
    throw(match, 5, 5, 5, *(4, 4, 4, 4, 6))
    assert match.outcome.winners == (0,)
    assert match.table.net(0) == 300


@pytest.mark.parametrize(
    ("faces", "winners"),
    [
        ((1, 1, 1, 2, 3, 6, 6, 5, 5, 4), (0,)),
        ((2, 2, 1, 1, 6, 3, 3, 1, 2, 4), (1,)),
        ((4, 4, 3, 3, 6, 4, 4, 1, 2, 3), (0, 1)),
    ],
)
def test_twins_goes_by_the_best_set_alone(faces, winners):
    match = begin("twins", A, B, **PLAIN)
    throw(match, *faces)
    assert match.outcome.winners == winners


def test_with_no_pair_the_pot_stays_and_everyone_antes_again():
    match = begin("twins", A, B, C, cheating="off")
    decide(match, 200, 200, FOLD)
    throw(match, 1, 2, 3, 4, 5, 2, 3, 4, 5, 6)
    assert (match.outcome, match.table.pot) == (None, 1000)
    decide(match, 0, 0, 0)
    throw(match, *(1, 2, 3, 4, 5) * 2, 1, 1, 2, 3, 4)
    assert [match.table.net(seat) for seat in range(3)] == [-400, -400, 800]


def cheat(game, sleight, rival=B):
    match = begin(game, A, rival, betting="off")
    decide(match, CHEAT, FAIR)
    throw(match, sleight, 6, 20, 5)
    return match


def test_a_cheat_at_peaks_sees_one_of_three_dice_early():
    match = cheat("peaks", 11)
    assert [hand.faces for hand in match.state.hands] == [(6,), ()]
    throw(match, 1, 2, 6, 4, 4, 4)
    assert [hand.faces for hand in match.state.hands] == [(6, 2, 1), (4, 4, 4)]


def test_a_cheat_at_twins_has_six_dice_and_shows_five_until_the_dm_tells():
    match = cheat("twins", 11)
    throw(match, 1, 2, 3, 4, 6, 5, 5, 1, 2, 3)
    assert "A shows 6, 6, 4, 3, 2: twin 6s." in match.log()
    assert match.outcome.winners == (0,)
    assert "cheat" not in " ".join(match.log(PUBLIC) + match.log(1))
    match.add(Disclose())
    assert "A cheated unseen" in match.log()[-1]


def test_a_cheat_must_beat_passive_wisdom_with_dice_too():
    match = begin("peaks", A, hero("B", games={"dice": "proficient"}), betting="off")
    throw(match, 3)
    decide(match, CHEAT, FAIR)
    throw(match, 12, 6, 1, 1)
    assert match.log()[-1] == "B catches A cheating: 12 against a passive 12!"


def test_the_three_rulings():
    forfeit, slide, stop = matches = [cheat("peaks", 10) for _ in Ruling]
    for match, ruling in zip(matches, Ruling, strict=True):
        decide(match, ruling)
    assert forfeit.table.net(1) == 100
    assert (slide.outcome, slide.state.hands[0].faces) == (None, ())
    assert (stop.outcome.void, stop.table.net(0)) == (True, 0)


def test_a_hand_that_wins_by_a_fold_is_never_shown():
    match = begin("peaks", BRUTE, B, cheating="off")
    throw(match, 6)
    decide(match, 100, FOLD)
    assert match.outcome.winners == (0,)
    assert match.view().state.hands[0].held.value is None
    assert not match.view().state.hands[0].shown
