"""The stages of the cardinals contests."""

from typing import Any

from scenes.stages.stage import Stage

STAGES: dict[str, Stage[Any]] = {}
