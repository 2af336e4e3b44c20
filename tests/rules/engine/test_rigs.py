"""The DM's screen, and what each rig is worth."""

from random import Random

import pytest

from game.rigs import read_rig
from game.setups import for_odds
from rules.engine import Asset, Effect
from rules.engine.journal import Adjust, Overrule, Rigging, Screening, before_last_step
from rules.engine.match import Match
from rules.engine.pieces import ALL_SEEING, DM, PUBLIC
from rules.engine.simulation import Odds
from rules.errors import IllegalError, MalformedError
from rules.registry import CONTESTS
from tests.support import begin, decide, hero, screened, throw

ASH, OGRE = hero("Ash"), hero("Ogre", npc=True, str=18, temperament="crooked")


def rigged(contest_id, spec, *characters, **settings):
    return screened(
        contest_id, *characters, rigs=[read_rig(CONTESTS[contest_id], characters, spec)], **settings
    )


def tally(match, games=1500):
    odds = Odds(len(match.table.seats))
    odds.simulate(match.contest, for_odds(match.setup), games, Random(1))
    return odds


@pytest.mark.parametrize(
    ("contest_id", "spec", "rate"),
    [
        ("shell-game", "loaded", sum(face**2 for face in range(1, 13)) / 8000),
        ("shell-game", "palmed-pea", 0),
        ("shell-game", "palmed-pea:1:for", 1),
        ("shell-game", "shill", sum(range(1, 10)) / 400),
        ("shell-game", "edge:1:+7", 190 / 400),
        ("crown-and-anchor", "loaded", (91 / 216) ** 2),
    ],
)
def test_a_rig_against_the_house_gives_the_exact_odds(contest_id, spec, rate):
    assert tally(rigged(contest_id, spec, ASH)).win(0) == pytest.approx(rate, abs=0.03)


@pytest.mark.parametrize(
    "contest_id", ["high-dice", "odds-or-evens", "shambles", "fencing", "twins", "racing"]
)
def test_loaded_dice_help_whoever_they_are_for(contest_id):
    twins = ASH.changed(name="Twin", npc=True), ASH
    helped, harmed = (tally(rigged(contest_id, f"loaded:1:{way}", *twins), 200) for way in ("for", "against"))
    assert helped.win(0) > helped.win(1) + 0.15 and harmed.win(1) > harmed.win(0) + 0.15


def test_the_screen_alone_changes_no_odds():
    assert tally(screened("shell-game", ASH)).win(0) == pytest.approx(78 / 400, abs=0.03)


def test_the_house_keeps_its_better_throw_and_an_honest_one_its_first():
    for match, kept in ((rigged("shell-game", "loaded", ASH), 19), (screened("shell-game", ASH), 3)):
        throw(match, 3, 19)
        assert match.view(DM).state.sleight == kept + 7
        assert (str(match.view().state.sleight), match.request.prompt) == ("?", "Where is the pea?")
        assert not [line for line in match.log(ALL_SEEING) if "shuffle" in line]


def test_weighted_darts_move_the_hidden_ac_and_never_the_sum():
    match = rigged("darts-20s", "weighted-darts:1:against", ASH, OGRE)
    throw(match, 13)
    assert match.log()[-2:] == ["Ash, attack: 13", "Ash misses."]


def test_a_rig_against_a_player_moves_the_npc_who_opposes_them():
    match = rigged("carnival-arm-wrestling", "edge:1:-5", ASH, OGRE)
    throw(match, 12, 4, 20)
    assert match.state.leader == 1
    assert "Ogre, Strength check: 4 + 4 Str + 5 A hidden edge of 5 = 13" in match.log(DM)


def test_a_doped_horse_keeps_its_slower_legs_and_the_cup_is_lifted():
    match = rigged("horse-racing", "doped-horse:grey-friar:against", ASH)
    decide(match, {})
    throw(match, *[3] * 5, *[1] * 5)
    assert [die.face for die in match.view().felt] == match.state.lengths == [3, 1, 3, 3, 3]


def test_temperament_is_never_public():
    match = begin("high-dice", ASH, OGRE)
    tempers = [match.view(viewer).characters[1].temperament for viewer in (PUBLIC, ALL_SEEING, 0, DM)]
    assert tempers == ["cautious", "cautious", "cautious", "crooked"]


def test_a_quiet_ruling_is_the_dms_alone_and_is_refused_on_an_open_roll():
    match = screened("carnival-arm-wrestling", ASH, OGRE)
    own, theirs = (result.id for result in match.request.results)
    told = match.log()
    match.add(Overrule(theirs, bonus=-9, quiet=True))
    match.add(Adjust(1, Effect(Asset.MONEY, -500), quiet=True))
    assert (match.log(), len(match.log(DM))) == (told, len(told) + 2)
    with pytest.raises(IllegalError, match="in the open"):
        match.add(Overrule(own, bonus=1, quiet=True))
    throw(match, 6, 10, 10)
    assert match.state.leader == 0


def test_a_rig_needs_the_screen_outlasts_an_undo_and_goes_with_the_screen():
    match, rig = begin("shell-game", ASH), read_rig(CONTESTS["shell-game"], [ASH], "loaded")
    with pytest.raises(IllegalError, match="screen"):
        match.add(Rigging(rig))
    match.add(Screening(True))
    throw(match, 1, 2)
    match.add(Rigging(rig))
    assert Match(match.contest, match.setup, before_last_step(match.journal)).table.rigs == [rig]
    match.add(Screening(False))
    assert match.table.rigs == []


def test_a_player_is_offered_luck_whatever_the_hidden_dc():
    match = screened("shell-game", ASH.changed(features=["lucky"]), bonus=-5)
    throw(match, 1, 1)
    throw(match, 19)
    assert match.request.prompt == "Ash has 19. Use Lucky? 3 left."


@pytest.mark.parametrize(
    ("contest_id", "spec", "why"),
    [
        ("high-dice", "palmed-pea", "Its rigs are: loaded."),
        ("high-dice", "loaded", "need an NPC"),
        ("darts-20s", "edge:3", "seat from 1 to 2"),
        ("darts-20s", "edge:1:0", "other than 0"),
        ("darts-20s", "shill:1:+2", "“for” or “against”"),
        ("horse-racing", "doped-horse:dobbin", "bramble"),
    ],
)
def test_a_wrong_rig_names_its_fault(contest_id, spec, why):
    with pytest.raises(MalformedError, match=why):
        read_rig(CONTESTS[contest_id], [ASH, ASH], spec)


def test_a_hidden_edge_tells_on_checks_that_are_made_under_a_cup_anyway():
    assert (
        tally(rigged("dragonchess", "edge:2:+10", ASH, ASH.changed(name="Twin", npc=True)), 150).win(1) > 0.6
    )


def test_the_dm_alone_is_told_an_npcs_secret_pick():
    match = begin("wizard-duel", ASH, OGRE)
    decide(match, match.request.options[2].key)
    assert [line for line in match.log(DM) if line not in match.log(ALL_SEEING)] == ["Ogre picks: Level 2."]
