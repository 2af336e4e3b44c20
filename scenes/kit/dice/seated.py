"""A cup for every seat, each in a place of its own for the whole hand."""

import math
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.dice import Pose, Tray, resting_pose
from game.dice.cup import moved, reach
from rules.engine.figures import ceil_div
from scenes.kit.dice._close_up import close_up
from scenes.kit.dice.cups import COVERED, CUP_SHAPE, Standing, cup_picture, draw_standing
from scenes.kit.dice.layout import Disc, View, place_badge
from scenes.kit.dice.light import picture_of
from scenes.kit.dice.look import DieLook
from scenes.kit.dice.piece import Piece
from scenes.kit.dice.shaking import Stance
from scenes.kit.geometry import Box
from scenes.kit.pictures import veiled
from scenes.kit.theme import GOLD, Colour, lighter
from scenes.kit.tween import along, ease, lerp, span, there_and_back

RAIL_DEPTH = 76
"""What the cups keep of the felt while dice are thrown in the open."""

_LIFTING, _LEAVING, _DRAWING_BACK = 0.75, 0.5, 0.3  # seconds
_LEAST_REACH = 1.3  # in tray units, so that a lone die does not fill its ring
_LARGEST_UNIT = 68  # nor is drawn huge in a large one
_LARGEST = 150
_SET_ASIDE = 0.35
_RIM_RISEN = 0.08  # of a lift: no die is drawn before this
_BADGE = 21
_SLOT = 1.5  # dice are placed from the middle of the smallest tray


class CupLook(NamedTuple):
    """What the felt is told about a seat's cup."""

    colour: Colour
    crest: pygame.Surface
    lifted: bool = False
    under: Sequence[tuple[DieLook, Pose]] = ()
    beside: Sequence[DieLook] = ()
    won: bool = False


@dataclass
class _Cup:
    look: CupLook
    staying: bool = True
    lift: float = 0
    presence: float = 0
    under: list[Piece] = field(default_factory=list)
    beside: list[Piece] = field(default_factory=list)
    reach: float = _LEAST_REACH


class _Place(NamedTuple):
    home: Disc
    rail: Disc
    beside: Box

    @property
    def floor(self) -> Disc:
        x, y, radius = self.home
        return Disc(x, y + COVERED[0] * radius, COVERED[1] * radius)


