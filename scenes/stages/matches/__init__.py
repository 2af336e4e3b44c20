"""The stages of the matches contests."""

from typing import Any

from scenes.stages.matches.chess import ChessStage
from scenes.stages.matches.skill_contest import SkillContestStage
from scenes.stages.stage import Stage

STAGES: dict[str, Stage[Any]] = {
    "skill-contest": SkillContestStage(),
    "chess": ChessStage(),
}
