"""A start by double click, with nowhere to print."""

import sys
from importlib.metadata import version

import pytest

from game.cli import commands, desktop, message_box
from rules.errors import UserError


@pytest.fixture
def double_click(monkeypatch):
    def run(*words, trouble=None):
        def open_game():
            if trouble:
                raise trouble

        shown = []
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as stop:
            patch.setattr(commands, "open_game", open_game)
            patch.setattr(desktop, "show_message", lambda text, **_: shown.append(text))
            for name, value in {"argv": ["flagon", *words], "stdout": None, "stderr": None}.items():
                patch.setattr(sys, name, value)
            desktop.main()
        return stop.value.code, shown

    return run


def test_a_good_evening_ends_with_no_dialog(double_click):
    assert double_click() == (0, [])


def test_a_known_trouble_is_shown_in_its_own_words(double_click):
    assert double_click(trouble=UserError("There is no screen.")) == (2, ["There is no screen."])


def test_a_crash_is_shown_with_the_way_to_its_log(double_click, home):
    code, [text] = double_click(trouble=ZeroDivisionError("oops"))
    [log] = home.glob("logs/*")
    assert (code, "ZeroDivisionError: oops" in text, str(log) in text) == (1, True, True)


def test_a_crash_is_shown_even_if_pygame_will_not_load(double_click, monkeypatch):
    monkeypatch.delitem(sys.modules, "game.window.loop", raising=False)
    monkeypatch.setitem(sys.modules, "pygame", None)
    code, [text] = double_click(trouble=ImportError("SDL2.dll is missing"))
    assert (code, "SDL2.dll is missing" in text, "unpack the whole zip" in text) == (1, True, True)


def test_the_version_is_shown(double_click):
    assert double_click("--version") == (0, [f"Felt & Flagon {version('felt-and-flagon')}\n"])


def test_the_bench_says_that_it_cannot_run_in_a_bundle(double_click, monkeypatch):
    monkeypatch.setattr(desktop, "freeze_support", lambda: None)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    code, [text] = double_click("bench")
    assert (code, "installed with pip" in text) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have one way to show a dialog")
def test_the_first_dialog_program_that_is_installed_is_used(tmp_path, monkeypatch):
    for name in ("kdialog", "xmessage"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$@" "[$LD_LIBRARY_PATH]" >> {tmp_path}/shown')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("LD_LIBRARY_PATH", "the bundle")
    message_box.show_message("It's $broken")
    assert (tmp_path / "shown").read_text() == "kdialog --title Felt & Flagon --error It's $broken []\n"
