"""Saying what a choice would do: under the prompt, and on an option's own button."""

from collections.abc import Sequence

from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.widgets import Button, button, keycap

_SIZE = theme.SMALLEST_TEXT
_LINE = 32
_MOST_LINES = 2


def under_the_prompt(c: Canvas, room: Box, prompt: str, hints: Sequence[str]) -> Box:
    """Returns the room that is left for the prompt, which is never cut short for a hint's sake."""
    if not (hints := [hint for hint in hints if hint]):
        return room
    width = room.w * c.settings.text_size.factor  # larger text shrinks back to fit
    spare = _MOST_LINES + 1 - len(c.wrapped(prompt, width, _SIZE, Face.BOLD))
    for text in (" ".join(hints), hints[-1]):
        if (lines := len(c.wrapped(text, width, _SIZE))) <= spare:
            alone = lines < spare
            below, rest = (room.inset(0, -4) if alone else room.inset(0, -12).moved(0, -1)).cut_bottom(
                _LINE * lines + 1
            )
            c.text(text, below, theme.MUTED, _SIZE, wraps=True)
            return rest
    return room


def hinted_button(c: Canvas, box: Box, spec: Button, hint: str, *, masked: bool) -> None:
    """The hint goes under the label or, on a low button, beside it."""
    if not hint:
        button(c, box, spec, masked=masked)
        return
    assert spec.action
    if masked:
        c.hotkey(spec.key, spec.action)
    hot = not masked and c.control(box, spec.action, spec.label, spec.key)
    button(c, box, Button("", None, lit=hot))
    room = box.inset(12, 4)
    if room.h >= 2 * _LINE:
        label, words = room.inset(4, 6).rows(2)
        c.text(spec.label, keycap(c, label, spec.key), theme.INK, theme.TEXT, Face.BOLD)
        c.text(hint, words, theme.MUTED, _SIZE)
    else:
        width = c.measure(hint, _SIZE) / c.settings.text_size.factor
        words, label = keycap(c, room, spec.key).cut_right(width + 4, 4)
        c.text(spec.label, label, theme.INK, _SIZE, Face.BOLD)
        c.text(hint, words, theme.MUTED, _SIZE, align="right")
