"""Throwing with the mouse: a click on the felt tosses the dice, and a drag grabs, shakes and flicks them."""

from collections.abc import Callable, Sequence

import pygame

from game.dice import Gesture
from scenes.kit.dice import DieLook, Felt, Hand
from scenes.kit.screen import Screen


class Grip:
    def __init__(
        self,
        screen: Screen,
        felt: Felt,
        dice: Callable[[], Sequence[DieLook]],
        throw: Callable[[Gesture | None], object],
    ) -> None:
        self._screen, self._felt, self._dice, self._throw = screen, felt, dice, throw
        self._hand = Hand()

    def handle(self, event: pygame.event.Event) -> bool:
        """Says whether the event was for the dice."""
        hand, now = self._hand, self._screen.app.clock
        left = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEBUTTONDOWN and left and self._felt.rect.collidepoint(event.pos):
            if not self._screen.is_double_click(event):
                hand.rect = self._felt.rect
                hand.grab(event.pos)
                self._felt.hold(self._dice(), event.pos)
        elif not hand.holding:
            return False
        elif event.type == pygame.MOUSEMOTION:
            hand.move(event.pos, now)
            self._felt.hold(self._dice(), event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and left:
            self._felt.hold((), None)
            self._throw(hand.let_go(event.pos, now))
        elif event.type in (pygame.KEYDOWN, pygame.WINDOWFOCUSLOST):
            self._felt.hold((), None)
            self._hand = Hand()
            return False
        self._screen.stale |= not self._felt.animating
        return True
