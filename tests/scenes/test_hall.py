import pytest

from game.campaign.campaign import HouseRules
from game.settings import TextSize
from rules.registry import CONTESTS
from scenes.rehearsal import rehearsal
from scenes.screenshots import SCREENS, staged
from scenes.setup import SetupScreen
from tests.scenes.user import LONG_NAMES, WINDOW, User, has_a_long_name, text_faults


def cards(app):
    names = {contest.name: contest for contest in CONTESTS.values()}
    keyless = [control for control in app.top.controls.visible if not control.key]  # a tab is “Cardinals” too
    return [names[control.label] for control in keyless if control.label in names]


@pytest.mark.parametrize("company", [(), LONG_NAMES], ids=["samples", "long names"])
@pytest.mark.parametrize("name", SCREENS)
def test_no_text_on_any_other_screen_is_clipped_overlapped_or_small(name, company):
    with staged(name, WINDOW, company=company) as app:
        for app.settings.text_size in (TextSize.NORMAL, TextSize.LARGEST):
            app.top.paint(app.surface)
            assert app.top.controls.lettered
            assert not text_faults(app, has_a_long_name)


AT_A_TABLE = "/ t w i n s return space x "
ROUTES = {
    "f": "Find a contest",
    "f c": "Who wants to shine?",
    "p space": "A new character",
    "p n": "Who walks in?",
    "p r": "Take a rest?",
    "space space 1": "Who takes seat 1?",
    "/ s k i l l return o": "Sleight of Hand",
    "t c": "Which contest?",
    "t space w": "Who withdraws?",
    AT_A_TABLE + "f1": "House rule",
    AT_A_TABLE + "f5": "Place the bet",
    AT_A_TABLE + "v": "look away",
    AT_A_TABLE + "tab f": "Set the faces",
    AT_A_TABLE + "escape h 2": "7 more below",
    AT_A_TABLE + "space x space x f4": "come and look",
    AT_A_TABLE + "tab w x l": "Their purse holds",
    AT_A_TABLE + "tab w x h l 2": "won 1 of 1",
}


@pytest.mark.parametrize("route", ROUTES)
def test_the_largest_text_fits_wherever_the_keys_lead(route):
    with rehearsal((1280, 720)) as app:
        app.settings.text_size, app.settings.colour_blind = TextSize.LARGEST, True
        user = User(app)
        user.send()
        user.press(*route.split())
        assert ROUTES[route] in user.words
        assert not text_faults(app)


def test_search_looks_through_every_family(app, user):
    user.press("/")
    user.type("anchor")
    assert [contest.id for contest in cards(app)] == ["crown-and-anchor"]


def test_search_puts_names_before_pitches_and_enter_takes_the_first(app, user):
    user.press("/")
    user.type("dice")
    named = ["Dice" in contest.name for contest in cards(app)]
    assert named == sorted(named, reverse=True) != [True] * len(named)
    user.press("return")
    assert "Dice" in app.top.contest.name
    user.press("escape", "p")
    assert "The Party" in user.words


def test_the_hall_says_when_there_are_more_contests_below(app, user):
    user.click("Carnival")
    seen = cards(app)
    user.click("7 more below")
    assert {each.id for each in seen + cards(app)} == {
        c.id for c in CONTESTS.values() if c.family == "carnival"
    }
    assert "more below" not in user.words


def test_space_alone_reaches_the_dice(app, user):
    user.press("space", "space", "space")
    assert app.top.host.sitting.contest.id == "arm-wrestling"


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_skill_contest_at_any_skill_is_five_steps_away(app, user, by_mouse):
    if by_mouse:
        for label in ("Matches", "Skill Contest", "Athletics", "Persuasion", "Begin"):
            user.click(label)
    else:
        user.press("/")
        user.type("skill c")
        user.press("return", "o", "p", "p", "p", "return", "space")
    assert app.top.host.sitting.match.state.options.skill == "persuasion"


def test_filters_narrow_the_hall(app, user):
    user.press("f")
    user.click("8")
    user.click("Dex")
    user.press("space")
    assert CONTESTS["darts-20s"] in cards(app)
    assert all(contest.seats[1] == 8 and "dex" in contest.abilities for contest in cards(app))


def test_the_arrow_keys_reach_a_contest(app, user):
    user.press("down", "down", "return")
    assert isinstance(app.top, SetupScreen)


def test_the_fallen_are_not_seated_unasked_except_across_from_death(app, user):
    app.campaign.revise(1, app.campaign.roster[1].changed(hp_lost=app.campaign.roster[1].max_hp))
    assert 1 not in SetupScreen(app, CONTESTS["shambles"]).seats
    assert SetupScreen(app, CONTESTS["dice-with-death"]).seats == [1]
    user.press("t")
    assert app.campaign.roster[1] not in app.top.entries.characters


def test_a_bad_stake_is_explained_and_kept_for_mending(app, user):
    app.push(setup := SetupScreen(app, CONTESTS["shambles"]))
    user.wait(0)
    user.click_at(next(control for control in setup.controls.visible if control.editor).rect.center)
    user.press("ctrl+a")
    user.type("3 groats")
    user.click("Begin")
    assert "“groats” is not a coin" in user.words
    assert "3 groats" in user.words


def test_a_campaign_remembers_its_options_until_the_rules_are_restored(app, user):
    app.push(SetupScreen(app, CONTESTS["shambles"]))
    user.click("First")
    user.click("Begin")
    app.push(setup := SetupScreen(app, CONTESTS["shambles"]))
    assert setup.form.options.edge == "first"
    user.click("Rules as written")
    assert (setup.form.options.edge, app.campaign.read(HouseRules).options) == ("none", {})


def test_set_up_shows_the_odds_and_seats_a_fair_rival(app, user):
    app.push(setup := SetupScreen(app, CONTESTS["arm-wrestling"]))
    user.wait(1, 5)
    assert "Wins" in user.words
    user.press("f")
    user.wait(1, 30)
    user.press("space")
    assert app.campaign.roster[setup.seats[1]].npc
    assert setup.seats[1] == max(app.campaign.roster.active())


def test_a_free_roll_is_summed_and_counted(app, user):
    user.press("r", "t")
    user.type("4d6+2")
    user.press("return", "x")
    assert f"{sum(app.top.felt.faces) + 2} = " in user.words
    assert sum(app.campaign.face_counts(6)) == 4
    user.press("f", "space")
    user.wait(1, 3)
    assert "thrown" in user.words


def test_too_many_dice_are_refused(app, user):
    user.press("r", "t")
    user.type("61d6")
    user.press("return")
    assert "at most 60 dice" in user.words


def test_the_arrow_keys_scroll_to_the_last_carnival_contests(app, user):
    user.press("2")
    first_page = cards(app)
    user.press(*["down"] * 6)
    assert len({contest.id for contest in [*first_page, *cards(app)]}) > len(first_page)