class SeatedCups:
    """They draw back to the far rail while dice lie in the open. Only a lifted cup is told of its dice."""

    def __init__(self) -> None:
        self.aside = False
        self._cups: dict[int, _Cup] = {}
        self._back = 0.0
        self._places: Sequence[_Place] = ()
        self._rect, self._scale = pygame.Rect(0, 0, 0, 0), 1.0
        self._peeker: int | None = None
        self._drawn_for: int | None = None

    @property
    def in_use(self) -> bool:
        return bool(self._cups)

    @property
    def in_the_way(self) -> bool:
        """Of dice thrown in the open."""
        return self.in_use and self._back < 1

    @property
    def animating(self) -> bool:
        moving = any((c.lift, c.presence) != (c.look.lifted, c.staying) for c in self._cups.values())
        return moving or (self.in_use and self._back != self.aside) or bool(self._unpolished())

    def place(self, rect: pygame.Rect, scale: float, seats: int, *, open_dice: bool) -> None:
        """With `open_dice`, each place keeps room for the dice of its hand that are thrown in the open."""
        if rect != self._rect:
            self._rect, self._scale, self._places = rect, scale, _places(Box(*rect), scale, seats, open_dice)
            for cup in self._cups.values():
                for piece in (*cup.under, *cup.beside):
                    piece.badge_at = None

    def show(self, looks: Mapping[int, CupLook], *, aside: bool, peeker: int | None = None) -> None:
        """The cups of seats that are left out are taken away."""
        self.aside, self._peeker = aside, peeker
        for seat, cup in self._cups.items():
            cup.staying = seat in looks
        for seat, look in looks.items():
            cup = self._cups.setdefault(seat, _Cup(look._replace(under=(), beside=())))
            if look.lifted and (look.under != cup.look.under or not cup.look.lifted):
                poses = close_up([pose for _, pose in look.under])
                cup.reach = max(_LEAST_REACH, reach(poses))
                cup.under = [
                    Piece(die, moved(pose, _SLOT), blank=not die.face)
                    for (die, _), pose in zip(look.under, poses, strict=True)
                ]
            if look.beside != cup.look.beside:
                cup.beside = [
                    Piece(die, resting_pose(die.sides, die.face, _SLOT, _SLOT)) for die in look.beside
                ]
            cup.look = look

    def update(self, seconds: float) -> None:
        self._forget_the_peek()
        self._back = _towards(self._back, self.aside, seconds / _DRAWING_BACK)
        for cup in self._cups.values():
            cup.lift = _towards(cup.lift, cup.look.lifted, seconds / _LIFTING)
            cup.presence = _towards(cup.presence, cup.staying, seconds / _LEAVING)
            cup.under = cup.under if cup.lift or cup.look.lifted else []
        self._cups = {seat: cup for seat, cup in self._cups.items() if cup.presence or cup.staying}
        for piece, view in self._unpolished()[: None if math.isinf(seconds) else 2]:
            piece.polish(view)

    def skip(self) -> None:
        self.update(math.inf)

    def bounds(self, id: str) -> Disc | None:
        """Of a die under a lifted cup."""
        under = (each for seat, cup in self._placed() if cup.look.lifted for each in self._under(seat, cup))
        return next((piece.disc(view) for piece, view in under if piece.look.id == id), None)

    def homes(self) -> dict[str, Disc]:
        """Where open dice go to lie beside their cups."""
        beside = (each for seat, cup in self._placed() for each in self._beside(seat, cup))
        return {piece.look.id: piece.disc(view) for piece, view in beside}

    def draw(
        self, surface: pygame.Surface, stances: Mapping[Colour, Stance], on_their_way: Container[str]
    ) -> list[pygame.Rect]:
        self._forget_the_peek()
        touched: list[pygame.Rect] = []
        dice: list[tuple[Piece, View]] = []
        badged: list[tuple[Piece, View]] = []
        stood_aside: list[Standing] = []
        standing: list[Standing] = []
        for seat, cup in self._placed():
            lift = cup.lift * (1 - self._back)
            if lift:
                touched.append(self._draw_floor(surface, seat, cup, lift))
            if cup.staying and not self._back:
                own = self._beside(seat, cup) + (self._under(seat, cup) if lift > _RIM_RISEN else [])
                dice += [(piece, view) for piece, view in own if piece.look.id not in on_their_way]
                badged += own if lift == 1 else []
            stance = stances.get(cup.look.colour, Stance())
            (stood_aside if lift == 1 else standing).append(self._standing(seat, cup, lift, stance))
        touched += draw_standing(surface, stood_aside)
        touched += [piece.draw_shadow(surface, view) for piece, view in dice]
        touched += [piece.draw(surface, view) for piece, view in dice]
        touched += self._draw_badges(surface, badged, [*stood_aside, *standing])
        return touched + draw_standing(surface, standing)

    def _forget_the_peek(self) -> None:
        """At once, since how the cups went back could tell the room what was seen."""
        ended, self._drawn_for = self._drawn_for not in (None, self._peeker), self._peeker
        if ended:
            self.skip()

    def _placed(self) -> list[tuple[int, _Cup]]:
        return sorted(self._cups.items()) if self._places else []

    def _standing(self, seat: int, cup: _Cup, lift: float, stance: Stance) -> Standing:
        """Lifted, it tips back off its dice and is stood at their shoulder."""
        place, back, gone = self._places[seat], ease(self._back), ease(1 - cup.presence)
        x, y, floor = place.floor
        away = ease(span(lift, 0.3, 1))
        at = along(place.home[:2], (x - 0.88 * floor, y - 0.98 * floor), away)
        radius = lerp(place.home.radius * lerp(1, _SET_ASIDE, away), place.rail.radius, back)
        raised = ease(span(lift, 0, 0.4)) * (1 - span(lift, 0.7, 1) ** 2)
        stance = stance._replace(
            height=stance.height + 0.95 * raised + 0.7 * gone + 0.2 * there_and_back(back % 1),
            tilt=stance.tilt - 24 * raised + 30 * gone,
        )
        picture = cup_picture(cup.look.colour, round(place.home.radius), cup.look.crest)
        return Standing(picture, along(at, place.rail[:2], back), radius, stance, 1 - gone)

    def _under(self, seat: int, cup: _Cup) -> list[tuple[Piece, View]]:
        x, y, radius = self._places[seat].floor
        view = _view(Disc(x, y, _SLOT * min(radius / cup.reach, _LARGEST_UNIT * self._scale)))
        return [(piece, view) for piece in cup.under]

    def _beside(self, seat: int, cup: _Cup) -> list[tuple[Piece, View]]:
        """If the cup turns out to be empty, they take its place."""
        if not cup.beside:
            return []
        place, count = self._places[seat], len(cup.beside)
        largest = min(place.floor.radius / _LEAST_REACH, _LARGEST_UNIT * self._scale)
        within = Box.around(place.floor[:2], 1.8 * place.floor.radius, 1.3 * place.floor.radius)
        moved_in = 0 if cup.under else ease(span(cup.lift, 0.55, 1))
        views = []
        for start, end in zip(
            _slots(place.beside, count, largest), _slots(within, count, largest), strict=True
        ):
            x, y, unit = (lerp(a, b, moved_in) for a, b in zip(start, end, strict=True))
            views.append(_view(Disc(x, y, _SLOT * unit)))
        return list(zip(cup.beside, views, strict=True))

    def _unpolished(self) -> list[tuple[Piece, View]]:
        dice = (
            d for seat, cup in self._placed() for d in (*self._under(seat, cup), *self._beside(seat, cup))
        )
        return [(piece, view) for piece, view in dice if not piece.is_polished(view)]

    def _draw_floor(self, surface: pygame.Surface, seat: int, cup: _Cup, lift: float) -> pygame.Rect:
        x, y, radius = self._places[seat].floor
        picture = _floor_picture(
            cup.look.colour, round(radius), won=cup.look.won, shaded=seat != self._peeker
        )
        picture = veiled(picture, round(255 * span(lift, 0, 0.4))) if lift < 0.4 else picture
        return surface.blit(picture, picture.get_rect(center=(round(x), round(y))))

    def _draw_badges(
        self, surface: pygame.Surface, dice: Sequence[tuple[Piece, View]], cups: Sequence[Standing]
    ) -> list[pygame.Rect]:
        """Pips read any way up, and numerals do not."""
        numbered = [(piece, view) for piece, view in dice if piece.look.sides != 6]
        radius = max(4, round(_BADGE * self._scale))
        if any(piece.badge_at is None for piece, _ in numbered):
            taken = [piece.disc(view) for piece, view in dice] + [
                Disc(*cup.at, 0.8 * cup.radius) for cup in cups
            ]
            for piece, view in numbered:
                piece.badge_at = Disc(*place_badge(piece.disc(view), radius, self._rect, taken), radius)
                taken.append(piece.badge_at)
        return [
            rect for p, view in numbered for rect in (*p.draw_tether(surface, view), *p.draw_badge(surface))
        ]


