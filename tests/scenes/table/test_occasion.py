import pygame
import pytest

from rules.engine.journal import Stop
from rules.registry import CONTESTS
from scenes.rehearsal import sit_down
from scenes.table.occasion import Acclaimed


def hailing(app, contest, winner=0):
    host = sit_down(app, CONTESTS[contest], CONTESTS[contest].seats[0]).host
    host.add(Stop(winner))
    while host.playback.event and not isinstance(host.playback.event, Acclaimed):
        host.playback.move_on()
    return host


def test_the_winner_is_hailed_with_the_pot_and_one_press_skips_it(app, user):
    host = hailing(app, "darts-20s")
    assert host.playback.event.copper == 200
    assert 2 <= host.playback.seconds <= 3
    user.wait(1, frames=10)
    assert "Hessa wins" in user.words and "Rematch" not in user.words
    user.press("space")
    assert "Rematch" in user.words


def test_nobody_is_hailed_at_an_abandoned_table(app):
    host = sit_down(app, CONTESTS["darts-20s"], 2).host
    host.abandon()
    while event := host.playback.event:
        assert not isinstance(event, Acclaimed)
        host.playback.move_on()
    assert host.table.finished


@pytest.mark.parametrize(("contest", "festive"), [("darts-20s", True), ("dice-with-death", False)])
def test_death_gets_no_confetti(app, user, monkeypatch, contest, festive):
    thrown = []
    monkeypatch.setattr("scenes.stages.props.acclaim.confetti", lambda *_: thrown.append(1))
    hailing(app, contest)
    user.wait(1, frames=10)
    assert "Hessa wins" in user.words
    assert bool(thrown) == festive


def test_with_reduced_motion_the_winner_stands_still(app, user):
    app.prefer(reduced_motion=True, npc_talk=False)
    hailing(app, "darts-20s")
    user.wait(0.2, frames=2)
    first = app.surface.get_buffer().raw
    user.wait(1, frames=10)
    assert "Hessa wins" in user.words and app.surface.get_buffer().raw == first


@pytest.mark.parametrize("contest", CONTESTS.values(), ids=CONTESTS)
def test_the_last_throw_stays_in_sight(app, contest):
    host = sit_down(app, contest, contest.seats[1]).host
    layout = host.layout
    spotlight = host.stage.spotlight(host.playback.view, layout.stage._replace(x=0, y=0)).moved(
        *layout.stage[:2]
    )
    assert not any(pygame.Rect(spotlight).colliderect(box) for box in (layout.tray, layout.sums))
