import pytest

from rules.engine.journal import Overrule, Reopen, Stop
from rules.errors import IllegalError
from rules.registry import CONTESTS
from scenes.hall import Hall
from scenes.rehearsal import play_steps, settle, sit_down
from tests.scenes.user import text_faults


def table_of(app, contest, seats=2):
    table = sit_down(app, CONTESTS[contest], seats)
    app.frame([], 0)
    return table.host.sitting, table


@pytest.mark.parametrize("seat", [0, 1])
def test_advantage_goes_to_whoever_was_picked(app, user, seat):
    sitting, _ = table_of(app, "arm-wrestling")
    user.press("tab")
    user.click(sitting.match.table.name(seat))
    user.click("Advantage")
    assert isinstance(sitting.match.journal[-1], Overrule)
    assert [die.seat for die in sitting.match.request.dice].count(seat) == 2


def test_stepping_through_the_rolls_takes_the_selection_along(app, user):
    sitting, _ = table_of(app, "arm-wrestling")
    user.press("tab", "]", "w")
    assert sitting.match.outcome.winners == (1,)


def test_someone_with_no_roll_is_offered_nobody_elses(app, user):
    table_of(app, "darts-perfect-20")
    user.press("tab", "2")
    assert "no roll to change" in user.words
    assert "Advantage" not in user.words


def test_the_houses_roll_can_be_picked(app, user):
    table_of(app, "three-dragon-ante")
    user.press("tab")
    assert "has no sheet" in user.words and "Set the faces" in user.words
    assert not text_faults(app)


def test_the_dm_reopens_side_bets_once_the_throw_is_undone(app, user):
    sitting, table = table_of(app, "arm-wrestling")
    sitting.type_dice({sitting.to_throw()[0].id: 12})
    play_steps(table, 1)
    user.press("tab")
    assert "Reopen" not in user.words
    user.press("escape", "backspace")
    assert not sitting.takes_side_bets
    user.press("tab", "b")
    settle(app)
    user.press("f5", "space", "escape")
    assert len(sitting.match.table.side_bets) == 1
    assert any("side bets are open again" in line for line in sitting.match.log())


def test_side_bets_shut_again_after_new_dice_and_cannot_be_reopened_in_play(app):
    sitting, table = table_of(app, "darts-perfect-20")
    play_steps(table, 1)
    with pytest.raises(IllegalError, match="undone"):
        sitting.add(Reopen(side_bets=True))
    sitting.undo()
    sitting.add(Reopen(side_bets=True))
    table.host.rest()
    play_steps(table, 2)
    while sitting.can_undo:
        sitting.undo()
    assert not sitting.takes_side_bets


def test_a_prize_is_typed_at_once_and_its_letters_are_no_hotkeys(app, user):
    sitting, table = table_of(app, "carnival-arm-wrestling")
    table.host.add(Stop(0))
    settle(app)
    user.click("A souvenir")
    settle(app)
    user.click("The DM names it")
    app.settings.muted = False
    user.press(*"moth", "return")
    assert not app.settings.muted
    assert app.campaign.roster[sitting.seats[0]].souvenirs == ("moth",)


def test_seating_an_npc_does_not_show_its_temperament(app, user):
    app.push(Hall(app))
    user.click("Arm Wrestling")
    seen = user.words
    user.click(app.campaign.roster[1].name)
    assert "NPC" in user.words
    assert not {"cautious", "bold", "crooked"} & set(f"{seen} {user.words}".split())
