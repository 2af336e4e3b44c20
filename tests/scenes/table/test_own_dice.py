import pytest

from rules.engine.journal import Stop
from rules.registry import CONTESTS
from scenes.rehearsal import play_steps, settle, sit_down


def wrestle(app):
    table = sit_down(app, CONTESTS["arm-wrestling"], 2)
    settle(app)
    return table


@pytest.fixture
def table(app, user):
    table = wrestle(app)
    user.press("tab", "1", "o", "escape")
    return table


def test_the_table_waits_for_a_marked_player_at_every_table_even_when_playing_it_out(app, table, user):
    table.host.add(Stop())
    table.leave()
    table = wrestle(app)
    user.press("f4")
    user.wait(3, 30)
    assert "Enter the dice" in user.words and not table.host.sitting.notes.seen


@pytest.mark.parametrize("called", ["12", "=15", " = 15"])
def test_a_face_or_a_total_is_taken_and_the_rest_is_thrown_here(table, user, called):
    user.press("space")
    user.type(called)
    user.press("return")
    assert "Throw d20" in user.words
    play_steps(table, 1)
    own, rival = table.host.sitting.match.rolls()
    assert (own.natural, own.total, own.typed, rival.typed) == (12, 15, True, False)


@pytest.mark.parametrize(("called", "why"), [("=3", "totals 4 to 23"), ("=lots", "is not a total")])
def test_an_impossible_total_is_explained(table, user, called, why):
    user.press("space")
    user.type(called)
    user.press("return")
    assert why in user.words


@pytest.mark.parametrize(("spell", "faces"), [("Enlarge", [12, 12]), ("Guidance", [])])
def test_a_total_serves_with_advantage_but_not_where_dice_are_added(app, table, user, spell, faces):
    user.press("z")
    user.click(spell)
    settle(app)
    user.press("space")
    user.type("=15")
    user.press("return")
    assert ("added together" in user.words, list(table.host.sitting.notes.typed.values())) == (
        not faces,
        faces,
    )


def test_a_throw_made_by_mistake_is_typed_over_as_a_ruling(app, user):
    table = wrestle(app)
    play_steps(table, 1)
    settle(app)
    user.press("backspace", "t")
    user.type("7")
    user.press("return")
    match = table.host.sitting.match
    assert match.rolls()[0].natural == 7
    assert any("The DM rules: a face set for Hessa" in line for line in match.log())
