"""Preferences, and the list of keys."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.campaign.campaign import Header
from game.settings import Pace, TextSize
from game.window.displays import chosen_display
from game.window.sounds import Sound
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dialog import Dialog
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button, chooser, every_keycap, key_label, stepper, switch

_SWITCHES = {
    "muted": ("Mute", "M does this anywhere."),
    "open_hands": ("Open hands", "No cups, curtains or masked picks."),
    "npc_secrets": ("NPCs’ secrets by hand", "The DM makes their secret choices."),
    "npc_talk": ("NPCs talk", "Greetings, taunts and grumbles."),
    "live_odds": ("Live odds", "A bar in contests with no secrets."),
    "colour_blind": ("Colour-blind palette", "Seat colours that stay apart."),
    "reduced_motion": ("Reduced motion", "Only the dice move."),
    "full_screen": ("Full screen", "{f11} does this anywhere."),
}
KEYS = {
    "space": "The obvious thing: throw, accept, go on",
    "t": "Type your own dice",
    "1": "…and other digits: choose, pick, or bet on",
    "z": "Do something: help, cast, inspect",
    "v": "Peek at a private hand",
    "p": "Enter a secret pick made on paper",
    "backspace": "Undo",
    "tab": "The DM’s panel; elsewhere, the next control",
    "escape": "Menu, or back",
    "arrows": "Move between controls",
    "return": "Press the control in focus",
    "f1": "Rules",
    "f2": "The whole log",
    "f3": "NPCs play by themselves",
    "f4": "Play it out",
    "f5": "Side bets, before the first throw",
    "f6": "Behind the DM’s screen",
    "f7": "Stake a thing, put up a prize, borrow",
    "f8": "Type a line for an NPC to say",
    "l": "The reckoning, after a contest",
    "[": "An earlier roll, or evening",
    "]": "A later roll, or evening",
    "/": "Search the hall",
    "page down": "Scroll a list, as the wheel does",
    "m": "Mute",
    "f11": "Full screen",
    "ctrl+z": "Undo, in a text box too",
    "ctrl+q": "Quit",
}


class SettingsScreen(Dialog):
    title = "Settings"
    size = (1560, 880)

    def draw(self, c: Canvas) -> None:
        self.size = (self.size[0], min(1040, 196 + 76 * _row_count()))
        super().draw(c)

    def buttons(self) -> Sequence[Button]:
        return [Button("Keys", lambda: self.app.push(KeyReference(self.app)), "k"), *super().buttons()]

    def draw_body(self, c: Canvas, room: Box) -> None:
        settings = self.app.settings
        rows = iter(room.rows(_row_count(), 12))
        box = _labelled(c, next(rows), "Pace", "Changes the playback, never the result.")
        chooser(c, box, list(Pace), settings.pace, partial(self._set, "pace"), str.title)
        box = _labelled(c, next(rows), "Text size", "Wherever there is room.")
        chooser(c, box, list(TextSize), settings.text_size, partial(self._set, "text_size"), str.title)
        stepper(c, _labelled(c, next(rows), "Volume", ""), f"{settings.volume} of 10", self._turn_volume)
        box = _labelled(c, next(rows), "The DM’s screen", "Hides odds, DCs and NPCs’ dice.")
        switch(c, box, self.app.campaign.read(Header).screened, self._put_the_screen)
        for name, (label, advice) in _SWITCHES.items():
            box = _labelled(c, next(rows), label, advice.format(f11=key_label("f11")))
            switch(c, box, getattr(settings, name), partial(self._set, name))
        if len(sizes := pygame.display.get_desktop_sizes()) > 1:
            box = _labelled(c, next(rows), "Display", "Or drag the window there.")
            names = {n: f"{n}: {width} × {height}" for n, (width, height) in enumerate(sizes, 1)}
            chooser(c, box, list(names), chosen_display(settings), self._move_to, names.__getitem__)

    def _put_the_screen(self, up: bool) -> None:
        self.app.campaign.amend(Header, screened=up)

    def _move_to(self, display: int) -> None:
        if display != chosen_display(self.app.settings):
            self.app.prefer(display=display, window_width=0, window_height=0)

    def _set(self, name: str, value: object) -> None:
        self.uncovered()
        self.app.prefer(**{name: value})

    def _turn_volume(self, step: int) -> None:
        self.app.prefer(volume=max(0, min(10, self.app.settings.volume + step)))
        self.app.audio.play(Sound.COIN)


def _row_count() -> int:
    return 4 + len(_SWITCHES) + (len(pygame.display.get_desktop_sizes()) > 1)


def _labelled(c: Canvas, row: Box, label: str, advice: str) -> Box:
    name, row = row.cut_left(320, 10)
    box, words = row.cut_right(620, 10)
    c.text(label, name, theme.INK, 28, Face.BOLD)
    c.text(advice, words, theme.MUTED, 26)
    return box


class KeyReference(Dialog):
    title = "Keys"
    size = (1640, 900)

    def draw_body(self, c: Canvas, room: Box) -> None:
        for (key, use), cell in zip(KEYS.items(), room.grid(len(KEYS), 2, 12), strict=True):
            cap, words = cell.cut_left(190, 18)
            every_keycap(c, cap, key, theme.GOLD)
            c.text(use, words)
