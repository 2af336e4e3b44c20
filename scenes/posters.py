"""Each contest's picture, at any size."""

import pygame

from game.settings import Settings
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Controls
from scenes.kit.pictures import remembered
from scenes.kit.scenery import backdrop
from scenes.stages.registry import STAGES
from scenes.stages.stage import POSTER


@remembered
def poster(contest_id: str, size: tuple[int, int]) -> pygame.Surface:
    """It fills the size, and is cropped to do so."""
    stage = STAGES[contest_id]
    picture = backdrop(stage.scenery, size).copy()
    scale = max(size[0] / POSTER.w, size[1] / POSTER.h)
    origin = (size[0] - POSTER.w * scale) / 2, (size[1] - POSTER.h * scale) / 2
    stage.poster(Canvas(picture, scale, origin, POSTER, Controls(), Settings()))
    return picture
