"""Where the stage, the felt and the sums go, between the title bar and the seat plates."""

from typing import NamedTuple

from scenes.kit.geometry import Box

AREA = Box(36, 98, 1848, 708)
TALL_SUM, SHORT_SUM = 92, 34


class Layout(NamedTuple):
    stage: Box
    felt: Box
    rail: float
    tray: Box  # where dice can roll
    sums: Box
    homes: tuple[Box, ...] = ()  # where each seat's spent dice glide to, if not to its plate
    cups: Box | None = None  # where each seat's cup stands, in a game of hidden hands
    open_dice: bool = False  # some of a hand is thrown in the open, and then lies beside its cup


def beside(sums: int = 1, felt_width: float = 760) -> Layout:
    """A stage, by default 1068 x 708, and the felt to its right. `sums` is the most rolls in one throw."""
    felt, stage = AREA.cut_right(felt_width, 20)
    height = sums * TALL_SUM if sums <= 2 else sums * SHORT_SUM + 16
    caption, tray = felt.inset(34).cut_bottom(height + 10)
    return Layout(stage, felt, 34, tray, caption.inset(10, 5).moved(0, -5))


STAGE = beside().stage._replace(x=0, y=0)
"""The usual stage as its canvas has it, for places that are worked out before there is a canvas."""


def below(sums: int = 1) -> Layout:
    """A stage of 1848 x 432 for tracks and lists, over a strip of felt."""
    felt, stage = AREA.cut_bottom(264, 12)
    caption, tray = felt.inset(20).cut_right(700 if sums <= 6 else 1120)
    return Layout(stage, felt, 20, tray, caption.inset(8, 4))


def whole(tray: Box, sums: Box) -> Layout:
    """The felt is the stage: 1848 x 708, with a rail of 30. The boxes are in the stage's own coordinates."""
    return Layout(AREA, AREA, 30, tray.moved(AREA.x, AREA.y), sums.moved(AREA.x, AREA.y))
