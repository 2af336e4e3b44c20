import pytest

from rules.duels.dice_with_death import DICE_WITH_DEATH, DeathOptions, chance_of_winning
from rules.engine.journal import Concede, Stop
from tests.support import SHARP, assert_win_rates, begin, decide, hero, throw

WIN, LOSS = [(6, 1)] * 4 + [(4, 3)], [(1, 6)] * 4 + [(4, 3)]


def played(rolls, **settings):
    match = begin("dice-with-death", SHARP, **settings)
    for faces in rolls:
        throw(match, *faces)
    return match


@pytest.mark.parametrize(("aided", "points"), [("off", [0, 1]), ("on", [1, 1])])
def test_the_mortal_is_at_minus_one_unless_aided(aided, points):
    assert played([(3, 3)], aided=aided).state.tally.points == points


def test_a_win_is_stable_at_0_hp():
    match = played(WIN)
    assert (match.outcome.winners, match.table[0].hp) == ((0,), 0)
    assert "stable" in match.outcome.reason


@pytest.mark.parametrize(("word", "void", "fate"), [("no", False, "into the dark"), ("yes", True, "stable")])
def test_a_loss_waits_for_the_dm(word, void, fate):
    match = played(LOSS)
    assert (match.outcome, match.request.seat) == (None, None)
    decide(match, word)
    assert (match.outcome.winners, match.outcome.drawn, match.outcome.void) == ((), False, void)
    assert fate in match.outcome.reason


@pytest.mark.parametrize("peril", ["disease", "poison"])
def test_lesser_perils_are_only_a_save(peril):
    lost = played(LOSS, peril=peril)
    decide(lost, "no")
    assert "fails the save" in lost.outcome.reason
    assert lost.table.effects == played(WIN, peril=peril).table.effects == []


def test_the_odds_are_told_before_the_first_roll():
    told = " ".join(notice.text for notice in DICE_WITH_DEATH.notices([SHARP], DeathOptions()))
    assert "12%" in told
    assert "59.5%" in told
    assert "50%" in played([], aided="on").log()[0]


def test_the_worked_out_odds_are_those_of_real_games():
    assert chance_of_winning(-1) == pytest.approx(0.119, abs=0.001)
    assert chance_of_winning(0, 5, 3) + chance_of_winning(0, 3, 5) == pytest.approx(1, abs=1e-4)
    assert chance_of_winning(-1, 5, 5, True) == pytest.approx(10 / 31)
    assert_win_rates("dice-with-death", [SHARP], [0.119], games=700)


@pytest.mark.parametrize(
    ("ending", "winners", "hp"), [(Stop(0), (0,), 0), (Concede(0), (), 0), (Stop(), (), 10)]
)
def test_a_game_cut_short_still_ends_at_0_hp_unless_it_is_abandoned(ending, winners, hp):
    match = begin("dice-with-death", hero())
    match.add(ending)
    assert (match.outcome.winners, match.table[0].hp) == (winners, hp)
