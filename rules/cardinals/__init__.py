"""Cardinals and its variants."""

from rules.engine import AnyContest

CONTESTS: tuple[AnyContest, ...] = ()
