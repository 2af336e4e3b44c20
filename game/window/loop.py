"""The real window, and the loop that sleeps whenever nothing moves."""

import os
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import pygame

from game.paths import data_dir
from game.window.app import App
from rules.errors import UserError

TITLE = "Felt & Flagon"
SMALLEST = (960, 540)
FRAMES_A_SECOND = 60
_HEADLESS_DRIVERS = ("offscreen", "dummy")


def open_window(full_screen: bool, icon: pygame.Surface) -> pygame.Surface:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
        if pygame.display.get_driver() in _HEADLESS_DRIVERS and "SDL_VIDEODRIVER" not in os.environ:
            raise pygame.error("no screen was found")
        if pygame.display.get_driver() == "x11":  # by way of OpenGL, every update would copy the whole window
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(icon)
        pygame.key.set_repeat(400, 35)
        return _set_mode(full_screen)
    except pygame.error as error:
        advice = "Commands such as `flagon games`, `odds` and `roll` work without one."
        raise UserError(f"{TITLE} needs a display to open its window ({error}). {advice}") from None


def run(app: App, recover: Callable[[Exception], None]) -> None:
    """Runs until the last scene closes. `recover` puts the app on its feet after an error."""
    clock, then, failures = pygame.time.Clock(), time.monotonic(), 0
    full_screen, held = app.settings.full_screen, set[int]()
    while app.scenes:
        if app.settings.full_screen != full_screen:
            full_screen = app.settings.full_screen
            _set_mode(full_screen)
            pygame.event.post(pygame.event.Event(pygame.WINDOWEXPOSED))
        idle = not app.top.restless
        events = _await_events() if idle else pygame.event.get()
        now = time.monotonic()
        seconds, then = now - then, now
        _mark_repeats(events, held)
        app.surface = pygame.display.get_surface() or app.surface
        try:
            if dirty := app.frame(events, seconds if idle else min(seconds, 0.1)):
                pygame.display.update(dirty)
            failures = 0
        except Exception as error:
            if (failures := failures + 1) > 2:
                raise
            recover(error)
        clock.tick(FRAMES_A_SECOND)


def write_error_log(error: Exception) -> Path | None:
    """Where the details went, if they could be written."""
    path = data_dir() / "logs" / f"error-{datetime.now():%Y%m%d-%H%M%S}.log"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as log:
            traceback.print_exception(error, file=log)
        return path
    return None


def _await_events() -> list[pygame.event.Event]:
    """`pygame.event.wait` wakes a thousand times a second, which costs several times as much."""
    while not (events := pygame.event.get()):
        time.sleep(1 / FRAMES_A_SECOND)
    return events


def _mark_repeats(events: list[pygame.event.Event], held: set[int]) -> None:
    """pygame does not say whether a key press is a held key repeating."""
    for event in events:
        if event.type == pygame.KEYDOWN:
            event.repeat = event.key in held
            held.add(event.key)
        elif event.type == pygame.KEYUP:
            held.discard(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            held.clear()


def _set_mode(full_screen: bool) -> pygame.Surface:
    width, height = pygame.display.get_desktop_sizes()[0]
    if full_screen:
        return pygame.display.set_mode((width, height), pygame.FULLSCREEN)
    fit = min(width / 16, height / 9) * 0.88
    size = max(SMALLEST[0], round(fit * 16)), max(SMALLEST[1], round(fit * 9))
    window = pygame.display.get_surface()
    if window and window.get_flags() & pygame.FULLSCREEN:
        # A window manager ignores a new size until the window has left full screen.
        pygame.display.set_mode(window.get_size(), pygame.RESIZABLE)
        time.sleep(0.2)
        pygame.event.pump()
    return pygame.display.set_mode(size, pygame.RESIZABLE)
