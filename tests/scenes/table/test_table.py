import re
from pathlib import Path

import pygame
import pytest

import scenes
from game.dice import Throw, top_face
from game.settings import Pace
from rules.engine import Asset, Effect
from rules.engine.journal import Adjust, Concede, Decided, Onlooker, SideBet, Stop
from rules.registry import CONTESTS
from scenes.hall import Hall
from scenes.rehearsal import play_steps, rehearsal, sit_down
from scenes.table.screen import TableScreen
from tests.scenes.long_names import user_with_long_names
from tests.scenes.user import User, text_faults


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


def test_drumming_on_space_stops_at_the_result(app, table, user):
    play_steps(table, 3)
    while match_of(table).request or table.host.busy:
        user.press("space")
    user.wait(0.2)
    user.press("space")
    assert app.top is table
    user.wait(1)
    user.press("space")
    assert app.top.host.sitting.id == table.host.sitting.id + 1


def test_a_rematch_asks_the_dm_about_someone_who_has_passed_out(app, table, user):
    table.host.add(Adjust(0, Effect(Asset.DRUNKENNESS, 4)))
    table.host.add(Stop(1))
    table.host.skip()
    user.wait(1)
    user.click("Rematch")
    assert "Hessa has passed out drunk" in user.words


def test_eight_seats_and_their_side_bets_fit_the_result():
    with user_with_long_names(12) as user:
        table = sit_down(user.app, CONTESTS["darts-20s"], 8)
        for key in range(9, 13):
            backer = Onlooker(key, user.app.campaign.roster[key].name)
            table.host.add(SideBet(backer, Onlooker(None, "the House"), key - 9, 100, 700))
        table.host.add(Stop(0))
        table.host.skip()
        assert user.words.count("−1 gp") == 7
        assert not text_faults(user.app, lambda text: "Barth" in text)
        user.click("The reckoning")
        assert user.words.count("On the side") == 4
        assert "08: +7 gp" in user.words
        assert not text_faults(user.app)


def test_the_dm_sets_a_face_by_mouse_and_can_mend_a_slip(table, user):
    for label in ("DM", "Set the faces", "3", "Clear", "17", "Use these", "Skip"):
        user.click(label)
    assert any(line.endswith("(typed)") and ": 17 +" in line for line in match_of(table).log())


@pytest.mark.parametrize("key", ["tab", "escape", "f1", "f2"])
def test_a_dialog_opened_mid_throw_lands_the_dice_and_holds_the_table(app, table, user, key):
    user.press("f4")
    while not table.host.thrower.felt.rolling:
        user.wait(0.1)
    throw = Throw(table.host.sitting.notes.flight.release)
    throw.finish()
    user.press(key)
    assert app.top is not table
    user.wait(2, 5)
    user.press("escape")
    user.wait(2, 5)
    assert [tuple(entry.faces.values()) for entry in match_of(table).journal] == [throw.faces]


def test_a_rematch_offers_the_same_bets_again(app, user):
    table = sit_down(app, CONTESTS["crown-and-anchor"], 1)
    user.wait(0)
    user.press("6", "6")
    user.click("2")
    user.press("space", "x", "space", "x")
    user.wait(1)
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
    assert "Rematch" in user.words


def test_the_dm_overrules_a_past_roll_and_suspends_the_table(app, table, user):
    user.press("space", "x", "tab")
    user.click("Attack")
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
    while table.host.live_odds.running:
        user.wait(0.1)
    assert f"{table.host.live_odds.odds.win(0):.0%}" in user.words


def test_a_table_left_for_a_minute_draws_nothing(app, table, user):
    user.wait(65, 50)
    assert (table.restless, app.frame([], 0.1)) == (False, [])


def test_clicking_through_a_contest_stops_short_of_a_rematch(app, table, user):
    app.settings.pace = Pace.INSTANT
    main = next(control for control in table.controls.visible if control.key == "space").rect.center
    for _ in range(60):
        user.click_at(main, pause=0.45)
        user.wait(0.1, 2)
    assert app.top is table
    assert match_of(table).outcome


def test_a_roll_of_more_dice_than_the_felt_holds_takes_several_throws(app, user, monkeypatch):
    monkeypatch.setattr("game.campaign.sitting.MOST_IN_ONE_THROW", 3)
    table = sit_down(app, CONTESTS["high-dice"], 4)
    assert play_steps(table, 2) == 2
    assert (len(table.host.sitting.lying()), match_of(table).journal) == (6, [])
    play_steps(table, 1)
    assert len(match_of(table).journal[0].faces) == 8


def test_undoing_a_bet_whose_dice_have_been_seen_asks_the_dm(app, user):
    table = sit_down(app, CONTESTS["crown-and-anchor"], 1)
    user.wait(0)
    user.press("6", "space", "x", "space", "x", "backspace", "backspace")
    assert "have been seen" in user.words
    assert not text_faults(app)
    user.press("escape")
    assert match_of(table).table.pot == 100
    user.press("backspace", "return")
    assert match_of(table).table.pot == 0
    assert "a choice is taken back" in user.words


def test_side_bets_are_offered_at_the_odds_after_a_concession(app, user):
    table = sit_down(app, CONTESTS["high-dice"], 3)
    table.host.add(Concede(0))
    table.host.skip()
    user.press("f5")
    user.wait(1, 100)
    user.click("The true odds")
    user.press("space")
    [bet] = match_of(table).table.side_bets
    assert (bet.seat, bet.cover) == (1, pytest.approx(bet.stake, rel=0.2))


def test_the_dm_is_asked_before_a_table_that_does_not_replay_is_refunded(app, table, user):
    table.leave()
    purse = app.campaign.roster[1].purse_cp
    app.campaign.records.write_journal(table.host.sitting.id, [Decided("a move that these rules lack")], 0)
    user.click("Resume")
    assert "no longer replays" in user.words
    assert not text_faults(app)
    user.press("escape")
    assert app.campaign.roster[1].purse_cp == purse
    user.click("Resume")
    user.click("Refund it")
    assert "the stakes went back" in user.words
    assert "Resume" not in user.words
    assert app.campaign.roster[1].purse_cp == purse + 100


def test_no_scene_reaches_into_a_match_or_passes_sql():
    reaching = re.compile(
        r"sitting\.match|\.records\.where\(|\.ledger\.standing\(|file\.(rows|write)\(|SELECT |PRAGMA "
    )
    sources = [path for path in Path(scenes.__file__).parent.rglob("*.py") if path.name != "history.py"]
    assert len(sources) > 100
    assert [path.name for path in sources if reaching.search(path.read_text(encoding="utf-8"))] == []
