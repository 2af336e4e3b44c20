"""A contest's stage as it will look before the first throw."""

from collections.abc import Sequence

import pygame

from game.settings import Settings
from game.setups import make_setup
from rules.character import Character
from rules.engine import AnyContest
from rules.engine.match import Match
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Controls
from scenes.kit.geometry import Box
from scenes.kit.scenery import backdrop
from scenes.stages.moment import Cast, Moment
from scenes.stages.registry import stage_of


def stage_picture(
    contest: AnyContest,
    characters: Sequence[Character],
    ids: Sequence[int],
    size: tuple[int, int],
    colour_blind: bool,
) -> pygame.Surface:
    match, stage = Match(contest, make_setup(contest, characters)), stage_of(contest)
    view, picture = match.view(), backdrop(stage.scenery, size).copy()
    cast = Cast(characters, theme.seat_colours(characters, colour_blind, ids[: len(characters)]))
    area = stage.layout(view).stage
    c = Canvas.fitted(picture, Box(0, 0, area.w, area.h), Controls(), Settings())
    stage.draw(c, Moment(view, view, None, 1, None, cast))
    return picture
