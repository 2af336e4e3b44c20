import pygame
import pytest

from game.settings import Settings
from rules.carnival.shell_game import Shuffled
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Controls
from scenes.kit.geometry import Box
from scenes.kit.theme import SEAT_COLOURS
from scenes.stages.carnival import shell_game
from scenes.stages.moment import Cast, Moment
from tests.support import SHARP, begin, throw


def shuffling(t):
    pygame.font.init()
    match = begin("shell-game", SHARP)
    throw(match, 10)
    now = Moment(match.view(), match.view(), Shuffled(), t, None, Cast([SHARP], SEAT_COLOURS))
    surface = pygame.Surface((534, 354))
    canvas = Canvas.fitted(surface, Box(0, 0, 1068, 708), Controls(), Settings())
    shell_game.ShellGameStage().draw(canvas, now)
    return surface.get_buffer().raw


@pytest.mark.parametrize(("t", "hidden"), [(0.1, False), (0.5, True), (0.65, True)])
def test_the_silk_hides_every_cup_for_part_of_the_shuffle(monkeypatch, t, hidden):
    with_cups = shuffling(t)
    monkeypatch.setattr(shell_game, "_draw_cup", lambda c, foot: None)
    assert (shuffling(t) == with_cups) == hidden
