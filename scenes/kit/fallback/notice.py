"""Saying, once for each, which font would draw the letters that came out as boxes."""

import sys
import unicodedata

_PACKAGES = {"Noto Color Emoji": "fonts-noto-color-emoji", "Noto Sans CJK": "fonts-noto-cjk"}
_HOW = {
    "win32": "from Google Fonts (right-click the file, and choose Install)",
    "darwin": "from Google Fonts (open the file in Font Book)",
}
_wanted: dict[str, bool] = {}  # each font, and whether it has been named yet


def note_missing(grapheme: str, script: str) -> None:
    if name := unicodedata.name(grapheme[0], ""):  # no font is of any help with a private or unassigned one
        _wanted.setdefault(_font_for(name, script), False)


def font_notice() -> str:
    """Empty unless there is something new to say."""
    fonts = [font for font, named in _wanted.items() if not named]
    if not fonts:
        return ""
    _wanted.update(dict.fromkeys(fonts, True))
    packages = dict.fromkeys(_PACKAGES.get(font, "fonts-noto-core") for font in fonts)
    how = _HOW.get(sys.platform, f"(on Debian or Ubuntu: sudo apt install {' '.join(packages)})")
    return (
        "Some letters show as boxes, because no font on this computer has them.\n"
        f"Install {', '.join(fonts)} {how}, and start the game again."
    )


def _font_for(letter_name: str, script: str) -> str:
    family = letter_name.replace("-", " ").split()[0].title()
    if script == "emoji":
        return "Noto Color Emoji"
    if script == "Hani":
        google = {"Hangul": "KR", "Hiragana": "JP", "Katakana": "JP"}.get(family, "SC")
        return f"Noto Sans {google if sys.platform in _HOW else 'CJK'}"
    if family == "Mathematical":
        return "Noto Sans Math"
    if script in ("Latn", "Grek", "Cyrl"):
        return "Noto Sans"
    return f"Noto Sans {family if script else 'Symbols 2'}"
