"""What somebody has half done survives whatever others do meanwhile."""

import pytest

from rules.engine import Wager
from rules.engine.effects import Asset, Effect
from rules.engine.journal import Adjust
from rules.money import GP
from tests.companion.handsets import Handset


@pytest.mark.parametrize(("change", "stands"), [(3 * GP, True), (-100 * GP, False)])
def test_a_sealed_wager_outlasts_a_quiet_change_of_purse_if_it_can_still_be_paid(room, change, stands):
    first, _ = room.handsets(*room.players[:2])
    room.sit("crown-and-anchor", room.players[:2])
    first.decide({"1": room.match.request.purse})
    room.host.add(Adjust(0, Effect(Asset.MONEY, change), quiet=True))
    room.settle()
    assert (bool(first.page["answered"]), first.question is None) == (stands, stands)


def test_chips_on_the_big_screen_outlast_a_spell_from_a_phone(room, user):
    [onlooker] = room.handsets(room.players[2])
    room.sit("crown-and-anchor", room.players[:2])
    room.play_until(lambda request: isinstance(request, Wager))
    user.send()
    user.press("1")
    assert "Bet 1 gp" in user.words
    onlooker.perform("Bless")
    room.settle()
    assert "Bless" in " ".join(room.match.log())
    assert "Bet 1 gp" in user.words


def test_a_second_action_is_refused_aloud_while_the_first_waits(room, user):
    [onlooker] = room.handsets(room.players[2])
    room.sit("arm-wrestling", room.players[:2])
    user.press("f1")
    for spell in ("Bless", "Bless", "Hex"):
        onlooker.perform(spell)
    assert onlooker.notices == ["Your last action is still waiting for the big screen."]


def test_the_second_of_two_flicks_is_no_mistake(room):
    first, second = room.handsets(*room.players[:2])
    room.sit("arm-wrestling", room.players[:2])
    ticket = second.question["ticket"]
    first.reply("flick")
    second.say("flick", ticket=ticket)
    room.settle()
    assert (len(room.match.journal), second.notices) == (1, [])


def test_a_phone_that_wakes_during_a_throw_is_not_shown_the_past(room):
    [phone] = room.handsets(room.players[0])
    room.sit("darts-20s", room.players[:2])
    phone.drop()
    room.host.go_on()
    room.settle()
    room.host.go_on()
    woken = Handset(room, [phone.token])
    assert (woken.page["busy"], woken.page["table"]) == (True, None)


def test_a_purse_is_kept_up_to_date_away_from_any_table(room):
    [phone] = room.handsets(key := room.players[0])
    campaign = room.app.campaign
    campaign.revise(key, campaign.roster[key].changed(purse_cp=7 * GP))
    room.attend()
    assert phone.page["you"]["purse"] == "7 gp"


def test_npcs_come_back_to_the_big_screen_when_the_dms_page_closes(room):
    [dm] = room.handsets(None)
    room.sit("playing-cards", [room.players[0], room.npcs[0]])
    assert room.host.screen.elsewhere.viewers == {1}
    dm.drop()
    assert not room.host.screen.elsewhere.viewers
