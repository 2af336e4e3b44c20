"""Contests won by a lead of three."""

from rules.engine import AnyContest
from rules.matches.chess import CHESS
from rules.matches.skill_contest import SKILL_CONTEST

CONTESTS: tuple[AnyContest, ...] = (SKILL_CONTEST, CHESS)
