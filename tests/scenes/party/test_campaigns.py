import pytest

from game.campaign import shelf
from game.campaign.campaign import Header
from game.settings import Settings


def playing(app):
    return app.campaign.read(Header).name


def answer(user, text):
    user.app.top.field.set(text)
    user.press("return")


def test_campaigns_are_made_switched_and_renamed(app, user):
    user.press("c")
    for name in ("Salt", "Amber"):
        user.press("n")
        answer(user, name)
        assert playing(app) == name
    assert all(member.npc for member in app.campaign.roster.active().values())
    user.click("Salt")
    user.press("r")
    answer(user, "amber")
    assert "already a campaign" in user.words
    answer(user, "Σαλτ")
    assert playing(app) == "Amber"
    user.press("space", "escape")
    assert "Σαλτ" in user.words
    assert shelf.campaign_path(Settings.load().campaign) == app.campaign.file.path


def test_an_export_is_restored_as_a_new_campaign(app, user, drop, tmp_path):
    members = app.campaign.roster.active()
    user.press("c", "e")
    answer(user, str(tmp_path / "kept"))
    drop({"bad.flagon": "rubbish"})
    assert "bad.flagon is damaged" in app.top.message
    user.press("i")
    answer(user, "kept.flagon")
    user.click("Play this one")
    assert app.campaign.file.path == shelf.campaign_path("campaign-1")
    assert app.campaign.roster.active() == members


def test_a_damaged_campaign_leaves_this_one_open_and_offers_its_backup(app, user):
    shelf.create("Salt").write_text("rubbish")
    user.press("c")
    user.click("campaign-1")
    user.press("space")
    assert "damaged" in user.words
    assert playing(app) == "My campaign"
    user.press("r")
    assert playing(app) == "Salt"


@pytest.mark.parametrize("key", ["space", "e"])
def test_a_campaign_open_elsewhere_leaves_this_one_open(app, user, tmp_path, key):
    other = shelf.take_down(shelf.create("Salt"))
    user.press("c")
    user.click("Salt")
    user.press(key)
    if key == "e":
        answer(user, str(tmp_path / "out"))
    assert "Another copy" in app.top.message
    assert playing(app) == "My campaign"
    other.close()
