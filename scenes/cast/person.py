"""Draws somebody: standing in any stance, seated from the waist up, or only their face."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import copysign
from typing import Literal

import pygame

from game.presets import appearance
from rules.character import Character
from rules.people.looks import Appearance
from scenes.cast import _body, _head
from scenes.cast._body import Piece, physique
from scenes.cast._head import Expression as Expression
from scenes.cast._parts import document, group, reframed
from scenes.cast._skeleton import CHIN, Limb, skeleton
from scenes.cast.stance import STANDING, Joints, Stance
from scenes.kit.canvas import Canvas, as_before
from scenes.kit.geometry import Box, Point
from scenes.kit.pictures import posed, remembered, svg_picture
from scenes.kit.theme import BLACK, Colour

Hand = Literal["fist", "open", "pointing"]
_HUMAN_HEIGHT, _HEAD_HEIGHT = 366, 116
_BROADEST_HUMAN, _TALLEST_HAT, _SHOULDERS = 1.5, 90, 130
_CAMEO = Box(-80, -84, 166, 166)
_WIDEST_LOOSE, _THUMBNAIL = 280, 40  # pixels
_BULK_IN_A_HAT = 1.25
_WIDEST_FLARE, _LYING = 13, 70
_SLACK = 12  # degrees through which a leg moves before its skirt does


@dataclass(frozen=True)
class Person:
    looks: Appearance
    colour: Colour
    expression: Expression = "calm"
    drunk: bool = False
    hurt: bool = False
    queasy: int = 0  # how many coats of green
    jolt: float = 0  # up to 1 for a start of joy, and down to -1 for a sag

    @classmethod
    def of(cls, character: Character, colour: Colour, expression: Expression = "calm") -> "Person":
        return cls(appearance(character), colour, expression)

    def worn_as(self, character: Character) -> "Person":
        """With the sheet's drink and wounds."""
        return replace(self, drunk=character.drunkenness > 0, hurt=2 * character.hp <= character.max_hp)

    def fitting(self, height: float) -> float:
        """The `height` at which they are no larger than a human of this height, and a hat."""
        return height / max(1, self.bulk / _BULK_IN_A_HAT)

    @property
    def stature(self) -> float:
        """Their height, over a human's."""
        return physique(self.looks).height / _HUMAN_HEIGHT

    @property
    def upper_half(self) -> tuple[float, float]:
        """Their width, and their height from the hip, as shares of a standing human's height."""
        size = physique(self.looks)
        head = size.head * (_HEAD_HEIGHT + _TALLEST_HAT / 4 * (self.looks.headwear != "none"))
        return _SHOULDERS * size.width**0.7 / _HUMAN_HEIGHT, (size.trunk + head) / _HUMAN_HEIGHT

    @property
    def bulk(self) -> float:
        """How many times a human's room they need, upwards or across."""
        size = physique(self.looks)
        hat = _TALLEST_HAT * size.head * (self.looks.headwear != "none")
        return max((size.height + hat) / _HUMAN_HEIGHT, size.width / _BROADEST_HUMAN)


def face(c: Canvas, centre: Point, height: float, who: Person, facing: int = 1) -> None:
    """`height` is from crown to chin. Hats, ears and beards reach beyond it."""
    whole = _head.behind(who.looks) + _head_of(who)
    _place(c, _Cutout.of(Piece(whole, _head.FRAME), who), centre, height / _HEAD_HEIGHT, 0, facing)


def cameo(c: Canvas, centre: Point, radius: float, who: Person) -> None:
    """Their head and shoulders, cut to a circle."""
    c.place(_whole(_cameo(who), c.length(2 * radius)), centre)


@as_before
def figure(
    c: Canvas,
    ground: Point,
    height: float,
    who: Person,
    stance: Stance = STANDING,
    facing: int = 1,
    *,
    seated: bool = False,
    half: bool = False,
    hands: tuple[Hand, Hand] = ("fist", "fist"),
    arm_in_front: bool = False,
) -> Joints:
    """`height` is a human's, so others are taller or shorter. The point is the hip if `seated` or `half`."""
    size, unit, cut = physique(who.looks), height / _HUMAN_HEIGHT, _cutouts(replace(who, jolt=0), hands)
    stance = _jolted(stance, who)
    joints, arms, legs = skeleton(ground, unit, size, stance, facing, seated or half)

    def put(name: str, at: Point, degrees: float, scale: float = 1) -> None:
        _place(c, cut[name], at, unit * scale, -round(degrees), facing)

    def limb(bones: Limb, upper: str, lower: str) -> None:
        put(lower, bones.bend, bones.lower)
        put(upper, bones.root, bones.upper)

    if not (seated or half):
        c.glow(Box.around(ground, 190 * size.width * unit, 36 * unit), BLACK, 0.6)
    tilt = -stance.lean - stance.nod
    put("back", joints.hip, -stance.lean)
    put("nape", joints.head, tilt, size.head)
    if not arm_in_front:
        limb(arms[0], "arm", "forearm")
    if not half:
        for leg in legs:
            limb(leg, "thigh", "shin")
        for swing in dict.fromkeys(_swing(leg.upper, seated) for leg in legs):
            put("skirt", joints.hip, swing)
    put("trunk", joints.hip, -stance.lean)
    put("head", joints.head, tilt, size.head)
    limb(arms[1], "arm", "far forearm")
    if arm_in_front:
        limb(arms[0], "arm", "forearm")
    return joints


