"""Physical dice: solids that tumble on felt and are read where they stop. Nothing here draws."""

from game.dice.fairness import Tally
from game.dice.notation import DiceExpression, parse_dice
from game.dice.pose import Pose, resting_pose, tilt_deg, top_face
from game.dice.release import MOST_DICE, TRAY_ASPECTS, Gesture, Release, Tray
from game.dice.solids import SIDES, Face, Solid, solid
from game.dice.throw import Impact, Throw, throw_undrawn

__all__ = [
    "MOST_DICE",
    "SIDES",
    "TRAY_ASPECTS",
    "DiceExpression",
    "Face",
    "Gesture",
    "Impact",
    "Pose",
    "Release",
    "Solid",
    "Tally",
    "Throw",
    "Tray",
    "parse_dice",
    "resting_pose",
    "solid",
    "throw_undrawn",
    "tilt_deg",
    "top_face",
]
