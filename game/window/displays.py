"""Which display the window is on, where on it, and whether it fills it."""

import time
import warnings
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import cast

import pygame
from pygame._sdl2.video import WINDOWPOS_CENTERED, Window

from game.settings import Settings, load_settings
from rules.errors import UserError

SMALLEST = (960, 540)
_PLACE = {"display", "window_left", "window_top", "window_width", "window_height"}
_TITLE_BAR = 32
_PROBE = (200, 200)


def show_window(settings: Settings) -> pygame.Surface:
    size = window_rect(settings, _bounds()[chosen_display(settings) - 1]).size
    pygame.display.set_mode(size, pygame.RESIZABLE, display=chosen_display(settings) - 1)
    _window.cache_clear()
    _arrange(settings)
    return pygame.display.get_surface()


def chosen_display(settings: Settings) -> int:
    """The first stands in for one that is unplugged."""
    return settings.display if settings.display <= pygame.display.get_num_displays() else 1


def window_rect(settings: Settings, display: pygame.Rect) -> pygame.Rect:
    """As it was left, but wholly on the display, with its title bar in reach."""
    room = pygame.Rect(display.x, display.y + _TITLE_BAR, display.w, display.h - _TITLE_BAR)
    fit = min(display.w / 16, display.h / 9) * 0.88
    rect = pygame.Rect(0, 0, max(SMALLEST[0], round(fit * 16)), max(SMALLEST[1], round(fit * 9)))
    rect.center = display.center
    if settings.window_width and settings.window_height:
        left = pygame.Rect(
            display.x + settings.window_left,
            display.y + settings.window_top,
            max(SMALLEST[0] // 2, settings.window_width),
            max(SMALLEST[1] // 2, settings.window_height),
        )
        rect = left if left.w <= display.w and left.h <= display.h else rect
    rect.size = min(rect.w, room.w), min(rect.h, room.h)
    return rect.clamp(room)


class Placement:
    """Moves the window when the settings change, and changes the settings when the window is moved."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._arranged = self._wanted

    def follow(self, events: Sequence[pygame.event.Event]) -> None:
        if self._wanted != self._arranged:
            _arrange(self._settings, leaving_full_screen=self._arranged[0])
        elif any(event.type in (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED) for event in events):
            self._note()
        self._arranged = self._wanted

    @property
    def _wanted(self) -> tuple[bool, int]:
        return self._settings.full_screen, chosen_display(self._settings)

    def _note(self) -> None:
        settings, displays = self._settings, _bounds()
        rect = _rect_of(_window())
        display = max(displays, key=lambda each: each.clip(rect).w * each.clip(rect).h)
        if not display.colliderect(rect):
            return
        if settings.display <= len(displays):  # one that is unplugged is waited for
            settings.display = displays.index(display) + 1
        if not settings.full_screen and rect.size != display.size:
            settings.window_left, settings.window_top = rect.x - display.x, rect.y - display.y
            settings.window_width, settings.window_height = rect.size


def remember_place(settings: Settings) -> None:
    """Saves nothing else, and leaves a faulty file for its owner to decide on."""
    saved, notice = load_settings()
    placed = saved.model_copy(update=settings.model_dump(include=_PLACE))
    if not notice and placed != saved:
        with suppress(UserError):
            placed.save()


def _arrange(settings: Settings, leaving_full_screen: bool = False) -> None:
    window, rect = _window(), window_rect(settings, _bounds()[chosen_display(settings) - 1])
    if leaving_full_screen:
        window.set_windowed()
        time.sleep(0.2)  # a window manager ignores a new size until the window has left full screen
        pygame.event.pump()
    window.restore()
    window.size = rect.size
    window.position = rect.topleft
    if settings.full_screen:
        window.set_fullscreen(desktop=True)  # the other kind changes the mode, and minimises without focus
    pygame.event.post(pygame.event.Event(pygame.WINDOWEXPOSED))


def _bounds() -> list[pygame.Rect]:
    """pygame gives sizes alone, but a hidden window that is centred on a display shows where that lies."""
    displays = []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        probe = Window(size=_PROBE, position=[WINDOWPOS_CENTERED | index] * 2, hidden=True, borderless=True)
        displays.append(pygame.Rect((0, 0), size))
        displays[-1].center = _rect_of(probe).center
        probe.destroy()
    return displays


def _rect_of(window: Window) -> pygame.Rect:
    return pygame.Rect(*cast(Iterable[int], window.position), *window.size)


@lru_cache(maxsize=1)
def _window() -> Window:
    """Kept alive, because pygame puts it in every event without holding on to it."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # pygame lacks what pygame-ce would have us use
        return Window.from_display_module()
