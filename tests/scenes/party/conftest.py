import pygame
import pytest


@pytest.fixture
def fill(user):
    """Replaces a box's text, and moves on."""

    def fill(label, text):
        user.click(label)
        user.press("ctrl+a")
        user.send((pygame.TEXTINPUT, {"text": text}))
        user.press("tab")

    return fill


@pytest.fixture
def drop(user, tmp_path):
    """Drops files, given by name and text, and waits until they are read."""

    def drop(files):
        for name, text in files.items():
            if text is not None:
                (tmp_path / name).write_text(text, encoding="utf-8")
        user.send(*((pygame.DROPFILE, {"file": str(tmp_path / name)}) for name in files))
        while user.app.top.animating:
            pygame.time.wait(2)
            user.send()

    return drop
