"""The free-roll table."""

from collections import Counter
from functools import partial

import pygame

from game.dice import SIDES, DiceExpression, Gesture, parse_dice
from game.dice.reckoning import Reckoning
from game.window.app import App
from rules.engine.figures import typeset
from rules.errors import UserError
from scenes.acts.interlude import open_an_interlude
from scenes.free_roll.fairness import FairnessPanel
from scenes.free_roll.looks import COLOURS, looks_of
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.dice import DieLook, Felt, die_sprite, tray_picture
from scenes.kit.field import TextField
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box
from scenes.kit.grip import Grip
from scenes.kit.screen import Screen
from scenes.kit.widgets import Button, button, foot_bar, panel, title_bar

_FELT, _RAIL = Box(36, 98, 1848, 716), 34
_TRAY = _FELT.inset(_RAIL)
_RACK = Box(36, 830, 1848, 126)
_PAUSE = 0.5  # seconds to see which dice exploded, before more are thrown
_LONGEST_WORKING = 130  # characters
_HOW = "Pick dice or type them. Click the felt, or grab, shake and flick."
_EXAMPLES = "Such as 2d6+3, d20+5 adv, 4d6kh3, 1d8−1d4, d100, d3 or 3d6!"


class FreeRollScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.felt = Felt(_TRAY.w / _TRAY.h, app.audio)
        self.notation = TextField("d20", hint="Such as 4d6+2", longest=80)
        self._grip = Grip(self, self.felt, self._dice_in_hand, self.throw)
        self._throws = 0
        self._reckoning = Reckoning(DiceExpression(()))
        self._pause: float | None = None

    @property
    def animating(self) -> bool:
        return self._in_flight or self.felt.animating

    @property
    def _in_flight(self) -> bool:
        return bool(self._reckoning.waiting)

    @property
    def _typing_dice(self) -> bool:
        return self.controls.focus is self.notation

    def update(self, seconds: float) -> None:
        seconds = min(seconds, 0.1) * self.app.settings.pace.speed
        self.felt.update(seconds)
        if self._pause is not None:
            self._pause -= seconds
        if self._in_flight and not self.felt.rolling and (self._pause or 0) <= 0:
            self._go_on()

    def intercept(self, event: pygame.event.Event) -> bool:
        if self._in_flight and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            while self._in_flight:
                self.felt.skip()
                self._go_on()
            return True
        return self._grip.handle(event)

    def throw(self, gesture: Gesture | None = None) -> None:
        self._reckoning = Reckoning(parse_dice(self.notation.text))
        self._throws += 1
        self.felt.reduced_motion = self.app.settings.reduced_motion
        self._release(gesture)
        self.focus(None)

    def draw(self, c: Canvas) -> None:
        app = self.app
        c.stamp(tray_picture(c.rect(_FELT).size, c.length(_RAIL), theme.BAIZE), c.rect(_FELT).topleft)
        self.felt.place(c.rect(_TRAY), c.scale)
        self._draw_rules(c)
        self._draw_rack(c)
        links = [
            Button("Call a check", partial(open_an_interlude, app), "z"),
            Button("Are they fair?", lambda: app.push(FairnessPanel(app)), "f"),
            Button("Hall", app.pop, "escape"),
        ]
        title_bar(c, "Free Roll", links)
        c.hotkey("return", self.throw)
        self._draw_sum(c, foot_bar(c, [Button("Throw", self.throw, "space", main=True)]))

    def draw_live(self, surface: pygame.Surface) -> list[pygame.Rect]:
        return self.felt.draw(surface)

    def _draw_rack(self, c: Canvas) -> None:
        typed, dice = _RACK.cut_right(640, 16)
        counts = Counter(term.sides for term in self._expression().terms for _ in range(term.count))
        for number, (sides, box) in enumerate(zip(SIDES, dice.columns(len(SIDES), 12), strict=True), 1):
            hot = c.control(box, partial(self._add, sides), f"d{sides}", str(number), repeats=True)
            picture, words = panel(c, box, lit=hot).inset(-12, 0).cut_left(96)
            c.place(die_sprite(sides, sides, COLOURS[sides], "", c.length(88)), picture.centre)
            name, count = words.rows(2)
            c.text(f"d{sides}", name, theme.INK, 30, Face.BOLD, "centre")
            c.text(
                f"×{counts[sides]}", count, theme.GOLD if counts[sides] else theme.FADED, 28, align="centre"
            )
        clear, field = panel(c, typed).inset(0, 14).cut_right(170, 12)
        self.notation.draw(c, field)
        c.hotkey("t", partial(self.focus, self.notation))
        button(c, clear, Button("Clear", partial(self.notation.set, ""), "x"))

    def _draw_rules(self, c: Canvas) -> None:
        """On plates set into the rails, where no die can cover them."""
        rules = [] if self._typing_dice else self._reckoning.rules()
        for middle, words in ((_FELT.y + 12, rules[:2]), (_FELT.bottom - 10, rules[2:])):
            if text := "   ".join(words):
                plate = Box.around((_FELT.middle, middle), min(_FELT.w, c.measure(text, 26) + 48), 42)
                c.fill(plate, (theme.WALNUT, theme.SOOT), radius=8, edge=theme.BRASS)
                c.text(text, plate.inset(12, 2), theme.INK, 26, align="centre")

    def _draw_sum(self, c: Canvas, room: Box) -> None:
        reckoning, typing = self._reckoning, self._typing_dice
        if typing or self._in_flight or not reckoning.dice:
            c.text(_EXAMPLES if typing else _HOW, room, theme.INK, 32)
            return
        room = room.cut_left(c.text(typeset(reckoning.total), room, theme.GOLD, 68, Face.TITLE), 16)[1]
        working = reckoning.working(briefly=len(reckoning.working()) > _LONGEST_WORKING)
        if working != str(reckoning.total):
            c.text(f"= {working.replace('-', '−')}", room, theme.INK, 34, Face.BOLD, wraps=True)

    def _expression(self) -> DiceExpression:
        try:
            return parse_dice(self.notation.text)
        except UserError:
            return DiceExpression(())

    def _add(self, sides: int) -> None:
        if (expression := self._expression()).sides:
            self.notation.set(str(expression.with_another(sides)))
        else:
            self.notation.set(str(parse_dice(f"{self.notation.text}+d{sides}")))

    def _dice_in_hand(self) -> list[DieLook]:
        return looks_of(Reckoning(self._expression()), self._throws)

    def _go_on(self) -> None:
        if self._pause is None:
            self._land()
        else:
            self._release()

    def _release(self, gesture: Gesture | None = None) -> None:
        looks, rng = looks_of(self._reckoning, self._throws), self.app.rng
        thrown, staying = [look for look in looks if not look.face], [look for look in looks if look.face]
        seed, names = rng.getrandbits(63), [look.id for look in staying]
        release = self.felt.release(self._reckoning.waiting, seed, gesture or Gesture.toss(rng), names)
        self.felt.throw(release, thrown, staying)
        self._pause = None

    def _land(self) -> None:
        thrown = list(zip(self._reckoning.waiting, self.felt.faces, strict=True))
        self._reckoning.land(self.felt.faces)
        self._pause, self.stale = _PAUSE if self._in_flight else None, True
        self.felt.show([look for look in looks_of(self._reckoning, self._throws) if look.face])
        self.app.campaign.count_faces(thrown)
