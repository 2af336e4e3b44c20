"""The fonts on this computer, best first for each sort of writing."""

import locale
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from scenes.kit.fallback.scripts import EMOJI, HAN, han_language

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_PLACEHOLDERS = ("lastresort", "last resort", "adobe blank")  # these claim every letter
_HAN_FAMILIES = {
    "zh": ("Noto Sans CJK SC", "Noto Sans SC", "Microsoft YaHei", "PingFang SC", "Hiragino Sans GB"),
    "ja": ("Noto Sans CJK JP", "Noto Sans JP", "Meiryo", "Yu Gothic", "Hiragino Sans"),
    "ko": ("Noto Sans CJK KR", "Noto Sans KR", "Malgun Gothic", "Apple SD Gothic Neo"),
    "tw": ("Noto Sans CJK TC", "Noto Sans TC", "Microsoft JhengHei", "PingFang TC", "Heiti TC"),
}
_FAMILIES = (
    *("Segoe UI", "Segoe UI Symbol", "Nirmala UI", "Leelawadee UI"),
    *("Geeza Pro", "Arial Hebrew", "Apple Symbols"),
    *("Noto Sans", "Noto Sans Arabic", "Noto Sans Hebrew"),
)


class _Installed(NamedTuple):
    face: hb.Face
    family: str
    weight: float
    plain: bool  # upright, and of normal width
    coloured: bool


def fonts_for(text: str, script: str, bold: bool) -> list[hb.Font]:
    language = (han_language(text) or _home_language()) if script == HAN else ""
    return _ranked(script == EMOJI, language, bold)


@cache
def _ranked(emoji: bool, language: str, bold: bool) -> list[hb.Font]:
    liked = sum(_HAN_FAMILIES.values(), _HAN_FAMILIES[language]) if language else _FAMILIES
    weight = 620 if bold else 400

    def rank(each: _Installed) -> tuple[object, ...]:
        place = liked.index(each.family) if each.family in liked else len(liked)
        style = not each.plain, "Sans" not in each.family, "Mono" in each.family
        return each.coloured != emoji, place, style, abs(each.weight - weight)

    fonts = [hb.Font(each.face) for each in sorted(_installed(), key=rank)]
    for font in fonts:
        font.set_variations({"wght": weight})
    return fonts


@cache
def _installed() -> list[_Installed]:
    found = []
    for path in (path for folder in _folders() for path in _font_files(folder)):
        with suppress(hb.HarfBuzzError, UnicodeError):
            blob = hb.Blob.from_file_path(path)  # mapped, so only the parts that are used are ever read
            found += [_described(hb.Face(blob, index)) for index in range(hb.Face(blob).count)]
    return [each for each in found if not any(name in each.family.lower() for name in _PLACEHOLDERS)]


def _described(face: hb.Face) -> _Installed:
    style, names = hb.Font(face).get_style_value, hb.OTNameIdPredefined
    return _Installed(
        face,
        face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY) or "",
        style(hb.StyleTag.WEIGHT),
        plain=not style(hb.StyleTag.ITALIC) and style(hb.StyleTag.WIDTH) == 100,
        coloured=face.has_color_png or face.has_color_layers or face.has_color_paint,
    )


def _font_files(folder: str) -> list[Path]:
    paths = (Path(root, name) for root, _, names in os.walk(folder) for name in names)
    return sorted(path for path in paths if path.suffix.lower() in _SUFFIXES)


def _folders() -> list[str]:
    if sys.platform == "win32":
        folders = [r"%SystemRoot%\Fonts", r"%LocalAppData%\Microsoft\Windows\Fonts"]
    elif sys.platform == "darwin":
        folders = ["/System/Library/Fonts", "/Library/Fonts", "$HOME/Library/Fonts"]
    else:
        named = [*os.environ.get("XDG_DATA_DIRS", "").split(":"), os.environ.get("XDG_DATA_HOME")]
        shares = filter(None, ["/usr/share", "/usr/local/share", "$HOME/.local/share", *named])
        folders = [*(f"{share.rstrip('/')}/fonts" for share in shares), "$HOME/.fonts"]
    return list(dict.fromkeys(map(os.path.expandvars, folders)))


@cache
def _home_language() -> str:
    """Windows spells a locale out, as `Japanese_Japan`."""
    name = locale.setlocale(locale.LC_CTYPE).lower()
    if name.startswith(("zh_tw", "zh_hk", "chinese (traditional)")):
        return "tw"
    return name[:2] if name[:2] in _HAN_FAMILIES else "zh"
