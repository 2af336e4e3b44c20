"""One throw as it is seen and heard: in the open, or shaken under a cup."""

import math
from collections.abc import Sequence
from dataclasses import replace

from game.dice import Release, Throw
from game.dice.cup import Shake
from game.dice.geometry import compose
from game.window.audio import Audio
from game.window.sounds import Sound
from scenes.kit.dice.cups import CUP_SECONDS
from scenes.kit.dice.look import DieLook
from scenes.kit.dice.piece import Piece
from scenes.kit.dice.shaking import Stance, heard, shaken
from scenes.kit.theme import Colour

_SOUNDS = {"felt": Sound.FELT, "rail": Sound.RAIL, "die": Sound.CLACK}
_IMPACTS_A_FRAME = 2
_SHUTTER = 0.6 / 60  # seconds of a die's turning that one picture shows
_MOST_BLUR = 0.4  # radians
_LAST_TUMBLE, _ALL_BUT_STILL = 12, 0.6  # radians a second
_SLOW_MOTION = 0.3
_OPENING_SECONDS, _MOST_LINGERING = 0.4, 1.0
_CUP_HASTE = 2  # unseen dice are played fast, so that little is left to work out when the cup comes down


class Roll:
    def __init__(
        self, release: Release, looks: Sequence[DieLook], audio: Audio, shake: Shake | None = None
    ) -> None:
        """A `shake` is the physics of a hidden throw, if `release` is only the first part of it."""
        releases = shake.releases if shake else [release]
        if [look.sides for look in looks] != [sides for each in releases for sides in each.sides]:
            raise ValueError("The looks must be of the dice released, in the same order.")
        self._cups = list(dict.fromkeys(look.colour for look in looks if look.hidden))
        self.cup = next(iter(self._cups), None)
        self.age = 0.0
        self.over = False
        self.decisive = False  # so its last tumble is played slowly
        self._lingered = 0.0
        self._audio = audio
        self._throw = shake or Throw(release)
        self._all = [
            Piece(replace(look, face=0, dropped=False), pose)
            for look, pose in zip(looks, self._throw.poses, strict=True)
        ]
        self._follow()

    @property
    def faces(self) -> tuple[int, ...]:
        return self._throw.faces

    @property
    def pieces(self) -> list[Piece]:
        """The dice that will be left in the open."""
        return [piece for piece in self._all if not piece.look.hidden]

    def stances(self) -> dict[Colour, Stance]:
        return {colour: shaken(self.age, turn) for turn, colour in enumerate(self._cups)}

    def in_sight(self) -> list[Piece]:
        """The dice to draw, lowest first."""
        return [] if self.cup else sorted(self._all, key=lambda piece: piece.pose.z)

    def advance(self, seconds: float) -> None:
        self.age += seconds
        if self.cup or isinstance(self._throw, Shake):
            for sound in heard(self.age - seconds, self.age, len(self._cups)):
                self._audio.play(*sound)
            self._throw.advance(_CUP_HASTE * seconds)
            if self.age >= CUP_SECONDS:
                self.finish()
            return
        seconds = self._slowed(seconds, self._throw)
        self._throw.advance(seconds)
        impacts = sorted(self._throw.take_impacts(), key=lambda impact: -impact.strength)
        for impact in impacts[:_IMPACTS_A_FRAME]:
            self._audio.play(_SOUNDS[impact.kind], impact.strength**0.7)
        self.over = self._throw.settled
        self._follow(seconds)

    def finish(self) -> None:
        self._throw.finish()
        self.over = True
        self._follow()

    def _slowed(self, seconds: float, throw: Throw) -> float:
        """By how fast the dice are turning, and never by what they show."""
        spin = max(throw.spins, default=0)
        if not self.decisive or throw.elapsed < _OPENING_SECONDS or not _ALL_BUT_STILL < spin < _LAST_TUMBLE:
            return seconds
        spared = min(seconds * (1 - _SLOW_MOTION), _MOST_LINGERING - self._lingered)
        self._lingered += spared
        return seconds - spared

    def _follow(self, seconds: float = 0) -> None:
        throw = self._throw
        if isinstance(throw, Shake):
            for piece, pose in zip(self._all, throw.poses, strict=True):
                piece.pose = pose
            return
        for piece, pose, still in zip(self._all, throw.poses, throw.resting, strict=True):
            w, x, y, z = piece.pose.orientation
            w, x, y, z = compose(pose.orientation, (w, -x, -y, -z))
            piece.pose, piece.still, piece.blur = pose, still, 0
            if seconds and not still and (sine := math.copysign(math.hypot(x, y, z), w)):
                # Measured between pictures, so that a throw played slowly is sharper.
                piece.axis = x / sine, y / sine, z / sine
                piece.blur = min(_MOST_BLUR, 2 * abs(sine) * min(_SHUTTER / seconds, 0.6))
