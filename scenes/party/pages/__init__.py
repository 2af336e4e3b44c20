"""The tabs of a character's sheet."""

from collections.abc import Callable
from typing import NamedTuple

from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.party.editor import SheetEditor
from scenes.party.pages import basics, condition, features, looks, token, training


class Page(NamedTuple):
    label: str
    draw: Callable[[Canvas, Box, SheetEditor], None]
    advice: str


PAGES = (
    Page("Sheet", basics.draw, "Changes are saved as you go. Type over any number to override it."),
    Page(
        "Skills",
        training.draw_skills,
        "Click a skill to train it. Type a total to override it, or empty the box.",
    ),
    Page("Training", training.draw_pastimes, "Click a gaming set again for expertise."),
    Page("Features", features.draw, "Each is named in the sum. None touches plain gambling dice."),
    Page("Tonight", condition.draw, "A rest heals, sobers, ends Rage and spells, and gives back spent uses."),
    Page("Looks", looks.draw, "Shuffle keeps their ancestry, features and outfit."),
    Page("Token", token.draw, "A picture dropped on the window becomes their portrait."),
)
