from math import dist
from random import Random

import pygame
import pytest

from game.presets import sample_company
from game.settings import Settings
from rules.engine.journal import Concede
from rules.engine.pieces import PUBLIC
from rules.engine.simulation import next_entry
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Controls
from scenes.kit.geometry import Box
from scenes.kit.theme import SEAT_COLOURS
from scenes.stages.carnival.archery import BUTTS
from scenes.stages.moment import Cast, Moment
from scenes.stages.registry import STAGES
from tests.support import begin


@pytest.mark.parametrize("butt", BUTTS)
def test_a_better_shot_lands_nearer_the_gold_and_a_miss_is_off_the_butt(butt):
    miss, poor, fair, bullseye = (
        dist(butt.landing(score, 0), butt.centre) / butt.radius for score in (0, 5, 15, 25)
    )
    assert miss > 1 > poor > fair > 0.1 > bullseye


@pytest.mark.parametrize(
    ("contest_id", "seats", "settings"),
    [
        ("archery", 3, {"weapon": "dart"}),
        ("pit-fighting", 2, {}),
        ("fencing", 2, {}),
        ("jousting", 2, {}),
        ("arena", 5, {}),
        ("arena", 1, {"fight": "table"}),
    ],
)
def test_every_kind_of_event_moves_the_picture(contest_id, seats, settings):
    stage, party, rng = STAGES[contest_id], sample_company()[:seats], Random(1)
    match = begin(contest_id, *party, **settings)
    if seats > 2:
        match.add(Concede(1))
    while match.request:
        match.add(next_entry(match, rng))
    beats = match.replay(PUBLIC)
    box = Box(0, 0, *stage.layout(match.view()).stage[2:])

    def frame(index, t):
        event, view = beats[index]
        c = Canvas.fitted(pygame.Surface((320, 200), depth=32), box, Controls(), Settings())
        stage.draw(c, Moment(view, beats[index - 1].view, event, t, None, Cast(party, SEAT_COLOURS)))
        return c.surface.get_buffer().raw

    latest = {type(beat.event): index for index, beat in enumerate(beats) if type(beat.event) in stage.cues}
    assert len(latest) >= 2
    for kind, index in latest.items():
        assert len({frame(index, t) for t in (0.05, 0.3, 0.7, 1)}) > 1, kind
