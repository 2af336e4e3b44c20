from dataclasses import replace

import pygame
import pytest

from rules.engine import Die
from rules.engine.journal import Stop
from rules.registry import CONTESTS
from scenes.rehearsal import play_steps, rehearsal, settle, sit_down
from scenes.stages.luck import Luck, luck_of
from tests.support import hero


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


@pytest.mark.parametrize("contest", CONTESTS)
def test_the_stage_shows_whoever_plays(contest, monkeypatch):
    monkeypatch.setattr("scenes.stages.moment.token", lambda *_: None)
    monkeypatch.setattr("scenes.table.screen.TableScreen.draw_live", lambda *_: [])

    def picture(ancestry):
        with rehearsal(
            (640, 360), company=[hero("Ash").changed(looks={"ancestry": ancestry}), hero("Bo")]
        ) as app:
            sit_down(app, CONTESTS[contest], CONTESTS[contest].seats[0])
            settle(app)
            return pygame.image.tobytes(app.surface.subsurface((0, 30, 640, 226)), "RGB")

    assert picture("ogre") != picture("gnome") == picture("gnome")


@pytest.mark.parametrize(
    ("faces", "luck"),
    [
        ((19, 2), None),
        ((17, 19), Luck.BAD_BEAT),
        ((16, 19), None),
        ((20, 19), Luck.TRIUMPH),
        ((1, 2), Luck.BLUNDER),
    ],
)
def test_a_fine_throw_that_is_topped_is_a_bad_beat(faces, luck):
    with rehearsal((640, 360), company=[hero("Ash"), hero("Bo")]) as app:
        host = sit_down(app, CONTESTS["carnival-arm-wrestling"], 2).host
        host.type_dice({die.id: faces[die.seat] for die in host.sitting.to_throw()})
        assert luck_of(host.playback.view, 0) is luck


def test_the_rest_of_the_party_watches_and_takes_its_own_side():
    with rehearsal((640, 360)) as app:
        table = sit_down(app, CONTESTS["arm-wrestling"], 2)
        assert [who.expression for who in table.host.moment().watchers] == ["calm"] * 3
        table.host.add(Stop(1))
        table.host.skip()
        assert [who.expression for who in table.host.moment().watchers] == ["dismayed"] * 3
