"""The editor: a contest, written by filling in sentences."""

import pygame

from game.window.app import App
from rules.engine import AnyContest
from rules.homebrew.definition import Definition
from scenes.homebrew.contest_sentences import paragraphs
from scenes.homebrew.preview import stage_picture
from scenes.homebrew.tune import TuneIt
from scenes.homebrew.workbench import Workbench
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button


class ContestEditor(Workbench[Definition]):
    def __init__(self, app: App, definition: Definition, kept: bool = False) -> None:
        super().__init__(app, definition, kept)
        self._picture: tuple[object, pygame.Surface] | None = None

    def draw_sheet(self, c: Canvas, room: Box) -> None:
        self._page.draw(c, room, paragraphs(self._slots, self.brew))

    def draw_picture(self, c: Canvas, box: Box, contest: AnyContest) -> None:
        rect, company, seats = c.rect(box), self._chances.company, self._chances.seats(contest)
        if not self._picture or self._picture[0] != (self.brew, rect.size, seats):
            cast = company.seated(seats), list(company.party)
            picture = stage_picture(contest, *cast, rect.size, self.app.settings.colour_blind)
            self._picture = (self.brew, rect.size, seats), picture
        c.stamp(self._picture[1], rect.topleft)

    def tools(self) -> list[Button]:
        return [Button("Tune it", self._tune, "t")]

    def _tune(self) -> None:
        """One member's chance answers best to a number when they play alone."""
        self.app.push(
            TuneIt(self.app, self.brew, self._chances.company, self.brew.seats[0] == 1, self._tuned)
        )

    def _tuned(self, definition: Definition, alone: bool) -> None:
        self.become(definition)
        self._chances.alone = alone
