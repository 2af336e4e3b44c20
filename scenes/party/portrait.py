"""A picture file, made small enough to keep on a sheet."""

import base64
import io
from pathlib import Path

import pygame

from rules.character import one_line
from rules.errors import MalformedError

PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
_SIDE = 192
_MOST_BYTES = 20 * 1024 * 1024
_FACE_HEIGHT = 0.2  # in a tall picture the face is near the top


def portrait_from(path: Path) -> str:
    """A square PNG, in base64."""
    name = one_line(path.name)
    try:
        if not path.is_file() or path.stat().st_size > _MOST_BYTES:
            raise MalformedError(f"{name} is not a picture file of under 20 MB.")
        source = pygame.image.load(io.BytesIO(path.read_bytes()), f"picture{path.suffix}")
    except (OSError, UnicodeError, pygame.error):
        raise MalformedError(
            f"{name} cannot be read as a picture. Use PNG, JPEG, WebP, GIF or BMP."
        ) from None
    width, height = source.get_size()
    side = min(width, height)
    square = pygame.Surface((side, side), pygame.SRCALPHA)
    square.blit(source, ((side - width) // 2, round((side - height) * _FACE_HEIGHT)))
    small = io.BytesIO()
    pygame.image.save(pygame.transform.smoothscale(square, (_SIDE, _SIDE)), small, "portrait.png")
    return base64.b64encode(small.getvalue()).decode()
