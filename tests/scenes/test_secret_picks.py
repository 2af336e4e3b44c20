"""Secret simultaneous picks, made through the real table screen."""

import pygame
import pytest

from game.campaign.sitting import Sitting
from rules.abilities import Skill
from rules.engine import Roll
from rules.engine.simulation import next_entry
from rules.registry import CONTESTS
from scenes.table.screen import TableScreen
from tests.scenes.user import text_faults
from tests.support import hero


def at_a_pick(app, contest="cardinals", npc=False):
    """Two newcomers, at their first secret pick."""
    seats = app.campaign.admit([hero("Ash", board="a spoon"), hero("Bea", board="a fork", npc=npc)])
    table = TableScreen(app, Sitting.begin(app.campaign, CONTESTS[contest], seats, seed=1))
    app.push(table)
    app.frame([], 0)
    on_to_a_pick(table)
    return table


def on_to_a_pick(table):
    table.host.skip()
    while not getattr(table.host.sitting.match.request, "secret", False):
        table.host.add(next_entry(table.host.sitting.match, table.app.rng))
        table.host.skip()
    table.app.frame([], 0)


def answer(user, table, act, *args):
    act(*args)
    table.host.skip()
    user.wait(0)


def picture(table):
    table.app.clock = 0
    surface = pygame.Surface(table.app.surface.get_size())
    table.paint(surface)
    return surface.get_buffer().raw


def skills(table):
    return {side.skill for side in table.host.sitting.match.state.sides}


@pytest.mark.parametrize(("contest", "keys"), [("cardinals", "ql"), ("chess", "16"), ("wizard-duel", "09")])
def test_the_screen_is_the_same_whichever_key_was_pressed(app, user, contest, keys):
    table = at_a_pick(app, contest)
    seen = [picture(table)]
    for key in keys:
        answer(user, table, user.press, key)
        seen.append(picture(table))
        user.press("backspace")
    assert seen[0] != seen[1] == seen[2]


@pytest.mark.parametrize("contest", ["cardinals", "chess"])
def test_nothing_can_be_pointed_at_until_it_was_picked_on_paper(app, user, contest):
    table = at_a_pick(app, contest)
    options = {word for option in table.host.request.options for word in option[:2]}
    assert not options & {control.label for control in table.controls.visible}
    user.press("p")
    assert options & {control.label for control in table.controls.visible}


def test_paper_is_chosen_once_for_both_seats_and_the_next_pick_is_covered_again(app, user):
    table = at_a_pick(app)
    user.click("We picked on paper")
    answer(user, table, user.click, "arcana")
    answer(user, table, user.click, "stealth")
    assert skills(table) == {Skill.ARCANA, Skill.STEALTH}
    on_to_a_pick(table)
    assert "Cover the keyboard" in user.words


def test_a_secret_pick_is_made_by_mouse_behind_the_curtain(app, user):
    table = at_a_pick(app)
    for skill in ("arcana", "stealth"):
        user.click("Look and pick")
        assert "look away" in user.words
        user.click("Show until I hide")
        answer(user, table, user.click, skill)
        assert table.host.peeker is None
    assert skills(table) == {Skill.ARCANA, Skill.STEALTH}


def test_a_restart_between_pick_and_reveal_comes_back_covered_with_the_same_pick(app, user):
    table = at_a_pick(app)
    answer(user, table, user.press, "q")
    covered = picture(table)
    table.leave()
    app.push(table := TableScreen(app, Sitting.resume(app.campaign, table.host.sitting.id)))
    assert "Skill locked" in user.words
    assert picture(table) == covered
    answer(user, table, user.press, "l")
    assert skills(table) == {Skill.ATHLETICS, Skill.RELIGION}


def test_an_npc_locks_first_and_its_suggestion_is_not_shown(app, user):
    table = at_a_pick(app, npc=True)
    assert table.host.request.seat == 1
    assert "Suggested" not in user.words
    answer(user, table, user.press, "space")
    answer(user, table, user.press, "q")
    assert isinstance(table.host.request, Roll)


def test_the_key_of_a_burned_skill_is_refused_with_a_reason(app, user):
    table = at_a_pick(app)
    for _ in range(2):
        answer(user, table, user.press, "q")
    on_to_a_pick(table)
    steps = len(table.host.sitting.match.journal)
    user.press("q")
    assert "That skill is burned" in user.words
    assert len(table.host.sitting.match.journal) == steps


@pytest.mark.parametrize(
    ("contest", "label", "says"), [("cardinals", "Matrix", "Sleight of Hand"), ("chess", "Chart", "+4")]
)
def test_the_reference_card_opens_by_key_and_by_click_without_spending_the_pick(
    app, user, contest, label, says
):
    table = at_a_pick(app, contest)
    request = table.host.sitting.match.request
    for opening in (lambda: user.press("x"), lambda: user.click(label)):
        opening()
        assert says in user.words
        assert not text_faults(app)
        user.press("x")
        assert (app.top, table.host.sitting.match.request) == (table, request)
