"""Each contest's picture, at any size."""

from time import perf_counter
from typing import Any

import pygame

from game.settings import Settings
from rules.engine import AnyContest
from rules.homebrew.definition import Definition
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Controls
from scenes.kit.geometry import Box
from scenes.kit.pictures import remembered
from scenes.kit.scenery import backdrop
from scenes.stages.homebrew import HomebrewStage
from scenes.stages.registry import STAGES
from scenes.stages.stage import POSTER, Stage

_PAINTING_SECONDS = 0.04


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


class PosterPainter:
    """Posters are painted a few at a time, behind a screen that already answers."""

    def __init__(self) -> None:
        self._painted: set[tuple[str | Definition, tuple[int, int]]] = set()
        self._unpainted: list[tuple[str | Definition, tuple[int, int]]] = []

    @property
    def busy(self) -> bool:
        return bool(self._unpainted)

    def begin(self) -> None:
        """Before each drawing of the screen."""
        self._unpainted = []

    def draw(self, c: Canvas, box: Box, subject: str | Definition) -> None:
        rect = c.rect(box)
        if (subject, rect.size) in self._painted:
            c.surface.blit(poster(subject, rect.size), rect)
        else:
            self._unpainted.append((subject, rect.size))

    def paint_a_little(self) -> bool:
        """Says whether there is anything new to show."""
        began, had_work = perf_counter(), self.busy
        while self._unpainted and perf_counter() - began < _PAINTING_SECONDS:
            poster(*(wanted := self._unpainted.pop(0)))
            self._painted.add(wanted)
        return had_work
