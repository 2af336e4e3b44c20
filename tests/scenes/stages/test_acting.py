from dataclasses import replace

import pygame
import pytest

from rules.engine import Die
from rules.registry import CONTESTS
from scenes.rehearsal import play_steps, rehearsal, settle, sit_down
from tests.support import hero

WITH_FIGURES = [
    "arm-wrestling",
    "archery",
    "drinking-competition",
    "fencing",
    "jousting",
    "pie-eating",
    "racing",
]


@pytest.mark.parametrize(
    ("die", "expression"),
    [
        (Die("a", 20, 0, face=20), "delighted"),
        (Die("a", 20, 0, face=1), "dismayed"),
        (Die("a", 20, 0, face=20, dropped=True), "intent"),
        (Die("a", 20, 0, private_to=0, face=20), "intent"),
        (Die("a", 20, 1, face=20), "intent"),
        (Die("a", 6, 0, face=1), "intent"),
    ],
)
def test_a_face_follows_only_its_own_open_d20(die, expression):
    with rehearsal((640, 360)) as app:
        now = sit_down(app, CONTESTS["fencing"], 2).host.moment()
        assert replace(now, view=replace(now.view, felt=[die])).actor(0).expression == expression


def test_the_winner_is_delighted_and_the_loser_is_not():
    with rehearsal((640, 360)) as app:
        play_steps(table := sit_down(app, CONTESTS["arm-wrestling"], 2), 500)
        now = table.host.moment()
        [winner] = now.view.outcome.winners
        assert [now.actor(seat).expression for seat in (winner, 1 - winner)] == ["delighted", "dismayed"]


@pytest.mark.parametrize("contest", WITH_FIGURES)
def test_the_stage_shows_whoever_plays(contest, monkeypatch):
    monkeypatch.setattr("scenes.stages.moment.token", lambda *_: None)

    def picture(ancestry):
        with rehearsal(
            (640, 360), company=[hero("Ash").changed(looks={"ancestry": ancestry}), hero("Bo")]
        ) as app:
            sit_down(app, CONTESTS[contest], 2)
            settle(app)
            return pygame.image.tobytes(app.surface.subsurface((0, 30, 640, 230)), "RGB")

    assert picture("ogre") != picture("gnome") == picture("gnome")
