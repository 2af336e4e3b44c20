import itertools

import pytest

from game.campaign.steward import Steward
from game.campaign.tournament import Billing, Tournaments
from game.campaign.undrawn import play_undrawn
from game.dice import Throw
from rules.engine.journal import Stop
from rules.tournaments import Format, Split
from scenes.hall import Hall
from scenes.rehearsal import settle
from scenes.table.screen import TableScreen
from scenes.tournament.screen import TournamentScreen
from tests.scenes.long_names import user_with_long_names
from tests.scenes.user import text_faults

WRESTLING = [Billing(contest="arm-wrestling", settings={"stake": 0})]
FESTIVAL = [Billing(contest="darts-20s"), *WRESTLING] * 3


def proclaim(app, programme=WRESTLING, **terms):
    steward = Steward(app.campaign)
    steward.proclaim(list(app.campaign.roster.active()), programme, app.rng, buy_in=1234, **terms)
    return steward


def call_bouts(app, count):
    steward = Steward(app.campaign)
    while count and (ready := steward.standing().progress.ready):
        steward.seat(ready[0].key, app.rng).add(Stop(0))
        count -= 1


def call_the_open_bout(user):
    assert isinstance(user.app.top, TableScreen)
    user.app.top.host.add(Stop(0))
    settle(user.app)
    assert "Rematch" not in user.words


def test_a_cup_from_the_hall_to_the_prizes_by_mouse(user):
    roster = user.app.campaign.roster
    before = sum(member.purse_cp for member in roster.active().values())
    for label in ("Tournament", "Nobody", "Hessa", "Tamsin"):
        user.click(label)
    assert "It takes 3 to 32 entrants" in user.words
    for label in ("Idris", "Arm Wrestling", "Shambles", "Make the draw"):
        user.click(label)
    assert "The Shambles Cup" in user.words
    for bout in ("Semi-final: ", "Play the bout"):
        user.click(bout)
        call_the_open_bout(user)
        user.click("Back to the draw")
    assert "is the champion" in user.words
    user.click("Award the prizes")
    assert sum(member.purse_cp for member in roster.active().values()) == before
    user.click("Hold another")
    assert "Make the draw" in user.words


def test_strangers_join_only_when_the_draw_is_made(user):
    roster = user.app.campaign.roster
    user.press("t", "n", "f")
    assert len(roster.active()) == 9
    user.press("space")
    assert len(roster.active()) == 13


def test_npc_bouts_are_played_a_little_each_frame_and_can_be_stopped(user, monkeypatch):
    monkeypatch.setattr("scenes.tournament.screen.perf_counter", itertools.count(step=0.005).__next__)
    user.press("t", "n", "f", "space", "n")
    assert "in the back room" in user.words
    user.press("space")
    assert not user.app.top.animating
    assert not any(bout.played for bout in user.app.top.board.progress.draws[0].bouts)
    user.press("n")
    while user.app.top.animating:
        user.wait(0.1)
    assert "is the champion" in user.words


def test_the_draw_asks_about_entry_conditions_and_a_bout_only_about_new_ones(user):
    campaign = user.app.campaign
    for key, member in campaign.roster.active().items():
        campaign.revise(key, member.changed(standing="commoner"))
    for label in ("Tournament", "Arm Wrestling", "Jousting", "Make the draw"):
        user.click(label)
    assert "is not noble" in user.words
    user.click("The DM waives it")
    rider = user.app.top.board.next.seated[0]
    campaign.revise(rider, campaign.roster[rider].changed(drunkenness=4))
    user.press("space")
    assert "has passed out drunk" in user.words
    assert "is not noble" not in user.words
    assert not campaign.records.unfinished()
    user.press("space")
    assert isinstance(user.app.top, TableScreen)


def test_a_buy_in_that_someone_cannot_pay_leaves_everything_as_it_was(user):
    user.press("t", "s")
    user.app.top.terms.reset({"buy_in": "190 gp"})
    user.press("space")
    assert "Tamsin and Big Dunstan cannot pay" in user.words
    assert len(user.app.campaign.roster.active()) == 9


def test_a_bout_leads_back_to_the_draw_after_a_restart(user):
    proclaim(user.app)
    user.press("t", "space")
    user.app.quit()
    user.app.push(hall := Hall(user.app))
    hall.reopen()
    call_the_open_bout(user)
    user.press("space")
    assert isinstance(user.app.top, TournamentScreen)


def test_a_throw_begun_unwatched_lands_the_same_at_the_table(user):
    steward = proclaim(user.app)
    sitting = steward.seat(steward.standing().progress.ready[-1].key, user.app.rng)
    next(play_undrawn(sitting, user.app.rng))
    (throw := Throw(sitting.notes.flight.release)).finish()
    user.press("t", "space", "space")
    assert tuple(user.app.top.host.sitting.notes.seen.values()) == throw.faces


