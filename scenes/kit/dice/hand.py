"""Picking dice up with the mouse, shaking them and flicking them."""

import math
from collections import deque
from collections.abc import Sequence

import pygame

from game.dice import Gesture, Pose, Tray
from game.dice.geometry import about, unit
from game.window.audio import Audio
from game.window.sounds import Sound
from scenes.kit.dice._pacing import share_tracing
from scenes.kit.dice.cups import cup_radius, draw_cup
from scenes.kit.dice.layout import View
from scenes.kit.dice.look import DieLook
from scenes.kit.dice.piece import Piece
from scenes.kit.dice.shaking import Stance, held
from scenes.kit.geometry import Point
from scenes.kit.theme import Colour

_FLICK_SECONDS = 0.09
_CLICK_REACH = 0.02  # this and the next are in lengths of the felt's mean side
_HARDEST_FLICK = 4.5
_MOST_IN_HAND = 12
_GOLDEN_ANGLE = 2.4
_HEIGHT = 1.4  # in tray units
_SPAN = 10
_SHAKEN_BLUR = 0.14  # radians


class Hand:
    """Turns the pointer's last moments into a gesture. Keep `rect` the same as the felt's."""

    def __init__(self, rect: pygame.Rect | None = None) -> None:
        self.rect = rect
        self._grabbed_at: Point | None = None
        self._strayed = 0.0
        self._trail: deque[tuple[Point, float]] = deque()

    @property
    def holding(self) -> bool:
        return self._grabbed_at is not None

    def grab(self, pos: Point) -> None:
        self._grabbed_at, self._strayed = pos, 0.0
        self._trail.clear()

    def move(self, pos: Point, now_seconds: float) -> None:
        if self._grabbed_at is None:
            return
        self._strayed = max(self._strayed, math.dist(pos, self._grabbed_at))
        self._trail.append((pos, now_seconds))
        while len(self._trail) > 2 and self._trail[1][1] < now_seconds - _FLICK_SECONDS:
            self._trail.popleft()

    def let_go(self, pos: Point, now_seconds: float) -> Gesture | None:
        """None for a plain click."""
        if self._grabbed_at is None:
            return None
        self.move(pos, now_seconds)
        self._grabbed_at = None
        rect = self.rect or pygame.display.get_surface().get_rect()
        side = math.sqrt(rect.width * rect.height)
        if self._strayed < _CLICK_REACH * side:
            return None
        start, then = self._trail[0]
        speed = math.dist(pos, start) / max(now_seconds - then, 1 / 120) / side
        origin = (pos[0] - rect.x) / rect.width, (pos[1] - rect.y) / rect.height
        return Gesture(origin, (pos[0] - start[0], pos[1] - start[1]), min(1.0, speed / _HARDEST_FLICK))


class Handful:
    """Dice jostling under the pointer. How they lie here has no bearing on how they are thrown."""

    def __init__(self, at: Point, audio: Audio) -> None:
        self.looks: Sequence[DieLook] = ()
        self._at = at
        self._audio = audio
        self._agitation = 0.0
        self._turned = 0.0
        self._pieces: dict[DieLook, Piece] = {}

    def carry(self, at: Point, scale: float) -> None:
        self._agitation = min(1.0, self._agitation + math.dist(at, self._at) / (260 * scale))
        self._at = at

    def update(self, seconds: float) -> None:
        before = self._turned
        self._turned += min(seconds, 0.1) * (0.5 + 14 * self._agitation)
        if int(self._turned) != int(before) and self._agitation > 0.1:
            self._audio.play(Sound.CLACK, 0.5 * self._agitation)
        self._agitation *= math.exp(-6 * seconds)

    def draw(self, surface: pygame.Surface, view: View) -> list[pygame.Rect]:
        secret = next((look for look in self.looks if look.hidden), None)
        if secret:
            return draw_cup(surface, secret.colour, self._at, cup_radius(view), 1, self._swing)
        size = min(view.unit, 90 * view.scale)
        near = View(Tray(_SPAN, _SPAN), pygame.Rect(0, 0, *[round(_SPAN * size)] * 2), view.scale)
        self._pieces = {
            look: self._carried(n, look, near) for n, look in enumerate(self.looks[:_MOST_IN_HAND])
        }
        share_tracing(self._pieces.values(), near)
        touched = [piece.draw_shadow(surface, near) for piece in self._pieces.values()]
        return touched + [piece.draw(surface, near) for piece in self._pieces.values()]

    def stances(self) -> dict[Colour, Stance]:
        """For cups that have places of their own, and are shaken there."""
        return {look.colour: held(1, self._swing) for look in self.looks if look.hidden}

    @property
    def _swing(self) -> float:
        return self._agitation * math.sin(2 * self._turned)

    def _carried(self, n: int, look: DieLook, view: View) -> Piece:
        axis = unit((math.cos(n * 1.9), math.sin(n * 1.9), 0.4))
        x, y = view.spot(*self._place(n, view.unit))
        pose = Pose(look.sides, x, y, _HEIGHT, about(axis, self._turned + n))
        piece = self._pieces.get(look) or Piece(look, pose, still=False, axis=axis)
        piece.pose, piece.blur = pose, _SHAKEN_BLUR * self._agitation
        return piece

    def _place(self, n: int, size: float) -> Point:
        reach = 0.62 * math.sqrt(n + 0.5 * (len(self.looks) > 1))
        jostle, phase = 0.16 * self._agitation, 2.3 * self._turned + 2 * n
        return (
            self._at[0] + size * (reach * math.cos(n * _GOLDEN_ANGLE) + jostle * math.sin(phase)),
            self._at[1] + size * (reach * math.sin(n * _GOLDEN_ANGLE) + jostle * math.cos(1.3 * phase)),
        )
