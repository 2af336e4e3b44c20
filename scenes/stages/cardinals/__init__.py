"""The stages of the cardinals contests."""

from typing import Any

from scenes.stages.cardinals.cardinals import BloodCardinalsStage, CardinalsStage, SpeedCardinalsStage
from scenes.stages.stage import Stage

STAGES: dict[str, Stage[Any]] = {
    "cardinals": CardinalsStage(),
    "speed-cardinals": SpeedCardinalsStage(),
    "blood-cardinals": BloodCardinalsStage(),
}
