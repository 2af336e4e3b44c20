from random import Random

import pygame
import pytest

from game.presets import sample_company
from game.settings import Settings
from rules.engine import Decision
from rules.engine.simulation import next_entry
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Controls
from scenes.kit.geometry import Box
from scenes.kit.theme import SEAT_COLOURS
from scenes.stages.moment import Cast
from scenes.stages.props.stills import still
from scenes.stages.registry import STAGES
from tests.support import begin


def test_a_still_is_painted_once_for_each_scale_and_set_of_details():
    painted = []

    def paint(c, colour):
        painted.append(colour)
        c.fill(c.box, colour)

    for pixels, colour in [(100, (9, 9, 200)), (100, (9, 9, 200)), (100, (200, 9, 9)), (200, (200, 9, 9))]:
        surface = pygame.Surface((pixels, pixels), depth=32)
        c = Canvas.fitted(surface, Box(0, 0, 100, 100), Controls(), Settings())
        still(c, Box(50, 50, 50, 50), paint, colour)
        assert surface.get_at((pixels * 3 // 4,) * 2)[:3] == colour
        assert surface.get_at((pixels // 4,) * 2)[:3] == (0, 0, 0)
    assert len(painted) == 3


@pytest.mark.parametrize(
    ("contest_id", "names"),
    [
        ("arena", {"Beast", "Suns", "Wolves"}),
        ("horse-racing", {"Bramble", "Grey Friar", "Nightjar", "Marigold", "Tinderbox"}),
    ],
)
def test_the_house_rolls_under_the_name_of_whoever_it_rolls_for(contest_id, names):
    party, rng, dice = sample_company()[:4], Random(1), []
    cast, match = Cast(party, SEAT_COLOURS, liveries=STAGES[contest_id].liveries), begin(contest_id, *party)
    while match.request:
        dice += [] if isinstance(match.request, Decision) else match.request.dice
        match.add(next_entry(match, rng))
    assert {cast.livery(die).name for die in dice if die.seat is None} == names
    assert not any(cast.livery(die) for die in dice if die.seat is not None)
