"""Fonts in which each letter is a bar of its own height, so that a test can read a picture."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from PIL import Image


def bars(family, heights, weight=400):
    """Heights are in hundredths of the type size. A key that is no single letter names a spare glyph."""
    names = {key: f"u{ord(key):X}" if len(key) == 1 else key for key in heights}
    glyphs = {".notdef": _bar(0)} | {names[key]: _bar(10 * height) for key, height in heights.items()}
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(key): name for key, name in names.items() if len(key) == 1})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 200)))
    font.setupHorizontalHeader(ascent=1000, descent=-200)
    font.setupNameTable({"familyName": family, "styleName": "Regular"})
    font.setupOS2(usWeightClass=weight)
    font.setupPost()
    return font


def write_fonts(folder):
    letters = {
        "א": 20,
        "ב": 30,
        "ג": 40,
        "ب": 45,
        "first": 50,
        "last": 55,
        "١": 12,
        "٢": 16,
        "✧": 65,
        "龍": 80,
    }
    main = bars("Bars", letters)
    main.addOpenTypeFeatures(
        "languagesystem arab dflt;"
        "feature init { sub u628 by first; } init; feature fina { sub u628 by last; } fina;"
    )
    layered = bars("Layered", {"🐉": 70, "\u200d": 0, "🔥": 60, "layer": 70, "✧": 5})
    layered.setupCOLR({"u1F409": [("layer", 0)]})
    layered.setupCPAL([[(0, 1, 0, 1)]])
    fonts = [
        main,
        bars("Bars", {"龍": 90}, weight=700),
        bars("Noto Sans JP", {"山": 25, "さ": 35, " ": 0}),
        bars("Noto Sans SC", {"山": 75}),
        bars("A font with no outlines", {"ก": 0}),
        bars(".LastResort", {"ก": 99}),
        layered,
        _pictured(),
    ]
    for number, font in enumerate(fonts):
        font.save(folder / f"{number}.ttf")
    (folder / "damaged.ttf").write_bytes((folder / "0.ttf").read_bytes()[:200])
    (folder / "empty.otf").touch()


def _pictured():
    Image.new("RGBA", (50, 50), "blue").save(png := io.BytesIO(), "PNG")
    strike = Strike(ppem=100)
    strike.glyphs["u1F3B2"] = Glyph(glyphName="u1F3B2", graphicType="png ", imageData=png.getvalue())
    font = bars("Pictured", {"🎲": 0})
    font.font["sbix"] = newTable("sbix")
    font.font["sbix"].strikes[100] = strike
    return font


def _bar(height):
    pen = TTGlyphPen(None)
    if height:
        pen.moveTo((200, 0))
        for corner in ((200, height), (800, height), (800, 0)):
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()
