import pygame
import pytest

from game.homebrew.library import every_contest
from rules.homebrew.staging import PROPS, Backdrop
from rules.registry import brewed
from scenes.rehearsal import rehearsal, sit_down
from tests.scenes.user import WINDOW, text_faults

EVERY_PROP = [(scene, prop) for scene, props in PROPS.items() for prop in props]
STEP = {
    "roll": "check",
    "using": "athletics",
    "against": 11,
    "success": {"points": 2},
    "failure": {"strikes": 1},
}


def contest(scene, prop, backdrop="tavern"):
    staging = {"scene": scene, "prop": prop, "backdrop": backdrop, "seats": [1, 8]}
    return brewed({"format": 1, "name": "Test", "step": STEP, "end": {"rounds": 2, "strikes": 2}} | staging)


def watch(app, played, seats):
    """Part of the way through every event, and then at rest."""
    table = sit_down(app, played, seats)
    while not table.host.table.finished:
        table.host.add(table.host.table.simulated_step(app.rng))
        while table.host.playback.event:
            table.host.playback.advance(table.host.playback.seconds * 0.7)
            table.paint(app.surface)
            table.host.playback.move_on()
        table.host.rest()
        table.paint(app.surface)
        yield
    table.leave()


@pytest.mark.parametrize("scene", PROPS)
def test_every_prop_is_acted_out_with_few_seats_or_many(app, scene):
    app.prefer(npc_talk=False)
    for number, prop in enumerate(PROPS[scene]):
        for _ in watch(app, contest(scene, prop), (8, 1, 3)[number % 3]):
            assert not text_faults(app, lambda text: len(text) > 30)


def test_no_two_props_or_backdrops_look_alike():
    settings = [*EVERY_PROP, *(("table", "dice", each) for each in Backdrop if each != "tavern")]
    pictures = set()
    with rehearsal((640, 360)) as app:
        app.prefer(npc_talk=False)
        for setting in settings:
            table = sit_down(app, contest(*setting), 2)
            table.paint(app.surface)
            pictures.add(pygame.image.tobytes(app.surface.subsurface((20, 40, 340, 220)), "RGB"))
            table.host.abandon()
            table.leave()
    assert len(pictures) == len(settings)


def test_the_examples_fit_their_text_at_their_most_seats():
    with rehearsal(WINDOW) as app:
        app.prefer(npc_talk=False)
        for example in (each for each in every_contest(app.campaign) if each.homebrew):
            table = sit_down(app, example, example.seats[1])
            for _ in range(6):
                if not table.host.table.finished:
                    table.host.add(table.host.table.simulated_step(app.rng))
                    table.host.skip()
                    table.paint(app.surface)
                    assert not text_faults(app, lambda text: len(text) > 30), example.name
            table.leave()
