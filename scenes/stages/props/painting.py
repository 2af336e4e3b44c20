"""A painted scene in a frame."""

from collections.abc import Iterator
from contextlib import contextmanager

from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.stages.props.melee import picture_frame


@contextmanager
def painting(c: Canvas, art: str, box: Box) -> Iterator[None]:
    """The art is as wide as the box. Whatever is drawn meanwhile stays inside the frame."""
    with c.clipped(box.inset(3)):
        c.art(art, box.centre, box.w, grain=0.07)
        yield
    picture_frame(c.within(box))
