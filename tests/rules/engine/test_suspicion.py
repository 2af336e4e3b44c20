"""Finding a cheat out, what a witness may do, and the DM's rulings."""

import pytest

from game.rigs import read_rig
from rules.engine.journal import Accepted, Accuse, Concede, Disclose, Probe, Watcher
from rules.engine.pieces import DM, PUBLIC, eyes_of
from rules.errors import IllegalError
from rules.registry import CONTESTS
from tests.rules.hidden.test_looks import cast
from tests.rules.secrecy import picture
from tests.support import begin, decide, hero, screened, throw

ASH = hero("Ash")
SHARP = hero("Sharp", npc=True, temperament="crooked")
PEA = read_rig(CONTESTS["shell-game"], [ASH], "palmed-pea")


def inspected(face, rigs=(PEA,), doer=0):
    match = screened("shell-game", ASH, rigs=rigs)
    match.add(Probe(doer, "inspect"))
    throw(match, face)
    return match


def test_a_clue_is_private_and_an_honest_table_gives_the_same_note():
    found, honest = inspected(14), inspected(14, rigs=())
    assert picture(found, PUBLIC) == picture(honest, PUBLIC)
    assert (found.request.aside, honest.request.aside) == (PEA.clue, "You find nothing amiss.")
    assert inspected(13).request.aside == honest.request.aside
    for match in (found, honest):
        decide(match, "done")
    assert picture(found, PUBLIC) == picture(honest, PUBLIC)


def test_an_onlooker_is_told_and_the_seats_are_not():
    match = inspected(20, doer=Watcher(7, hero("Wren")))
    assert picture(match, eyes_of(7))[2].aside == PEA.clue
    assert picture(match, 0)[2].aside == ""


@pytest.mark.parametrize(("ruling", "net"), [("forfeit", 100), ("stop", 0), ("banish", 0)])
def test_crying_foul_on_the_house_ends_the_game_as_the_dm_rules(ruling, net):
    match = inspected(20)
    match.add(Accepted("cry_foul"))
    assert f"Ash catches the House cheating! {PEA.clue}" in match.log()
    decide(match, ruling)
    assert (match.request, match.table.net(0), match.table.rigs) == (None, net, [])


def test_a_rig_that_is_let_slide_is_over_and_play_goes_on():
    match = inspected(20)
    match.add(Accepted("cry_foul"))
    decide(match, "slide")
    throw(match, 1, 1)
    throw(match, 15)
    assert match.outcome.winners == (0,)


def test_a_search_that_fails_is_a_false_accusation_and_can_cost_the_accuser():
    guilty, innocent = screened("shell-game", ASH, rigs=[PEA]), screened("shell-game", ASH)
    for match in (guilty, innocent):
        match.add(Accuse(0, None))
        throw(match, 13)
        decide(match, "amends")
    assert picture(guilty, PUBLIC) == picture(innocent, PUBLIC)
    assert guilty.log()[-2:] == [
        "Nothing is found, and the House is insulted.",
        "Ash pays the House 1 gp for the insult.",
    ]


def test_someone_who_kept_quiet_can_accuse_later_without_a_search_even_after_the_end():
    match = inspected(20)
    decide(match, "done")
    throw(match, 1, 1)
    throw(match, 20)
    match.add(Accuse(0, None))
    assert [option.key for option in match.request.options] == ["repay", "banish", "slide"]
    with pytest.raises(IllegalError, match="already acting"):
        match.add(Probe(0, "watch"))


def twins(*characters, sleight=(3, 1)):
    """The sharp, if first, has cheated badly and checked."""
    match = begin("twins", *characters)
    cast(match, sleight=list(sleight))
    return match


def spotted():
    match = twins(SHARP, ASH)
    match.add(Accepted("cheat"))
    decide(match, 0)
    return match


def test_a_player_who_notices_is_told_in_their_own_look_and_the_table_sees_nothing():
    match, honest = spotted(), twins(SHARP, ASH)
    decide(honest, 0)
    assert match.request.aside == "Sharp has tampered with the dice."
    assert [offer.label for offer in match.request.offers[-2:]] == ["Cry foul", "Demand a cut"]
    assert picture(match, PUBLIC) == picture(honest, PUBLIC)


def test_a_cut_is_half_the_winnings_and_is_paid_under_the_table():
    match = spotted()
    match.add(Accepted("demand_a_cut"))
    decide(match, 0)
    throw(match, *[6] * 4, *[1, 2, 3, 4, 4][: len(match.request.dice) - 4])
    assert (match.outcome.winners, match.table.net(0), match.table.net(1)) == ((0,), 50, -50)
    assert [each.purse_cp for each in match.characters()] == [100_100, 99_900]
    assert "slipped" not in " ".join(match.log())
    assert match.log(1)[-1] == match.log(0)[-1] == "Sharp slipped Ash 5 sp."
    assert match.log(DM).count("Sharp slipped Ash 5 sp.") == 1
    match.add(Disclose())
    assert "The DM reveals: Sharp slipped Ash 5 sp." in match.log()


def test_crying_foul_from_a_look_brings_the_ruling():
    match = spotted()
    match.add(Accepted("cry_foul"))
    decide(match, "forfeit")
    assert (match.outcome.winners, match.outcome.reason) == ((1,), "Sharp forfeits for cheating.")


def test_a_witness_with_no_look_to_come_gets_a_note_before_the_pot_is_paid():
    match = twins(ASH, SHARP, sleight=(1, 3))
    decide(match, 0)
    match.add(Accepted("cheat"))
    decide(match, 0)
    throw(match, *[1, 2, 3, 4, 4][: len(match.request.dice) - 4], *[6] * 4)
    assert (match.request.topic, match.request.seat, match.table.pot) == ("note", 0, 200)
    match.add(Accepted("cry_foul"))
    decide(match, "banish")
    assert (match.table.net(0), match.table.intrigue.caught) == (100, {1: "banish"})


def test_watching_closely_catches_a_later_cheat_that_beats_every_passive_score():
    match = twins(SHARP, ASH, sleight=(15, 1))
    match.add(Probe(1, "watch"))
    throw(match, 15)
    decide(match, "done")
    match.add(Accepted("cheat"))
    decide(match, 0)
    assert "tampered" in match.request.aside


def test_a_crooked_npc_who_notices_takes_its_cut_with_nothing_said():
    match = twins(SHARP, ASH, sleight=(1, 3))
    decide(match, 0)
    match.add(Accepted("cheat"))
    decide(match, 0)
    throw(match, *[1, 2, 3, 4, 4][: len(match.request.dice) - 4], *[6] * 4)
    assert (match.request, match.table.net(1), "note" in " ".join(match.log())) == (None, 50, False)


def test_a_cheat_who_concedes_before_the_ruling_is_just_gone():
    rig = read_rig(CONTESTS["high-dice"], [ASH, SHARP], "loaded:2")
    match = screened("high-dice", ASH, SHARP, hero("Wren"), rigs=[rig])
    match.add(Accuse(0, 1))
    throw(match, 20)
    match.add(Concede(1))
    decide(match, "forfeit")
    assert (match.table.playing, match.outcome) == ([0, 2], None)
