"""The stages of the duels contests."""

from typing import Any

from scenes.stages.duels.dice_with_death import DeathStage
from scenes.stages.duels.shambles import ShamblesStage
from scenes.stages.duels.wizard_duel import WizardDuelStage
from scenes.stages.stage import Stage

STAGES: dict[str, Stage[Any]] = {
    "shambles": ShamblesStage(),
    "wizard-duel": WizardDuelStage(),
    "dice-with-death": DeathStage(),
}
