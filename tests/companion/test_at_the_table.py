"""Phones beside the real table screen."""

import pytest

from game.campaign.campaign import Header
from game.campaign.sitting import Sitting
from game.dice import throw as physics
from rules.engine import Bet, Decision, Roll
from rules.engine.journal import Decided, SideBet, Thrown
from rules.money import GP
from scenes.acts.interlude import open_an_interlude
from scenes.phones.service import Phones
from scenes.table.caught import CaughtScene
from scenes.table.screen import TableScreen
from tests.companion.handsets import Handset

MOVED_ON = "The table has moved on since that was asked."


def asks(seat, kind=Decision, **fields):
    def condition(request):
        matches = all(getattr(request, name, None) == value for name, value in fields.items())
        return isinstance(request, kind) and request.seat == seat and matches

    return condition


@pytest.fixture
def cards(room):
    """Two phones and a player without one, at the first seat's look."""
    phones = room.handsets(*room.players[:2])
    room.sit("playing-cards", room.players[:3])
    room.play_until(asks(0, Bet))
    return phones


@pytest.fixture
def cardinals(room):
    """The phones, in the order in which the rules ask for their skills."""
    phones = room.handsets(*room.players[:2])
    room.sit("cardinals", room.players[:2])
    room.play_until(lambda request: getattr(request, "topic", "") == "channel")
    return phones[:: 1 - 2 * room.match.request.seat]


def test_a_flick_throws_the_real_dice_and_nothing_is_told_until_they_stop(room):
    [phone] = room.handsets(room.players[0])
    room.sit("arm-wrestling", room.players[:2])
    log = phone.page["table"]["log"]
    phone.reply("flick", across=0.25, direction=[0.5, -0.75], force=0.875)
    flight = room.host.sitting.notes.flight
    gesture = flight.release.gesture
    assert (gesture.origin, gesture.direction, gesture.force) == ((0, 0.25), (0.75, 0.5), 0.875)
    while room.host.thrower.in_flight:
        room.host.advance(0.1)
    room.attend()
    assert room.host.playback.playing
    assert (phone.page["busy"], phone.question, phone.page["table"]["log"]) == (True, None, log)
    assert Handset(room, [phone.token]).page["table"]["log"] == log
    room.settle()
    (again := physics.Throw(flight.release)).finish()
    assert room.match.journal == [Thrown(dict(zip(flight.dice, again.faces, strict=True)))]
    assert phone.page["table"]["log"] == room.match.log(0)


def test_a_phone_types_faces_only_if_its_player_throws_their_own_and_only_theirs(room):
    phone, _ = room.handsets(*room.players[:2])
    room.sit("arm-wrestling", room.players[:2])
    own, theirs = (die.id for die in room.match.request.dice)
    phone.reply("faces", faces={own: 20})
    room.host.table.mark_own_dice(0, True)
    room.host.rest()
    room.attend()
    phone.reply("faces", faces={theirs: 1})
    phone.reply("faces", faces={own: 21})
    phone.reply("faces", faces={own: 17})
    refusals = "That does not answer this question.", "Those are somebody else’s dice."
    assert phone.notices == [*refusals, "A d20 shows 1 to 20, not 21."]
    assert room.host.sitting.notes.typed == {own: 17}


def test_a_phone_shows_its_hand_its_worth_and_its_purse(room, cards):
    [die] = room.match.state.hands[0].dice
    hand = cards[0].page["table"]["rows"][0]
    assert ([each["face"] for each in hand["dice"]], hand["worth"]) == ([die.face], f"A hand of {die.face}")
    assert cards[0].page["you"]["purse"] == f"{room.match.table[0].purse_cp // GP} gp"


def test_the_big_screen_waits_with_no_curtain_and_can_answer_for_them(room, user, cards):
    journal = list(room.match.journal)
    assert "Waiting for Hessa." in user.words
    user.press("space")
    assert (room.match.journal, room.host.screen.peeker) == (journal, None)
    user.press("return")
    assert "Hessa, come and look" in user.words


