from game.campaign.campaign import HouseRules
from game.campaign.sitting import Sitting
from rules.registry import CONTESTS
from scenes.chess_chart import ChartEditor, chart_buttons
from tests.scenes.user import text_faults


def first_cell(app):
    return Sitting.begin(app.campaign, CONTESTS["chess"], [1, 2]).match.state.chart[0][0]


def test_a_saved_chart_is_played_by_until_ours_is_restored(app, user):
    app.push(ChartEditor(app))
    for _ in range(11):
        user.click("+")
    assert "+10" in user.words
    assert not text_faults(app)
    user.press("space")
    assert first_cell(app) == 10
    app.push(ChartEditor(app))
    user.click("Restore ours")
    user.press("space")
    assert (first_cell(app), app.campaign.read(HouseRules).tables) == (0, {})


def test_it_says_whom_an_edited_chart_favours(app, user):
    app.campaign.amend(HouseRules, tables={"chess_chart": [[-2] * 6] * 6})
    app.push(ChartEditor(app))
    assert "Black gains 2 a phase" in user.words


def test_cancelling_changes_nothing(app, user):
    app.push(ChartEditor(app))
    user.click("+")
    user.press("escape")
    assert first_cell(app) == 0


def test_an_unreadable_chart_is_explained_and_can_be_replaced(app, user):
    app.campaign.amend(HouseRules, tables={"chess_chart": [[1]]})
    app.push(ChartEditor(app))
    assert "cannot be read" in user.words
    user.press("space")
    assert first_cell(app) == 0


def test_only_chess_offers_it(app):
    assert [key for key, contest in CONTESTS.items() if chart_buttons(app, contest)] == ["chess"]
