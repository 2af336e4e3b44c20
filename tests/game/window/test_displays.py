from types import SimpleNamespace

import pygame
import pytest

from game.settings import Settings, TextSize
from game.window import displays
from game.window.displays import Placement, remember_place, window_rect
from game.window.loop import open_window
from scenes.screenshots import staged
from tests.scenes.user import WINDOW, User, text_faults

LAPTOP, TELEVISION = pygame.Rect(0, 0, 1366, 768), pygame.Rect(1366, 0, 1920, 1080)
LEFT_AT = {"display": 2, "window_left": 235, "window_top": 222, "window_width": 1100, "window_height": 640}


class Desk(SimpleNamespace):
    """Two displays and a window, in place of SDL's."""

    @property
    def rect(self):
        return pygame.Rect(self.position, self.size)

    def restore(self):
        pass

    def set_windowed(self):
        self.full = False

    def set_fullscreen(self, desktop):
        display = self.plugged[self.rect.collidelist(self.plugged)]
        self.full, self.position, self.size = desktop, display.topleft, display.size


@pytest.fixture
def desk(monkeypatch):
    pygame.display.init()
    desk = Desk(plugged=[LAPTOP, TELEVISION], position=(83, 46), size=(1201, 676), full=False)
    monkeypatch.setattr(displays, "_window", lambda: desk)
    monkeypatch.setattr(displays, "_bounds", lambda: desk.plugged)
    monkeypatch.setattr(displays.time, "sleep", lambda seconds: None)
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: len(desk.plugged))
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [each.size for each in desk.plugged])
    return desk


def settle(placement):
    placement.follow([])
    placement.follow([pygame.event.Event(pygame.WINDOWMOVED)])


def test_full_screen_fills_the_display_that_the_window_was_dragged_to_and_comes_back(desk):
    placement = Placement(settings := Settings())
    desk.position, desk.size = (1601, 222), (1100, 640)
    settle(placement)
    settings.full_screen = True
    settle(placement)
    assert (desk.rect, desk.full) == (TELEVISION, True)
    settings.full_screen = False
    settle(placement)
    assert (desk.rect, desk.full) == ((1601, 222, 1100, 640), False)
    assert settings == Settings(**LEFT_AT)


def test_an_unplugged_display_is_waited_for(desk):
    placement = Placement(settings := Settings(full_screen=True, **LEFT_AT))
    desk.plugged.pop()
    settle(placement)
    assert (desk.rect, settings.display) == (LAPTOP, 2)
    desk.plugged.append(TELEVISION)
    settle(placement)
    assert desk.rect == TELEVISION


@pytest.mark.parametrize(
    ("left", "expected"),
    [
        ((0, 0, 0, 0), (83, 46, 1201, 676)),
        ((100, 60, 1100, 640), (100, 60, 1100, 640)),
        ((-900, -900, 1100, 640), (0, 32, 1100, 640)),
        ((1300, 700, 1100, 640), (266, 128, 1100, 640)),
        ((100, 60, 1800, 1000), (83, 46, 1201, 676)),
        ((100, 60, 1, 1), (100, 60, 480, 270)),
    ],
)
def test_a_remembered_place_is_kept_in_reach(left, expected):
    names = ("window_left", "window_top", "window_width", "window_height")
    assert window_rect(Settings(**dict(zip(names, left, strict=True))), LAPTOP) == expected


def test_a_window_opens_as_it_was_left_even_if_its_display_has_gone():
    settings = Settings(display=5, window_left=20, window_top=50, window_width=800, window_height=500)
    assert open_window(False, pygame.Surface((8, 8)), settings).get_size() == (800, 500)
    assert displays._window().position == (20, 50)
    pygame.key.set_repeat()


def test_only_the_place_is_saved_and_never_over_a_faulty_file(home):
    Settings(volume=3).save()
    remember_place(Settings(**LEFT_AT))
    assert Settings.load() == Settings(volume=3, **LEFT_AT)
    (home / "settings.json").write_text("{oops")
    remember_place(Settings(**LEFT_AT))
    assert (home / "settings.json").read_text() == "{oops"


def test_settings_offer_a_display_only_when_there_is_a_choice(desk):
    with staged("settings", WINDOW) as app:
        user, placement = User(app), Placement(app.settings)
        user.click("2: 1920 × 1080")
        settle(placement)
        assert TELEVISION.contains(desk.rect)
        assert Settings.load().display == 2
        user.click(TextSize.LARGEST.title())
        assert text_faults(app) == []
        desk.plugged.pop()
        user.send((pygame.WINDOWEXPOSED, {}))
        assert "Display" not in user.words
