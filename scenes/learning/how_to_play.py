"""Three pictured steps. The words are there at once, and the pictures come one to a frame."""

from collections.abc import Iterator

import pygame

from rules.engine import AnyContest
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.learning.lessons import lesson_of
from scenes.learning.pictures import illustrations

_SHAPE = 1.5  # of a picture


class HowToPlay:
    def __init__(self, contest: AnyContest, screened: bool) -> None:
        self._screened = screened
        self._contest, self._lesson = contest, lesson_of(contest)
        self._size = 0, 0
        self._pictures: list[pygame.Surface] = []
        self._to_come: Iterator[pygame.Surface] = iter(())

    @property
    def busy(self) -> bool:
        return any(self._size) and len(self._pictures) < len(self._lesson)

    def paint_a_little(self) -> bool:
        """Says whether there is anything new to show."""
        if busy := self.busy:
            self._pictures.append(next(self._to_come))
        return busy

    def draw(self, c: Canvas, room: Box) -> None:
        for number, row in enumerate(room.rows(len(self._lesson), 14)):
            frame, words = row.cut_left(row.h * _SHAPE, 18)
            if (size := c.rect(frame).size) != self._size:
                self._size, self._pictures = size, []
                self._to_come = illustrations(self._contest, size, c.settings.colour_blind, self._screened)
            c.fill(frame, theme.SOOT)
            if number < len(self._pictures):
                c.stamp(self._pictures[number], c.rect(frame).topleft)
            c.fill(frame.inset(-1), None, radius=4, edge=theme.BRASS, line=3)
            badge = Box.around((frame.x + 14, frame.y + 14), 48)
            c.disc(badge.centre, 24, theme.GOLD, edge=theme.SOOT)
            c.text(str(number + 1), badge, theme.SOOT, 32, Face.BOLD, "centre")
            c.text(self._lesson[number].words, words, theme.INK, 32, wraps=True)
