"""Shambles, and the duels that are fought by its rules."""

from rules.duels.shambles import SHAMBLES
from rules.engine import AnyContest

CONTESTS: tuple[AnyContest, ...] = (SHAMBLES,)
