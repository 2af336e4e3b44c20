"""Choices explain themselves on the big screen, beside the last result."""

import pytest

from rules.engine import Bet, Choose, Decision, Pick
from rules.engine.journal import Decided
from rules.engine.simulation import next_entry
from rules.registry import CONTESTS
from scenes.rehearsal import rehearsal, sit_down
from tests.scenes.user import WINDOW, User, text_faults


def play_until(app, table, condition):
    match = table.host.sitting.match
    while not condition(match):
        table.host.add(next_entry(match, app.rng))
        table.host.skip()
    table.stale = True
    return match.request


def asks_a_player(match):
    asked = match.request
    return isinstance(asked, Decision) and asked.seat is not None and not match.table[asked.seat].npc


@pytest.mark.parametrize(
    "contest_id", ["knucklebones", "wizard-duel", "horse-racing", "carnival-dragon-chess"]
)
def test_the_hints_are_shown_with_no_hover_or_key(contest_id):
    with rehearsal(WINDOW) as app:
        table = sit_down(app, CONTESTS[contest_id], 2)
        asked = play_until(app, table, asks_a_player)
        words = User(app).words
        assert asked.explain()
        assert all(hint in words for hint in [asked.explain(), *getattr(asked, "hints", {}).values()])
        assert not text_faults(app)


def test_a_secret_strategy_has_its_line_and_nothing_to_point_at_beside_the_last_phase():
    with rehearsal(WINDOW) as app:
        table = sit_down(app, CONTESTS["chess"], 2)
        asked = play_until(app, table, lambda match: match.state.score.phases and asks_a_player(match))
        assert isinstance(asked, Choose)
        words, log = User(app).words, table.host.sitting.match.log()
        assert all(hint in words for hint in asked.hints.values())
        assert log[-1].endswith("has chosen.")
        assert log[-2] in words
        keys = [control for control in table.controls.offered if control.key in tuple("123456")]
        assert keys
        assert not any(control.rect for control in keys)
        assert not text_faults(app)


def test_what_a_cheat_risks_is_told_only_behind_the_curtain():
    with rehearsal(WINDOW) as app:
        table, user = sit_down(app, CONTESTS["peaks"], 4), User(app)
        asked = play_until(app, table, lambda match: isinstance(match.request, Bet) and asks_a_player(match))
        assert asked.offers_hint not in user.words
        table.host.look()
        assert asked.offers_hint in user.words
        assert asked.explain() in user.words
        assert not text_faults(app)


def test_suggest_marks_a_players_two_lowest_bones(app, user):
    host = sit_down(app, CONTESTS["knucklebones"], 2).host
    host.type_dice({die.id: (4, 1, 3, 2)[n % 4] for n, die in enumerate(host.sitting.to_throw())})
    while not (isinstance(host.sitting.match.request, Pick) and host.sitting.match.request.seat == 0):
        asked = host.sitting.match.request
        host.add(Decided(asked.options[-1].key if asked.seat == 0 else asked.passive()))
    host.skip()
    bones = {die.id: die.face for die in host.request.dice}
    user.click("Suggest")
    user.press("space")
    assert sorted(bones[each] for each in host.sitting.match.journal[-1].answer) == [1, 2]
