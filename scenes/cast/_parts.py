"""The drawn parts, and the paints that make them one person's. A part names its paint, as in `url(#hair)`."""

import re
from functools import cache, lru_cache

import pygame

from assets import read_art
from rules.people.looks import Appearance
from scenes.cast._wardrobe import wardrobe
from scenes.kit.geometry import Box
from scenes.kit.theme import Colour, darker, lighter, mix

INK = "#24140a"
_FILES = ("heads", "faces", "hair", "headwear", "bodies")
_WARM_SHADE, _LAMPLIGHT, _LIP = (58, 18, 22), (255, 244, 214), (176, 40, 56)
_STAINS = {"blush": "#e0483c", "nausea": "#6cbe46"}
_METALS = {"gold": ("#fbe9a6", "#dcaa3c", "#8f5f16"), "steel": ("#f0f4f8", "#a4afbb", "#525c6a")}


def part(name: str) -> str:
    return _parts()[name] if name else ""


def part_if_any(name: str) -> str:
    return _parts().get(name, "")


def group(*parts: str, **attributes: object) -> str:
    listed = "".join(f' {name.replace("_", "-")}="{value}"' for name, value in attributes.items())
    return f"<g{listed}>{''.join(parts)}</g>"


def painted(paint: str, *parts: str) -> str:
    """Fills whatever has no paint of its own."""
    return group(*parts, fill=f"url(#{paint})")


def document(drawing: str, frame: Box, looks: Appearance, colour: Colour) -> str:
    """It holds only the paints that it uses, so that a picture is shared by all who would look alike."""
    paints = _paints(looks, colour)
    used = "".join(paints[name] for name in sorted({*re.findall(r"url\(#([\w-]+)\)", drawing)} & {*paints}))
    pen = {"stroke": INK, "stroke_width": 3, "stroke_linejoin": "round", "stroke_linecap": "round"}
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(f"{n:g}" for n in frame)}">'
        f"<defs>{used}</defs>{group(drawing, fill='none', **pen)}</svg>"
    )


def reframed(source: str, frame: Box) -> str:
    return re.sub('viewBox=".*?"', f'viewBox="{" ".join(f"{n:g}" for n in frame)}"', source, count=1)


@cache
def _parts() -> dict[str, str]:
    sources = (read_art(f"cast/{name}") for name in _FILES)
    return dict(
        found for source in sources for found in re.findall(r'(?ms)^  <g id="(.+?)">(.*?)^  </g>', source)
    )


@lru_cache(maxsize=64)
def _paints(looks: Appearance, colour: Colour) -> dict[str, str]:
    kit = wardrobe()
    skin, hair = _colour(kit.skins[looks.skin]), _colour(kit.hair[looks.hair_colour])
    materials = {name: _colour(code) for name, code in kit.materials.items()}
    lit = materials | {"cloth": colour, "hair": hair}
    lit |= {
        "cloth-deep": darker(colour, 0.32),
        "cloth-dark": darker(colour, 0.52),
        "hair-under": darker(hair, 0.2),
    }
    flat = {
        "skin-light": mix(skin, _LAMPLIGHT, 0.45),
        "skin-shade": mix(skin, _WARM_SHADE, 0.14),
        "skin-dark": mix(skin, _WARM_SHADE, 0.28),
        "skin-line": mix(skin, _WARM_SHADE, 0.6),
        "lips": mix(skin, _LIP, 0.65),
        "iris": _colour(kit.bodies[looks.ancestry].iris),
        "hair-flat": hair,
        "hair-light": mix(hair, _LAMPLIGHT, 0.35),
        "hair-dark": darker(hair, 0.45),
        "cloth-flat": colour,
        "cloth-light": lighter(colour, 0.4),
        "leather-flat": materials["leather"],
    }
    tones = _METALS | {name: _tones(base) for name, base in (lit | {"skin": skin}).items()}
    paints = {name: _lit(name, *codes) for name, codes in tones.items()}
    paints |= {f"{name}-limb": _rounded(f"{name}-limb", *codes) for name, codes in tones.items()}
    paints |= {name: _flat(name, _code(each)) for name, each in flat.items()}
    for name, code in _STAINS.items():
        paints[name] = (
            f'<radialGradient id="{name}">{_stop(0.4, code, 0.42)}{_stop(1, code, 0)}</radialGradient>'
        )
    return paints


def _tones(base: Colour) -> tuple[str, str, str]:
    return _code(mix(base, _LAMPLIGHT, 0.3)), _code(base), _code(mix(base, _WARM_SHADE, 0.42))


def _lit(name: str, light: str, middle: str, shade: str) -> str:
    stops = _stop(0, light) + _stop(0.5, middle) + _stop(1, shade)
    return f'<radialGradient id="{name}" cx="0.66" cy="0.3" r="0.9">{stops}</radialGradient>'


def _flat(name: str, code: str) -> str:
    return f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse">{_stop(0, code)}</linearGradient>'


def _rounded(name: str, light: str, middle: str, shade: str) -> str:
    """The same all along a limb, so that its halves meet without a seam."""
    stops = _stop(0, shade) + _stop(0.45, middle) + _stop(0.75, light) + _stop(1, middle)
    return f'<linearGradient id="{name}">{stops}</linearGradient>'


def _stop(offset: float, code: str, opacity: float = 1) -> str:
    return f'<stop offset="{offset}" stop-color="{code}" stop-opacity="{opacity}"/>'


def _colour(code: str) -> Colour:
    colour = pygame.Color(code)
    return colour.r, colour.g, colour.b


def _code(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
