"""One visible die on the felt. Moving or at rest, it is traced the same way."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pygame

from game.dice import Pose, solid
from game.dice.geometry import UP, Vector, scaled
from scenes.kit.dice._shadow import shadow
from scenes.kit.dice._tracing import lay, traced
from scenes.kit.dice.badges import badge
from scenes.kit.dice.layout import Disc, View
from scenes.kit.dice.look import DieLook
from scenes.kit.dice.model import SHADOW, SHEAR, renumbered
from scenes.kit.dice.still import Portrait, die_sprite
from scenes.kit.dice.styles import material
from scenes.kit.geometry import Point

_OUTLINE = 0.92  # of the circumradius: about where a die's edge is seen
_GROWTH = 0.06  # for each unit of height, as a die nears the eye
_TETHER = (226, 190, 100)
_BLUR_THAT_HIDES_HALF = 11  # pixels of blur at which half as many pixels are traced
_FINEST_IN_MOTION = 125  # pixels to a tray unit
_SLOW = 0.02  # radians of blur, below which a large die comes back to its full detail
_UNIT_AS_DEAR_AS_STARTING = 80


class _Sketched(NamedTuple):
    """What a picture of a moving die was made from."""

    pose: Pose
    unit: float
    blur: float
    off_centre: Point


@dataclass
class Piece:
    look: DieLook
    pose: Pose
    blank: bool = False
    """Set down without a number, so its pose means nothing."""
    still: bool = True
    blur: float = 0.0
    """The radians through which it is seen to turn, about `axis`."""
    badge_at: Disc | None = None
    _portrait: Portrait | None = None
    _portrayed: object = None
    _sketch: Portrait | None = None
    _sketched: _Sketched | None = None
    axis: Vector = UP
    _sketch_serves: object = None

    def disc(self, view: View) -> Disc:
        return Disc(
            *view.pixel(self.pose.x, self.pose.y), _OUTLINE * solid(self.pose.sides).radius * view.unit
        )

    def is_polished(self, view: View) -> bool:
        return self._portrayed == self._appearance(view)

    def polish(self, view: View) -> Portrait:
        """Make the picture of this die at rest, unless the last one still serves."""
        if self._portrait is None or not self.is_polished(view):
            self._portrait, self._portrayed = self._portray(view), self._appearance(view)
        return self._portrait

    def keep_picture(self, view: View) -> None:
        """Lets its last picture stand for this pose too, if it is moving."""
        self._sketch_serves = self.pose, view.unit

    def drift(self, view: View) -> float:
        """About how many pixels its picture has fallen behind it: infinitely many, if it will not do."""
        if self.still:
            return 0 if self.is_polished(view) else math.inf
        if self._sketched is None or self._sketched.unit != view.unit:
            return math.inf
        pose, _, blur, off_centre = self._sketched
        turned = 2 * math.dist(pose.orientation, self.pose.orientation)
        changed = 0.7 * turned + 0.3 * abs(blur - self.blur) + 0.3 * abs(pose.z - self.pose.z)
        return view.unit * changed + math.dist(off_centre, self._off_centre(view))

    def cost(self, view: View) -> float:
        """Of a new picture, where the smallest possible costs 1."""
        return 1 + (view.unit / self._coarseness(view) / _UNIT_AS_DEAR_AS_STARTING) ** 2

    def snapshot(self, view: View) -> pygame.Surface:
        """The die without its shadow."""
        return self._picture(view).body

    def draw_shadow(self, surface: pygame.Surface, view: View) -> pygame.Rect:
        (x, y), fall = view.pixel(self.pose.x, self.pose.y), self._lift * view.unit
        return lay(surface, self._picture(view).shadow, (x + SHADOW[0] * fall, y + SHADOW[1] * fall))

    def draw(self, surface: pygame.Surface, view: View) -> pygame.Rect:
        picture, (x, y) = self.snapshot(view), self._seen_at(view)
        if self._sketched and not self.still:
            x, y = x - self._sketched.off_centre[0], y - self._sketched.off_centre[1]
        return lay(surface, picture, (x, y))

    def draw_tether(self, surface: pygame.Surface, view: View) -> list[pygame.Rect]:
        """A pointer from the badge to its own die, for when dice lie close together."""
        if self.badge_at is None:
            return []
        die, start = self.disc(view), pygame.Vector2(self.badge_at[:2])
        towards = pygame.Vector2(die[:2]) - start
        if towards.length() < 0.7 * die.radius + self.badge_at.radius:
            return []
        tip = start + towards - towards.normalize() * 0.72 * die.radius
        side = towards.normalize().rotate(90) * 0.42 * self.badge_at.radius
        outline, colour = [start + side, tip, start - side], (140, 136, 130) if self.look.dropped else _TETHER
        filled = pygame.draw.polygon(surface, colour, outline)
        return [filled.union(pygame.draw.aalines(surface, colour, True, outline))]

    def draw_badge(self, surface: pygame.Surface) -> list[pygame.Rect]:
        if self.badge_at is None:
            return []
        x, y, radius = self.badge_at
        look = self.look
        picture = badge(look.face, round(radius), dropped=look.dropped, typed=look.typed, text=look.counts_as)
        return [surface.blit(picture, picture.get_rect(center=(round(x), round(y))))]

    @property
    def _lift(self) -> float:
        return 0 if self.still else max(0, self.pose.z - solid(self.pose.sides).rest_height)

    def _seen_at(self, view: View) -> Point:
        (x, y), rise = view.pixel(self.pose.x, self.pose.y), self._lift * view.unit
        return x - SHEAR[0] * rise, y - SHEAR[1] * rise

    def _off_centre(self, view: View) -> Point:
        """The part of a pixel that is traced into its picture, so that a slow die does not move in steps."""
        x, y = self._seen_at(view)
        return x - round(x), y - round(y)

    def _picture(self, view: View) -> Portrait:
        if self.still:
            return self.polish(view)
        if self._sketch is None or self._sketch_serves != (self.pose, view.unit):
            self._sketch = self._traced(view)
            self._sketched = _Sketched(self.pose, view.unit, self.blur, self._off_centre(view))
            self.keep_picture(view)
        return self._sketch

    def _appearance(self, view: View) -> object:
        look = self.look
        return (
            self.pose.orientation,
            look.colour,
            look.style,
            look.numerals,
            look.dropped,
            self.blank,
            view.unit,
            self._off_centre(view),
        )

    def _coarseness(self, view: View) -> float:
        """Detail that the blur would hide is not traced."""
        hidden = math.sqrt(1 + self.blur * view.unit / _BLUR_THAT_HIDES_HALF)
        coarseness = max(hidden, 1 + (view.unit / _FINEST_IN_MOTION - 1) * min(1, self.blur / _SLOW))
        return coarseness if coarseness > 1.1 else 1

    def _traced(self, view: View) -> Portrait:
        die, turn, lift = renumbered(self.pose.sides, self.look.numerals), self.pose.orientation, self._lift
        body = traced(
            die,
            turn,
            material(self.look.style, self.look.colour),
            view.unit * (1 + _GROWTH * lift),
            off_centre=self._off_centre(view),
            sweep=scaled(self.axis, self.blur),
            coarseness=self._coarseness(view),
        )
        return Portrait(body, shadow(die, turn, view.unit, lift))

    def _portray(self, view: View) -> Portrait:
        look = self.look
        if self.blank:
            sprite = die_sprite(look.sides, 0, look.colour, look.style, round(1.35 * view.unit))
            made = Portrait(sprite, pygame.Surface((0, 0), pygame.SRCALPHA))
        else:
            made = self._traced(view)
        self._sketch = self._sketched = None
        return Portrait(_dimmed(made.body), made.shadow) if look.dropped else made


def _dimmed(picture: pygame.Surface) -> pygame.Surface:
    dim = picture.copy()
    colours = pygame.surfarray.pixels3d(dim)
    level = (colours[..., 0].astype(np.uint16) + colours[..., 1] + colours[..., 2]) // 10
    for channel in range(3):
        colours[..., channel] = colours[..., channel] // 5 + level
    return dim