def test_a_player_without_a_phone_is_still_called_up(room, user):
    room.handsets(room.players[0])
    room.sit("playing-cards", room.players[:3])
    room.play_until(asks(2, Bet))
    assert "Tamsin, come and look" in user.words


def test_a_dropped_phone_does_not_fold_and_comes_back_to_its_question(room, user, cards):
    asked, journal = cards[0].question, list(room.match.journal)
    cards[0].drop()
    user.wait(600, frames=3)
    assert "That phone is asleep." in user.words
    assert room.match.journal == journal
    assert Handset(room, [cards[0].token]).question == asked


def test_a_phone_comes_back_to_its_question_after_a_restart(room, cards):
    asked, hall, table_id = cards[0].question, room.app.scenes[0], room.host.sitting.id
    room.app.quit()
    room.app.push(hall)
    room.app.push(TableScreen(room.app, Sitting.reopen(room.app.campaign, table_id)))
    room.phones = Phones.of(room.app)
    back = Handset(room, [cards[0].token])
    assert back.question | {"ticket": ""} == asked | {"ticket": ""}
    back.say("decide", ticket=asked["ticket"], answer="fold")
    assert back.notices == [MOVED_ON]


def test_a_phone_cannot_answer_for_another_seat(room, cards):
    journal = list(room.match.journal)
    cards[1].say("decide", ticket=cards[0].question["ticket"], answer="fold")
    cards[1].say("perform", ticket=cards[1].page["ticket"], action="Ending it/Call a winner")
    assert (room.match.journal, cards[1].notices) == (journal, [MOVED_ON] * 2)


def test_a_double_tap_answers_once(room, cards):
    ticket, steps = cards[0].question["ticket"], len(room.match.journal)
    for _ in range(2):
        cards[0].say("decide", ticket=ticket, answer=0)
        room.settle()
    assert (len(room.match.journal), cards[0].notices) == (steps + 1, [])


def test_a_late_answer_after_an_undo_does_nothing(room, cards):
    ticket = cards[0].question["ticket"]
    room.host.decide(0)
    room.host.undo()
    room.attend()
    cards[0].say("decide", ticket=ticket, answer="fold")
    assert Decided("fold") not in room.match.journal
    assert (cards[0].question["kind"], cards[0].notices) == ("bet", [MOVED_ON])


def test_a_wrong_amount_is_explained_and_the_question_stands(room, cards):
    asked = cards[0].question
    cards[0].decide(10**9)
    assert "the purse holds" in cards[0].notices[0]
    assert (cards[0].question, room.host.table.paused) == (asked, False)


def test_an_answer_waits_while_something_covers_the_table(room, user, cards):
    steps = len(room.match.journal)
    user.click("Log")
    cards[0].decide(0)
    assert len(room.match.journal) == steps
    user.press("escape")
    assert len(room.match.journal) == steps + 1


def test_secret_picks_are_made_at_once_and_revealed_together(room, user, cardinals):
    first, second = cardinals
    assert "Beats 9 of their skills" in second.question["options"][1]["hint"]
    second.decide("stealth")
    assert (second.question, second.page["answered"]) == (None, "Stealth")
    assert f"Waiting for {first.page['you']['name']}." in user.words
    assert "Stealth" not in "".join(room.match.log())
    first.decide("arcana")
    room.settle()
    assert "Arcana (Int) beats Stealth (Dex)" in room.match.news()


def test_a_pick_can_be_made_while_the_others_is_being_locked(room, cardinals):
    first, second = cardinals
    ticket = second.question["ticket"]
    first.decide("arcana")
    assert (room.host.busy, second.question["ticket"]) == (True, ticket)
    second.decide("stealth")
    room.settle()
    assert isinstance(room.match.request, Roll)


