"""A trunk about its hip, and limbs that hang from their joints."""

from functools import lru_cache
from typing import NamedTuple

from rules.people.looks import Appearance
from scenes.cast._parts import group, painted, part
from scenes.cast._wardrobe import Clothes, wardrobe
from scenes.kit.geometry import Box

_BUILDS = {"slight": (0.92, 1), "average": (1, 1.1), "brawny": (1.16, 1.3), "stout": (1.2, 1.22)}
_TRUNKS = {"masculine": "broad", "androgynous": "even", "feminine": "curved"}
_TRUNK_FRAME = Box(-120, -190, 220, 320)
_DRAWN_TRUNK, _DRAWN_LEG = 100, 140  # the lengths that the parts were drawn for
_SOLE = 17


class Piece(NamedTuple):
    """It turns about its origin."""

    drawing: str
    frame: Box


class Physique(NamedTuple):
    head: float
    trunk: float
    width: float
    girth: float
    arm: float  # each half of it
    thigh: float
    shin: float  # to the sole

    @property
    def height(self) -> float:
        return self.thigh + self.shin + self.trunk + self.head * 108

    @property
    def forearm(self) -> float:
        """To the middle of the fist."""
        return self.arm + 14 * self.extremities

    @property
    def extremities(self) -> float:
        """Hands and feet vary less than limbs do."""
        return float(self.girth**0.75)


@lru_cache(maxsize=256)
def physique(looks: Appearance) -> Physique:
    body, (width, girth) = wardrobe().bodies[looks.ancestry], _BUILDS[looks.build]
    tall, thick = (0.96, 0.9) if looks.features == "feminine" else (1, 1)
    leg = body.leg * tall
    sizes = body.trunk * tall, body.width * width, body.girth * girth * thick
    return Physique(body.head, *sizes, body.arm * tall * 0.43, leg * 0.46, leg * 0.54)


def back(looks: Appearance) -> Piece:
    tail = wardrobe().bodies[looks.ancestry].tail
    return _fitted(looks, "".join(map(part, (*_clothes(looks).back, tail))))


def trunk(looks: Appearance) -> Piece:
    clothes, size = _clothes(looks), physique(looks)
    outline = part(f"trunk-{'round' if looks.build == 'stout' else _TRUNKS[looks.features]}")
    layers = list(clothes.layers)
    if clothes.base == "skin":
        bare = "belly" if looks.build == "stout" else "chest"
        layers.insert(0, bare if looks.features == "masculine" else "binding")
    below = clothes.skirt[1] if clothes.skirt else clothes.legs
    drawing = [
        f'<clipPath id="trunk">{outline}</clipPath>',
        painted(clothes.base, outline),
        group(painted(below, part("loins")), *map(part, layers), clip_path="url(#trunk)"),
        outline,
        group(part("neck"), transform=f"scale({min(1, (size.head / size.width) ** 0.5):.2f} 1)"),
        *map(part, clothes.over),
    ]
    return _fitted(looks, "".join(drawing))


def skirt(looks: Appearance) -> Piece:
    clothes, size = _clothes(looks), physique(looks)
    if not clothes.skirt:
        return _fitted(looks, "")
    shape, paint = clothes.skirt
    return _fitted(looks, painted(paint, part(f"skirt-{shape}")), (size.thigh + size.shin) / _DRAWN_LEG)


def upper_arm(looks: Appearance) -> Piece:
    clothes, size = _clothes(looks), physique(looks)
    shoulder = group(part(clothes.shoulder), transform=f"scale({size.girth * 0.95:.2f})")
    limb = _limb(
        clothes.sleeve, size.arm, 14.5 * size.girth, 11.5 * size.girth, clothes.sleeve == clothes.forearm
    )
    return Piece(limb + shoulder, _about(size.arm, 26 * size.girth))


