"""The base of every scene: draws only when something changed, and routes input to what it drew."""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import dist
from pathlib import Path
from weakref import WeakValueDictionary

import pygame

from game.campaign.savefile import DamagedSaveError
from game.window.app import App, Scene
from rules.errors import UserError
from scenes.kit import keyboard, theme
from scenes.kit._easel import Easel, merged
from scenes.kit.canvas import SCREEN, Canvas
from scenes.kit.controls import Action, Control, Controls, Editor, is_arrow, key_name
from scenes.kit.fallback.notice import font_notice
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.scenery import Scenery, backdrop

DOUBLE_CLICK_SECONDS = 0.4


class Screen(Scene):
    """A subclass writes `draw`, and sets `stale` if anything but an action changes what it shows.

    An action may raise a `UserError`: its message is shown, and play goes on.
    """

    scenery = Scenery.TAVERN

    def __init__(self, app: App) -> None:
        self.app = app
        self.controls = Controls()
        self.stale = True
        self.stirring = False  # like `stale`, where only what moves with time has changed
        self.message = ""
        self._size = (0, 0)
        self._exposed = False  # the window has lost its pixels
        self._live: list[pygame.Rect] = []
        self._live_state: object = None
        self._pointer = (-1, -1)
        self._pressed: object = None
        self._typing = False  # a field took the last key, so that key may repeat

    @abstractmethod
    def draw(self, c: Canvas) -> None:
        """The still layer, with its controls."""

    def draw_live(self, surface: pygame.Surface) -> list[pygame.Rect]:
        """Whatever moves over the still layer, such as dice. Returns where it drew."""
        return []

    def live_state(self) -> object:
        """While this stays the same, and is not None, the live layer is not drawn again."""
        return None

    def update(self, seconds: float) -> None:
        """Moves things on."""

    @property
    def animating(self) -> bool:
        return False

    def intercept(self, event: pygame.event.Event) -> bool:
        """Sees each event first, and says whether it has dealt with it."""
        return False

    def dropped(self, path: Path) -> None:
        """A file dropped on the window falls through the screens until one of them takes it."""
        below = self.app.scenes[: self.app.scenes.index(self)]
        if not (below and isinstance(below[-1], Screen)):
            raise UserError("Files can be imported once a campaign is open.")
        below[-1].dropped(path)

    def say(self, message: str) -> None:
        """Shows a notice until the next click or key."""
        self.message, self.stale = message, True

    def focus(self, place: object) -> None:
        """Moves the keyboard's focus, usually to a text field."""
        left, self.controls.focus = self._editor, place
        if left and left is not place:
            left.left()
        if isinstance(place, Editor) and left is not place:
            place.entered()
        self.stale = True

    def uncovered(self) -> None:
        self.stale = True

    def closed(self) -> None:
        pass

    @property
    def restless(self) -> bool:
        return self.stale or self.stirring or self.animating

    @property
    def typing_area(self) -> pygame.Rect | None:
        focused = self.controls.focused
        return focused.rect if focused and focused.editor else None

    def advance(self, seconds: float) -> None:
        with self._explaining():
            was_animating = self.animating
            self.update(seconds)
            self.stale |= was_animating and not self.animating

    def render(self, surface: pygame.Surface) -> list[pygame.Rect]:
        easel = _easel_of(surface.get_size())
        resumed = _on_show.get(surface) is not self or self._exposed or self._size != surface.get_size()
        changed, damage = self.stale or resumed, []
        if not (changed or self.stirring or self.animating):
            return []
        if changed or self.stirring:
            self.stale, self.stirring, self._exposed, self._size = False, False, False, surface.get_size()
            easel.begin(only_motion=not changed)
            self._draw_on(Canvas.fitted(easel.surface, SCREEN, self.controls, self.app.settings, easel))
            damage = easel.finish()
            self.message = self.message or font_notice()
        state, self._live_state = self._live_state, self.live_state()
        untouched = state is not None and state == self._live_state and not changed
        untouched = untouched and all(rect.collidelist(self._live) < 0 for rect in damage)
        if not untouched:
            damage = [surface.get_rect()] if resumed else merged([*damage, *self._live])
        _on_show.clear()
        _on_show[surface] = self
        for rect in damage:
            surface.blit(easel.surface, rect, rect)
        if untouched:
            return damage
        self._live = [*self.draw_live(surface), *self._draw_message(surface)]
        return [*damage, *self._live]

    def paint(self, surface: pygame.Surface) -> None:
        """The whole still layer, from nothing."""
        self._draw_on(Canvas.fitted(surface, SCREEN, self.controls, self.app.settings))

    def draw_backdrop(self, c: Canvas) -> None:
        c.stamp(backdrop(self.scenery, c.size))

    def _draw_on(self, c: Canvas) -> None:
        self.controls.clear()
        self.draw_backdrop(c)
        self.draw(c)
        if (focused := self.controls.focused) and not focused.editor:
            c.fill(c.box_of(focused.rect).inset(-5), None, radius=14, edge=theme.WHITE, line=3)

    def handle(self, event: pygame.event.Event) -> None:
        if self._is_repeat(event):
            return
        self._note_hotkey(event)
        with self._explaining():
            if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) and self.message:
                self.say("")
            if event.type == pygame.KEYDOWN and self._window_key(key_name(event)):
                return
            if not self.intercept(event):
                self._route(event)

    def _route(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.KEYDOWN:
                self._key(event)
            case pygame.TEXTINPUT | pygame.TEXTEDITING if self._editor and not self.app.hotkey_down:
                self.stale = self._editor.handle(event)
            case pygame.MOUSEMOTION:
                self._point(event)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press(event)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._let_go(event)
            case pygame.MOUSEWHEEL:
                self._scroll(event.y)
            case pygame.DROPFILE:
                self.dropped(Path(event.file))
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self.stale = self._exposed = True
            case pygame.KEYMAPCHANGED:
                keyboard.layout_changed()
                self.stale = True

    @property
    def _editor(self) -> Editor | None:
        focused = self.controls.focused
        return focused.editor if focused else None

    def _is_repeat(self, event: pygame.event.Event) -> bool:
        """A held key repeats in text fields and for moving the focus, and never answers anything."""
        if event.type != pygame.KEYDOWN or not getattr(event, "repeat", False):
            return False
        key = key_name(event)
        return not (is_arrow(key) or (self._editor and self._typing))

    def _note_hotkey(self, event: pygame.event.Event) -> None:
        """X sends a letter even with Ctrl+я. An IME sends text with no key, and may hide a key's release."""
        if event.type == pygame.KEYDOWN:
            self.app.hotkey_down = not self._editor or keyboard.modifier(event) in ("ctrl", "system")
        elif event.type in (pygame.KEYUP, pygame.MOUSEBUTTONDOWN) or (
            event.type == pygame.TEXTEDITING and event.text
        ):
            self.app.hotkey_down = False

    def _window_key(self, key: str) -> bool:
        settings = self.app.settings
        if key == "ctrl+q":
            self.app.quit()
        elif key == "f11":
            self.stale = True
            self.app.prefer(full_screen=not settings.full_screen)
        elif key == "m" and not self._editor and not self.controls.for_key(key):
            self.app.prefer(muted=not settings.muted)
            self.say("Sound is off. M brings it back." if settings.muted else "Sound is on.")
        else:
            return False
        return True

    def _key(self, event: pygame.event.Event) -> None:
        key, editor, controls = key_name(event), self._editor, self.controls
        self._typing = bool(editor and editor.handle(event))
        if self._typing:
            self.stale = True
        elif key == "return" and not editor and controls.focused:
            self._act(controls.focused.action)
        elif control := controls.for_key(key):
            if editor and key != "escape":
                editor.left()
            self._act(control.action)
        elif key == "tab" or (key == "return" and editor):
            self._focus_on(controls.following(-1 if event.mod & pygame.KMOD_SHIFT else 1))
        elif is_arrow(key):
            self._follow_arrow(key)

    def _follow_arrow(self, key: str) -> None:
        """At the edge of a list that has more to show, the list moves and the focus stays."""
        here, there = self.controls.focused, self.controls.towards(key)
        if here and there and not here.editor and key in ("up", "down"):
            for rect, move in self.controls.scrollers:
                leaving = there is here or not rect.collidepoint(there.rect.center)
                if leaving and rect.collidepoint(here.rect.center) and move(1 if key == "down" else -1):
                    self.stale = True
                    return
        self._focus_on(there)

    def _focus_on(self, control: Control | None) -> None:
        self.focus(control and control.place)

    def _point(self, event: pygame.event.Event) -> None:
        self._pointer = event.pos
        if (editor := self._editor) and self._pressed is editor:
            self.stale = editor.handle(event)
        control = self.controls.at(event.pos)
        if (place := control and control.place) != self.controls.hover:
            self.controls.hover, self.stale = place, True

    def _press(self, event: pygame.event.Event) -> None:
        control = self.controls.at(event.pos)
        again = self.is_double_click(event)
        self._pressed = None
        self.focus(control and control.editor)
        if control and (control.repeats or not again):
            self._pressed = control.place
        if control and control.editor:
            self._typing = True
            if again:
                control.editor.entered()
            else:
                control.editor.handle(event)

    def is_double_click(self, event: pygame.event.Event) -> bool:
        when, where = self.app.last_click
        self.app.last_click = self.app.clock, event.pos
        return self.app.clock - when < DOUBLE_CLICK_SECONDS and dist(where, event.pos) < 12

    def _let_go(self, event: pygame.event.Event) -> None:
        control, pressed = self.controls.at(event.pos), self._pressed
        self._pressed = None
        if control and control.place == pressed:
            self._act(control.action)

    def _scroll(self, notches: int) -> None:
        scrollers = sorted(self.controls.scrollers, key=lambda each: not each[0].collidepoint(self._pointer))
        for _, move in scrollers[:1]:
            self.stale = True
            move(-notches)

    def _act(self, action: Action) -> None:
        self.stale = True
        action()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except DamagedSaveError:
            raise
        except UserError as error:
            top = self.app.top if self.app.scenes else self
            (top if isinstance(top, Screen) else self).say(str(error))

    def _draw_message(self, surface: pygame.Surface) -> list[pygame.Rect]:
        if not self.message:
            return []
        c = Canvas.fitted(surface, SCREEN, Controls(), self.app.settings)
        lines = c.wrapped(self.message, 1300, theme.TEXT, Face.BOLD)[:6]
        width = max(c.measure(line, theme.TEXT, Face.BOLD) for line in lines) + 70
        height = 36 + 36 * len(lines) * self.app.settings.text_size.factor
        box = Box(960 - width / 2, 96, width, height)
        c.fill(box, ((96, 44, 26), (64, 26, 16)), radius=14, edge=theme.GOLD, line=3)
        c.text(self.message, box.inset(30, 10), theme.INK, theme.TEXT, Face.BOLD, "centre", wraps=True)
        return [c.rect(box)]


@lru_cache(maxsize=1)
def _easel_of(size: tuple[int, int]) -> Easel:
    """One holds the still layer of every screen in turn."""
    return Easel(pygame.Surface(size, depth=32))


_on_show: WeakValueDictionary[pygame.Surface, Screen] = WeakValueDictionary()
"""The surface that was last drawn on, and by which screen."""