def test_an_undo_drops_a_held_pick(room, cardinals):
    _, second = cardinals
    second.decide("stealth")
    room.host.undo()
    room.attend()
    room.play_until(lambda request: getattr(request, "topic", "") == "channel")
    assert (second.page["answered"], second.question["kind"]) == ("", "choose")


def test_wagers_are_shown_only_once_all_are_in(room):
    phones = room.handsets(*room.players[:3])
    room.sit("crown-and-anchor", room.players[:3])
    phones[0].decide({"1": GP})
    phones[2].decide({"3": 3 * GP, "4": 0})
    assert room.match.journal == []
    phones[1].decide({"2": 2 * GP})
    assert room.match.journal == [Decided({"1": GP}), Decided({"2": 2 * GP}), Decided({"3": 3 * GP})]


def test_the_big_screen_can_stop_waiting_for_a_wager(room, user):
    phones = room.handsets(*room.players[:2])
    room.sit("crown-and-anchor", room.players[:2])
    phones[0].decide({"1": GP})
    user.click("Stop waiting")
    room.settle()
    user.click("Answer here")
    user.click("No bet")
    assert room.match.journal == [Decided({"1": GP}), Decided({})]


def test_words_are_written_on_the_phone_with_no_card_on_the_big_screen(room, user):
    [phone], campaign = room.handsets(room.players[0]), room.app.campaign
    campaign.revise(room.players[0], campaign.roster[room.players[0]].changed(board=""))
    room.sit("cardinals", room.players[:2])
    phone.decide("yes")
    user.wait(0.1)
    assert isinstance(room.app.top, TableScreen)
    phone.decide("<b>a\nspoon</b>")
    assert room.match.table[0].board == "<b>a spoon</b>"


def test_an_onlooker_bets_with_the_house_at_the_true_odds(room, monkeypatch):
    monkeypatch.setattr("game.companion.forecasts._GAMES", 200)
    [phone] = room.handsets(room.players[2])
    room.sit("arm-wrestling", room.players[:2])
    while room.phones.restless:
        room.attend()
    underdog = phone.card("Bet with the House")["blanks"][0]["options"][1][0]
    phone.perform("Bet with the House", runner="1 1000 to 1")
    phone.perform("Bet with the House", runner=underdog, stake="9999")
    phone.perform("Bet with the House", runner=underdog, stake="2")
    [bet] = room.match.journal
    assert (bet.seat, bet.stake, bet.layer.id, bet.cover > 4 * bet.stake) == (1, 2 * GP, None, True)
    assert phone.notices[0] == "On: that is not one of the choices now."
    assert "would need 9,999 gp" in phone.notices[1]


def test_a_bet_with_a_friend_stands_only_once_they_agree(room):
    backer, layer = room.handsets(*room.players[2:4])
    room.sit("arm-wrestling", room.players[:2])
    backer.perform("Bet with a friend", stake="2", price="3 to 1")
    assert room.match.journal == []
    assert "You risk 6 gp" in layer.card("Take Tamsin’s bet")["note"]
    layer.perform("Take Tamsin’s bet")
    [bet] = room.match.journal
    assert isinstance(bet, SideBet)
    assert (bet.backer.name, bet.layer.name, bet.cover) == ("Tamsin", "Idris", 6 * GP)


def test_a_spell_from_a_phone_shows_among_its_targets_effects_once(room):
    player, onlooker = room.handsets(room.players[0], room.players[2])
    room.sit("arm-wrestling", room.players[:2])
    cast = {"ticket": onlooker.page["ticket"], "action": onlooker.card("Bless")["key"]}
    for _ in range(2):
        onlooker.say("perform", **cast, values={"seat": "0"})
        room.settle()
    assert [tag["text"] for tag in player.page["you"]["tags"]].count("Bless") == 1
    assert len(room.match.journal) == 1


