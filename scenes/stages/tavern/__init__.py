"""The stages of the tavern contests."""

from typing import Any

from scenes.stages.stage import Stage
from scenes.stages.tavern.arm_wrestling import ArmWrestlingStage
from scenes.stages.tavern.darts import TwentiesStage

STAGES: dict[str, Stage[Any]] = {
    "arm-wrestling": ArmWrestlingStage(),
    "darts-20s": TwentiesStage(),
}
