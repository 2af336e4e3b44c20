"""Fitting people into a box: several side by side, or one from the waist up."""

from collections.abc import Sequence

from scenes.cast.person import Hand, Person, figure
from scenes.cast.stance import Joints, Stance
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box

_ELBOW_ROOM = 0.46  # of a human's height
_HUMAN_BUST, _WAIST = 0.55, 0.06  # what shows of that height, and how far the waist is above the hip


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


def bust(
    c: Canvas,
    room: Box,
    who: Person,
    stance: Stance,
    facing: int = 1,
    hands: tuple[Hand, Hand] = ("fist", "fist"),
) -> Joints:
    """A human fills the room, and the small only peer into it. Arms and tall hats may reach outside."""
    across, up = who.upper_half
    sunk = _WAIST * who.stature**3
    height = round(min(room.h / max(_HUMAN_BUST, up - sunk), room.w * 1.1 / across))
    with c.clipped(Box(room.x - room.h, room.y - room.h, room.w + 2 * room.h, 2 * room.h)):
        hip = room.middle, room.bottom + sunk * height
        return figure(c, hip, height, who, stance, facing, half=True, hands=hands)
