import pygame
import pytest

from game.campaign.shelf import campaign_path, create
from game.settings import Settings
from game.window.app import App
from game.window.loop import run
from rules.registry import CONTESTS
from scenes import launch
from scenes.hall import Hall
from scenes.launch import enter, recover
from scenes.rehearsal import play_steps, sit_down
from tests.scenes.user import User, text_faults


@pytest.fixture
def app():
    """A first launch, into an empty data folder."""
    pygame.display.init()
    app = App(pygame.display.set_mode((960, 540)), Settings())
    enter(app)
    yield app
    app.campaign.close()


def test_a_first_launch_has_a_party_and_regulars(app):
    assert isinstance(app.top, Hall)
    assert {member.npc for member in app.campaign.roster.active().values()} == {False, True}


def test_a_damaged_campaign_offers_its_last_good_backup(app):
    app.campaign.roster.retire(1)
    app.campaign.close()
    campaign_path(app.settings.campaign).write_bytes(b"")
    enter(app)
    user = User(app)
    assert "is damaged" in user.words
    user.click("Restore the backup")
    assert isinstance(app.top, Hall)
    assert 1 not in app.campaign.roster.active()


def test_an_unexpected_error_is_logged_and_leads_back_to_the_hall(app, home):
    table = sit_down(app, CONTESTS["shambles"], 2)
    play_steps(table, 2)
    table.draw = lambda c: 1 / 0
    seen = []

    def recover_and_look(error):
        recover(app, error)
        user = User(app)
        seen.append(user.words)
        user.press("escape")
        user.click("Resume")
        seen.append(len(app.top.host.sitting.match.journal))
        app.quit()

    run(app, recover_and_look)
    [log] = (home / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text()
    assert log.name in seen[0].replace(" ", "")
    assert seen[1] == 2


def test_an_error_that_damage_caused_leads_to_the_backup(app):
    app.campaign.file.write("UPDATE documents SET body = json_set(body, '$.at_table', 99)")
    recover(app, IndexError())
    User(app).click("Restore the backup")
    assert isinstance(app.top, Hall)


def test_faulty_settings_are_told_of_and_can_be_saved_afresh(home, monkeypatch):
    create("Salt")
    create("Amber")
    faulty = '{"campaign": "campaign-2", "volume": 11, "pace": "slow", "muted": true}'
    (home / "settings.json").write_text(faulty, "utf-8-sig")
    seen = []

    def look(app, recover):
        user = User(app)
        seen.extend([user.words, text_faults(app)])
        user.click("Save the settings")
        seen.append(user.words)

    monkeypatch.setattr(launch, "run", look)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    launch.launch()
    notice, faults, hall = seen
    assert "volume cannot be 11" in notice
    assert faults == []
    assert "Amber" in hall
    assert Settings.load() == Settings(campaign="campaign-2", muted=True)
    assert (home / "settings.damaged-1").read_text("utf-8-sig") == faulty
