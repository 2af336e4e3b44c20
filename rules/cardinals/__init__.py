"""Cardinals and its variants."""

from rules.cardinals.variants import BLOOD_CARDINALS, CARDINALS, SPEED_CARDINALS
from rules.engine import AnyContest

CONTESTS: tuple[AnyContest, ...] = (CARDINALS, SPEED_CARDINALS, BLOOD_CARDINALS)
