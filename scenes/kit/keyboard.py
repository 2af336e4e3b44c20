"""Screens name keys as on a US PC. This finds the keys that do them on this keyboard, and their labels."""

import sys
from functools import lru_cache

import pygame

SECOND_KEYS = {
    "f1": "ctrl+1",
    "f2": "ctrl+2",
    "f3": "ctrl+3",
    "f4": "ctrl+4",
    "f5": "ctrl+5",
    "f6": "ctrl+6",
    "f7": "ctrl+7",
    "f8": "ctrl+8",
    "f11": "ctrl+f",
}
_FIRST_KEYS = {second: first for first, second in SECOND_KEYS.items()}
_US = {
    **dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\#;'`,./", pygame.KSCAN_MINUS)),
}
_SCANCODES = {name: scancode for scancode, name in _US.items()}
_STAND_INS = {"/": "/", "[]": ",."}  # the places of `[` and `]` themselves often hold dead keys
_END_OF_LATIN, _END_OF_ALPHABETS = 0x2B0, 0x1200
_LABELS = {
    "escape": "Esc",
    "return": "Enter",
    "backspace": "Bksp",
    "page up": "PgUp",
    "page down": "PgDn",
    "delete": "Del",
}
_MAC_LABELS = {
    "return": "Return",
    "backspace": "Delete",
    "delete": "Fn+Del",
    "page up": "Fn+↑",
    "page down": "Fn+↓",
}


def on_a_mac() -> bool:
    return sys.platform == "darwin"


def name_of(event: pygame.event.Event) -> str:
    """Modifiers do not count when a key is let go, since they may have come down while it was held."""
    name = _bare_name(event)
    chord = f"{modifier(event)}+{name}".removeprefix("+")
    return _FIRST_KEYS.get(chord, name if event.type == pygame.KEYUP else chord)


def modifier(event: pygame.event.Event) -> str:
    """`ctrl`, which is also Cmd; `alt`, which is also AltGr; `system`; or nothing."""
    if event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE):  # Windows sends AltGr as Ctrl and Alt
        return "alt"
    if event.mod & pygame.KMOD_META:
        return "ctrl" if on_a_mac() and not event.mod & pygame.KMOD_CTRL else "system"
    return "ctrl" if event.mod & pygame.KMOD_CTRL else ""


def labels(key: str) -> list[str]:
    """What is printed on each key that does it, with the handiest on this platform first."""
    keys = [key, SECOND_KEYS[key]] if key in SECOND_KEYS else [key]
    return [_label(each) for each in (keys[::-1] if on_a_mac() else keys)]


def in_the_places_of(letters: str) -> dict[str, str]:
    """For keys chosen by where they lie: the letter in each place, unless it might be another hotkey."""
    here = {letter: _layout().get(_SCANCODES[letter], letter) for letter in letters}
    return here if set(here.values()) <= {*letters, "z"} else {letter: letter for letter in letters}


def layout_changed() -> None:
    _layout.cache_clear()
    _stand_ins.cache_clear()


def _label(key: str) -> str:
    if key.startswith("ctrl+"):
        return f"{'Cmd' if on_a_mac() else 'Ctrl'}+{_label(key.removeprefix('ctrl+'))}"
    if key in (stand_ins := _stand_ins()):
        key = _layout().get(stand_ins[key], _US[stand_ins[key]])  # SDL cannot name every key
    return (_LABELS | _MAC_LABELS if on_a_mac() else _LABELS).get(key, key.title())


def _bare_name(event: pygame.event.Event) -> str:
    scancode = getattr(event, "scancode", 0)
    if scancode in _US and (_layout() is _US or _US[scancode].isdigit()):  # some layouts shift their digits
        return _US[scancode]
    for key, place in _stand_ins().items():
        if place == scancode:
            return key
    name = pygame.key.name(event.key) or (chr(event.key) if 0 < event.key < _END_OF_ALPHABETS else "")
    return name[1:-1] if len(name) == 3 and name[0] == "[" else {"enter": "return"}.get(name, name)


@lru_cache(maxsize=1)
def _stand_ins() -> dict[str, int]:
    """The scancodes that do for signs which this layout hides behind Shift or AltGr."""
    layout = _layout()
    return {
        sign: _SCANCODES[place]
        for signs, places in _STAND_INS.items()
        if not set(signs) <= set(layout.values())
        for sign, place in zip(signs, places, strict=True)
    }


@lru_cache(maxsize=1)
def _layout() -> dict[int, str]:
    """What each key types. Keyboards for other alphabets bear the US letters too, and go by those."""
    typed = _read_layout()
    latin = all(ord(char) < _END_OF_LATIN for char in typed.values() if char.isalpha())
    return typed if typed and latin else _US


def _read_layout() -> dict[int, str]:
    if not pygame.display.get_init():
        return {}
    # This is what `get_pressed` returns. It looks a key up by its scancode, which pygame has no call for.
    scancodes = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return {
        scancodes[code]: chr(code) for code in range(ord("!"), _END_OF_ALPHABETS) if scancodes[code] in _US
    }
