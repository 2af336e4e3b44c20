"""Synthetic input, and checks on what a screen shows."""

import os
from itertools import combinations

import pygame

from game.presets import sample_company
from scenes.kit.theme import SMALLEST_TEXT

WINDOW = tuple(map(int, os.environ.get("FLAGON_WINDOW", "1280x720").split("x")))
LONG_NAMES = [c.changed(name=f"{n} Wilhelmina Marchbanks-Quorne") for n, c in enumerate(sample_company())]


class User:
    def __init__(self, app):
        self.app = app

    def send(self, *events, seconds=0.0):
        self.app.frame([pygame.event.Event(kind, **fields) for kind, fields in events], seconds)

    def wait(self, seconds, frames=1):
        for _ in range(frames):
            self.send(seconds=seconds / frames)

    def hold(self, name):
        *modifiers, key = name.split("+") if len(name) > 1 else [name]
        mod = sum({"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}[each] for each in modifiers)
        typed = [(pygame.TEXTINPUT, {"text": key})] if len(name) == 1 else []
        self.send((pygame.KEYDOWN, {"key": pygame.key.key_code(key), "mod": mod}), *typed)

    def release(self, name):
        self.send((pygame.KEYUP, {"key": pygame.key.key_code(name), "mod": 0}))

    def press(self, *names):
        for name in names:
            self.hold(name)
            self.release(name.rpartition("+")[2] or name)

    def type(self, text):
        for letter in text:
            self.send((pygame.KEYDOWN, {"key": pygame.K_a, "mod": 0}), (pygame.TEXTINPUT, {"text": letter}))

    def click_at(self, position, pause=0.5):
        self.app.clock += pause
        button = {"pos": position, "button": pygame.BUTTON_LEFT}
        self.send(
            (pygame.MOUSEMOTION, {"pos": position}),
            (pygame.MOUSEBUTTONDOWN, button),
            (pygame.MOUSEBUTTONUP, button),
        )

    def click(self, label):
        """Clicks the control with this label, or else the first whose label starts so."""
        self.send()
        controls = self.app.top.controls.visible
        found = [c for c in controls if c.label == label] or [
            c for c in controls if c.label.startswith(label)
        ]
        assert found, f"no “{label}” among {[c.label for c in controls]}"
        self.click_at(found[0].rect.center)

    @property
    def words(self):
        """All that the top screen says."""
        self.send()
        return " ".join([*(mark.text for mark in self.app.top.controls.lettered), self.app.top.message])


def has_a_long_name(text):
    return "Marchbanks" in text or any(character.name[:3] in text for character in LONG_NAMES)


def text_faults(app, may_shorten=lambda text: False):
    """Text on the top screen that is too small, clipped, shortened or on top of other text."""
    marks = app.top.controls.lettered
    faults = [f"too small: {mark.text}" for mark in marks if mark.size < SMALLEST_TEXT - 0.8]
    faults += [f"clipped: {mark.text}" for mark in marks if not mark.clip.contains(mark.rect)]
    faults += [f"shortened: {mark.text}" for mark in marks if mark.shortened and not may_shorten(mark.text)]
    pairs = combinations(marks, 2)
    return faults + [
        f"overlap: {a.text} / {b.text}" for a, b in pairs if a.rect.inflate(-2, -2).colliderect(b.rect)
    ]
