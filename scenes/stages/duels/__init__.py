"""The stages of the duels contests."""

from typing import Any

from scenes.stages.duels.shambles import ShamblesStage
from scenes.stages.stage import Stage

STAGES: dict[str, Stage[Any]] = {
    "shambles": ShamblesStage(),
}
