"""The midway's stalls and the tourney field."""

from rules.carnival.arm_wrestling import CARNIVAL_ARM_WRESTLING
from rules.carnival.crown_and_anchor import CROWN_AND_ANCHOR
from rules.carnival.dragon_chess import CARNIVAL_DRAGON_CHESS
from rules.carnival.drinking_contest import DRINKING_CONTEST
from rules.carnival.pans_gambit import PANS_GAMBIT
from rules.carnival.pie_eating import PIE_EATING
from rules.engine import AnyContest

CONTESTS: tuple[AnyContest, ...] = (
    CROWN_AND_ANCHOR,
    PIE_EATING,
    DRINKING_CONTEST,
    CARNIVAL_ARM_WRESTLING,
    CARNIVAL_DRAGON_CHESS,
    PANS_GAMBIT,
)
