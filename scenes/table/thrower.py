"""Between the felt and the rules: throws what is asked for, and hands back the resting faces."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

import pygame

from game.campaign.records import Flight
from game.campaign.sitting import MOST_IN_ONE_THROW, Sitting
from game.control.viewpoint import Viewpoint
from game.dice import MOST_DICE, Gesture
from game.window.app import App
from rules.engine import Die, Kind, Result, Seat, View
from scenes.kit.dice import DieLook, Felt
from scenes.stages.moment import Cast

_MOST_LEFT_LYING = MOST_DICE - MOST_IN_ONE_THROW


class Thrower:
    def __init__(self, app: App, sitting: Sitting, aspect: float, cast: Cast) -> None:
        self.felt = Felt(aspect, app.audio)
        self.cast = cast
        self.plate_of: Callable[[Seat], pygame.Rect] | None = None
        self.in_flight = False
        self._app = app
        self._sitting = sitting
        self._shown: Sequence[Die] = ()

    def show(self, view: View[Any], waiting: bool) -> None:
        """Lays out the view's dice or, if `waiting` on a roll that has begun, those lying there already."""
        seen = Viewpoint(self._sitting, view.viewer)
        lying = seen.lying() if waiting and seen.roll_has_begun else None
        self._lay(view.felt if lying is None else lying, view.sums if lying is None else ())

    def in_hand(self, view: View[Any]) -> list[DieLook]:
        return self._looks(Viewpoint(self._sitting, view.viewer).next_throw())

    def throw(self, view: View[Any], gesture: Gesture | None = None) -> None:
        """Makes a new throw, or runs again the one that was in the air when the game last stopped."""
        staying, thrown = (
            Viewpoint(self._sitting, view.viewer).lying()[-_MOST_LEFT_LYING:],
            self.in_hand(view),
        )
        self._lay(staying, ())
        if not (flight := self._sitting.notes.flight):
            rng = self._app.rng
            sides, ids = [look.sides for look in thrown], [die.id for die in staying]
            release = self.felt.release(sides, rng.getrandbits(63), gesture or Gesture.toss(rng), ids)
            flight = Flight(dice=tuple(look.id for look in thrown), release=release)
            self._sitting.release(flight)
        self.felt.throw(flight.release, thrown, self._looks(staying))
        self.in_flight = True

    def _lay(self, dice: Sequence[Die], sums: Sequence[Result]) -> None:
        tests = {die.id for result in sums if result.attempt.kind is not Kind.PLAIN for die in result.dice}
        homes = {
            die.id: self.plate_of(die.seat).center
            for die in self._shown
            if self.plate_of and die.seat is not None and not die.dropped
        }
        self.felt.reduced_motion = self._app.settings.reduced_motion
        self.felt.show([replace(look, natural=look.id in tests) for look in self._looks(dice)], homes)
        self._shown = dice

    def _looks(self, dice: Iterable[Die]) -> list[DieLook]:
        colour, style = self.cast.die_colour, self.cast.style
        return [
            DieLook(
                d.id,
                d.sides,
                colour(d),
                style(d.seat),
                d.face,
                d.dropped,
                d.private_to is not None,
                d.typed,
            )
            for d in dice
        ]
