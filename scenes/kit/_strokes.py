"""What a drawing comes down to: pictures and polygons, as values that two frames can be compared by."""

from typing import NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

import pygame
import pygame.gfxdraw

from scenes.kit.pictures import veiled

Area: TypeAlias = tuple[int, int, int, int]
_LARGE = 200_000  # pixels
_rims: WeakKeyDictionary[pygame.Surface, int | None] = WeakKeyDictionary()


class Stamp(NamedTuple):
    area: Area  # all that it can touch, within its clip
    picture: pygame.Surface
    corner: tuple[int, int]
    opacity: int = 255
    solid: bool = False  # nothing shows through this part of it

    def paint(self, surface: pygame.Surface, within: pygame.Rect) -> None:
        part = within.clip(self.area)
        source = part.move(-self.corner[0], -self.corner[1])
        if not part:
            return
        if self.solid and self.picture.get_masks()[3]:
            self.picture.set_alpha(None)  # which makes the blit a plain copy
            surface.blit(self.picture, part, source)
            self.picture.set_alpha(255)
        elif self.opacity == 255:
            surface.blit(self.picture, part, source)
        else:
            surface.blit(veiled(self.picture.subsurface(source), self.opacity), part)

    def hides(self, rect: pygame.Rect) -> bool:
        return self.solid and pygame.Rect(self.area).contains(rect)


class Shape(NamedTuple):
    area: Area
    corners: tuple[tuple[int, int], ...]
    colour: tuple[int, int, int, int]
    smoothed: bool

    def paint(self, surface: pygame.Surface, within: pygame.Rect) -> None:
        """A clip would change how its edges are smoothed, so a part of it is cut from the whole."""
        whole = pygame.Rect(self.area)
        if within.contains(whole):
            self._draw(surface.subsurface(whole))
            return
        part, scratch = within.clip(whole), pygame.Surface(whole.size, 0, surface)
        place = part.move(-whole.x, -whole.y)
        scratch.blit(surface, place, part)
        self._draw(scratch)
        surface.blit(scratch, part, place)

    def hides(self, rect: pygame.Rect) -> bool:
        return False

    def _draw(self, over_its_area: pygame.Surface) -> None:
        corners = [(x - self.area[0], y - self.area[1]) for x, y in self.corners]
        pygame.gfxdraw.filled_polygon(over_its_area, corners, self.colour)
        if self.smoothed:
            pygame.gfxdraw.aapolygon(over_its_area, corners, self.colour)


Stroke: TypeAlias = Stamp | Shape


def rim_of(picture: pygame.Surface) -> int | None:
    """How far in from its edges a large picture is opaque throughout, if it is."""
    if not picture.get_masks()[3]:
        return 0
    width, height = picture.get_size()
    if width * height < _LARGE:
        return None
    if picture not in _rims:
        opacity, rim = pygame.surfarray.pixels_alpha(picture), min(width, height) // 40
        inside = opacity[rim:-rim, rim:-rim]
        _rims[picture] = rim if rim and inside[::32, ::32].min() == 255 == inside.min() else None
    return _rims[picture]
