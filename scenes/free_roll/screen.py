"""The free-roll table."""

from collections import Counter
from dataclasses import replace
from functools import partial

import pygame

from game.dice import SIDES, DiceExpression, Gesture, parse_dice
from game.window.app import App
from rules.engine.figures import typeset
from rules.errors import UserError
from scenes.acts.interlude import open_an_interlude
from scenes.free_roll.fairness import FairnessPanel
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
_COLOURS = dict(zip(SIDES, (theme.SEAT_COLOURS[n] for n in (2, 4, 1, 3, 7, 0)), strict=True))


class FreeRollScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.felt = Felt(_TRAY.w / _TRAY.h, app.audio)
        self.notation = TextField("d20", hint="Such as 4d6+2", longest=80)
        self._grip = Grip(self, self.felt, self._dice_in_hand, self.throw)
        self._throws = 0
        self._thrown: list[DieLook] = []
        self._bonus = 0
        self._in_flight = False

    @property
    def animating(self) -> bool:
        return self._in_flight or self.felt.animating

    def update(self, seconds: float) -> None:
        self.felt.update(min(seconds, 0.1) * self.app.settings.pace.speed)
        if self._in_flight and not self.felt.rolling:
            self._land()

    def intercept(self, event: pygame.event.Event) -> bool:
        if self._in_flight and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.felt.skip()
            self._land()
            return True
        return self._grip.handle(event)

    def throw(self, gesture: Gesture | None = None) -> None:
        expression, rng = parse_dice(self.notation.text), self.app.rng
        self._throws += 1
        self._thrown, self._bonus = self._looks(expression), expression.bonus
        self.felt.reduced_motion = self.app.settings.reduced_motion
        release = self.felt.release(expression.sides, rng.getrandbits(63), gesture or Gesture.toss(rng))
        self.felt.throw(release, self._thrown)
        self._in_flight = True
        self.focus(None)

    def draw(self, c: Canvas) -> None:
        app = self.app
        c.stamp(tray_picture(c.rect(_FELT).size, c.length(_RAIL), theme.BAIZE), c.rect(_FELT).topleft)
        self.felt.place(c.rect(_TRAY), c.scale)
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
        counts = Counter(self._expression().sides)
        for number, (sides, box) in enumerate(zip(SIDES, dice.columns(len(SIDES), 12), strict=True), 1):
            hot = c.control(box, partial(self._add, sides), f"d{sides}", str(number), repeats=True)
            picture, words = panel(c, box, lit=hot).inset(-12, 0).cut_left(96)
            c.place(die_sprite(sides, sides, _COLOURS[sides], "", c.length(88)), picture.centre)
            name, count = words.rows(2)
            c.text(f"d{sides}", name, theme.INK, 30, Face.BOLD, "centre")
            c.text(
                f"×{counts[sides]}", count, theme.GOLD if counts[sides] else theme.FADED, 28, align="centre"
            )
        clear, field = panel(c, typed).inset(0, 14).cut_right(170, 12)
        self.notation.draw(c, field)
        c.hotkey("t", partial(self.focus, self.notation))
        button(c, clear, Button("Clear", partial(self.notation.set, ""), "x"))

    def _draw_sum(self, c: Canvas, room: Box) -> None:
        if self._in_flight or not self._thrown:
            c.text("Pick dice or type them. Click the felt, or grab, shake and flick.", room, theme.INK, 32)
            return
        faces = [look.face for look in self._thrown]
        total = typeset(sum(faces) + self._bonus)
        room = room.cut_left(c.text(total, room, theme.GOLD, 68, Face.TITLE), 16)[1]
        bonus = f" {'−' if self._bonus < 0 else '+'} {abs(self._bonus)} bonus" if self._bonus else ""
        working = " + ".join(map(str, faces)) if len(faces) <= 30 else f"{sum(faces)} on {len(faces)} dice"
        c.text(
            f"= {working}{bonus}" if len(faces) > 1 or bonus else "",
            room,
            theme.INK,
            34,
            Face.BOLD,
            wraps=True,
        )

    def _expression(self) -> DiceExpression:
        try:
            return parse_dice(self.notation.text)
        except UserError:
            return DiceExpression(())

    def _add(self, sides: int) -> None:
        expression = self._expression()
        counts = Counter([*expression.sides, sides])
        text = "+".join(f"{count}d{each}" for each, count in counts.items())
        parse_dice(text)
        self.notation.set(f"{text}{expression.bonus:+}" if expression.bonus else text)

    def _dice_in_hand(self) -> list[DieLook]:
        return self._looks(self._expression())

    def _looks(self, expression: DiceExpression) -> list[DieLook]:
        return [
            DieLook(f"{self._throws}/{index}", sides, _COLOURS[sides], natural=sides == 20)
            for index, sides in enumerate(expression.sides)
        ]

    def _land(self) -> None:
        self._thrown = [
            replace(look, face=face) for look, face in zip(self._thrown, self.felt.faces, strict=True)
        ]
        self._in_flight, self.stale = False, True
        self.felt.show(self._thrown)
        self.app.campaign.count_faces((look.sides, look.face) for look in self._thrown)
