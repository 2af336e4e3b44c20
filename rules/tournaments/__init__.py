"""Tournaments and festivals: who meets whom, who stands where, and who is paid what.

Nothing here is stateful. `progress` works everything out afresh from the legs and a `Scorebook`.
"""

from rules.tournaments.bouts import Bout, Draw, Entrant, Format, Key, Places, Scorebook
from rules.tournaments.prizes import Split, prizes
from rules.tournaments.programme import FEWEST_ENTRANTS, MOST_ENTRANTS, Leg, Progress, leg_points, progress
from rules.tournaments.round_robin import Score, scores

__all__ = [
    "FEWEST_ENTRANTS",
    "MOST_ENTRANTS",
    "Bout",
    "Draw",
    "Entrant",
    "Format",
    "Key",
    "Leg",
    "Places",
    "Progress",
    "Score",
    "Scorebook",
    "Split",
    "leg_points",
    "prizes",
    "progress",
    "scores",
]
