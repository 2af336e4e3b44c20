"""What a drawing comes down to: pictures and polygons, as values that two frames can be compared by."""

from typing import NamedTuple, TypeAlias

import pygame
import pygame.gfxdraw

from scenes.kit.pictures import veiled

Area: TypeAlias = tuple[int, int, int, int]


class Stamp(NamedTuple):
    area: Area  # all that it can touch, within its clip
    picture: pygame.Surface
    corner: tuple[int, int]
    opacity: int = 255

    def paint(self, surface: pygame.Surface, within: pygame.Rect) -> None:
        part = within.clip(self.area)
        source = part.move(-self.corner[0], -self.corner[1])
        if not part:
            return
        if self.opacity == 255:
            surface.blit(self.picture, part, source)
        else:
            surface.blit(veiled(self.picture.subsurface(source), self.opacity), part)

    def hides(self, rect: pygame.Rect) -> bool:
        solid = self.opacity == 255 and not self.picture.get_masks()[3]
        return solid and pygame.Rect(self.area).contains(rect)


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