def joints_from(hip: Point, height: float, who: Person, stance: Stance, facing: int = 1) -> Joints:
    """Those of a seated `figure`, with nothing drawn."""
    return skeleton(
        hip, height / _HUMAN_HEIGHT, physique(who.looks), _jolted(stance, who), facing, True
    ).joints


def _jolted(stance: Stance, who: Person) -> Stance:
    """It leaves the arms alone, since they may be holding something."""
    return stance._replace(lean=stance.lean - 7 * who.jolt, nod=stance.nod - 14 * who.jolt)


def _head_of(who: Person) -> str:
    stains = ["flush"] * who.drunk + ["wounds"] * who.hurt + ["nausea"] * who.queasy
    return _head.head(who.looks, who.expression, stains)


def _swing(thigh: float, seated: bool) -> int:
    """A skirt is drawn once along each leg, so that it flares with a stride."""
    swing = max(0, abs(thigh) - _SLACK) * 0.7
    return round(copysign(swing if seated or abs(thigh) > _LYING else min(swing, _WIDEST_FLARE), thigh))


@dataclass(frozen=True)
class _Cutout:
    source: str
    frame: Box

    @classmethod
    def of(cls, piece: Piece, who: Person) -> "_Cutout":
        frame = Box(*map(round, piece.frame))
        return cls(document(piece.drawing, frame, who.looks, who.colour) if piece.drawing else "", frame)


@lru_cache(maxsize=256)
def _cameo(who: Person) -> str:
    looks, size, (x, y) = who.looks, physique(who.looks), _CAMEO.centre
    evened = f"scale({1.3 / size.width:.2f} {100 / size.trunk:.2f})"  # so that anyone's shoulders fit
    shoulders = f"translate(0 {CHIN + 4}) {evened} translate(0 {size.trunk})"
    bust = (
        _head.behind(looks),
        group(_body.trunk(looks).drawing, transform=shoulders),
        _head_of(who),
    )
    circle = f'<clipPath id="cameo"><circle cx="{x}" cy="{y}" r="{_CAMEO.w / 2}"/></clipPath>'
    return document(circle + group(*bust, clip_path="url(#cameo)"), _CAMEO, looks, who.colour)


@lru_cache(maxsize=128)
def _cutouts(who: Person, hands: tuple[Hand, Hand]) -> dict[str, _Cutout]:
    looks = who.looks
    pieces = {
        "back": _body.back(looks),
        "nape": Piece(_head.behind(looks), _head.FRAME),
        "head": Piece(_head_of(who), _head.FRAME),
        "trunk": _body.trunk(looks),
        "skirt": _body.skirt(looks),
        "arm": _body.upper_arm(looks),
        "forearm": _body.forearm(looks, hands[0]),
        "far forearm": _body.forearm(looks, hands[1]),
        "thigh": _body.thigh(looks),
        "shin": _body.shin(looks),
    }
    return {name: _Cutout.of(piece, who) for name, piece in pieces.items()}


def _place(c: Canvas, cutout: _Cutout, pivot: Point, unit: float, degrees: int, facing: int) -> None:
    if not cutout.source:
        return
    if c.length(cutout.frame.w * unit) > _WIDEST_LOOSE:
        cutout = _tightened(cutout)
    frame, width = cutout.frame, c.length(cutout.frame.w * unit)
    inked, pixel = _inked(cutout.source, width), frame.w / width
    middle = pygame.Vector2(inked.get_offset()) + pygame.Vector2(inked.get_size()) / 2
    dx, dy = ((middle * pixel + frame[:2]) * unit).rotate(degrees)
    c.place(
        _turned(cutout.source, width, facing < 0, degrees * facing), (pivot[0] + dx * facing, pivot[1] + dy)
    )


@lru_cache(maxsize=512)
def _tightened(cutout: _Cutout) -> _Cutout:
    """Cut down to its ink, as a thumbnail shows it. A large picture costs by its frame, however empty."""
    inked = svg_picture(cutout.source, _THUMBNAIL).get_bounding_rect().inflate(2, 2)
    pixel = cutout.frame.w / _THUMBNAIL
    frame = Box(*map(round, Box(*(n * pixel for n in inked)).moved(*cutout.frame[:2])))
    return _Cutout(reframed(cutout.source, frame), frame)


_whole = remembered(svg_picture)


@remembered
def _inked(source: str, width: int) -> pygame.Surface:
    """Without the clear margin, which would be turned and blitted for nothing."""
    picture = svg_picture(source, width)
    return picture.subsurface(picture.get_bounding_rect())


@remembered
def _turned(source: str, width: int, flip: bool, degrees: int) -> pygame.Surface:
    return posed(_inked(source, width), flip, degrees)
