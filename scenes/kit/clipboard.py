"""The system clipboard, through the calls that pygame and pygame-ce share."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from rules.errors import UserError

_KIND = "text/plain;charset=utf-8"
_ENCODING = "utf-16-le" if sys.platform == "win32" else "utf-8"  # Windows hands over its own wide text


def copy(text: str) -> None:
    with _clipboard():
        pygame.scrap.put(_KIND, text.encode(_ENCODING) + b"\0\0" * (sys.platform == "win32"))


def paste() -> str:
    with _clipboard():
        return (pygame.scrap.get(_KIND) or b"").decode(_ENCODING, "replace").rstrip("\0")


@contextmanager
def _clipboard() -> Iterator[None]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)
        try:
            if not pygame.scrap.get_init():
                pygame.scrap.init()
            yield
        except pygame.error as error:
            raise UserError(f"The clipboard is not available ({error}).") from None
