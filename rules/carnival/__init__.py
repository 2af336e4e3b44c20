"""The midway's stalls and the tourney field."""

from rules.carnival.crown_and_anchor import CROWN_AND_ANCHOR
from rules.engine import AnyContest

CONTESTS: tuple[AnyContest, ...] = (CROWN_AND_ANCHOR,)
