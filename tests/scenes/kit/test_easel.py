"""Repainting only what has changed gives the same pixels as painting everything."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.settings import Settings
from rules.registry import CONTESTS
from scenes.kit._easel import Easel, merged
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Controls
from scenes.kit.geometry import Box
from scenes.rehearsal import play_steps, rehearsal, sit_down

SIZE, BOX = (120, 90), Box(0, 0, 120, 90)
PAPER = pygame.Surface(SIZE, depth=32)
PAPER.fill((90, 60, 30))
points = st.tuples(st.integers(-20, 140), st.integers(-20, 110))
alphas = st.sampled_from([1, 0.5, 0.333])
parts = st.tuples(
    st.sampled_from(["disc", "line", "wedge", "art", "text"]), points, points, alphas, st.booleans()
)


def draw(c, picture):
    c.stamp(PAPER)
    for kind, at, to, alpha, clipped in picture:
        with c.clipped(Box(20, 10, 70, 60) if clipped else BOX):
            {
                "disc": lambda at, to, alpha: c.disc(at, 14, (200, 40, 40), edge=(0, 0, 0), alpha=alpha),
                "line": lambda at, to, alpha: c.line(at, to, (250, 250, 90), 3, alpha),
                "wedge": lambda at, to, alpha: c.polygon([at, to, (60, 0)], (40, 200, 90), alpha),
                "art": lambda at, to, alpha: c.art("coin", at, 30, angle=to[0] // 40, alpha=alpha, shadow=2),
                "text": lambda at, to, alpha: c.text("Ale", Box(*at, 60, 40), shadow=True, alpha=alpha),
            }[kind](at, to, alpha)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@given(st.lists(parts, min_size=1, max_size=7), st.lists(st.lists(st.integers(0, 6), max_size=8), max_size=4))
def test_whatever_comes_goes_repeats_or_changes_order(stock, frames):
    easel = Easel(pygame.Surface(SIZE, depth=32))
    for frame in frames:
        picture, whole = [stock[place % len(stock)] for place in frame], pygame.Surface(SIZE, depth=32)
        easel.begin()
        draw(Canvas.fitted(easel.surface, BOX, Controls(), Settings(), easel), picture)
        easel.finish()
        draw(Canvas.fitted(whole, BOX, Controls(), Settings()), picture)
        assert pixels(easel.surface) == pixels(whole)


def test_nothing_is_repainted_twice_and_a_drawing_may_still_ask_for_the_pixels():
    easel = Easel(pygame.Surface(SIZE, depth=32))
    for meddles, repainted in ((False, 1), (False, 0), (True, 1), (False, 1)):
        easel.begin()
        draw(c := Canvas.fitted(easel.surface, BOX, Controls(), Settings(), easel), [])
        if meddles:
            c.surface.set_at((0, 0), (1, 2, 3))
        assert len(easel.finish()) == repainted
        assert easel.surface.get_at((0, 0))[:3] == ((1, 2, 3) if meddles else (90, 60, 30))


@given(st.lists(st.builds(pygame.Rect, *[st.integers(0, 600)] * 4), max_size=12))
def test_merged_rectangles_cover_them_all(rects):
    fewer = merged(rects)
    assert all(any(each.contains(rect) for each in fewer) for rect in rects if rect)


@pytest.mark.parametrize("contest", CONTESTS.values(), ids=CONTESTS)
def test_frames_of_real_play_equal_a_full_repaint(contest):
    with rehearsal((480, 270), 2) as app:
        table, whole = sit_down(app, contest, min(3, contest.seats[1])), app.surface.copy()
        for skipped in (0, 0, 0, 3):
            if play_steps(table, skipped) < skipped or table.host.table.finished:
                break
            table.host.go_on()
            for frame in range(40):
                app.frame([], 0.1)
                if app.top is table and frame % 3 == 0:
                    table.paint(whole)
                    table.draw_live(whole)
                    assert pixels(app.surface) == pixels(whole), frame
