"""The system's text input, which is on only in a text field, so that an IME never swallows a hotkey."""

import sys
from collections.abc import Iterator, Sequence

import pygame


class TextInput:
    def __init__(self) -> None:
        self._area: pygame.Rect | None = None
        pygame.key.stop_text_input()

    def aim(self, area: pygame.Rect | None) -> None:
        """Says where an IME should put its candidates. Whatever it was composing elsewhere is dropped."""
        if area == self._area:
            return
        self._area = area
        pygame.key.stop_text_input()
        if area is not None:
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect(area)

    def completed(self, events: Sequence[pygame.event.Event]) -> Iterator[pygame.event.Event]:
        """Keys typed in the same frame as the one that opens a field came too early to bring their text."""
        for event in events:
            yield event
            if self._area is None and event.type == pygame.KEYDOWN and (text := _guess(event)).isprintable():
                yield pygame.event.Event(pygame.TEXTINPUT, text=text)


def _guess(event: pygame.event.Event) -> str:
    """Without text input, pygame knows the letters of ASCII alone."""
    return getattr(event, "unicode", "") or chr(event.key if event.key <= sys.maxunicode else 0)
