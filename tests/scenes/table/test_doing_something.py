from contextlib import suppress
from random import Random

import pytest

from game.campaign.party import rest
from game.campaign.sitting import Sitting
from game.deeds import usual_deeds
from rules.abilities import Ability
from rules.engine.journal import Act, Stop, Watcher
from rules.errors import IllegalError
from rules.registry import CONTESTS
from scenes.rehearsal import play_steps, settle, sit_down
from tests.scenes.long_names import user_with_long_names
from tests.scenes.user import text_faults
from tests.support import SHARP, any_act


@pytest.fixture
def table(app):
    table = sit_down(app, CONTESTS["arm-wrestling"], 2)
    app.frame([], 0)
    return table


def names(table, seat):
    return [each.name for each in table.host.table.characters[seat].influences]


def test_a_spell_takes_three_inputs_shows_on_the_plate_and_can_be_removed(app, table, user):
    user.press("z")
    user.click("Calloway")
    user.click("Enhance Ability")
    settle(app)
    assert "Calloway casts Enhance Ability on Hessa." in table.host.screen.seen.log()
    assert "Enhance Ability" in user.words and "Throw 3d20" in user.words
    user.press("z", "b")
    user.click("Hessa: Enhance Ability")
    settle(app)
    assert "Throw 2d20" in user.words
    user.press("backspace")
    assert names(table, 0) == ["Enhance Ability"]


def test_an_undone_act_gets_the_same_die_again(app, table, user):
    faces = []
    for _ in range(2):
        settle(app)
        user.press("z", "h")
        settle(app)
        user.press("space")
        table.host.skip()
        faces.append(table.host.sitting.match.rolls()[-1].natural)
        while table.host.table.can_undo:
            table.host.undo()
    assert faces[0] == faces[1]
    assert len(table.host.sitting.notes.seen) == 1


def make_up(user, name, lasts):
    user.press("z", "space")
    user.type(name)
    for label in ("Add", lasts, "Do it"):
        user.click(label)
    settle(user.app)


def test_a_made_up_deed_is_offered_again_and_lasts_until_a_rest(app, table, user):
    make_up(user, "Dutch courage", "Until a rest")
    make_up(user, "Chalk", "This contest")
    seats = table.host.table.character_ids
    assert [each.name for each in app.campaign.roster[seats[0]].influences] == ["Dutch courage"]
    reopened = Sitting.reopen(app.campaign, table.host.sitting.id)
    assert [each.name for each in reopened.match.table[0].influences] == ["Dutch courage", "Chalk"]
    table.host.add(Stop(0))
    table.leave()
    again = sit_down(app, CONTESTS["arm-wrestling"], 2)
    assert names(again, 0) == ["Dutch courage"]
    settle(app)
    user.press("z")
    assert "Chalk" in user.words
    rest(app.campaign, seats)
    assert Sitting.reopen(app.campaign, again.host.sitting.id).match.table[0].influences == ()


def test_another_skill_is_named_in_the_sum(app, table, user):
    user.press("z", "n", "return")
    play_steps(table, 1)
    assert any("Dex" in line and "(Acrobatics" in line for line in table.host.screen.seen.log())


def test_the_dialog_fits_a_crowd_with_long_names():
    with user_with_long_names(12) as user:
        sit_down(user.app, CONTESTS["high-dice"], 8)
        settle(user.app)
        for key in ("z", "space", "escape", "n"):
            user.press(key)
            assert not text_faults(user.app, lambda text: "Bartholomew" in text)


@pytest.mark.parametrize("contest", CONTESTS.values(), ids=CONTESTS)
def test_every_stage_waits_through_acts_and_shows_their_effects(app, user, contest):
    table, rng = sit_down(app, contest, min(contest.seats[1], 6)), Random(contest.id)
    match, help_ = table.host.sitting.match, usual_deeds()[0].filled_in("Sharp", Ability.STR)
    play_steps(table, 1)
    if match.takes_acts:
        table.host.add(Act(Watcher(9, SHARP), 0, help_))
        settle(app)
        user.press("space")
        table.host.thrower.felt.skip()
        user.wait(0.9, 9)
        assert any(line.startswith("Sharp, Strength check") for line in match.log())
    for _ in range(3):
        if match.takes_acts and not isinstance((act := any_act(match, rng)).doer, Watcher):
            with suppress(IllegalError):
                table.host.add(act)
        play_steps(table, 1)
        user.wait(0)
        assert app.top.message == ""


def test_an_acts_dice_leave_side_bets_open_and_the_contests_close_them(app, table, user):
    user.press("z", "h")
    play_steps(table, 1)
    assert table.host.sitting.notes.seen and table.host.table.takes_side_bets
    play_steps(table, 1)
    table.host.undo()
    assert not table.host.table.takes_side_bets


def test_a_bribe_leaves_the_onlookers_purse_and_is_not_told_as_winnings(app, table, user):
    before = app.campaign.roster[3].purse_cp
    user.press("z")
    for label in ("Calloway", "Bribe", "5 gp"):
        user.click(label)
    table.host.type_dice({table.host.sitting.to_throw()[0].id: 20})
    table.host.add(Stop(0))
    settle(app)
    assert app.campaign.roster[3].purse_cp == before - 500
    assert "Mother Sloe pays 1 gp to Hessa. On the side: Calloway −5 gp." in user.words
