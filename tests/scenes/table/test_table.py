import pygame
import pytest

from game.dice import Throw, top_face
from game.settings import Pace
from rules.registry import CONTESTS
from scenes.hall import Hall
from scenes.rehearsal import play_steps, rehearsal, sit_down
from scenes.table.result import ResultCard
from scenes.table.screen import TableScreen
from tests.scenes.user import User


@pytest.fixture
def table(app):
    table = sit_down(app, CONTESTS["darts-20s"], 2)
    app.frame([], 0)
    return table


def match_of(table):
    return table.host.sitting.match


def test_the_first_dice_roll_within_three_clicks(app, user):
    user.click("Arm Wrestling")
    user.click("Begin")
    user.wait(1, 10)
    user.click("Throw")
    assert app.top.host.thrower.felt.rolling


def test_the_rules_get_the_top_face_of_the_die_that_was_thrown(table, user):
    user.press("space")
    throw = Throw(table.host.sitting.notes.flight.release)
    throw.finish()
    assert not match_of(table).journal
    user.wait(5, 50)
    assert [die.face for die in match_of(table).table.felt] == [top_face(pose) for pose in throw.poses]
    assert not match_of(table).table.felt[0].typed


def test_pace_skipping_resizing_and_stalling_change_no_result():
    def faces(pace, meddle):
        with rehearsal((640, 360), seed=5) as app:
            app.settings.pace, user = pace, User(app)
            table = sit_down(app, CONTESTS["arm-wrestling"], 2)
            user.wait(0)
            user.press("space")
            user.wait(0.2, 4)
            meddle(user)
            user.wait(6, 60)
            return match_of(table).journal[0].faces

    def resize(user):
        user.app.surface = pygame.Surface((900, 400))

    meddling = [lambda user: user.press("x"), resize, lambda user: user.wait(30)]
    results = [
        faces(pace, meddle)
        for pace, meddle in zip([Pace.DRAMATIC, Pace.NORMAL, Pace.QUICK], meddling, strict=True)
    ]
    assert results == [faces(Pace.INSTANT, lambda user: None)] * 3


def test_nothing_is_told_until_the_dice_stop(table, user):
    user.press("space")
    user.wait(0.3, 3)
    assert "=" not in user.words
    user.press("x")
    assert "=" in user.words


def test_a_flick_sends_the_dice_the_way_of_the_hand(table, user):
    x, y = table.host.thrower.felt.rect.center
    user.send((pygame.MOUSEBUTTONDOWN, {"pos": (x, y), "button": 1}), seconds=1)
    user.send((pygame.MOUSEMOTION, {"pos": (x, y - 40)}), seconds=0.02)
    user.send((pygame.MOUSEBUTTONUP, {"pos": (x, y - 80), "button": 1}), seconds=0.02)
    gesture = table.host.sitting.notes.flight.release.gesture
    assert gesture.direction[0] == 0 > gesture.direction[1]
    assert gesture.force > 0.5


def test_a_double_click_never_answers_the_next_prompt(app, table, user):
    app.settings.pace = Pace.INSTANT
    throw = next(control for control in table.controls.visible if control.key == "space").rect.center
    user.click_at(throw)
    user.wait(0.1, 3)
    user.click_at(throw, pause=0)
    user.wait(0.1, 3)
    assert len(match_of(table).journal) == 1


def test_typed_dice_are_validated_and_marked(table, user):
    user.press("t")
    user.type("21")
    user.press("return")
    assert "A d20 shows 1 to 20, not 21." in user.words
    user.press("backspace", "return")
    assert any(line.endswith("(typed)") and ": 2 +" in line for line in match_of(table).log())


def test_one_player_types_while_the_other_throws(app, user):
    table = sit_down(app, CONTESTS["shambles"], 2)
    user.wait(0)
    user.press("t")
    user.click("6")
    user.click("Use these")
    user.press("space", "x")
    assert [die.typed for die in match_of(table).table.felt] == [True, False]


def test_after_an_undo_the_dice_lie_as_thrown_before(table, user):
    user.press("space", "x")
    thrown = match_of(table).journal[0]
    user.press("backspace")
    assert "as thrown before" in user.words
    user.press("space")
    assert match_of(table).journal == [thrown]


def test_closing_the_game_mid_throw_reruns_the_same_throw(app, table, user):
    user.press("space")
    throw = Throw(table.host.sitting.notes.flight.release)
    throw.finish()
    app.quit()
    app.push(hall := Hall(app))
    hall.reopen()
    user.wait(5, 50)
    assert tuple(match_of(app.top).journal[0].faces.values()) == throw.faces


def test_the_payout_can_be_undone_from_the_result(app, table, user):
    play_steps(table, 999)
    assert "pays 1 gp to" in user.words
    user.press("backspace")
    assert (app.top, match_of(table).table.pot) == (table, 200)


def test_a_rematch_offers_the_same_bets_again(app, user):
    table = sit_down(app, CONTESTS["crown-and-anchor"], 1)
    user.wait(0)
    user.press("6", "6")
    user.click("2")
    user.press("space", "x", "space", "x")
    user.click("Rematch")
    user.click("Same bets again")
    assert app.top is not table
    assert match_of(app.top).state.bets == {0: {"6": 200, "2": 100}}


def test_an_npc_takes_the_suggestion_another_move_or_plays_by_itself(app, user):
    table = sit_down(app, CONTESTS["crown-and-anchor"], 2)
    user.wait(0)
    user.press("space", "x")
    assert "Suggested:" in user.words
    user.press("3", "space", "x")
    assert match_of(table).state.bets[1] == {"3": 100}
    user.press("backspace", "f3")
    user.wait(2, 20)
    assert sum(match_of(table).state.bets[1].values()) == 100


def test_playing_it_out_can_be_interrupted_and_otherwise_reaches_the_result(app, table, user):
    user.press("f4")
    user.wait(1, 10)
    user.press("x")
    steps = len(match_of(table).journal)
    user.wait(2, 20)
    assert len(match_of(table).journal) == steps > 0
    app.settings.pace = Pace.INSTANT
    user.press("f4")
    user.wait(20, 200)
    assert isinstance(app.top, ResultCard)


def test_the_dm_overrules_a_past_roll_and_suspends_the_table(app, table, user):
    user.press("space", "x", "tab")
    user.click("Hessa, attack")
    user.click("Add 2")
    assert any("+ 2 DM" in line for line in match_of(table).log())
    user.press("tab", "s")
    assert isinstance(app.top, Hall)
    user.click("Resume")
    assert isinstance(app.top, TableScreen)
    assert match_of(app.top).log() == match_of(table).log()


def test_a_side_bet_at_true_odds_is_held_and_shown_in_the_result(app, table, user):
    onlooker = app.campaign.roster[3]
    user.press("f5")
    user.wait(1, 55)
    user.click("The true odds")
    user.press("space", "escape")
    [bet] = match_of(table).table.side_bets
    assert bet.cover < bet.stake == onlooker.purse_cp - app.campaign.roster[3].purse_cp
    play_steps(table, 999)
    assert f"On the side: {onlooker.name}" in user.words


def test_live_odds_follow_the_play(app, table, user):
    user.wait(1, 15)
    assert "%" not in user.words
    app.settings.live_odds = True
    play_steps(table, 1)
    user.wait(1, 15)
    assert f"{table.host.live_odds.odds.win(0):.0%}" in user.words


def test_a_still_table_draws_nothing(app, table, user):
    user.wait(5, 50)
    assert (table.restless, app.frame([], 0.1)) == (False, [])
