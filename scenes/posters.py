"""Each contest's picture, at any size."""

from typing import Any

import pygame

from game.settings import Settings
from rules.engine import AnyContest
from rules.homebrew.definition import Definition
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Controls
from scenes.kit.pictures import remembered
from scenes.kit.scenery import backdrop
from scenes.stages.homebrew import HomebrewStage
from scenes.stages.registry import STAGES
from scenes.stages.stage import POSTER, Stage


def subject_of_poster(contest: AnyContest) -> str | Definition:
    """What `poster` needs to be told of a contest."""
    return contest.homebrew if isinstance(contest.homebrew, Definition) else contest.original.id


@remembered
def poster(contest_id: str | Definition, size: tuple[int, int]) -> pygame.Surface:
    """It fills the size, and is cropped to do so."""
    stage: Stage[Any] = STAGES[contest_id] if isinstance(contest_id, str) else HomebrewStage(contest_id)
    picture = backdrop(stage.scenery, size).copy()
    scale = max(size[0] / POSTER.w, size[1] / POSTER.h)
    origin = (size[0] - POSTER.w * scale) / 2, (size[1] - POSTER.h * scale) / 2
    stage.poster(Canvas(picture, scale, origin, POSTER, Controls(), Settings()))
    return picture
