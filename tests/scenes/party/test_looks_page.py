import pytest

from game.campaign import party
from game.campaign.campaign import Header
from game.campaign.sitting import Sitting
from game.presets import appearance
from rules.character import Character
from rules.people.looks import Appearance
from rules.registry import CONTESTS
from scenes.seating import own_colour
from scenes.table.screen import TableScreen


@pytest.fixture
def page(user):
    user.press("p", "6")
    return user.app.top


def looks(app):
    return appearance(app.campaign.roster[1])


def step(user, picker, sign="›"):
    user.click_at([each for each in user.app.top.controls.visible if each.label == sign][picker].rect.center)


def test_each_picker_changes_its_own_part(app, user, page):
    for picker, part in enumerate(
        [*(part for part in Appearance._fields if part != "marks"), "marks", "marks"]
    ):
        before = looks(app)
        step(user, picker)
        changed = [name for name in Appearance._fields if getattr(looks(app), name) != getattr(before, name)]
        assert changed == [part]


def test_shuffled_looks_keep_who_they_are_and_outlast_a_new_name(app, user, page):
    before = looks(app)
    user.press("s")
    shuffled = looks(app)
    page.editor.change(name="Somebody Else")
    assert before != shuffled == looks(app)
    assert (shuffled.ancestry, shuffled.features, shuffled.outfit) == ("human", "feminine", "fighter")


def test_an_npc_looks_the_same_from_behind_the_screen(app):
    app.campaign.amend(Header, screened=True)
    brute = Character(name="Crag", npc=True, abilities={"str": 20})
    assert appearance(app.campaign.in_public(brute)) == appearance(brute)


def test_a_colour_is_the_same_in_any_seat_and_any_company(app):
    old, new = app.campaign.enrol(Character(name="Old")), party.welcome(app.campaign, Character(name="New"))
    own = {key: own_colour(app, key, app.campaign.roster[key]) for key in (1, 3, old, new)}
    assert len(set(own.values())) == len(own)
    for seats in ([old, new], [new, 1, old], [3, old, 1, new]):
        table = TableScreen(app, Sitting.begin(app.campaign, CONTESTS["darts-20s"], seats, seed=1))
        assert list(table.host.moment().cast.colours) == [own[key] for key in seats]
        table.host.table.abandon(table.host.screen.room)
