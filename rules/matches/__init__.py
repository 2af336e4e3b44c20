"""Contests won by a lead of three."""

from rules.engine import AnyContest

CONTESTS: tuple[AnyContest, ...] = ()
