"""A picture file, made small enough to keep on a sheet. Pillow is not loaded until one is wanted."""

import base64
import io
import warnings
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from rules.character import one_line
from rules.errors import MalformedError

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_SIDE = 192
_MOST_BYTES = 20 * 1024 * 1024
_MOST_MEGAPIXELS = 50
_FACE_HEIGHT = 0.2  # in a tall picture the face is near the top


def portrait_from(path: Path) -> str:
    """A square PNG, in base64: upright, and in the screen's colours."""
    from PIL import Image

    name = one_line(path.name)
    too_large = MalformedError(f"{name} has more than {_MOST_MEGAPIXELS} million pixels. Use a smaller copy.")
    try:
        if not path.is_file() or path.stat().st_size > _MOST_BYTES:
            raise MalformedError(f"{name} is not a picture file of under 20 MB.")
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as source:
            if source.width * source.height > _MOST_MEGAPIXELS * 10**6:
                raise too_large
            portrait = _in_screen_colours(_small_square(source), source.info.get("icc_profile"))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise MalformedError(
            f"{name} cannot be read as a picture. Use PNG, JPEG, WebP, GIF or BMP."
        ) from None
    portrait.info.clear()
    portrait.save(png := io.BytesIO(), "PNG")
    return base64.b64encode(png.getvalue()).decode()


def _small_square(source: "Picture") -> "Picture":
    from PIL import Image, ImageOps

    source.draft(None, (2 * _SIDE, 2 * _SIDE))
    source.load()
    with suppress(Exception):  # Pillow raises all sorts at a garbled EXIF block, and the picture is fine
        ImageOps.exif_transpose(source, in_place=True)
    return ImageOps.fit(
        _blendable(source), (_SIDE, _SIDE), Image.Resampling.LANCZOS, centering=(0.5, _FACE_HEIGHT)
    )


def _blendable(picture: "Picture") -> "Picture":
    """Eight bits a channel, with no palette, and any transparency as a channel of its own."""
    from PIL import Image

    if picture.mode.startswith("I"):  # 16-bit grey, which Pillow would clip to white
        levels, clear = np.asarray(picture), picture.info.get("transparency")
        picture = Image.fromarray((levels >> 8).astype(np.uint8))
        if clear is not None:
            picture.putalpha(Image.fromarray(levels != clear))
    mode = {"1": "L", "P": "RGB", "PA": "RGB"}.get(picture.mode, picture.mode)
    if picture.has_transparency_data:
        mode = "LA" if mode.startswith("L") else "RGBA"
    return picture if mode == picture.mode else picture.convert(mode)


def _in_screen_colours(picture: "Picture", profile: bytes | None) -> "Picture":
    """A colour profile that cannot be used is passed over."""
    from PIL import ImageCms

    plain = picture.convert("RGBA")
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):
            colours = picture.convert(picture.mode.removesuffix("A"))
            screen = ImageCms.createProfile("sRGB")
            if managed := ImageCms.profileToProfile(colours, io.BytesIO(profile), screen, outputMode="RGB"):
                managed.putalpha(plain.getchannel("A"))
                return managed
    return plain
