"""`flagon screenshot`."""

import io
import re
from pathlib import Path
from typing import Annotated, Literal

import typer

from game.cli.arguments import Seed, Settings, read_settings
from game.files import write_whole
from rules.errors import MalformedError


def screenshot(
    name: Annotated[
        str, typer.Argument(metavar="ID|SCREEN", help="A contest, or a screen such as hall or setup.")
    ],
    out: Annotated[Path, typer.Option(help="The PNG file to write.")],
    size: Annotated[str, typer.Option(help="From 640x360 to 7680x4320.")] = "1920x1080",
    at: Annotated[Literal["start", "middle", "end"], typer.Option(help="How far to play.")] = "middle",
    players: Annotated[int | None, typer.Option(min=1, max=8, help="How many sample characters sit.")] = None,
    seed: Seed = 0,
    settings: Settings = None,
) -> None:
    """Draws a real screen, played to that point on the real felt."""
    import pygame

    from scenes.screenshots import Point, staged

    with staged(name, _read_size(size), Point(at), players, seed or 0, read_settings(settings)) as app:
        pygame.image.save(app.surface, png := io.BytesIO(), "screenshot.png")
    write_whole(out, png.getvalue())


def _read_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[x×X]([0-9]{1,5})", text.strip())
    if not found or not (640 <= int(found[1]) <= 7680 and 360 <= int(found[2]) <= 4320):
        raise MalformedError(f"--size takes WIDTHxHEIGHT from 640x360 to 7680x4320, not “{text}”.")
    return int(found[1]), int(found[2])
