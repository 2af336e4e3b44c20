"""The picture that stands for whatever is behind the DM's screen."""

from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.stages.props.furniture import LAMPLIGHT, candle


def dm_screen(c: Canvas, room: Box) -> Box:
    """Returns the room beneath it."""
    picture, rest = room.cut_top(room.h * 0.66, 16)
    width = min(760, picture.h * 1.9)
    x, ground = picture.at(0.5, 0.98)
    c.glow(Box.around(picture.at(0.5, 0.4), width * 1.4, picture.h), LAMPLIGHT, 0.3)
    c.art("secrets/screen", (x, ground), width, anchor=(0.5, 0.97), shadow=10, grain=0.06)
    for side in (-1, 1):
        candle(c, (x + side * width * 0.56, ground - 6), width * 0.2)
    return rest
