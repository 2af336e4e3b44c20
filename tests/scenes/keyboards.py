"""Layouts, as SDL 2.28 reported them under X or Wine, and a typist who presses keys by where they lie."""

import pygame

from scenes.kit import keyboard

_DEAD = 1 << 30
_PLACES = dict(
    zip("abcdefghijklmnopqrstuvwxyz1234567890-=[]\\#;'`,./", [*range(4, 40), *range(45, 57)], strict=True)
)
LAYOUTS = {  # in the order of `_PLACES`, with `_` for a dead key
    "us": "abcdefghijklmnopqrstuvwxyz1234567890-=[]\\#;'`,./",
    "de": "abcdefghijklmnopqrstuvwxzy1234567890ß_ü+#_öä_,.-",
    "fr": "qbcdefghijkl,noparstuvzxyw1234567890)=_$*#mù²;:!",
    "ru": "фисвуапршолдьтщзйкыегмцчня1234567890-=хъ\\#жэёбю.",
    "de under Wine": "abcdefghijklmnopqrstuvwxzy1234567890-=[+#_;'^,._",  # here `_` is a key with no name
    # These two were not observed. SDL's source gives Latin letters for Russian on Windows.
    "ru on Windows": "abcdefghijklmnopqrstuvwxyz1234567890-=хъ\\#жэёбю.",
    "dvorak": "axje.uidchtnmbrl'poygk,qf;1234567890[]/=\\#s-`wvz",
}


class Typist:
    def __init__(self, user, monkeypatch):
        self._user, self._monkeypatch = user, monkeypatch

    def use(self, layout):
        pairs = zip(_PLACES.values(), LAYOUTS[layout], strict=True)
        self._typed = {scancode: char for scancode, char in pairs if char != "_"}
        self._monkeypatch.setattr(keyboard, "_read_layout", lambda: self._typed)
        self._user.send((pygame.KEYMAPCHANGED, {}))

    def event(self, place, mod=0, kind=pygame.KEYDOWN):
        """For the key that lies where a US keyboard has `place`."""
        char = self._typed.get(_PLACES[place])
        return pygame.event.Event(kind, key=ord(char) if char else _DEAD, scancode=_PLACES[place], mod=mod)

    def strike(self, place, text="", mod=0):
        typed = [pygame.event.Event(pygame.TEXTINPUT, text=text)] if text else []
        self._user.app.frame([self.event(place, mod), *typed, self.event(place, mod, pygame.KEYUP)], 0)