def test_an_onlooker_inspects_throws_and_reads_the_note_alone(room):
    player, onlooker, dm = room.handsets(room.players[0], room.players[2], None)
    room.sit("arm-wrestling", room.players[:2])
    onlooker.perform("Inspect the gear")
    room.settle()
    assert player.question is None
    onlooker.reply("flick")
    room.settle()
    assert onlooker.question["aside"] == "You find nothing amiss."
    assert "nothing amiss" not in "".join(player.wire + dm.wire)
    onlooker.decide("done")
    assert player.question["kind"] == "throw"


def test_the_dm_sees_npcs_hands_and_no_players_and_plays_their_moves(room, user):
    [dm] = room.handsets(None)
    room.sit("playing-cards", [room.players[0], room.npcs[0]])
    room.play_until(asks(1, Bet))
    faces = [[die["face"] for die in seat["rows"][0]["dice"]] for seat in dm.page["table"]["seats"]]
    assert faces == [[0], list(room.match.state.hands[1].faces)]
    assert "Hessa, hand" not in "".join(dm.wire)
    assert "come and look" not in user.words
    suggested = room.match.suggest()
    dm.reply("suggested")
    assert room.match.journal[-1] == Decided(suggested)
    room.play_until(asks(0))
    assert dm.question is None


def test_the_dm_rigs_and_rules_quietly_and_no_phone_hears_of_it(room, monkeypatch):
    monkeypatch.setattr("game.companion.forecasts._GAMES", 300)
    room.app.campaign.amend(Header, screened=True)
    player, dm = room.handsets(room.players[0], None)
    room.sit("arm-wrestling", [room.players[0], room.npcs[1]])

    def chance():
        while room.phones.restless:
            room.attend()
        return dm.page["table"]["seats"][1]["chance"]

    honest, heard = chance(), list(player.wire)
    dm.perform("A hidden edge", seat="1", favours="", amount="10")
    assert dm.page["table"]["secrets"][0]["lines"] == ["A hidden edge of 10, against Big Dunstan"]
    assert chance() < honest - 0.15
    purse = room.match.table[1].purse_cp
    dm.perform("Coins", seat="1", coins="3", quiet="yes")
    assert room.match.table[1].purse_cp == purse + 3 * GP
    assert player.wire == heard
    dm.perform("Take a rig off")
    assert room.match.table.rigs == []


def test_the_dm_overrules_and_undoes(room):
    [dm] = room.handsets(None)
    room.sit("arm-wrestling", room.players[:2])
    dm.perform("Set the faces", faces="21")
    dm.perform("Set the faces", faces="20")
    room.settle()
    assert dm.notices == ["“21” is not a whole number from 1 to 20."]
    assert list(room.host.sitting.lying().values()) == [20]
    dm.perform("Undo")
    assert room.match.journal == []


def test_a_ruling_from_the_dms_screen_closes_the_scene_on_the_big_one(room, user):
    room.app.campaign.amend(Header, screened=True)
    player, dm = room.handsets(room.players[0], None)
    room.sit("arm-wrestling", [room.players[0], room.npcs[1]])
    dm.perform("A hidden edge", seat="1")
    player.perform("Accuse", who="1")
    room.settle()
    dm.perform("Add or take off", bonus="30")
    room.settle()
    room.play_until(lambda request: getattr(request, "topic", "") == "ruling")
    user.wait(0.1)
    assert isinstance(room.app.top, CaughtScene)
    dm.decide("forfeit")
    assert isinstance(room.app.top, TableScreen)
    assert room.match.outcome.winners == (0,)


def test_a_phone_follows_the_window_into_an_interlude_and_out_again(room):
    player, dm = room.handsets(room.players[0], None)
    open_an_interlude(room.app)
    room.attend()
    assert player.page["table"]["seats"][0]["name"] == dm.page["table"]["seats"][0]["name"] == "Hessa"
    assert (player.card("Concede"), player.card("Accuse"), dm.card("A hidden edge")) == (None,) * 3
    room.app.scenes[1].leave()
    room.attend()
    assert (player.page["table"], player.page["you"]["name"]) == (None, "Hessa")
