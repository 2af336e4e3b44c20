import json

import pygame

from game.settings import Settings
from rules.registry import CONTESTS
from scenes.hall import Hall
from scenes.learning.welcome import Welcome, welcome_a_newcomer
from scenes.party.importing import ImportPreview
from scenes.party.screen import PartyScreen
from scenes.rehearsal import sit_down

OURS = ["Ash", "Bo", "Cy", "Dee"]


def party(app):
    return [each.name for each in app.campaign.roster.active().values() if not each.npc]


def test_one_key_skips_it_and_it_never_returns(app, user):
    welcome_a_newcomer(app)
    assert isinstance(app.top, Welcome) and "bring your own" in user.words
    user.press("space")
    assert "with the sample party" in user.words
    app.settings = Settings.load()
    welcome_a_newcomer(app)
    assert isinstance(app.top, Hall)


def test_a_campaign_that_has_been_played_is_not_welcomed(app):
    sit_down(app, CONTESTS["high-dice"], 2).leave()
    welcome_a_newcomer(app)
    assert isinstance(app.top, Hall)


def test_four_files_to_a_six_seat_game_in_ten_inputs(app, user, tmp_path):
    def drop(name):
        (path := tmp_path / f"{name}.json").write_text(
            json.dumps({"name": name, "level": 3, "purse_cp": 900})
        )
        user.send((pygame.DROPFILE, {"file": str(path)}))
        while isinstance(app.top, ImportPreview) and app.top.animating:
            user.wait(0.01)

    welcome_a_newcomer(app)
    inputs = [
        *((drop, name) for name in OURS),
        (user.press, "space"),
        (user.click, "Peaks"),
        (user.press, "w"),
        (user.press, "a"),
        (user.click, "Sailor"),
        (user.press, "space"),
    ]
    for act, what in inputs:
        act(what)
        user.wait(0.01)
    seated = app.top.host.table.characters
    assert party(app) == OURS == [each.name for each in seated[:4]] and len(seated) == 6
    assert len({each.colour_as(key) for key, each in list(app.campaign.roster.active().items())[:7]}) == 7


def test_the_sample_party_leaves_together_but_for_one_who_has_been_adopted(app, user):
    key = app.campaign.roster.find("Idris")
    app.campaign.revise(key, app.campaign.roster[key].changed(name="Ash"))
    app.push(PartyScreen(app))
    assert "Temper" not in user.words
    user.press("x", "space")
    assert party(app) == ["Ash"] and "sample" not in user.words
