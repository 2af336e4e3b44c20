"""Things and prizes, as they are drawn."""

from typing import Any

from rules.engine.stakes import described
from rules.money import brief_coins
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.fonts import Face
from scenes.kit.geometry import Box, Point
from scenes.kit.theme import Colour
from scenes.ledger.paper import PARCHMENT, SEPIA
from scenes.stages.moment import Moment

_TAG_HEIGHT, _MOST_ROWS, _LEAST_RAIL = 40, 2, 740


def parcel(c: Canvas, centre: Point, width: float, colour: Colour, zoom: float = 1) -> None:
    c.art("stakes/parcel", centre, width, tint=colour, zoom=zoom, shadow=width / 30)


def chest(c: Canvas, ground: Point, width: float, opened: float = 0, *, sealed: bool = False) -> None:
    x, y = ground
    rim = y - width * 0.48
    c.glow(Box.around((x, rim), width * 1.5, width), theme.GOLD, 0.9 * opened)
    hinge = x - width * 0.47, rim - width * 0.1 * opened
    c.art("stakes/lid", hinge, width, anchor=(0.03, 0.96), angle=-round(28 * opened), shadow=width / 40)
    c.art("stakes/chest", ground, width, anchor=(0.5, 0.98), shadow=width / 40)
    if sealed and not opened:
        c.art("secrets/seal", (x, rim + width * 0.03), width * 0.3, shadow=2)


def draw_what_is_at_stake(c: Canvas, felt: Box, now: Moment[Any]) -> None:
    """On the rail of the felt, each with a label tied to it."""
    view = now.view
    labels: list[tuple[str, Colour | None]] = [
        (each.thing + f" · {brief_coins(each.worth)}" * bool(each.worth), now.colour(each.seat))
        for each in view.pledges
    ]
    if view.prize:
        labels.append((described(view.prize) or "A sealed prize", None))
    felt = felt._replace(x=min(felt.x, felt.right - _LEAST_RAIL), w=max(felt.w, _LEAST_RAIL))
    widths = [min(felt.w - 28, c.measure(words, 26, Face.BOLD) + 84) for words, _ in labels]
    room = rail = Box(felt.x + 14, felt.y - 6, felt.w - 28, _TAG_HEIGHT)
    squeeze = min(1, _MOST_ROWS * 0.8 * rail.w / (sum(widths) or 1))
    for (words, colour), width in zip(labels, widths, strict=True):
        if width * squeeze > room.w + 1:
            room = rail._replace(y=room.y + _TAG_HEIGHT + 14)
        place, room = room.cut_left(width * squeeze - 6, 6)
        icon, tag = place.cut_left(56)
        if tag.w > 110:
            c.halo(tag.moved(0, 3), theme.BLACK, reach=8)
            c.fill(tag.inset(-8, 0).moved(-8, 0), (PARCHMENT, (222, 200, 152)), radius=7, edge=(120, 84, 40))
            c.text(words[:1].upper() + words[1:], tag.inset(6, 0), SEPIA, 26, Face.BOLD)
        if colour:
            parcel(c, icon.centre, 60, colour)
        else:
            chest(c, icon.at(0.45, 1.1), 66, sealed=bool(view.prize and view.prize.sealed))
