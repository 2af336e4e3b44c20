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
from game.settings import Settings
from game.window import displays
from game.window.app import App
from game.window.text_input import TextInput
from rules.errors import UserError

TITLE = "Felt & Flagon"
SMALLEST = displays.SMALLEST
FRAMES_A_SECOND = 60
_HEADLESS_DRIVERS = ("offscreen", "dummy")


def open_window(full_screen: bool, icon: pygame.Surface, settings: Settings | None = None) -> pygame.Surface:
    """On the display, and in the place, that any settings remember."""
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or Windows shows no candidates
    try:
        pygame.display.init()
        if pygame.display.get_driver() in _HEADLESS_DRIVERS and "SDL_VIDEODRIVER" not in os.environ:
            raise pygame.error("no screen was found")
        if pygame.display.get_driver() == "x11":  # by way of OpenGL, every update would copy the whole window
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.set_caption(TITLE)
        pygame.display.set_icon(icon)
        pygame.key.set_repeat(400, 35)
        return displays.show_window((settings or Settings()).model_copy(update={"full_screen": full_screen}))
    except pygame.error as error:
        advice = "Commands such as `flagon games`, `odds` and `roll` work without one."
        raise UserError(f"{TITLE} needs a display to open its window ({error}). {advice}") from None


def run(app: App, recover: Callable[[Exception], None]) -> None:
    """Runs until the last scene closes. `recover` puts the app on its feet after an error."""
    # `time.monotonic` ticks only every 15.6 ms on Windows before Python 3.13.
    clock, then, failures = pygame.time.Clock(), time.perf_counter(), 0
    placement, text_input, held = displays.Placement(app.settings), TextInput(), set[int]()
    events: list[pygame.event.Event] = []
    while app.scenes:
        placement.follow(events)
        text_input.aim(app.top.typing_area)
        idle = not app.restless
        events = list(text_input.completed(_await_events() if idle else pygame.event.get()))
        now = time.perf_counter()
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
            event.repeat = _place_of(event) in held
            held.add(_place_of(event))
        elif event.type == pygame.KEYUP:
            held.discard(_place_of(event))
        elif event.type == pygame.WINDOWFOCUSLOST:
            held.clear()


def _place_of(event: pygame.event.Event) -> int:
    """Not its letter, which changes if the layout does while it is down."""
    return int(getattr(event, "scancode", 0) or event.key)
