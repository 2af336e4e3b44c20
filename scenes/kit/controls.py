"""What one drawing of a screen offers to the mouse and the keyboard, and which control has the focus."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, runtime_checkable

import pygame

from scenes.kit import keyboard

Action = Callable[[], object]
_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@runtime_checkable
class Editor(Protocol):
    """A control that takes typing while it has the focus."""

    def handle(self, event: pygame.event.Event) -> bool: ...
    def entered(self) -> None: ...
    def left(self) -> None: ...


@dataclass
class Control:
    """With an empty rectangle it is a bare key: nothing to point at, and nothing lights up."""

    rect: pygame.Rect
    action: Action
    label: str = ""
    key: str = ""
    repeats: bool = False  # a quick second click counts too
    editor: Editor | None = None

    @property
    def place(self) -> object:
        """What identifies it from one drawing to the next."""
        return self.editor or self.rect.center


class Lettered(NamedTuple):
    """A line of text as drawn, for the test that nothing is clipped, overlapped or too small."""

    text: str
    rect: pygame.Rect
    size: float
    shortened: bool
    clip: pygame.Rect


@dataclass
class Controls:
    offered: list[Control] = field(default_factory=list)
    lettered: list[Lettered] = field(default_factory=list)
    scrollers: list[tuple[pygame.Rect, Callable[[int], object]]] = field(default_factory=list)
    hover: object = None
    focus: object = None
    stand_ins: dict[str, str] = field(default_factory=dict)  # the key that is pressed, and the key it does

    def clear(self) -> None:
        self.offered, self.lettered, self.scrollers, self.stand_ins = [], [], [], {}

    @property
    def visible(self) -> list[Control]:
        return [control for control in self.offered if control.rect]

    @property
    def focused(self) -> Control | None:
        return next((control for control in self.visible if control.place == self.focus), None)

    def at(self, position: tuple[int, int]) -> Control | None:
        return next((control for control in self.offered[::-1] if control.rect.collidepoint(position)), None)

    def for_key(self, key: str) -> Control | None:
        key = self.stand_ins.get(key, key)
        return next((control for control in self.offered[::-1] if key and control.key == key), None)

    def following(self, step: int) -> Control | None:
        visible, focused = self.visible, self.focused
        if not visible:
            return None
        return visible[(visible.index(focused) + step) % len(visible)] if focused else visible[min(0, step)]

    def towards(self, arrow: str) -> Control | None:
        """The nearest control that way, preferring those in line."""
        if not (focused := self.focused):
            return self.following(1)
        dx, dy = _DIRECTIONS[arrow]

        def ahead(rect: pygame.Rect) -> int:
            return (rect.centerx - focused.rect.centerx) * dx + (rect.centery - focused.rect.centery) * dy

        def cost(control: Control) -> float:
            here, there = focused.rect, control.rect
            across = max(there.left - here.right, here.left - there.right, 0)
            down = max(there.top - here.bottom, here.top - there.bottom, 0)
            forward, aside = (across, down) if dx else (down, across)
            return forward + 4 * aside + pygame.Vector2(here.center).distance_to(there.center) / 50

        return min((each for each in self.visible if ahead(each.rect) > 4), key=cost, default=focused)


def key_name(event: pygame.event.Event) -> str:
    """`a`, `7`, `space`, `f1`, `ctrl+z`, whatever the layout. Keypad and second keys get the usual names."""
    return keyboard.name_of(event)


def is_arrow(key: str) -> bool:
    return key in _DIRECTIONS
