import pygame
import pytest

from game.campaign.campaign import Header
from game.homebrew.library import every_contest
from rules.engine import Event
from rules.registry import CONTESTS
from scenes.learning.lessons import lesson_of
from scenes.learning.pictures import illustrations
from scenes.rehearsal import play_steps, settle
from scenes.setup import SetupScreen
from scenes.stages.registry import stage_of
from tests.scenes.user import text_faults


def kinds_of(event):
    return {event.__name__}.union(*map(kinds_of, event.__subclasses__()))


@pytest.mark.parametrize("contest", CONTESTS.values(), ids=CONTESTS)
def test_a_lesson_is_three_short_steps_with_three_different_pictures(app, contest):
    lesson = lesson_of(contest)
    assert len(lesson) == 3 and sum(len(each.words.split()) for each in lesson) <= 42
    assert {each.during for each in lesson} - {""} <= kinds_of(Event)
    pictures = illustrations(contest, (180, 120), False, False)
    assert len({pygame.image.tobytes(each, "RGB") for each in pictures}) == 3


def test_homebrew_has_lessons_too(app, user):
    for contest in (each for each in every_contest(app.campaign) if each.homebrew):
        app.push(SetupScreen(app, contest))
        assert lesson_of(contest)[2].words.split()[0] in user.words and not text_faults(app)
        app.pop()


def test_a_picture_keeps_the_dms_secrets(app, monkeypatch):
    contest, views = CONTESTS["drinking-competition"], []
    monkeypatch.setattr(type(stage_of(contest)), "draw", lambda _, c, now: views.append(now.view.screened))
    app.campaign.amend(Header, screened=True)
    app.push(SetupScreen(app, contest))
    settle(app)
    assert views == [True] * 3


def test_set_up_teaches_unasked_and_keeps_the_rules_one_key_away(app, user):
    app.push(SetupScreen(app, CONTESTS["peaks"]))
    assert "You have three d6" in user.words and "House rule" not in user.words
    user.press("f1")
    assert "House rule" in user.words


def test_options_are_folded_unless_changed_and_explain_themselves(app, user):
    app.push(setup := SetupScreen(app, CONTESTS["peaks"]))
    crowd = CONTESTS["peaks"].options.model_fields["crowd"]
    assert "Crowd" not in user.words
    user.press("x")
    row = next(mark.rect.centery for mark in setup.controls.lettered if mark.text == "Crowd")
    user.click_at(
        next(
            c.rect.center
            for c in setup.controls.visible
            if c.label == "+" and c.rect.top < row < c.rect.bottom
        )
    )
    assert setup.form.options.crowd == 2 and crowd.description in user.words
    user.press("x")
    assert "Crowd" in user.words and "Limit" not in user.words


def test_practice_touches_no_purse(app, user):
    before = app.campaign.roster.active()
    app.push(setup := SetupScreen(app, CONTESTS["high-dice"]))
    user.click("Practice")
    assert "Practice: High Dice" in user.words
    play_steps(table := app.top, 50)
    assert table.host.table.finished and app.campaign.roster.active() != before
    table.leave()
    user.wait(0.1, 2)
    assert app.top is setup and app.campaign.roster.active() == before and not app.campaign.records.latest()
