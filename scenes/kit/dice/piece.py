"""One visible die on the felt, which is drawn quickly until there is time to draw it well."""

from dataclasses import dataclass

import pygame

from game.dice import Pose, solid
from scenes.kit.dice.badges import badge
from scenes.kit.dice.layout import Disc, View
from scenes.kit.dice.look import DieLook
from scenes.kit.dice.model import SHEAR
from scenes.kit.dice.moving import draw_die, draw_shadow
from scenes.kit.dice.still import Portrait, die_sprite, portrait
from scenes.kit.dice.styles import material
from scenes.kit.geometry import Point

_OUTLINE = 0.92  # of the circumradius: about where a die's edge is seen
_GROWTH = 0.06  # for each unit of height, as a die nears the eye
_TETHER = (226, 190, 100)


@dataclass
class Piece:
    look: DieLook
    pose: Pose
    blank: bool = False
    """Set down without a number, so its pose means nothing."""
    still: bool = True
    blur: float = 0.0
    badge_at: Disc | None = None
    _portrait: Portrait | None = None
    _portrayed: object = None
    _sketch: pygame.Surface | None = None
    _sketched: object = None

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

    def snapshot(self, view: View) -> pygame.Surface:
        """The die without its shadow, made in no time."""
        if self._portrait and self.is_polished(view):
            return self._portrait.body
        if self._sketch is None or self._sketched != self._appearance(view):
            half = round(1.03 * solid(self.pose.sides).radius * view.unit) + 2
            self._sketch, self._sketched = (
                pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA),
                self._appearance(view),
            )
            self._sketch.fill((*material(self.look.style, self.look.colour).body, 0))
            self._draw_quickly(self._sketch, (half, half, view.unit))
        return self._sketch

    def draw_shadow(self, surface: pygame.Surface, view: View) -> pygame.Rect:
        pose, unit = self.pose, view.unit
        x, y = view.pixel(pose.x, pose.y)
        if self._portrait and self.is_polished(view):
            return _centred(surface, self._portrait.shadow, (x, y))
        return draw_shadow(surface, x, y, solid(pose.sides).radius * unit, (pose.z + 0.1) * unit)

    def draw(self, surface: pygame.Surface, view: View) -> pygame.Rect:
        pose, unit = self.pose, view.unit
        x, y = view.pixel(pose.x, pose.y)
        if self._portrait and self.is_polished(view):
            return _centred(surface, self._portrait.body, (x, y))
        if self.still:
            return _centred(surface, self.snapshot(view), (x, y))
        lift = pose.z - solid(pose.sides).rest_height
        at = x - SHEAR[0] * lift * unit, y - SHEAR[1] * lift * unit, unit * (1 + _GROWTH * lift)
        return self._draw_quickly(surface, at)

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
        picture = badge(self.look.face, round(radius), dropped=self.look.dropped, typed=self.look.typed)
        return [_centred(surface, picture, (x, y))]

    def _appearance(self, view: View) -> object:
        look = self.look
        return self.pose.orientation, look.colour, look.style, look.dropped, self.blank, view.unit

    def _draw_quickly(self, surface: pygame.Surface, at: tuple[float, float, float]) -> pygame.Rect:
        stuff = material(self.look.style, self.look.colour)
        return draw_die(
            surface, self.pose.sides, self.pose.orientation, stuff, at, 1 if self.blank else self.blur
        )

    def _portray(self, view: View) -> Portrait:
        look = self.look
        if self.blank:
            sprite = die_sprite(look.sides, 0, look.colour, look.style, round(1.35 * view.unit))
            made = Portrait(sprite, pygame.Surface((0, 0)))
        else:
            made = portrait(look.sides, self.pose.orientation, material(look.style, look.colour), view.unit)
        return Portrait(_dimmed(made.body), made.shadow) if look.dropped else made


def _dimmed(picture: pygame.Surface) -> pygame.Surface:
    dim = picture.copy()
    colours = pygame.surfarray.pixels3d(dim)
    colours[:] = 0.2 * colours + 0.3 * colours.mean(axis=2, keepdims=True)
    return dim


def _centred(surface: pygame.Surface, picture: pygame.Surface, at: Point) -> pygame.Rect:
    return surface.blit(picture, picture.get_rect(center=(round(at[0]), round(at[1]))))
