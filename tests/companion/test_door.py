import pytest

from game.campaign.campaign import Campaign
from game.companion import limits
from scenes.phones.knock import Knock
from scenes.phones.service import Phones
from scenes.phones.switch import invite_phones
from tests.companion.handsets import Handset
from tests.scenes.user import LONG_NAMES, has_a_long_name, text_faults
from tests.support import BRUTE


def test_a_stranger_learns_only_the_players_names_and_can_do_nothing(room):
    room.sit("arm-wrestling", room.players[:2])
    stranger, roster = Handset(room), room.app.campaign.roster
    stranger.say("flick", ticket="x")
    stranger.say("join", character=room.npcs[0])
    names = [[key, roster[key].name] for key in room.players]
    assert stranger.heard("door", "page") == [{"type": "door", "names": names, "asked": "", "sign": ""}]
    assert stranger.notices == ["The DM has not let this device in.", "That character is not on offer."]
    assert not room.host.busy


def test_one_tap_on_the_phone_and_one_on_the_big_screen_seat_a_player(room, user):
    invite_phones(room.app)
    phone = Handset(room)
    phone.say("join", character=room.players[0])
    assert phone.page["sign"] in user.words
    user.click("Let in")
    room.attend()
    assert phone.page["you"]["name"] == "Hessa"
    assert "Connected" in user.words


def test_a_latecomer_knocks_and_space_does_not_let_them_in(room, user):
    phone = Handset(room)
    phone.say("join", character=None)
    assert "It will see every secret." in user.words
    user.press("space")
    assert isinstance(room.app.top, Knock)
    user.press("y")
    room.attend()
    assert phone.page["role"] == "dm"


def test_whoever_is_refused_cannot_knock_again_until_invited(room, user):
    phone = Handset(room)
    phone.say("join", character=room.players[0])
    user.click("No")
    again = Handset(room)
    again.say("join", character=room.players[0])
    assert phone.notices == ["The DM said no."]
    assert "Invite phones" in again.notices[0]
    invite_phones(room.app)
    assert again.join(room.players[0]).page["role"] == "player"


def test_a_knock_goes_away_with_its_phone(room, user):
    phone = Handset(room)
    phone.say("join", character=room.players[0])
    phone.drop()
    user.wait(0.1)
    assert not isinstance(room.app.top, Knock)


def test_a_token_outlasts_a_restart_and_is_never_stored(room):
    [phone] = room.handsets(room.players[0])
    room.phones.close()
    room.phones = Phones.of(room.app)
    assert Handset(room, ["another campaign’s", phone.token]).page["you"]["name"] == "Hessa"
    [(stored,)] = room.app.campaign.file.rows("SELECT body FROM documents WHERE key = 'devices'")
    assert phone.token not in stored
    assert Handset(room, [room.desk.door.devices[0].digest]).page["type"] == "door"


def test_a_device_that_is_turned_out_or_replaced_loses_its_seat(room, user):
    old, new = room.handsets(room.players[0], room.players[0])
    assert (old.page["type"], old.notices) == ("door", ["Another device has taken this seat."])
    invite_phones(room.app)
    user.click("Turn out")
    room.attend()
    assert (new.page["type"], new.notices) == ("door", ["The DM has turned this device out."])
    assert Handset(room, [old.token, new.token]).page["type"] == "door"


def test_a_character_who_becomes_an_npc_takes_no_phone_with_them(room):
    [phone], campaign = room.handsets(room.players[0]), room.app.campaign
    campaign.revise(room.players[0], campaign.roster[room.players[0]].changed(npc=True))
    room.sit("peaks", room.players[:2])
    assert phone.page["type"] == "door"
    assert "Peaks" not in "".join(phone.wire)


def test_another_campaign_meets_everyone_afresh(room, tmp_path):
    [phone], first = room.handsets(room.players[0]), room.app.campaign
    room.app.campaign = other = Campaign.open(tmp_path / "other.flagon", founders=[BRUTE])
    room.attend()
    assert phone.page["names"] == [[1, "Brute"]]
    room.app.campaign = first
    other.close()
    room.attend()
    assert phone.page["you"]["name"] == "Hessa"


def test_the_dms_own_token_is_good_only_from_this_computer(room):
    address, _, token = room.phones.open_the_dms_screen().partition("#")
    assert address.startswith("http://127.0.0.1:")
    assert Handset(room, [token], peer="192.0.2.7").page["type"] == "door"
    assert Handset(room, [token]).page["role"] == "dm"


def test_a_crowd_at_the_door_is_bounded_and_keeps_no_player_out(room):
    [phone] = room.handsets(room.players[0])
    crowd = [Handset(room) for _ in range(limits.MOST_STRANGERS + 1)]
    for stranger in crowd[: limits.MOST_JOINERS + 1]:
        stranger.say("join", character=room.players[1])
    assert crowd[-1].line.closing
    assert "Too many devices" in crowd[-1].notices[0]
    assert "Too many are waiting" in crowd[limits.MOST_JOINERS].notices[0]
    tabs = [Handset(room, [phone.token]) for _ in range(limits.MOST_LINES_A_DEVICE)]
    assert [tab.page["role"] for tab in tabs] == ["player"] * len(tabs)
    assert phone.notices == ["This seat is open in another tab."]


@pytest.mark.parametrize("waited", [0, 60])
def test_the_invitation_fits_its_text(room, user, waited):
    for key, sheet in zip(room.players, LONG_NAMES, strict=False):
        room.app.campaign.revise(key, room.app.campaign.roster[key].changed(name=sheet.name))
    room.handsets(*room.players[:3], None)
    invite_phones(room.app)
    Handset(room).say("join", character=room.players[0])
    user.wait(waited)
    assert text_faults(room.app, has_a_long_name) == []