def forearm(looks: Appearance, hand: str) -> Piece:
    clothes, size = _clothes(looks), physique(looks)
    elbow, wrist, length = 11.5 * size.girth, 8.5 * size.girth, size.arm
    at_the_wrist = f"translate(0 {length:.1f}) scale({size.extremities * 1.12:.2f})"
    fist = group(painted(clothes.gloves, part(f"hand-{hand}")), transform=at_the_wrist)
    if clothes.wide:
        arm = _limb(clothes.forearm, length * 0.2, elbow, elbow)
        arm += _cuff(clothes.forearm, 0, length, elbow, wrist * 2.1)
        arm += _cuff("gold", length - 5, length, wrist * 2, wrist * 2.1)
    elif clothes.forearm in (clothes.sleeve, "skin"):
        arm = _limb(clothes.forearm, length - wrist / 2, elbow, wrist)
    else:
        arm = _limb(clothes.sleeve, length - wrist / 2, elbow, wrist)
        arm += _cuff(clothes.forearm, length * 0.35, length + 2, elbow * 1.05, wrist * 1.1)
    drawing = arm + fist if clothes.forearm == "skin" else fist + arm
    return Piece(drawing, _about(length + 30 * size.extremities, 26 * size.girth))


def thigh(looks: Appearance) -> Piece:
    size = physique(looks)
    limb = _limb(_clothes(looks).legs, size.thigh, 17.5 * size.girth, 13.5 * size.girth, True)
    return Piece(limb, _about(size.thigh, 20 * size.girth))


def shin(looks: Appearance) -> Piece:
    clothes, size = _clothes(looks), physique(looks)
    bare = clothes.boots == "skin" or wardrobe().bodies[looks.ancestry].barefoot
    ankle, knee = size.shin - _SOLE * size.extremities, 13.5 * size.girth
    at_the_ankle = f"translate(0 {ankle:.1f}) scale({size.extremities:.2f})"
    foot = painted("skin", part("foot-bare")) if bare else painted(clothes.boots, part("foot-boot"))
    leg = _limb(clothes.legs, ankle * 0.85, knee, 10.5 * size.girth)
    if bare:
        drawing = group(foot, transform=at_the_ankle) + leg
    else:
        top = ankle * 0.3
        drawing = leg + group(foot, transform=at_the_ankle)
        drawing += _cuff(clothes.boots, top, ankle - 4, knee, 12.5 * size.extremities)
        drawing += _cuff(clothes.boots, top - 4, top + ankle * 0.16, knee * 1.2, knee * 1.1)
    return Piece(drawing, _about(size.shin, 42 * size.extremities))


def _clothes(looks: Appearance) -> Clothes:
    return wardrobe().outfits[looks.outfit]


def _fitted(looks: Appearance, drawing: str, down: float = 0) -> Piece:
    """Stretched to the trunk's width, and to its length unless told otherwise."""
    size = physique(looks)
    across, down = size.width, down or size.trunk / _DRAWN_TRUNK
    x, y, w, h = _TRUNK_FRAME
    pen = 3.2 / (across * down) ** 0.5
    stretched = drawing and group(
        drawing, transform=f"scale({across:.2f} {down:.2f})", stroke_width=f"{pen:.1f}"
    )
    return Piece(stretched, Box(x * across, y * down, w * across, h * down))


def _limb(paint: str, length: float, top: float, bottom: float, seamless: bool = False) -> str:
    """Round at both joints, so that it bends without a gap. A seamless one has no line across its end."""
    belly, middle = (top + bottom) * 0.6, length * 0.4
    sides = (
        f"M{-bottom:.1f} {length:.1f}Q{-belly:.1f} {middle:.1f} {-top:.1f} 0"
        f"A{top:.1f} {top:.1f} 0 0 1 {top:.1f} 0Q{belly:.1f} {middle:.1f} {bottom:.1f} {length:.1f}"
    )
    end = bottom - 1.5 * seamless
    whole = f"{sides}H{end:.1f}A{end:.1f} {end:.1f} 0 0 1 {-end:.1f} {length:.1f}z"
    if not seamless:
        return painted(f"{paint}-limb", f'<path d="{whole}"/>')
    return painted(f"{paint}-limb", f'<path d="{whole}" stroke="none"/>') + f'<path d="{sides}"/>'


def _cuff(paint: str, start: float, end: float, top: float, bottom: float) -> str:
    path = (
        f"M{-top:.1f} {start:.1f}Q0 {start + top / 3:.1f} {top:.1f} {start:.1f}"
        f"L{bottom:.1f} {end:.1f}Q0 {end + bottom / 2:.1f} {-bottom:.1f} {end:.1f}z"
    )
    return painted(f"{paint}-limb", f'<path d="{path}" stroke-width="2.6"/>')


def _about(length: float, reach: float) -> Box:
    return Box(-reach - 4, -reach - 4, 2 * reach + 8, length + 2 * reach + 8)
