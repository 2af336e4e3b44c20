import base64
import io
import struct
import subprocess
import sys
import zlib
from pathlib import Path
from random import Random

import pytest
from PIL import ExifTags, Image, ImageCms, ImageFile

from rules.errors import MalformedError
from scenes.party.portrait import PICTURES, portrait_from

RED, BLUE = (200, 30, 30), (30, 30, 200)


@pytest.fixture
def portrait(tmp_path):
    def make(picture, name, **options):
        picture.save(tmp_path / name, **options)
        stored = portrait_from(tmp_path / name)
        made = Image.open(io.BytesIO(base64.b64decode(stored)))
        assert (made.size, made.mode, made.info) == ((192, 192), "RGBA", {})
        return made

    return make


def red_over_blue():
    picture = Image.new("RGB", (80, 80), BLUE)
    picture.paste(RED, (0, 0, 80, 40))
    return picture


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp"])
@pytest.mark.parametrize(("orientation", "stored_turned"), [(1, 0), (3, 180), (6, 90), (8, 270)])
def test_a_photograph_is_stood_upright(portrait, name, orientation, stored_turned):
    (exif := Image.Exif())[ExifTags.Base.Orientation] = orientation
    made = portrait(red_over_blue().rotate(stored_turned), name, exif=exif)
    for x in (20, 170):
        assert made.getpixel((x, 20))[:3] == pytest.approx(RED, abs=8)


@pytest.mark.parametrize(
    ("mode", "colour", "name", "options", "seen"),
    [
        ("CMYK", (55, 225, 225, 0), "a.jpg", {}, (*RED, 255)),
        ("CMYK", (0, 0, 0, 255), "a.jpg", {}, (0, 0, 0, 255)),
        ("P", RED, "a.gif", {}, (*RED, 255)),
        ("P", RED, "a.bmp", {}, (*RED, 255)),
        ("P", RED, "a.png", {"transparency": 0}, (0, 0, 0, 0)),
        ("1", 1, "a.png", {}, (255, 255, 255, 255)),
        ("I;16", 0x8000, "a.png", {}, (128, 128, 128, 255)),
        ("I;16", 0x8000, "a.png", {"transparency": 0x8000}, (0, 0, 0, 0)),
        ("LA", (90, 128), "a.png", {}, (90, 90, 90, 128)),
        ("RGBA", (*RED, 128), "a.png", {}, (*RED, 128)),
        ("RGB", RED, "a.jpg", {"icc_profile": b"rubbish", "exif": b"Exif\0\0rubbish"}, (*RED, 255)),
    ],
)
def test_every_kind_of_pixel_keeps_its_colour(portrait, mode, colour, name, options, seen):
    made = portrait(Image.new(mode, (40, 60), colour), name, **options)
    assert made.getpixel((96, 96)) == pytest.approx(seen, abs=4)


def test_a_colour_profile_is_applied(portrait):
    plain = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = plain.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    made = portrait(Image.new("RGBA", (40, 40), (*RED, 200)), "a.png", icc_profile=swapped)
    assert made.getpixel((96, 96)) == pytest.approx((*BLUE, 200), abs=4)


@pytest.mark.parametrize("side", [7072, 12_000, 16_000])
def test_too_many_pixels_are_refused_before_any_is_decoded(tmp_path, monkeypatch, recwarn, side):
    Image.new("1", (1, 1)).save(small := io.BytesIO(), "PNG")
    png = small.getvalue()
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    (tmp_path / "vast.png").write_bytes(png[:12] + header + zlib.crc32(header).to_bytes(4) + png[33:])
    monkeypatch.delattr(ImageFile.ImageFile, "load")
    with pytest.raises(MalformedError, match=r"vast\.png has more than 50 million pixels"):
        portrait_from(tmp_path / "vast.png")
    assert not recwarn


@pytest.mark.parametrize("suffix", PICTURES)
def test_a_damaged_picture_is_read_or_refused_by_name(tmp_path, suffix):
    red_over_blue().save(path := tmp_path / f"face{suffix}")
    whole, rng, refusals = path.read_bytes(), Random(1), []
    for _ in range(25):
        data = bytearray(whole[: rng.choice([len(whole), rng.randrange(1, len(whole))])])
        data[rng.randrange(min(len(data), 200))] ^= 1 << rng.randrange(8)
        path.write_bytes(data)
        try:
            portrait_from(path)
        except MalformedError as error:
            refusals.append(str(error))
    assert refusals
    assert all(path.name in refusal for refusal in refusals)


def test_launching_does_not_load_pillow():
    script = "import sys, scenes.launch; sys.exit('PIL.Image' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3]).returncode == 0
