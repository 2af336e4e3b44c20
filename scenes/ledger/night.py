"""The picture of the night: the company and its stories, as a page of the ledger and as a file to send."""

import io
from collections.abc import Sequence
from pathlib import Path

import pygame

from game.campaign.recap import Recap
from game.campaign.stories import Story, StoryKind
from game.files import write_whole
from game.settings import Settings
from rules.errors import UserError
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Controls
from scenes.kit.dice import die_sprite
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.pictures import art_size
from scenes.kit.scenery import Scenery, backdrop
from scenes.kit.scroller import Scroller
from scenes.kit.text import LEADING
from scenes.ledger.group_portrait import draw_group_portrait
from scenes.ledger.paper import FAINT, RULING, SEPIA, sheet

_WIDTH, _PORTRAIT_HEIGHT, _MARGIN, _FOOT = 1920, 1000, 28, 56
_ICON, _HEADING, _TEXT = 84, 40, 30
_RUBRIC = (140, 30, 26)
_QUIET = "A quiet night, so far."
_ICONS = {
    StoryKind.CHAMPION: "tournament/trophy",
    StoryKind.DEATH: "death/reaper",
    StoryKind.CHEAT: "feats/mask",
    StoryKind.PASSED_OUT: "tankard",
    StoryKind.THING: "stakes/parcel",
    StoryKind.UPSET: "booth/rosette",
    StoryKind.COMEBACK: "props/laurel",
    StoryKind.RUIN: "stakes/chest",
    StoryKind.KNOCKOUT: "striker/mallet",
    StoryKind.SIDE_BET: "gaming/cup",
    StoryKind.HAUL: "coin",
    StoryKind.STREAK: "props/flame",
}


class NightPage:
    def __init__(self, recap: Recap) -> None:
        self._recap = recap
        self._scroller = Scroller()

    def draw(self, c: Canvas, room: Box) -> None:
        side, room = room.cut_right(620, 18)
        draw_group_portrait(c, room, self._recap)
        side, stories = sheet(c, side), self._recap.stories
        if not stories:
            c.text(_QUIET, side, FAINT, _TEXT, align="centre")
        rows = max(1, int(side.h / _story_height(c, stories, side.w - 40, 26)))
        for story, row in self._scroller.rows(c, side, stories, side.h / rows - 0.01):
            _draw_story(c, row, story, 26, ruled=row.y > side.y)


def night_picture(recap: Recap, colour_blind: bool = False) -> pygame.Surface:
    """As tall as its stories need."""
    settings, inside = Settings(colour_blind=colour_blind), _WIDTH - 2 * _MARGIN

    def canvas(height: int) -> Canvas:
        box = Box(0, 0, _WIDTH, height)
        return Canvas.fitted(pygame.Surface((_WIDTH, height), depth=32), box, Controls(), settings)

    stories, across = recap.stories, min(2, len(recap.stories)) or 1
    rows = [stories[first : first + across] for first in range(0, len(stories), across)]
    heights = [_story_height(canvas(1), row, (inside - 140) / across, _TEXT) + 8 for row in rows]
    page_height = round(sum(heights) + 60) * bool(stories)
    c = canvas(_PORTRAIT_HEIGHT + page_height + _MARGIN * (1 + bool(stories)) + _FOOT)
    c.stamp(backdrop(Scenery.TAVERN, c.size), (0, 0))
    foot, room = c.box.inset(_MARGIN, 0).cut_top(_MARGIN)[1].cut_bottom(_FOOT)
    portrait, page = room.cut_top(_PORTRAIT_HEIGHT, _MARGIN)
    draw_group_portrait(c, portrait, recap)
    if stories:
        page = sheet(c, page).inset(16, 8)
        for row, height in zip(rows, heights, strict=True):
            line, page = page.cut_top(height)
            for story, cell in zip(row, line.columns(across, 48), strict=False):
                _draw_story(c, cell, story, _TEXT, ruled=row is not rows[0])
    c.text("Felt & Flagon", foot, theme.GOLD, 30, Face.TITLE, "centre", shadow=True)
    return c.surface


def save_night_picture(recap: Recap, path: Path, colour_blind: bool = False) -> None:
    if path.suffix.lower() != ".png":
        raise UserError(f"The picture is a PNG file. Choose a name that ends in .png, not {path.name}.")
    if not recap.takings:
        raise UserError("Nobody has played yet, so there is nobody to put in the picture.")
    pygame.image.save(night_picture(recap, colour_blind), png := io.BytesIO(), "night.png")
    write_whole(path, png.getvalue())


def _story_height(c: Canvas, stories: Sequence[Story], width: float, size: int) -> float:
    lines = max((len(c.wrapped(story.text, width - _ICON - 20, size)) for story in stories), default=1)
    return max(_ICON, _HEADING + lines * size * LEADING * c.settings.text_size.factor) + 24


def _draw_story(c: Canvas, row: Box, story: Story, size: int, *, ruled: bool) -> None:
    if ruled:
        c.line(row.at(0, 0), row.at(1, 0), RULING, 1.5)
    icon, words = row.inset(0, 10).cut_left(_ICON, 18)
    if art := _ICONS.get(story.kind):
        wide, high = art_size(art)
        c.art(art, icon.centre, _ICON * min(0.92, wide / high), tint=theme.SEAT_COLOURS[0], shadow=3)
    else:
        c.place(die_sprite(20, 20, theme.SEAT_COLOURS[0], "", c.length(_ICON * 0.9)), icon.centre)
    needed = len(c.wrapped(story.text, words.w, size)) * size * LEADING * c.settings.text_size.factor
    heading, text = words.inset(0, max(0, words.h - _HEADING - needed - 2) / 2).cut_top(_HEADING)
    c.text(story.kind.heading, heading, _RUBRIC, size + 2, Face.TITLE)
    c.text(story.text, text, SEPIA, size, wraps=True)
