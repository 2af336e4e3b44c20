"""Between the felt and the rules: throws what is asked for, and hands back the resting faces."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import pygame

from game.campaign.records import Flight
from game.campaign.sitting import MOST_IN_ONE_THROW, Sitting
from game.control.cups import CupView, cup_releases, felt_view
from game.control.viewpoint import Viewpoint
from game.dice import MOST_DICE, Gesture
from game.window.app import App
from rules.engine import Die, Kind, Result, Seat, View
from rules.engine.pieces import PUBLIC
from scenes.kit.canvas import Canvas
from scenes.kit.controls import Controls
from scenes.kit.dice import DieLook, Felt
from scenes.kit.dice.seated import CupLook
from scenes.kit.geometry import Box
from scenes.kit.tokens import token
from scenes.stages.moment import Cast

_MOST_LEFT_LYING = MOST_DICE - MOST_IN_ONE_THROW
_CREST = Box(0, 0, 100, 100)


class Thrower:
    def __init__(self, app: App, sitting: Sitting, aspect: float, cast: Cast) -> None:
        self.felt = Felt(aspect, app.audio)
        self.cast = cast
        self.plate_of: Callable[[Seat], pygame.Rect] | None = None
        self.in_flight = False
        self._app = app
        self._sitting = sitting
        self._trials: Iterator[bool] = iter(())
        self._endings: list[bool] = []
        self._enough: Callable[[Iterable[bool]], bool] = any
        self._shown: Sequence[Die] = ()
        self._view: View[Any] | None = None
        self._crests: dict[Seat, pygame.Surface] = {}

    @property
    def hides_sums(self) -> bool:
        """While dice are in the air, or cups stand where the sums would be."""
        return self.in_flight or (self.felt.seated.in_use and not self.felt.seated.aside)

    def show(self, view: View[Any], waiting: bool) -> None:
        """Lays out the view's dice or, if `waiting` on a roll that has begun, those lying there already."""
        seen = Viewpoint(self._sitting, view.viewer)
        lying = seen.lying() if waiting and seen.roll_has_begun else None
        if waiting or view is not self._view:
            self._lay(view, view.felt if lying is None else lying, view.sums if lying is None else ())

    def in_hand(self, view: View[Any]) -> list[DieLook]:
        return self._looks(Viewpoint(self._sitting, view.viewer).next_throw())

    def throw(self, view: View[Any], gesture: Gesture | None = None) -> None:
        """Makes a new throw, or runs again the one that was in the air when the game last stopped."""
        staying = Viewpoint(self._sitting, view.viewer).lying()[-_MOST_LEFT_LYING:]
        in_hand = {look.id: look for look in self.in_hand(view)}
        self._lay(view, staying, ())
        if not (flight := self._sitting.notes.flight):
            flight = self._flight(in_hand, staying, gesture)
            self._sitting.release(flight)
        thrown, shake = [in_hand[name] for name in flight.dice], None
        if flight.cupped:
            shake = self._sitting.in_the_air()
            thrown = [
                replace(look, hidden=look.hidden or cupped)
                for look, cupped in zip(thrown, shake.cupped, strict=True)
            ]
        self.felt.throw(flight.release, thrown, self._looks(staying), shake)
        self.in_flight = True
        self._trials, self._endings = Viewpoint(self._sitting).trial_endings(), []
        self._enough = all if view.screened else any  # or the screen's secrets would show in the slow motion

    def weigh_the_throw(self) -> None:
        """Whether it could decide the contest, a little in each frame."""
        if self.in_flight and (ends := next(self._trials, None)) is not None:
            self._endings.append(ends)
        elif self._endings:
            if self._enough(self._endings):
                self.felt.linger()
            self._endings = []

    def _flight(
        self, in_hand: Mapping[str, DieLook], staying: Sequence[Die], gesture: Gesture | None
    ) -> Flight:
        rng = self._app.rng
        seed, gesture = rng.getrandbits(63), gesture or Gesture.toss(rng)
        hidden = any(look.hidden for look in in_hand.values())
        parts = cup_releases(self._sitting, rng, gesture) if hidden else {}
        if rest := tuple(name for name in in_hand if not any(name in cup for cup in parts)):
            sides = [in_hand[name].sides for name in rest]
            parts = {rest: self.felt.release(sides, seed, gesture, [die.id for die in staying]), **parts}
        first, *others = parts.values()
        return Flight(
            dice=tuple(name for part in parts for name in part), release=first, others=tuple(others)
        )

    def _lay(self, view: View[Any], lying: Sequence[Die], sums: Sequence[Result]) -> None:
        cups, dice, aside = felt_view(self._sitting, view, lying)
        self.felt.reduced_motion = self._app.settings.reduced_motion
        peeker = None if view.viewer == PUBLIC else view.viewer
        self.felt.seated.show({c.seat: self._cup_look(view, c) for c in cups}, aside=aside, peeker=peeker)
        if self.felt.reduced_motion or not self._view:
            self.felt.seated.skip()
        tests = {die.id for result in sums if result.attempt.kind is not Kind.PLAIN for die in result.dice}
        homes = {
            die.id: self.plate_of(die.seat).center
            for die in self._shown
            if self.plate_of and die.seat is not None and not die.dropped
        }
        looks = [replace(look, natural=look.id in tests) for look in self._looks(dice)]
        self.felt.show(looks, homes)
        self._shown, self._view = dice, view

    def _cup_look(self, view: View[Any], cup: CupView) -> CupLook:
        colour = self.cast.colour(cup.seat)
        if cup.seat not in self._crests:
            crest = self._crests[cup.seat] = pygame.Surface((256, 256), pygame.SRCALPHA)
            c = Canvas.fitted(crest, _CREST, Controls(), self._app.settings)
            token(c, _CREST.centre, 0.48 * _CREST.w, self.cast.characters[cup.seat], colour)
        under = [(self._looks([die])[0], pose) for die, pose in cup.under]
        won = view.outcome is not None and cup.seat in view.outcome.winners
        return CupLook(colour, self._crests[cup.seat], cup.lifted, under, self._looks(cup.beside), won)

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
