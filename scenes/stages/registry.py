"""The stage of every contest. Each family's package lists its own."""

from typing import Any

from rules.between import INTERLUDE
from rules.engine import AnyContest
from rules.homebrew.definition import Definition
from scenes.stages import cardinals, carnival, duels, matches, tavern
from scenes.stages.between import InterludeStage
from scenes.stages.homebrew import HomebrewStage
from scenes.stages.stage import Stage

STAGES: dict[str, Stage[Any]] = (
    tavern.STAGES | carnival.STAGES | duels.STAGES | matches.STAGES | cardinals.STAGES
) | {INTERLUDE.id: InterludeStage()}


def stage_of(contest: AnyContest) -> Stage[Any]:
    if isinstance(contest.homebrew, Definition):
        return HomebrewStage(contest.homebrew)
    return STAGES[contest.original.id]
