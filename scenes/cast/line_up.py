"""Several people side by side, to one scale, facing the middle."""

from collections.abc import Sequence

from scenes.cast.person import Person, figure
from scenes.cast.stance import Stance
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box

_ELBOW_ROOM = 0.46  # of a human's height


def line_up(
    c: Canvas, room: Box, people: Sequence[Person], stances: Sequence[Stance], tallest: float
) -> None:
    """`tallest` is the most that a human may measure. The larger somebody is, the more room they get."""
    bulks = [max(0.8, who.bulk) for who in people]
    height = min(tallest, room.h / max(bulks), room.w / (_ELBOW_ROOM * sum(bulks)))
    share = min(room.w / sum(bulks), height * 0.75)
    left = room.centre[0] - share * sum(bulks) / 2
    for number, (who, stance, bulk) in enumerate(zip(people, stances, bulks, strict=True)):
        facing = 1 if 2 * number < len(people) else -1
        figure(c, (left + share * bulk / 2, room.bottom), height, who, stance, facing)
        left += share * bulk