def _towards(now: float, target: float, step: float) -> float:
    return min(target, now + step) if now < target else max(target, now - step)


@lru_cache(maxsize=128)
def _view(about: Disc) -> View:
    x, y, radius = map(round, about)
    return View(Tray(2 * _SLOT, 2 * _SLOT), pygame.Rect(x - radius, y - radius, 2 * radius, 2 * radius), 1)


@lru_cache(maxsize=32)
def _slots(room: Box, count: int, largest: float) -> list[tuple[float, float, float]]:
    """Tidy places for dice: x, y and the pixels to a tray unit."""

    def unit(across: int) -> float:
        return min(room.w / across / 1.1, room.h / ceil_div(count, across) / 1.1, largest)

    across = max(range(count, 0, -1), key=unit)
    pitch = 1.1 * unit(across)
    block = Box.around(room.centre, across * pitch, ceil_div(count, across) * pitch)
    return [(*slot.centre, unit(across)) for slot in _centred_grid(block, count, across)]


def _centred_grid(room: Box, count: int, across: int) -> list[Box]:
    rows = enumerate(room.rows(ceil_div(count, across)))
    return [
        cell
        for n, row in rows
        for cell in row.columns(min(across, count - n * across), widest=room.w / across)
    ]


def _places(room: Box, scale: float, seats: int, open_dice: bool) -> list[_Place]:
    """In seat order, in whichever grid gives the largest cups."""

    def parted(cell: Box) -> tuple[Box, Box]:
        cell = Box.around(cell.centre, min(cell.w, 1.3 * cell.h), min(cell.h, 1.5 * cell.w))
        beside, stand = cell.cut_right(0.24 * cell.w) if cell.w > cell.h else cell.cut_bottom(0.23 * cell.h)
        return beside.inset(0.02 * beside.w, 0), stand if open_dice else cell

    def radius(cell: Box) -> float:
        stand = parted(cell)[1]
        return min(stand.w / CUP_SHAPE[0], stand.h / CUP_SHAPE[1], _LARGEST * scale)

    grids = (_centred_grid(room, seats, across) for across in range(1, seats + 1))
    grid = max(grids, key=lambda grid: radius(grid[0]))
    rail = room.cut_top(RAIL_DEPTH * scale)[0].columns(seats, widest=1.2 * RAIL_DEPTH * scale)
    return [
        _Place(
            Disc(*parted(cell)[1].centre, round(radius(cell))),
            Disc(*slot.centre, min(slot.w / CUP_SHAPE[0], slot.h / CUP_SHAPE[1])),
            parted(cell)[0],
        )
        for cell, slot in zip(grid, rail, strict=True)
    ]


@lru_cache(maxsize=16)
def _floor_picture(colour: Colour, radius: int, *, won: bool, shaded: bool) -> pygame.Surface:
    """The ring that a cup has pressed into the cloth, edged in its owner's colour.

    A peek is not `shaded`, which would dim the marks round the dice on offer.
    """
    half = round(1.3 * radius)
    axis = (np.arange(2 * half, dtype=np.float32) + 0.5 - half) / (1.03 * radius)
    out = np.hypot(axis[:, None], axis)
    edge = np.clip(((0.035 if won else 0.02) - abs(out - 1)) * radius + 0.5, 0, 1)
    glow = 0.75 * won * np.clip(1 - abs(out - 1) / 0.24, 0, 1) ** 2
    shade = shaded * np.clip((1 - out) * radius, 0, 1) * (0.42 + 0.25 * np.minimum(out, 1) ** 6)
    light = np.maximum(edge, glow)
    cover = light + shade * (1 - light)
    ink = np.array(GOLD if won else lighter(colour, 0.2), np.float32)[:, None, None]
    return picture_of(ink * light / np.maximum(cover, 1e-3), cover)
