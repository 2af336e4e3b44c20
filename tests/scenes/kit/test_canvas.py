import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.settings import Settings
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Controls
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.text import fit, width_of


def blank():
    return Canvas.fitted(pygame.Surface((400, 200), depth=32), Box(0, 0, 400, 200), Controls(), Settings())


@pytest.mark.parametrize("end", [(300, 100), (100, 180)], ids=["level", "upright"])
def test_a_thin_translucent_line_shows(end):
    c = blank()
    c.line((100, 100), end, theme.WHITE, 2, alpha=0.5)
    assert pygame.surfarray.array_red(c.surface).max() > 100


def test_drawing_something_faded_leaves_the_shared_picture_whole():
    c = blank()
    for alpha in (0.25, 1 / 3, 1):
        c.surface.fill(theme.BLACK)
        c.fill(c.box, theme.WHITE, alpha=alpha)
        assert c.surface.get_at((200, 100)).r == pytest.approx(255 * alpha, abs=3)


def test_an_error_while_clipped_does_not_leave_the_window_clipped():
    c = blank()
    with pytest.raises(KeyError), c.clipped(Box(0, 0, 10, 10)):
        raise KeyError
    assert c.surface.get_clip() == c.surface.get_rect()


@given(st.text("Wil hЖω-", max_size=80), st.integers(60, 600), st.integers(30, 200), st.booleans())
def test_text_always_fits_its_width_and_says_when_it_was_shortened(text, width, height, wraps):
    fitted = fit(text, Face.TITLE, 40, 26, width, height, wraps)
    assert all(width_of(line, fitted.face, fitted.pixels) <= width + 2 for line in fitted.lines)
    assert fitted.shortened == fitted.lines[-1].endswith("…")
    assert wraps or len(fitted.lines) == 1


def contrast(*colours):
    def luminance(colour):
        linear = [
            v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in (c / 255 for c in colour)
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def test_every_ink_can_be_read_on_the_panels():
    seats = [theme.lighter(colour) for colour in (*theme.SEAT_COLOURS, *theme.COLOUR_BLIND_SEAT_COLOURS)]
    inks = [theme.INK, theme.MUTED, theme.FADED, theme.GOLD, theme.GOOD, theme.BAD, *seats]
    assert min(contrast(ink, theme.WALNUT) for ink in inks) >= 4.5
