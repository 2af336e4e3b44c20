from rules.registry import CONTESTS
from scenes.rehearsal import rehearsal
from scenes.setup import SetupScreen
from tests.scenes.user import LONG_NAMES, WINDOW, User, has_a_long_name, text_faults


def test_a_seat_is_given_its_own_skill_at_set_up():
    with rehearsal(WINDOW, 1, LONG_NAMES) as app:
        user = User(app)
        app.push(SetupScreen(app, CONTESTS["racing"], sorted(app.campaign.roster.active())[:8]))
        user.click("More options")
        user.click("None…")
        user.click("Animal Handling")
        assert not text_faults(app, has_a_long_name)
        user.press("space")
        assert "1 of 8 seats" in user.words
        user.press("space")
        app.top.host.skip()
        assert "Mixed checks" in user.words
        purposes = [die.purpose for die in app.top.host.request.dice]
        assert purposes == ["Animal Handling check", *["Athletics check"] * 7]
