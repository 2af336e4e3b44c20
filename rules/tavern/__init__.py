"""Games of the taproom."""

from rules.engine import AnyContest
from rules.tavern.arm_wrestling import ARM_WRESTLING
from rules.tavern.darts import DARTS_20S

CONTESTS: tuple[AnyContest, ...] = (
    ARM_WRESTLING,
    DARTS_20S,
)
