"""Physical dice: solids that tumble on felt and are read where they stop. Nothing here draws."""

from game.dice.pose import Pose, resting_pose, tilt_deg, top_face
from game.dice.solids import SIDES, Face, Solid, solid

__all__ = ["SIDES", "Face", "Pose", "Solid", "resting_pose", "solid", "tilt_deg", "top_face"]