def test_a_refused_undo_says_why(user):
    proclaim(user.app)
    call_bouts(user.app, 99)
    user.press("t", "1")
    user.click("Semi-final: ")
    settle(user.app)
    user.press("backspace")
    assert "That result stands" in user.words


def test_withdrawing_and_calling_off_by_keyboard(user):
    steward = proclaim(user.app)
    user.press("t", "w", "tab", "return", "return")
    assert steward.standing().tournament.withdrawn == [1]
    user.press("c", "escape")
    assert user.app.campaign.read(Tournaments).current
    user.press("c", "return")
    assert isinstance(user.app.top, Hall)
    assert user.app.campaign.roster[1].purse_cp == 24_000


def test_every_round_of_the_largest_bracket_can_be_read():
    with user_with_long_names(32) as user:
        proclaim(user.app, split=Split.TOP_THREE)
        user.press("t")
        assert all(member.name in user.words for member in user.app.campaign.roster.active().values())
        assert not text_faults(user.app)
        call_bouts(user.app, 31)
        user.press("escape", "t")
        assert not text_faults(user.app)
        user.press("1")
        for name, plates in (("Round 1", 32), ("Round 2", 16), ("Quarter-finals", 8), ("Semi-finals", 4)):
            user.click(name)
            assert user.words.count("Bartholomew") == plates + 3
            assert not text_faults(user.app)


@pytest.mark.parametrize(
    ("count", "terms"),
    [
        (3, {}),
        (7, {}),
        (5, {"duels": Format.ROUND_ROBIN}),
        (3, {"programme": FESTIVAL}),
        (17, {"programme": FESTIVAL[:2]}),
    ],
)
def test_every_format_fits_from_start_to_finish(count, terms):
    with user_with_long_names(count) as user:
        proclaim(user.app, **terms)
        for bouts in (1, 99):
            call_bouts(user.app, bouts)
            for key in ("t", "1", "2"):
                user.press(key)
                assert not text_faults(user.app)
            user.press("escape")


def test_set_up_fits_and_a_festival_can_be_arranged():
    with user_with_long_names(12) as user:
        user.press("t", "e")
        assert not text_faults(user.app)
        for label in ("Festival", "×", "Add a contest", "Shambles", "Shambles", "Close", "Make the draw"):
            user.click(label)
            assert not text_faults(user.app)
        tournament = user.app.campaign.read(Tournaments).current
        assert (len(tournament.entrants), len(tournament.legs)) == (12, 3)
        assert (tournament.programme[-1].contest, tournament.programme[-1].settings["stake"]) == (
            "shambles",
            "0gp",
        )


def test_naming_a_joust_and_taking_its_usual_buy_in(user):
    user.press("t")
    assert "usual buy-in" not in user.words
    for label in ("Arm Wrestling", "Jousting", "Nobody", "Hessa", "Tamsin", "Idris", "The event’s name"):
        user.click(label)
    user.type("Midwinter")
    for label in ("The usual buy-in: 100 gp", "Carry over", "Make the draw"):
        user.click(label)
    tournament = user.app.campaign.read(Tournaments).current
    assert (tournament.title, tournament.buy_in) == ("Midwinter", 10_000)
    assert tournament.programme[0].settings == {"stake": "0gp", "wounds": "carry_over"}


def test_two_names_change_places_only_if_the_draw_is_kept(user):
    steward = proclaim(user.app)
    first, second, *rest = before = steward.standing().tournament.entrants
    user.press("t")
    for ending, order in (("escape", before), ("space", (second, first, *rest))):
        user.press("r")
        for key in (first, second):
            user.click(user.app.campaign.roster[key].name)
        user.press(ending)
        assert steward.standing().tournament.entrants == order


def test_a_bet_on_the_champion_at_typed_odds_is_told_with_the_prizes(user):
    steward = proclaim(user.app)
    steward.arrange(0, sorted(steward.standing().tournament.entrants))
    user.press("t", "b")
    user.click("Your own odds")
    user.type("long")
    assert "is not odds" in user.words
    user.press("ctrl+u")
    user.type("7 to 2")
    user.press("return", "escape", "r")
    assert "Take them back first" in user.words
    call_bouts(user.app, 99)
    user.press("escape", "t", "space")
    assert "It goes to Hessa, who gains 3 gp 5 sp" in user.words


@pytest.mark.parametrize(
    ("count", "programme"), [(3, WRESTLING), (32, WRESTLING), (9, FESTIVAL), (32, FESTIVAL)]
)
def test_arranging_and_betting_fit(count, programme):
    with user_with_long_names(count) as user:
        proclaim(user.app, programme)
        for key in ("t", "r", "escape", "b", "space"):
            user.press(key)
            assert not text_faults(user.app, lambda text: count > 16 and "Bartholomew" in text)
        assert "Take back the last" in user.words
