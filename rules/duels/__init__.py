"""Shambles, and the duels that are fought by its rules."""

from rules.duels.dice_with_death import DICE_WITH_DEATH
from rules.duels.shambles import SHAMBLES
from rules.duels.wizard_duel import WIZARD_DUEL
from rules.engine import AnyContest

CONTESTS: tuple[AnyContest, ...] = (SHAMBLES, WIZARD_DUEL, DICE_WITH_DEATH)
